import type { Item } from '../shared/items.ts';
import type { SendBack } from '../shared/labels.ts';
import type { Database } from './connection.ts';
import { rememberForm } from './forms.ts';
import { setRevision } from './revisions.ts';

/** Records a send-back, or its undoing, and moves the item to that revision. */
export function moveRevision(db: Database, item: Item, move: SendBack): void {
  const itemKey = item.key;
  rememberForm(db, item);
  const params = { ...move, itemKey, tags: JSON.stringify(move.tags) };
  db.run(
    `INSERT INTO send_backs (item_key, from_revision, to_revision, person_id, reason, tags, created_at)
     VALUES (@itemKey, @fromRevision, @toRevision, @personId, @reason, @tags, @createdAt)`,
    params,
  );
  setRevision(db, itemKey, move.fromRevision, move.toRevision);
}

export function sendBacksOfItem(db: Database, itemKey: number): SendBack[] {
  return db
    .all<Omit<SendBack, 'tags'> & { tags: string }>(
      `SELECT from_revision AS fromRevision, to_revision AS toRevision, person_id AS personId, reason, tags,
         created_at AS createdAt
       FROM send_backs WHERE item_key = ? ORDER BY key`,
      itemKey,
    )
    .map((row) => ({ ...row, tags: JSON.parse(row.tags) }));
}
