// The tables of a project that was opened from a pack, which has prefixes instead of videos and only one person.
import type { RevisionRef } from '../shared/items.ts';
import type { PackedItem, PackedPrefix, PackIdentity } from '../shared/packs/pack.ts';
import type { Database } from './connection.ts';
import { inspect } from './inspection.ts';

const SELECT_IDENTITY =
  'SELECT id AS packId, home_project_id AS homeProjectId, person_id AS personId FROM opened_pack';

export interface PackTerms {
  /** The pack file's format. Its returns use the same one, so that the lead's version of the app can read them. */
  version: number;
  /** The items of this person's earlier packs that this one spoils. */
  spoils: RevisionRef[];
}

export function insertOpenedPack(db: Database, pack: PackIdentity & PackTerms): void {
  db.run(
    `INSERT INTO opened_pack (id, home_project_id, person_id, version, spoils)
     VALUES (@packId, @homeProjectId, @personId, @version, @spoils)`,
    { ...pack, spoils: JSON.stringify(pack.spoils) },
  );
}

export function readOpenedPack(db: Database): PackIdentity | null {
  return db.get<PackIdentity>(SELECT_IDENTITY) ?? null;
}

/** Reads any format, and changes nothing. */
export function packIdentityIn(file: string): PackIdentity | null {
  return inspect(file, (sqlite) => sqlite.prepare<[], PackIdentity>(SELECT_IDENTITY).get() ?? null);
}

export function readPackTerms(db: Database): PackTerms {
  const row = db.get<{ version: number; spoils: string }>('SELECT version, spoils FROM opened_pack');
  if (!row) throw new Error('The project was not opened from a pack');
  return { version: row.version, spoils: JSON.parse(row.spoils) };
}

/** Gives a newly added item its prefix, and the revision and fingerprint that it has in the lead's project. */
export function attachPackedPrefix(
  db: Database,
  { item, fingerprint }: PackedItem,
  prefix: PackedPrefix,
): void {
  db.run('UPDATE items SET revision = ? WHERE id = ?', item.revision, item.id);
  db.run(
    'INSERT INTO packed_prefixes (item_key, prefix, fingerprint) SELECT key, ?, ? FROM items WHERE id = ?',
    JSON.stringify(prefix),
    fingerprint ?? null,
    item.id,
  );
}

export function packedPrefixOf(db: Database, itemKey: number): PackedPrefix {
  const row = db.get<{ prefix: string }>('SELECT prefix FROM packed_prefixes WHERE item_key = ?', itemKey);
  if (!row) throw new Error(`No packed prefix for item ${itemKey}`);
  return JSON.parse(row.prefix);
}

/** The item's fingerprint in the lead's project. Null in a pack of format 1. */
export function packedFingerprintOf(db: Database, itemKey: number): string | null {
  const sql = 'SELECT fingerprint FROM packed_prefixes WHERE item_key = ?';
  return db.get<{ fingerprint: string | null }>(sql, itemKey)?.fingerprint ?? null;
}
