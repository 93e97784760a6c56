import type { Reveal } from '../shared/labels.ts';
import type { Database } from './connection.ts';

export function appendReveal(db: Database, itemKey: number, reveal: Reveal): void {
  db.run(
    `INSERT INTO reveals (item_key, revision, person_id, after_ms, created_at)
     VALUES (@itemKey, @revision, @personId, @afterMs, @createdAt)`,
    { ...reveal, itemKey },
  );
}

export function revealsOfItem(db: Database, itemKey: number): Reveal[] {
  return db.all(
    `SELECT revision, person_id AS personId, after_ms AS afterMs, created_at AS createdAt
     FROM reveals WHERE item_key = ? ORDER BY key`,
    itemKey,
  );
}

/** Counts a reveal on any revision, since the person still knows what they saw. */
export function hasRevealed(db: Database, itemKey: number, personId: string): boolean {
  return revealsOfItem(db, itemKey).some((reveal) => reveal.personId === personId);
}
