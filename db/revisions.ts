// Revision queries used both by sending an item back and by editing it.
import type { Item } from '../shared/items.ts';
import { isLabelledBy } from './assignments.ts';
import { isSpoiledFor } from './blindness.ts';
import type { Database } from './connection.ts';

/** Drafts and assignments may still name a revision that was taken back, so its number is not used again. */
export function unusedRevision(db: Database, { key, revision }: Item): number {
  return db.count(
    `SELECT 1 + max(@revision,
       coalesce((SELECT max(to_revision) FROM send_backs WHERE item_key = @key), 0),
       coalesce((SELECT max(after ->> 'revision') FROM item_edits WHERE item_key = @key), 0)) AS count`,
    { key, revision },
  );
}

/** Also copies disclosures to the new revision, since whoever saw the proposal or others' labels still knows them. */
export function setRevision(db: Database, key: number, from: number, to: number): void {
  const params = { key, from, to };
  db.run('UPDATE items SET revision = @to WHERE key = @key', params);
  db.run(
    `INSERT OR IGNORE INTO disclosures (person_id, item_key, revision)
     SELECT person_id, item_key, @to FROM disclosures WHERE item_key = @key AND revision = @from`,
    params,
  );
}

/** Copies the lead's assignments to the new revision, so that an edit does not unassign the item. */
export function carryAssignments(db: Database, key: number, from: number, to: number): void {
  db.run(
    `INSERT OR IGNORE INTO assignments (item_key, revision, person_id, by_lead)
     SELECT item_key, @to, person_id, by_lead FROM assignments WHERE item_key = @key AND revision = @from AND by_lead`,
    { key, from, to },
  );
}

/** Whether the current revision has a label, or may have one on someone's own computer. */
export function isRevisionInUse(db: Database, { key, revision }: Item): boolean {
  return (
    db.count(
      `SELECT EXISTS (SELECT 1 FROM labels WHERE item_key = @key AND revision = @revision)
         OR EXISTS (SELECT 1 FROM hand_outs WHERE item_key = @key AND revision = @revision) AS count`,
      { key, revision },
    ) > 0
  );
}

/** The people who have the current revision in a pack and have not returned its label. */
export function packHoldersOf(db: Database, { key }: Item): { isSpoiled: 0 | 1 }[] {
  return db.all(
    `SELECT ${isSpoiledFor('h.person_id')} AS isSpoiled FROM items
     JOIN hand_outs h ON h.item_key = items.key AND h.revision = items.revision
     WHERE items.key = ? AND NOT ${isLabelledBy('h.person_id')}`,
    key,
  );
}
