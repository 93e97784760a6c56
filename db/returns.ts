// What goes into a return, and the lead's record of those that came in.
import type { Receipt } from '../shared/commands/merge.ts';
import type { Return, ReturnedLabel } from '../shared/packs/return.ts';
import { isLabelledBy } from './assignments.ts';
import type { Database } from './connection.ts';

export function labelsToReturn(db: Database, personId: string): ReturnedLabel[] {
  return db
    .all<Omit<ReturnedLabel, 'judgement'> & { judgement: string }>(
      `SELECT labels.id, items.id AS item, labels.revision, replaces, judgement, origin, informed,
         active_ms AS activeMs, created_at AS createdAt
       FROM labels JOIN items ON items.key = item_key WHERE person_id = ? ORDER BY labels.key`,
      personId,
    )
    .map((row) => ({ ...row, judgement: JSON.parse(row.judgement), informed: Boolean(row.informed) }));
}

/** The items of a pack that the person has been shown or has labelled. */
export function openedRevisions(db: Database, personId: string): Return['opened'] {
  return db.all(
    `SELECT id AS item, revision, fingerprint FROM items JOIN packed_prefixes ON item_key = key
     WHERE ${isLabelledBy('@personId')} OR EXISTS (SELECT 1 FROM exposures e WHERE person_id = @personId
       AND e.recording_key = items.recording_key AND e.start_ms = items.start_ms AND e.end_ms = pause_ms)
     ORDER BY key`,
    { personId },
  );
}

export function labelExists(db: Database, id: string): boolean {
  return db.count('SELECT count(*) AS count FROM labels WHERE id = ?', id) > 0;
}

export function insertReceipt(db: Database, receipt: Receipt): void {
  db.run('INSERT INTO receipts (receipt) VALUES (?)', JSON.stringify(receipt));
}

export function latestReceipts(db: Database, limit: number): Receipt[] {
  return db
    .all<{ receipt: string }>('SELECT receipt FROM receipts ORDER BY key DESC LIMIT ?', limit)
    .map((row) => ({ informed: [], mismatched: [], unverified: [], ...JSON.parse(row.receipt) }));
}
