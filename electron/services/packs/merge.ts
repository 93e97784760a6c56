// A merge only adds labels that the project lacks, so it can be repeated and done in any order.
import fs from 'node:fs/promises';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { recordExposure } from '../../../db/blindness.ts';
import { findItem } from '../../../db/items.ts';
import { appendLabel, labelsOfItem } from '../../../db/labels.ts';
import { listPeople } from '../../../db/people.ts';
import { handedOutWindow, insertReceipt, labelExists } from '../../../db/returns.ts';
import { readSettings } from '../../../db/settings.ts';
import { wholeCast } from '../../../db/cast.ts';
import type { Receipt } from '../../../shared/commands/merge.ts';
import { headsOf } from '../../../shared/consensus.ts';
import { windowOf, type Item } from '../../../shared/items.ts';
import type { Job } from '../../../shared/job.ts';
import { RETURN_EXTENSION } from '../../../shared/packs/file-names.ts';
import { RETURN_KIND, returnSchema, type Return, type ReturnedLabel } from '../../../shared/packs/return.ts';
import { Problem } from '../../../shared/problem.ts';
import { fittedTo, refreshState } from '../labelling/records.ts';
import { backUp } from '../project/backups.ts';
import { findPersonNamed, savePerson } from '../project/people.ts';
import type { Project } from '../project/project.ts';
import { readArchive } from './archive.ts';

type ReadReturn = Return & { file: string };

async function returnFilesAt(place: string): Promise<string[]> {
  if (!(await fs.stat(place)).isDirectory()) return [place];
  const names = (await fs.readdir(place)).filter(
    (name) => !name.startsWith('.') && name.toLowerCase().endsWith(`.${RETURN_EXTENSION}`),
  );
  if (names.length === 0) throw new Problem('merge.noReturns', { folder: place });
  return names.sort().map((name) => path.join(place, name));
}

async function readReturns(project: Project, places: string[], job: Job): Promise<ReadReturn[]> {
  const returns: ReadReturn[] = [];
  for (const file of (await Promise.all(places.map(returnFilesAt))).flat()) {
    const { data } = returnSchema.safeParse(await readArchive(file, RETURN_KIND, null, job));
    if (!data) throw new Problem('archive.damaged', { file });
    if (data.homeProjectId !== readSettings(project.db).id) throw new Problem('merge.otherProject', { file });
    returns.push({ ...data, file });
  }
  return returns;
}

/** A project restored from a backup may not know the person, whose labels must still come in. */
function senderName(project: Project, { personId, personName }: Return): string {
  const known = listPeople(project.db).find(({ id }) => id === personId);
  if (known) return known.name;
  const name = findPersonNamed(project, personName) ? `${personName} (${personId.slice(0, 8)})` : personName;
  return savePerson(project, { id: personId, name, roles: ['annotator'] }).name;
}

/** Returns false if the project already has the label. */
function takeLabel(project: Project, item: Item, personId: string, returned: ReturnedLabel): boolean {
  const { id, revision, replaces, judgement, origin, activeMs, createdAt } = returned;
  const own = labelsOfItem(project.db, item.key).filter(
    (label) => label.personId === personId && label.revision === revision,
  );
  const known = own.find((label) => label.id === id);
  if (known && isDeepStrictEqual([known.replaces, known.judgement], [replaces, judgement])) return false;
  if (labelExists(project.db, id) || (replaces !== null && !own.some((label) => label.id === replaces))) {
    throw new Problem('merge.brokenHistory', { id: item.id });
  }

  // Only checked: the label is stored as it was given, so that a second merge finds it the same.
  // Against the whole cast, since the pack may list someone whom the lead has since listed later.
  if (revision === item.revision) fittedTo(project, item, judgement, wholeCast(project.db, item.sourceKey));
  appendLabel(project.db, item.key, {
    id,
    personId,
    revision,
    replaces,
    judgement,
    origin,
    activeMs,
    createdAt,
  });
  return true;
}

/** After a restore, the project can lack an item, a revision or a cast member that a pack had. */
function canPlace({ db }: Project, item: Item, { revision, judgement }: ReturnedLabel): boolean {
  const speaker = judgement.kind === 'turn' ? judgement.speaker : null;
  const knowsSpeaker =
    speaker?.kind !== 'cast' || wholeCast(db, item.sourceKey).some(({ id }) => id === speaker.id);
  // An earlier revision may have had a later pause, and so a larger cast.
  return revision < item.revision || (revision === item.revision && knowsSpeaker);
}

function takeReturn(project: Project, returned: ReadReturn): Receipt {
  const { db } = project;
  const { personId, labels } = returned;
  const name = senderName(project, returned);
  const receipt: Receipt = {
    file: path.basename(returned.file),
    name,
    mergedAt: new Date().toISOString(),
    added: 0,
    known: 0,
    outdated: [],
    forked: [],
    stale: [],
    unplaced: [],
  };
  for (const { item: id, revision } of returned.opened) {
    const item = findItem(db, id);
    if (!item) continue;
    // A project restored from a backup may not know the pack.
    const window = handedOutWindow(db, personId, item.key, revision) ?? windowOf(item);
    recordExposure(db, personId, item.sourceKey, window);
  }

  for (const [id, ofItem] of Map.groupBy(labels, (label) => label.item)) {
    const item = findItem(db, id);
    if (!item || !ofItem.every((label) => canPlace(project, item, label))) {
      receipt.unplaced.push(id);
      continue;
    }
    const added = ofItem.filter((label) => takeLabel(project, item, personId, label));
    receipt.added += added.length;
    receipt.known += ofItem.length - added.length;
    if (added.length === 0) continue;
    refreshState(project, item);
    const own = labelsOfItem(db, item.key).filter(
      (label) => label.personId === personId && label.revision === item.revision,
    );
    if (added.some(({ revision }) => revision < item.revision)) receipt.outdated.push(id);
    if (headsOf(own).length > 1) receipt.forked.push(id);
    if (item.state !== 'stale' && project.item(id).state === 'stale') receipt.stale.push(id);
  }
  insertReceipt(db, receipt);
  return receipt;
}

function takeReturns(project: Project, returns: ReadReturn[]): Receipt[] {
  return returns.map((returned) => {
    try {
      return takeReturn(project, returned);
    } catch (error) {
      throw error instanceof Problem
        ? new Problem('merge.refused', { file: returned.file }, [error.data])
        : error;
    }
  });
}

/** Does the merge and takes it back, so a preview cannot differ from it. */
export async function previewMerge(project: Project, places: string[], job: Job): Promise<Receipt[]> {
  const returns = await readReturns(project, places, job);
  return project.db.rehearse(() => takeReturns(project, returns));
}

/** Takes in all the returns or none. A place is a return, or a folder of them. */
export async function mergeReturns(project: Project, places: string[], job: Job): Promise<Receipt[]> {
  const returns = await readReturns(project, places, job);
  const rehearsal = project.db.rehearse(() => takeReturns(project, returns));
  // A refused or repeated merge must not push a useful backup out of the rotation.
  if (rehearsal.some(({ added }) => added > 0)) backUp(project, 'merge');
  job.signal.throwIfAborted();
  return project.db.write(() => takeReturns(project, returns));
}
