// A merge only adds labels that the project lacks, so it can be repeated and done in any order.
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { PLACES, recordExposure, spoilersOf, type Spoiler } from '../../../db/blindness.ts';
import { wholeCast } from '../../../db/cast.ts';
import { findForm, formsOf } from '../../../db/forms.ts';
import { recordsOfItem } from '../../../db/item-records.ts';
import { findItem } from '../../../db/items.ts';
import { labelsOfItem, markInformed, wasInformed } from '../../../db/labels.ts';
import { findPersonWithId, insertAlias } from '../../../db/people.ts';
import { insertReceipt, labelExists } from '../../../db/returns.ts';
import type { Receipt } from '../../../shared/commands/merge.ts';
import { headsOf } from '../../../shared/consensus.ts';
import { spoils, windowOf, type Item } from '../../../shared/items.ts';
import type { Job } from '../../../shared/job.ts';
import type { Label } from '../../../shared/labels.ts';
import type { Return, ReturnedLabel } from '../../../shared/packs/return.ts';
import type { Person } from '../../../shared/people.ts';
import { Problem } from '../../../shared/problem.ts';
import { fittedTo, writeLabels } from '../labelling/records.ts';
import { backUpInBackground } from '../project/backup-schedule.ts';
import { findPersonNamed, savePerson } from '../project/people.ts';
import type { Project } from '../project/project.ts';
import { runSteps, stepsOver, type Steps } from '../work/steps.ts';
import { readReturns, type ReadReturn } from './read-returns.ts';

/** After a restore, the project may know the person under another id, or not at all. */
function senderOf(project: Project, { personId, personName }: Return): Person {
  const known = findPersonWithId(project.db, personId);
  const namesake = known ? undefined : findPersonNamed(project, personName);
  if (namesake) insertAlias(project.db, personId, namesake.id);
  return known ?? namesake ?? savePerson(project, { id: personId, name: personName, roles: ['annotator'] });
}

type Unplaced = 'missing' | 'mismatched' | 'unverified';

/** The item as the pack showed it, or why the project has no such thing. */
function placeOpened(
  { db }: Project,
  { item: id, revision, fingerprint }: Return['opened'][number],
): Item | Unplaced {
  const item = findItem(db, id);
  if (!item || formsOf(db, item, revision).length === 0) return 'missing';
  if (!fingerprint) return 'unverified';
  return findForm(db, item, revision, fingerprint) ?? 'mismatched';
}

/** Takes in one return, inside the caller's transaction. */
class ReturnIntake {
  readonly #project: Project;
  readonly #returned: ReadReturn;
  readonly #person: Person;
  readonly #placed = new Map<string, Item | Unplaced>();
  readonly #shown: Item[];

  constructor(project: Project, returned: ReadReturn) {
    this.#project = project;
    this.#returned = returned;
    this.#person = senderOf(project, returned);
    for (const entry of returned.opened)
      this.#placed.set(`${entry.revision} ${entry.item}`, placeOpened(project, entry));
    this.#shown = [...this.#placed.values()].filter((form) => typeof form !== 'string');
  }

  #ownLabels({ key, revision }: Item): Label[] {
    return labelsOfItem(this.#project.db, key).filter(
      (label) => label.personId === this.#person.id && label.revision === revision,
    );
  }

  /**
   * Whether the spoiler came from outside this pack. If so it counts, since no clock can say that the label came
   * first.
   */
  #isFromElsewhere({ place, packs, endMs }: Spoiler, form: Item, isCorrection: boolean): boolean {
    const { packId, copyId, version } = this.#returned;
    if (place === packId || place === copyId || packs.includes(packId)) return false;
    if (version > 1 || ![place, ...packs].includes(PLACES.formatOnePack)) return true;
    // Format 1 did not say which pack held what. It sent out no spoiler until the first label was back.
    const isOwn = (shown: Item): boolean =>
      shown.recordingKey === form.recordingKey && shown.offsetMs + shown.pauseMs === endMs;
    return isCorrection && !this.#shown.some(isOwn);
  }

  /** Returns false if the project already has the label. */
  #takeLabel(item: Item, form: Item, label: ReturnedLabel, isCorrection: boolean): boolean {
    const { db } = this.#project;
    const { id, replaces, judgement } = label;
    const personId = this.#person.id;
    const own = this.#ownLabels(form);
    const known = own.find((earlier) => earlier.id === id);
    if (known && isDeepStrictEqual([known.replaces, known.judgement], [replaces, judgement])) return false;
    if (labelExists(db, id) || (replaces !== null && !own.some((earlier) => earlier.id === replaces)))
      throw new Problem('merge.brokenHistory', { id: item.id });

    // `fittedTo` is used only as a check: the label is stored unchanged, so that a second merge recognises it. It
    // gets the whole cast, since the lead may have moved a member's `knownFromMs` later after making the pack.
    if (form.revision === item.revision)
      fittedTo(this.#project, item, judgement, wholeCast(db, item.sourceKey));
    const informed =
      wasInformed(db, id) ??
      (label.informed ||
        spoilersOf(db, personId, form).some((seen) => this.#isFromElsewhere(seen, form, isCorrection)));
    const taken = { ...label, personId, informed };
    const records = recordsOfItem(db, item);
    records.labels.push(taken);
    writeLabels(this.#project, records, [{ label: taken, shownPauseMs: form.pauseMs }]);
    // The person's other labels on the item may have been given after this pack showed them what follows the pause.
    if (replaces === null && this.#shown.some((shown) => spoils(shown, form)))
      for (const other of own) markInformed(db, other.id);
    return true;
  }

  /** After a restore, the project can lack a cast member whom a pack listed. */
  #placeOf({ item: id, revision, judgement }: ReturnedLabel): Item | Unplaced {
    const form = this.#placed.get(`${revision} ${id}`) ?? 'missing';
    const speaker = judgement.kind === 'turn' ? judgement.speaker : null;
    if (typeof form === 'string' || speaker?.kind !== 'cast' || revision !== this.#project.item(id).revision)
      return form;
    return wholeCast(this.#project.db, form.sourceKey).some((member) => member.id === speaker.id)
      ? form
      : 'missing';
  }

  #takeItem(id: string, labels: ReturnedLabel[], receipt: Receipt): void {
    const project = this.#project;
    const places = labels.map((label) => this.#placeOf(label));
    const unplaced = places.find((place) => typeof place === 'string');
    if (unplaced) {
      if (labels.every((label) => labelExists(project.db, label.id))) receipt.known += labels.length;
      else {
        receipt.unplaced.push(id);
        if (unplaced !== 'missing') receipt[unplaced].push(id);
      }
      return;
    }
    const item = project.item(id);
    const isCorrection = this.#ownLabels(item).length > 0;
    const added = labels.filter((label, index) =>
      this.#takeLabel(item, places[index] as Item, label, isCorrection),
    );
    receipt.added += added.length;
    receipt.known += labels.length - added.length;
    if (added.length === 0) return;
    const heads = headsOf(this.#ownLabels(item));
    if (added.some(({ revision }) => revision !== item.revision)) receipt.outdated.push(id);
    else if (heads.some(({ informed }) => informed)) receipt.informed.push(id);
    if (heads.length > 1) receipt.forked.push(id);
    if (item.state !== 'stale' && project.item(id).state === 'stale') receipt.stale.push(id);
  }

  *take(): Steps<Receipt> {
    const { db } = this.#project;
    const { file, labels, packId, copyId = packId } = this.#returned;
    const receipt: Receipt = {
      file: path.basename(file),
      name: this.#person.name,
      mergedAt: new Date().toISOString(),
      added: 0,
      known: 0,
      outdated: [],
      forked: [],
      stale: [],
      informed: [],
      unplaced: [],
      mismatched: [],
      unverified: [],
    };
    for (const form of this.#shown)
      recordExposure(db, this.#person.id, form.sourceKey, windowOf(form), copyId);
    const byItem = [...Map.groupBy(labels, (label) => label.item)];
    yield* stepsOver(byItem, 'writing', ([id, ofItem]) => this.#takeItem(id, ofItem, receipt));
    insertReceipt(db, receipt);
    return receipt;
  }
}

function takeReturns(project: Project, returns: ReadReturn[], dryRun: boolean, job: Job): Promise<Receipt[]> {
  return project.writeInSteps(
    async (writing) => {
      const receipts: Receipt[] = [];
      for (const returned of returns) {
        try {
          receipts.push(await runSteps(new ReturnIntake(writing, returned).take(), job));
        } catch (error) {
          throw error instanceof Problem
            ? new Problem('merge.refused', { file: returned.file }, [error.data])
            : error;
        }
      }
      return receipts;
    },
    { dryRun },
  );
}

/** Does the merge and rolls it back, so that a preview cannot differ from it. */
export async function previewMerge(project: Project, places: string[], job: Job): Promise<Receipt[]> {
  return takeReturns(project, await readReturns(project, places, job), true, job);
}

/** Merges all the returns or none. `places` are return files, or folders of them. */
export async function mergeReturns(project: Project, places: string[], job: Job): Promise<Receipt[]> {
  const returns = await readReturns(project, places, job);
  const rehearsal = await takeReturns(project, returns, true, job);
  // A refused or repeated merge must not push a useful backup out of the rotation.
  if (rehearsal.some(({ added }) => added > 0)) await backUpInBackground(project, 'merge');
  return takeReturns(project, returns, false, job);
}
