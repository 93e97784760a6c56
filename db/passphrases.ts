import type { Database } from './connection.ts';

export interface StoredPassphrase {
  salt: Buffer;
  cost: number;
  hash: Buffer;
}

export function readPassphrase(db: Database, personId: string): StoredPassphrase | undefined {
  return db.get('SELECT salt, cost, hash FROM passphrases WHERE person_id = ?', personId);
}

export function writePassphrase(
  db: Database,
  personId: string,
  { salt, cost, hash }: StoredPassphrase,
): void {
  db.run(
    'INSERT OR REPLACE INTO passphrases (person_id, salt, cost, hash) VALUES (?, ?, ?, ?)',
    personId,
    salt,
    cost,
    hash,
  );
}

export function deletePassphrase(db: Database, personId: string): void {
  db.run('DELETE FROM passphrases WHERE person_id = ?', personId);
}

export function idsWithPassphrase(db: Database): string[] {
  return db.all<{ id: string }>('SELECT person_id AS id FROM passphrases').map((row) => row.id);
}
