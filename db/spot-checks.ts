// A sample of the items that their labels alone have validated, which no adjudicator would otherwise see.
import { hash } from 'node:crypto';
import type { Database } from './connection.ts';
import { readSettings } from './settings.ts';

const ONE_IN = 10;

/** The project's id seeds the sample. */
export function spotRankOf(db: Database, itemId: string): number {
  return hash('sha256', `${readSettings(db).id} ${itemId}`, 'buffer').readUIntBE(0, 6);
}

/** How many spot checks remain. Checked items count towards the sample, so this reaches zero. */
export function countSpotChecks(db: Database): number {
  const sql = 'SELECT sum(count) AS count FROM item_counts WHERE NOT withdrawn AND sampling = ?';
  const checked = db.count(sql, 'checked');
  return Math.max(0, Math.ceil((db.count(sql, 'unanimous') + checked) / ONE_IN) - checked);
}

export function spotCheckIds(db: Database, limit = Infinity, offset = 0): string[] {
  return db
    .all<{ id: string }>(
      `SELECT id FROM items INDEXED BY items_to_spot_check
       WHERE state = 'validated' AND NOT ruled AND withdrawn = 0 ORDER BY spot_rank LIMIT ? OFFSET ?`,
      Math.max(0, Math.min(limit, countSpotChecks(db) - offset)),
      offset,
    )
    .map((row) => row.id);
}
