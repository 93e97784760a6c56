import { existsSync } from 'node:fs';
import fs from 'node:fs/promises';
import path from 'node:path';
import type { Verification } from '../../../shared/commands/release.ts';
import type { Job } from '../../../shared/job.ts';
import { Problem } from '../../../shared/problem.ts';
import { CHECKSUMS_FILE, MANIFEST_FILE } from '../../../shared/release/record.ts';
import { refuseUnfinished } from '../files/unfinished-release.ts';
import { hashFile } from '../media/hash.ts';
import { walkFolder } from '../media/walk-folder.ts';
import { mapInParallel } from '../work/parallel.ts';
import { readReleaseManifest } from './read-release.ts';

/** Null if the manifest is damaged or gone, which the checksums then show. */
async function versionOf(folder: string): Promise<string | null> {
  try {
    return (await readReleaseManifest(folder)).dataset_version;
  } catch (error) {
    if (!(error instanceof Problem) || error.data.code === 'release.newer') throw error;
    return null;
  }
}

/** Reads every file of a release against its checksums. */
export async function verifyRelease(folder: string, job: Job): Promise<Verification> {
  refuseUnfinished(folder);
  const version = await versionOf(folder);
  const list = path.join(folder, CHECKSUMS_FILE);
  const hasList = existsSync(list);
  if (!hasList && version !== null)
    return { version, files: 0, changed: [], missing: [CHECKSUMS_FILE], extra: [] };
  const lines = hasList ? (await fs.readFile(list, 'utf8')).split(/\r?\n/).filter(Boolean) : [];
  const entries = lines
    .map((line) => /^([\da-f]{64}) [ *](.+)$/.exec(line))
    .filter((entry) => entry !== null);
  const expected = new Map(entries.map(([, sum, name = '']) => [name, sum]));
  if (version === null && !expected.has(MANIFEST_FILE)) throw new Problem('release.notARelease', { folder });

  // Only what is in the folder is read, wherever the list points.
  const present = new Set(
    (await walkFolder(folder, job.signal)).map((file) =>
      path.relative(folder, file.path).split(path.sep).join('/'),
    ),
  );
  const names = [...expected.keys()];
  const changed = await mapInParallel(
    names.filter((name) => present.has(name)),
    'checking',
    job,
    async (name, signal) =>
      (await hashFile(path.join(folder, name), signal)) === expected.get(name) ? [] : name,
  );
  return {
    version,
    files: names.length,
    changed: [...(expected.size < lines.length ? [CHECKSUMS_FILE] : []), ...changed.flat()],
    missing: names.filter((name) => !present.has(name)),
    extra: [...present].filter((name) => !expected.has(name) && name !== CHECKSUMS_FILE),
  };
}
