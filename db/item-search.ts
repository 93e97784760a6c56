// The items as the lead filters and searches them.
import type { ItemFilter, ItemMatch, ItemPage, ItemRow } from '../shared/commands/items.ts';
import type { Item } from '../shared/items.ts';
import type { Database } from './connection.ts';
import { IS_STRANDED } from './stranding.ts';

/** The trigram index needs at least three characters, and stops reading a query at a NUL. */
const isIndexed = (search: string): boolean => Array.from(search).length >= 3 && !search.includes('\0');

const INDEXED_AT_ONCE = 2000;

/** Adds some of the items that the index lacks. Returns false if it lacked none. */
export function indexSomeItems(db: Database): boolean {
  const last = db.count(
    `SELECT max(key) AS count FROM (SELECT key FROM unindexed_items ORDER BY key LIMIT ${INDEXED_AT_ONCE})`,
  );
  if (last === 0) return false;
  db.write(() => {
    db.run(
      `INSERT OR REPLACE INTO item_search (rowid, text)
       SELECT key, text FROM item_texts WHERE key IN (SELECT key FROM unindexed_items WHERE key <= ?) ORDER BY key`,
      last,
    );
    db.run('DELETE FROM unindexed_items WHERE key <= ?', last);
  });
  return true;
}

/** Returns false if the index lacks items and cannot be written now. A search then reads the items themselves. */
export function updateSearchIndex(db: Database): boolean {
  if (db.hasLongWrite || db.isReadOnly) return !db.get('SELECT 1 FROM unindexed_items');
  while (indexSomeItems(db));
  return true;
}

/** Conditions on `items` or `item_counts`. Only those that apply are there, so that an index can serve them. */
function countedConditions({ withdrawn, kind, state }: ItemMatch): string {
  return [withdrawn ? 'withdrawn > 0' : 'withdrawn = 0', kind && 'kind = @kind', state && 'state = @state']
    .filter(Boolean)
    .join(' AND ');
}

/** A query for the keys of the matching items, in order. */
export function matchingKeys(db: Database, match: ItemMatch): { sql: string; params: object } {
  const search = match.search.trim();
  const [from, order, found] =
    isIndexed(search) && updateSearchIndex(db)
      ? [
          'item_search CROSS JOIN items ON key = item_search.rowid',
          'item_search.rowid',
          'item_search MATCH @phrase',
        ]
      : [
          'items',
          'key',
          search && 'instr(lower((SELECT text FROM item_texts t WHERE t.key = items.key)), lower(@search))',
        ];
  const listed = match.ids && 'key IN (SELECT i.key FROM json_each(@ids) CROSS JOIN items i ON i.id = value)';
  const unlisted = match.except && 'items.id NOT IN (SELECT value FROM json_each(@except))';
  const conditions = [countedConditions(match), listed, unlisted, found, match.stranded && IS_STRANDED]
    .filter(Boolean)
    .join(' AND ');
  return {
    sql: `SELECT key FROM ${from} WHERE ${conditions} ORDER BY ${order}`,
    params: {
      ...match,
      search,
      phrase: `"${search.replaceAll('"', '""')}"`,
      ids: JSON.stringify(match.ids),
      except: JSON.stringify(match.except ?? null),
    },
  };
}

/** The ids of the matching items from one item to another, whichever comes first. */
export function matchingIdsBetween(db: Database, match: ItemMatch, one: Item, other: Item): string[] {
  const { sql, params } = matchingKeys(db, match);
  return db
    .all<{ id: string }>(
      `SELECT id FROM items WHERE key IN (${sql}) AND key BETWEEN @first AND @last ORDER BY key`,
      {
        ...params,
        first: Math.min(one.key, other.key),
        last: Math.max(one.key, other.key),
      },
    )
    .map(({ id }) => id);
}

const COUNTED_AHEAD = 500;

type Total = Pick<ItemPage, 'total' | 'hasMore'>;

function countMatching(db: Database, filter: ItemFilter): Total {
  const { sql, params } = matchingKeys(db, filter);
  const isSearch = filter.search.trim() !== '';
  const cap = isSearch && !filter.countAll ? filter.offset + COUNTED_AHEAD : Number.MAX_SAFE_INTEGER;
  const count =
    isSearch || filter.ids || filter.except || filter.stranded
      ? db.count(`SELECT count(*) AS count FROM (${sql} LIMIT @cap + 1)`, { ...params, cap })
      : db.count(`SELECT sum(count) AS count FROM item_counts WHERE ${countedConditions(filter)}`, params);
  return { total: Math.min(count, cap), hasMore: count > cap };
}

type FoundItem = Omit<ItemRow, 'videoMissing'> & Pick<Item, 'sourceKey'>;

export function searchItems(db: Database, filter: ItemFilter): Total & { rows: FoundItem[] } {
  const { sql, params } = matchingKeys(db, filter);
  const rows = db.all<FoundItem>(
    `SELECT items.id, kind, state, subject, pause_ms - start_ms AS durationMs,
       label_count AS labelCount, name AS videoName, items.source_key AS sourceKey,
       ${IS_STRANDED} AS stranded
     FROM items JOIN item_texts USING (key) WHERE key IN (${sql} LIMIT @limit OFFSET @offset) ORDER BY key`,
    params,
  );
  return {
    rows: rows.map((row) => ({ ...row, stranded: Boolean(row.stranded) })),
    ...countMatching(db, filter),
  };
}
