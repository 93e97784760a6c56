import type { ItemKind } from '../shared/items.ts';
import type { Database } from './connection.ts';

interface NamedSource {
  id: number;
  name: string;
  language: string;
}

/** In the order they were added. */
export function validatedKinds(db: Database): { kind: ItemKind; sourceKey: number }[] {
  return db.all(
    `SELECT kind, source_key AS sourceKey FROM items WHERE state = 'validated' AND withdrawn = 0 ORDER BY key`,
  );
}

export function sourcesByKey(db: Database): Map<number, NamedSource> {
  return new Map(
    db.all<NamedSource>('SELECT key AS id, name, language FROM sources').map((row) => [row.id, row]),
  );
}
