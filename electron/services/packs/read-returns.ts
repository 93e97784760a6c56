// Reads returns of any format, and finds out what each of their items showed.
import fs from 'node:fs/promises';
import path from 'node:path';
import type { Database } from '../../../db/connection.ts';
import { formatOneFingerprint } from '../../../db/hand-outs.ts';
import { findPersonWithId } from '../../../db/people.ts';
import { readSettings } from '../../../db/settings.ts';
import type { Job } from '../../../shared/job.ts';
import { RETURN_EXTENSION } from '../../../shared/packs/file-names.ts';
import { RETURN_KIND, returnSchema, type Return } from '../../../shared/packs/return.ts';
import { Problem } from '../../../shared/problem.ts';
import { listBackups } from '../project/backup-folder.ts';
import { readBackup } from '../project/backups.ts';
import type { Project } from '../project/project.ts';
import { readArchive } from './archive.ts';

/** `opened` includes every labelled item. A fingerprint is missing only if no record says what the pack showed. */
export interface ReadReturn extends Return {
  file: string;
  version: number;
}

async function returnFilesAt(place: string): Promise<string[]> {
  if (!(await fs.stat(place)).isDirectory()) return [place];
  const names = (await fs.readdir(place)).filter(
    (name) => !name.startsWith('.') && name.toLowerCase().endsWith(`.${RETURN_EXTENSION}`),
  );
  if (names.length === 0) throw new Problem('merge.noReturns', { folder: place });
  return names.sort().map((name) => path.join(place, name));
}

/**
 * Format 1 returns have no fingerprints, so they are looked up in the project and in each database that a restore
 * replaced. If those disagree, the fingerprint stays unknown.
 */
function fillFingerprints({ db, folder }: Project, returns: ReadReturn[]): void {
  const entries = returns.flatMap(({ opened, personId }) =>
    opened.map((entry) => ({ entry, personId, found: new Set<string>() })),
  );
  const consult = (records: Database): void => {
    for (const { entry, personId, found } of entries) {
      const person = findPersonWithId(records, personId);
      const fingerprint = person && formatOneFingerprint(records, person.id, { ...entry, id: entry.item });
      if (fingerprint) found.add(fingerprint);
    }
  };
  if (entries.length === 0) return;
  consult(db);
  for (const { name, reason } of listBackups(folder))
    if (reason === 'restore' || reason === 'damaged') readBackup(folder, name, consult);
  for (const { entry, found } of entries) entry.fingerprint = found.size === 1 ? [...found][0] : null;
}

/** `places` are return files, or folders of them. */
export async function readReturns(project: Project, places: string[], job: Job): Promise<ReadReturn[]> {
  const returns: ReadReturn[] = [];
  for (const file of (await Promise.all(places.map(returnFilesAt))).flat()) {
    const { version, contents } = await readArchive(file, RETURN_KIND, null, job);
    const { data } = returnSchema.safeParse(contents);
    if (!data) throw new Problem('archive.damaged', { file });
    if (data.homeProjectId !== readSettings(project.db).id) throw new Problem('merge.otherProject', { file });
    const labelled = data.labels.map(({ item, revision }) => ({ item, revision }));
    const opened = new Map(
      [...labelled, ...data.opened].map((entry) => [`${entry.revision} ${entry.item}`, entry]),
    );
    returns.push({ ...data, opened: [...opened.values()], file, version });
  }
  fillFingerprints(
    project,
    returns.filter(({ version }) => version === 1),
  );
  return returns;
}
