import type { Database } from './connection.ts';

/** The reason of each waiver, by its finding's key. */
export function allWaivers(db: Database): Map<string, string> {
  const rows = db.all<{ key: string; reason: string }>('SELECT finding_key AS key, reason FROM waivers');
  return new Map(rows.map(({ key, reason }) => [key, reason]));
}

export function saveWaivers(db: Database, keys: string[], reason: string): void {
  db.run(
    'INSERT OR REPLACE INTO waivers (finding_key, reason) SELECT value, ? FROM json_each(?)',
    reason,
    JSON.stringify(keys),
  );
}

export function deleteWaivers(db: Database, keys: string[]): void {
  db.run('DELETE FROM waivers WHERE finding_key IN (SELECT value FROM json_each(?))', JSON.stringify(keys));
}
