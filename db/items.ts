import type { ItemForm } from '../shared/authoring/forms.ts';
import type { ItemMatch } from '../shared/commands/items.ts';
import {
  ITEM_STATES,
  type Item,
  type ItemDefinition,
  type ItemState,
  type Letter,
  type TimeWindow,
} from '../shared/items.ts';
import type { Database } from './connection.ts';
import { matchingKeys } from './item-search.ts';
import { spotRankOf } from './spot-checks.ts';
import { setRemoved } from './withdrawal.ts';

export type StoredItem = Omit<Item, 'task' | 'metadata' | 'importedRow'> &
  Record<'task' | 'metadata' | 'importedRow', string>;

export const SELECT_ITEM = `SELECT key, id, source_key AS sourceKey, revision, start_ms AS startMs, pause_ms AS pauseMs,
  state, label_count AS labelCount, task, context, metadata, imported_row AS importedRow, withdrawn,
  recording_key AS recordingKey, offset_ms AS offsetMs
  FROM items`;

export function toItem(row: StoredItem): Item {
  return {
    ...row,
    task: JSON.parse(row.task),
    metadata: JSON.parse(row.metadata),
    importedRow: JSON.parse(row.importedRow),
  };
}

export function insertItem(db: Database, sourceKey: number, item: ItemDefinition): void {
  db.run(
    `INSERT INTO items (id, source_key, start_ms, pause_ms, kind, task, context, metadata, imported_row, spot_rank,
       recording_key, offset_ms)
     SELECT ?, key, ?, ?, ?, ?, ?, ?, ?, ?, recording_key, offset_ms FROM sources WHERE key = ?`,
    item.id,
    item.startMs,
    item.pauseMs,
    item.task.kind,
    JSON.stringify(item.task),
    item.context,
    JSON.stringify(item.metadata),
    JSON.stringify(item.importedRow ?? null),
    spotRankOf(db, item.id),
    sourceKey,
  );
  setRemoved(db, sourceKey, false);
}

export function findItem(db: Database, id: string): Item | null {
  const row = db.get<StoredItem>(`${SELECT_ITEM} WHERE id = ?`, id);
  return row ? toItem(row) : null;
}

/** Includes withdrawn items. */
export function allItems(db: Database): Item[] {
  return db.all<StoredItem>(`${SELECT_ITEM} ORDER BY key`).map(toItem);
}

export function liveItems(db: Database): Item[] {
  return db.all<StoredItem>(`${SELECT_ITEM} WHERE NOT withdrawn ORDER BY key`).map(toItem);
}

/** Includes withdrawn items. */
export function itemsOfSource(db: Database, sourceKey: number): Item[] {
  return db.all<StoredItem>(`${SELECT_ITEM} WHERE source_key = ?`, sourceKey).map(toItem);
}

/** Includes items that pause exactly at either end of the window. */
export function itemsPausingIn(db: Database, sourceKey: number, { startMs, endMs }: TimeWindow): Item[] {
  const sql = `${SELECT_ITEM} WHERE source_key = ? AND pause_ms BETWEEN ? AND ? AND NOT withdrawn ORDER BY pause_ms, key`;
  return db.all<StoredItem>(sql, sourceKey, startMs, endMs).map(toItem);
}

export function lastItemKey(db: Database): number {
  return db.count('SELECT max(key) AS count FROM items');
}

export function countProposedLetters(db: Database): Partial<Record<Letter, number>> {
  const rows = db.all<{ letter: Letter; count: number }>(
    `SELECT task ->> '$.proposal.answer' AS letter, count(*) AS count FROM items
     WHERE kind = 'who' AND NOT withdrawn AND letter IS NOT NULL GROUP BY letter`,
  );
  return Object.fromEntries(rows.map(({ letter, count }) => [letter, count]));
}

export function updateItemState(db: Database, key: number, state: ItemState, labelCount: number): void {
  db.run('UPDATE items SET state = ?, label_count = ? WHERE key = ?', state, labelCount, key);
}

/** Updates everything but the revision, which `setRevision` changes. */
export function updateItem(db: Database, key: number, form: ItemForm): void {
  db.run(
    `UPDATE items SET start_ms = @startMs, pause_ms = @pauseMs, task = @task, context = @context,
       metadata = @metadata, withdrawn = @withdrawn WHERE key = @key`,
    { ...form, key, task: JSON.stringify(form.task), metadata: JSON.stringify(form.metadata) },
  );
}

/** A stale item has been ruled on, perhaps on fewer labels, so it is never too early to see. */
const HAS_ENOUGH_LABELS = `(label_count >= ? OR state = 'stale')`;

/** Counts the items that have at least `minimumLabels` labels in force. */
export function countItemsByState(db: Database, minimumLabels = 0): Record<ItemState, number> {
  const rows = db.all<{ state: ItemState; count: number }>(
    `SELECT state, sum(count) AS count FROM item_counts WHERE NOT withdrawn AND ${HAS_ENOUGH_LABELS} GROUP BY state`,
    minimumLabels,
  );
  const counts = ITEM_STATES.map((state) => [state, rows.find((row) => row.state === state)?.count ?? 0]);
  return Object.fromEntries(counts) as Record<ItemState, number>;
}

export function queuedItemIds(
  db: Database,
  state: ItemState,
  minimumLabels: number,
  limit: number,
  offset: number,
): string[] {
  return db
    .all<{ id: string }>(
      `SELECT id FROM items WHERE state = ? AND withdrawn = 0 AND ${HAS_ENOUGH_LABELS} ORDER BY key LIMIT ? OFFSET ?`,
      state,
      minimumLabels,
      limit,
      offset,
    )
    .map((row) => row.id);
}

export function matchingItems(db: Database, match: ItemMatch): Item[] {
  const { sql, params } = matchingKeys(db, match);
  return db.all<StoredItem>(`${SELECT_ITEM} WHERE key IN (${sql}) ORDER BY key`, params).map(toItem);
}
