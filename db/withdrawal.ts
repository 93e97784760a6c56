// Removed sources. One is never removed while it has an item that is not withdrawn.
import { WITHDRAWN, type Item } from '../shared/items.ts';
import type { Database } from './connection.ts';

export function isRemoved(db: Database, sourceKey: number): boolean {
  return db.count('SELECT removed AS count FROM sources WHERE key = ?', sourceKey) > 0;
}

export function setRemoved(db: Database, sourceKey: number, removed: boolean): void {
  db.run('UPDATE sources SET removed = @removed WHERE key = @sourceKey AND removed != @removed', {
    sourceKey,
    removed: Number(removed),
  });
}

/** Restoring an item restores its source. Withdrawing the last item `withSource` removes the source. */
export function followItems(db: Database, sourceKey: number, withdrawn: Item['withdrawn']): void {
  if (withdrawn === WITHDRAWN.no) setRemoved(db, sourceKey, false);
  if (withdrawn !== WITHDRAWN.withSource) return;
  db.run(
    `UPDATE sources SET removed = 1 WHERE key = @sourceKey AND NOT removed
       AND NOT EXISTS (SELECT 1 FROM items WHERE source_key = @sourceKey AND NOT withdrawn)`,
    { sourceKey },
  );
}

export function hasWithdrawnItems(db: Database): boolean {
  return db.count('SELECT sum(count) AS count FROM item_counts WHERE withdrawn') > 0;
}
