// Reads many items with their labels, decisions and cast: four queries a batch, not several an item.
import type { CastMember, Item, ItemKind, ItemState, ListedMember } from '../shared/items.ts';
import type { Decision, Label } from '../shared/labels.ts';
import { castOf, wholeCast } from './cast.ts';
import type { Database } from './connection.ts';
import { DECISION_FIELDS, decisionsOfItem, toDecision, type StoredDecision } from './decisions.ts';
import { SELECT_ITEM, toItem, type StoredItem } from './items.ts';
import { LABEL_FIELDS, labelsOfItem, toLabel, type StoredLabel } from './labels.ts';

const BATCH_SIZE = 250;

export interface ItemRecords {
  item: Item;
  /** Of every revision, in the order of `labelsOfItem`. */
  labels: Label[];
  decisions: Decision[];
  /** The source's whole cast. */
  cast: ListedMember[];
}

const AMONG = 'IN (SELECT value FROM json_each(?))';

/** Runs a query over some keys, and groups its rows by the column `owner`. */
function byOwner<Row>(db: Database, sql: string, keys: number[]): Map<number, Row[]> {
  const groups = new Map<number, Row[]>(keys.map((key) => [key, []]));
  for (const { owner, ...row } of db.all<{ owner: number }>(sql, JSON.stringify(keys)))
    groups.get(owner)?.push(row as Row);
  return groups;
}

function recordsOf(db: Database, items: Item[]): ItemRecords[] {
  const keys = items.map(({ key }) => key);
  const labels = byOwner<StoredLabel>(
    db,
    `SELECT item_key AS owner, ${LABEL_FIELDS} FROM labels WHERE item_key ${AMONG} ORDER BY +id`,
    keys,
  );
  const decisions = byOwner<StoredDecision>(
    db,
    `SELECT item_key AS owner, ${DECISION_FIELDS} FROM decisions WHERE item_key ${AMONG} ORDER BY +key`,
    keys,
  );
  const casts = byOwner<ListedMember>(
    db,
    `SELECT source_key AS owner, id, description, known_from_ms AS knownFromMs FROM cast_members
     WHERE source_key ${AMONG} ORDER BY +rowid`,
    items.map(({ sourceKey }) => sourceKey),
  );
  return items.map((item) => ({
    item,
    labels: labels.get(item.key)?.map(toLabel) ?? [],
    decisions: decisions.get(item.key)?.map(toDecision) ?? [],
    cast: casts.get(item.sourceKey) ?? [],
  }));
}

export function recordsOfItem(db: Database, item: Item): ItemRecords {
  return {
    item,
    labels: labelsOfItem(db, item.key),
    decisions: decisionsOfItem(db, item.key),
    cast: wholeCast(db, item.sourceKey),
  };
}

type Stream = Iterable<ItemRecords> & { length: number };

/** Enough of an item to match a row of a table with it. */
export type ItemHead = Pick<Item, 'key' | 'id' | 'revision'> & { kind: ItemKind };

/** Includes withdrawn items. */
export function allItemHeads(db: Database): ItemHead[] {
  return db.all('SELECT key, id, revision, kind FROM items ORDER BY key');
}

/** In the order of the keys given. Reads each batch only when it is reached. */
export function recordsByKey(db: Database, keys: number[]): Stream {
  return {
    length: keys.length,
    *[Symbol.iterator]() {
      for (let start = 0; start < keys.length; start += BATCH_SIZE) {
        const batch = keys.slice(start, start + BATCH_SIZE);
        const rows = db.all<StoredItem>(`${SELECT_ITEM} WHERE key ${AMONG}`, JSON.stringify(batch));
        const items = new Map(rows.map((row) => [row.key, toItem(row)]));
        yield* recordsOf(
          db,
          batch.flatMap((key) => items.get(key) ?? []),
        );
      }
    },
  };
}

// The unary plus stops SQLite from using an index on these columns, which would make it sort for every batch.
const WANTED = '+withdrawn = 0 AND (@state IS NULL OR +state = @state)';

/** The items that are not withdrawn, in the order they were added. Only one batch is held at a time. */
export function liveRecords(db: Database, state: ItemState | null): Stream {
  const sql = `${SELECT_ITEM} WHERE key > @after AND ${WANTED} ORDER BY key LIMIT ${BATCH_SIZE}`;
  return {
    length: db.count(`SELECT count(*) AS count FROM items WHERE ${WANTED}`, { state }),
    *[Symbol.iterator]() {
      for (let after: number | undefined = 0; after !== undefined;) {
        const items: Item[] = db.all<StoredItem>(sql, { after, state }).map(toItem);
        yield* recordsOf(db, items);
        after = items.at(-1)?.key;
      }
    },
  };
}

/** The same result as `castOf`, but it skips the query if the whole cast is known by the pause. */
export function listedCast(db: Database, { item, cast }: Pick<ItemRecords, 'item' | 'cast'>): CastMember[] {
  return cast.every(({ knownFromMs }) => knownFromMs <= item.pauseMs) ? cast : castOf(db, item);
}
