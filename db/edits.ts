// The record of what the lead made and changed. Undo and an item's history read it.
import type { EditKind, ItemForm } from '../shared/authoring/forms.ts';
import type { Database } from './connection.ts';

export interface Edit {
  kind: EditKind;
  personId: string;
  /** The edit that this one takes back. */
  undoes: number | null;
}

export interface ItemEdit {
  before: ItemForm;
  after: ItemForm;
}

/** The `knownFromMs` that the item's new target had before the edit, so that undo can restore it. */
export type TargetWas = number | null;

type Stored<Row> = Omit<Row, keyof ItemEdit> & Record<keyof ItemEdit, string>;

function parsed<Row extends Record<keyof ItemEdit, string>>(row: Row): Omit<Row, keyof ItemEdit> & ItemEdit {
  return { ...row, before: JSON.parse(row.before), after: JSON.parse(row.after) };
}

export function appendEdit(db: Database, edit: Edit): number {
  const { lastInsertRowid } = db.run(
    'INSERT INTO edits (kind, person_id, undoes, created_at) VALUES (@kind, @personId, @undoes, @createdAt)',
    { ...edit, createdAt: new Date().toISOString() },
  );
  return Number(lastInsertRowid);
}

export function appendItemEdit(
  db: Database,
  editKey: number,
  itemKey: number,
  edit: ItemEdit,
  targetWas: TargetWas,
): void {
  const forms = [edit.before, edit.after].map((form) => JSON.stringify(form));
  db.run(
    'INSERT INTO item_edits (edit_key, item_key, before, after, target_known_from_ms) VALUES (?, ?, ?, ?, ?)',
    editKey,
    itemKey,
    ...forms,
    targetWas,
  );
}

/** The person's latest edit that is not an undo and has not been undone. */
export function undoableEdit(db: Database, personId: string): { key: number; kind: EditKind } | undefined {
  return db.get(
    `SELECT key, kind FROM edits WHERE person_id = ? AND undoes IS NULL
       AND NOT EXISTS (SELECT 1 FROM edits later WHERE later.undoes = edits.key) ORDER BY key DESC LIMIT 1`,
    personId,
  );
}

export function itemsOfEdit(
  db: Database,
  editKey: number,
): (ItemEdit & { id: string; targetWas: TargetWas })[] {
  return db
    .all<Stored<{ id: string; targetWas: TargetWas }>>(
      `SELECT id, before, after, target_known_from_ms AS targetWas
       FROM item_edits JOIN items ON key = item_key WHERE edit_key = ? ORDER BY key`,
      editKey,
    )
    .map(parsed);
}

export function editsOfItem(db: Database, itemKey: number): (Edit & ItemEdit & { createdAt: string })[] {
  return db
    .all<Stored<Edit & { createdAt: string }>>(
      `SELECT kind, person_id AS personId, undoes, created_at AS createdAt, before, after
       FROM item_edits JOIN edits ON key = edit_key WHERE item_key = ? ORDER BY key`,
      itemKey,
    )
    .map(parsed);
}
