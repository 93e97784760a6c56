import { isDeepStrictEqual } from 'node:util';
import { isLocked, PLACES, recordTableExposures, spoilersOf } from '../../../db/blindness.ts';
import { findForm } from '../../../db/forms.ts';
import {
  allItemHeads,
  listedCast,
  recordsByKey,
  type ItemHead,
  type ItemRecords,
} from '../../../db/item-records.ts';
import { lastLabelKey } from '../../../db/labels.ts';
import { packedFingerprintOf } from '../../../db/opened-pack.ts';
import { listPeople } from '../../../db/people.ts';
import { getSource } from '../../../db/sources.ts';
import { withSpools, type Spool } from '../../../db/spool.ts';
import { takesInformed } from '../../../db/stranding.ts';
import { BadRows } from '../../../shared/benchmark/bad-rows.ts';
import type { LabelImportRequest, LabelImportResult, LabelRef } from '../../../shared/commands/quality.ts';
import { headsOf } from '../../../shared/consensus.ts';
import type { Item } from '../../../shared/items.ts';
import type { Job } from '../../../shared/job.ts';
import type { Judgement, Label } from '../../../shared/labels.ts';
import { MAX_NAME_LENGTH, nameKey, type Person } from '../../../shared/people.ts';
import { message, Problem } from '../../../shared/problem.ts';
import { requiredIn, yesOrNoIn } from '../../../shared/tables/cells.ts';
import type { TableRow } from '../../../shared/tables/rows.ts';
import { LABEL_TABLE, type LabelColumn } from '../../../shared/tables/shapes.ts';
import { looseId } from '../../../shared/tables/words.ts';
import { fittedTo, recordLabels, type NewLabel } from '../labelling/records.ts';
import { savePerson } from '../project/people.ts';
import type { Project } from '../project/project.ts';
import { inSteps } from '../work/steps.ts';
import { judgementIn, type LabelCells } from './label-table.ts';
import { readTable } from './read-table.ts';

/** More than this means that the column holds something other than names. */
const MAX_NEW_ANNOTATORS = 1000;

/** A table from another project may name a later revision, which says nothing about this one's. */
function checkRevision({ revision: value }: LabelCells, { revision: current }: ItemHead): void {
  if (!value) return;
  const revision = Number(looseId(value));
  if (!Number.isInteger(revision) || revision < 1) throw new Problem('labels.badRevision', { value });
  if (revision < current) throw new Problem('labels.earlierRevision', { revision, current });
}

interface RowLabel {
  index: number;
  itemKey: number;
  name: string;
  personId: string;
  judgement: Judgement;
  /** Whether the label was informed, if the row comes from one of our exports. */
  informed: boolean | null;
  fingerprint: string;
}

function* runsOf(rows: Iterable<RowLabel>): Iterable<RowLabel[]> {
  let run: RowLabel[] = [];
  for (const row of rows) {
    if (run[0] && run[0].itemKey !== row.itemKey) {
      yield run;
      run = [];
    }
    run.push(row);
  }
  if (run.length > 0) yield run;
}

/** Reads the rows, and then records each item's labels together. It works inside the caller's transaction. */
class LabelIntake {
  readonly result = {
    added: 0,
    replaced: 0,
    unchanged: 0,
    replacedLabels: [] as LabelRef[],
    superseded: [] as LabelRef[],
    informed: 0,
    newAnnotators: [] as string[],
    ignoredNotes: 0,
  };
  readonly bad = new BadRows();
  /** Ranked by their item's first row, so that they come back item by item. */
  readonly #rows: Spool<RowLabel>;
  readonly #firstRows = new Map<number, number>();
  readonly #project: Project;
  readonly #items: Map<string, ItemHead[]>;
  readonly #people: Map<string, Person>;
  readonly #owner: Person | undefined;

  constructor(project: Project, rows: Spool<RowLabel>) {
    const people = listPeople(project.db);
    this.#project = project;
    this.#rows = rows;
    this.#items = Map.groupBy(allItemHeads(project.db), ({ id }) => looseId(id));
    this.#people = new Map(people.map((person) => [nameKey(person.name), person]));
    this.#owner = people.find(({ id }) => id === project.pack?.personId);
  }

  #itemIn(cells: LabelCells): ItemHead {
    const alike = this.#items.get(looseId(requiredIn(cells, 'item'))) ?? [];
    const item = alike.length === 1 ? alike[0] : alike.find(({ id }) => id === cells.item);
    if (!item) throw new Problem('labels.unknownItem');
    return item;
  }

  #personIn(cells: LabelCells): Person {
    const name = requiredIn(cells, 'annotator', MAX_NAME_LENGTH);
    const known = this.#people.get(nameKey(name));
    if (this.#owner && known !== this.#owner)
      throw new Problem('labels.notYours', { owner: this.#owner.name, name });
    if (known) return known;
    if (this.result.newAnnotators.length >= MAX_NEW_ANNOTATORS)
      throw new Problem('labels.tooManyAnnotators', { limit: MAX_NEW_ANNOTATORS });
    const person = savePerson(this.#project, { name, roles: ['annotator'] });
    this.#people.set(nameKey(name), person);
    this.result.newAnnotators.push(name);
    return person;
  }

  read({ index, cells, fault }: TableRow<LabelColumn>): void {
    if (fault) return this.bad.add(index, cells.item, fault);
    this.bad.attempt(index, cells.item, () => {
      const item = this.#itemIn(cells);
      checkRevision(cells, item);
      const judgement = judgementIn(cells, item.kind);
      const { id: personId, name } = this.#personIn(cells);
      const first = this.#firstRows.get(item.key) ?? index;
      this.#firstRows.set(item.key, first);
      const informed = cells.informed ? yesOrNoIn(cells, 'informed') : null;
      const fingerprint = cells.fingerprint.toLowerCase();
      this.#rows.push({ index, itemKey: item.key, name, personId, judgement, informed, fingerprint }, first);
      if (cells.note && judgement.kind !== 'flag') this.result.ignoredNotes++;
    });
  }

  /** Each item that was named, with its rows. */
  byItem(): Iterable<[ItemRecords, RowLabel[]]> & { length: number } {
    const [rows, items] = [this.#rows, recordsByKey(this.#project.db, [...this.#firstRows.keys()])];
    return {
      length: items.length,
      *[Symbol.iterator]() {
        const records = items[Symbol.iterator]();
        for (const own of runsOf(rows)) yield [records.next().value, own];
      },
    };
  }

  /** The item as the row's annotator saw it. If the video was never found, a fingerprint that differs is let pass. */
  #formOf(item: Item, { fingerprint }: RowLabel): Item | undefined {
    const { db, pack } = this.#project;
    if (!fingerprint) return item;
    if (pack) return (packedFingerprintOf(db, item.key) ?? fingerprint) === fingerprint ? item : undefined;
    return (
      findForm(db, item, item.revision, fingerprint) ??
      (getSource(db, item.sourceKey).hash ? undefined : item)
    );
  }

  /** Whether the row repeats a label that its annotator has since corrected, as an older export does. */
  #isSuperseded(records: ItemRecords, own: Label[], { judgement }: RowLabel): boolean {
    if (own.length < 2) return false;
    const cast = listedCast(this.#project.db, records);
    const fitted = (said: Judgement): Judgement => fittedTo(this.#project, records.item, said, cast);
    const repeated = own.filter((label) => isDeepStrictEqual(fitted(label.judgement), fitted(judgement)));
    return repeated.length > 0 && !headsOf(own).some((head) => repeated.includes(head));
  }

  /** An exported row's `informed` is trusted, unless it says blind for someone who has another label on the item. */
  #isInformed(form: Item, own: Label[], row: RowLabel): boolean {
    if (row.informed !== null && (row.informed || own.length === 0)) return row.informed;
    const { db, pack } = this.#project;
    if (headsOf(own).some(({ informed }) => informed)) return true;
    // One table's labels are taken to be in order. Those on a later revision, or made in a pack, came afterwards.
    const isLater = pack !== null || (form.revision > 1 && own.length === 0) || takesInformed(db, form);
    return spoilersOf(db, row.personId, form).some(({ place }) => isLater || place !== PLACES.table);
  }

  /** In a pack it is the annotator who imports, so what they have seen in the app locks their labels. */
  #isLocked(item: Item, { personId }: RowLabel): boolean {
    const { db, pack } = this.#project;
    const isShown = (): boolean => spoilersOf(db, personId, item).some(({ place }) => place !== PLACES.table);
    return pack !== null && isLocked(db, personId, item) && isShown();
  }

  record(records: ItemRecords, rows: RowLabel[], revert: boolean): void {
    const { item } = records;
    const taken: (RowLabel & NewLabel & { isLocked: boolean })[] = [];
    for (const row of rows) {
      const form = this.#formOf(item, row);
      const own = records.labels.filter(
        ({ personId, revision }) => personId === row.personId && revision === item.revision,
      );
      if (!form) this.bad.add(row.index, item.id, message('labels.otherForm'));
      else if (!revert && this.#isSuperseded(records, own, row))
        this.result.superseded.push({ item: item.id, annotator: row.name });
      else {
        const informed = this.#isInformed(form, own, row);
        const isLocked = this.#isLocked(item, row);
        taken.push({
          ...row,
          informed,
          isLocked,
          origin: 'imported',
          activeMs: null,
          shownPauseMs: form.pauseMs,
        });
      }
    }
    const changes = recordLabels(this.#project, records, taken);
    const firstRows = new Map<string, number>();
    for (const [place, { index, name, personId, informed, isLocked, shownPauseMs = 0 }] of taken.entries()) {
      const first = firstRows.get(personId) ?? index;
      firstRows.set(personId, first);
      const change = changes[place] ?? 'unchanged';
      this.result[change]++;
      if (change === 'unchanged') continue;
      this.result.informed += Number(informed || shownPauseMs > item.pauseMs);
      if (change === 'replaced') this.result.replacedLabels.push({ item: item.id, annotator: name });
      if (first !== index)
        this.bad.add(index, item.id, message('labels.repeated', { first: first + 1, name }));
      if (isLocked) this.bad.add(index, item.id, message('label.locked', { id: item.id }));
    }
  }
}

/** All or none: one bad row, or a cancel, rolls back the labels and the people. */
export async function importLabels(
  project: Project,
  { revert = false, ...request }: LabelImportRequest,
  job: Job,
): Promise<LabelImportResult> {
  const { read, otherColumns } = await readTable(request, LABEL_TABLE, job);
  return withSpools((newSpool) =>
    project.writeInSteps(async (writing) => {
      const lastKey = lastLabelKey(writing.db);
      const intake = new LabelIntake(writing, newSpool());
      const total = await read((row) => intake.read(row));
      await inSteps(intake.byItem(), 'writing', job, ([records, rows]) =>
        intake.record(records, rows, revert),
      );
      intake.bad.refuse(total);
      recordTableExposures(writing.db, lastKey);
      return { ...intake.result, ignoredColumns: otherColumns };
    }),
  );
}
