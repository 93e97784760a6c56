// What each revision of an item has shown. A revision has several forms only through minor edits.
import { hash } from 'node:crypto';
import { shownParts } from '../shared/authoring/forms.ts';
import type { Item } from '../shared/items.ts';
import type { Database } from './connection.ts';
import { getSource } from './sources.ts';

/** Call it before the item's revision, window or question changes. */
export function rememberForm(db: Database, { key, revision, startMs, pauseMs, task }: Item): void {
  db.run(
    'INSERT INTO past_forms (item_key, revision, start_ms, pause_ms, task) VALUES (?, ?, ?, ?, ?)',
    key,
    revision,
    startMs,
    pauseMs,
    JSON.stringify(task),
  );
}

/** The item as it has been on that revision, the earliest first. Empty if it never had the revision. */
export function formsOf(db: Database, item: Item, revision = item.revision): Item[] {
  const past = db
    .all<{ startMs: number; pauseMs: number; task: string }>(
      `SELECT start_ms AS startMs, pause_ms AS pauseMs, task FROM past_forms
       WHERE item_key = ? AND revision = ? ORDER BY key`,
      item.key,
      revision,
    )
    .map((row): Item => ({ ...item, ...row, revision, task: JSON.parse(row.task) }));
  return revision === item.revision ? [...past, item] : past;
}

/** Stands for the video, window and question, and tells none of them. The letter keeps it text in a spreadsheet. */
export function fingerprintOf(
  db: Database,
  item: Item,
  videoHash = getSource(db, item.sourceKey).hash,
): string {
  return `f${hash('sha256', JSON.stringify([videoHash, ...shownParts(item)])).slice(0, 19)}`;
}

/** The form of that revision with this fingerprint. It may have been taken before the video was found. */
export function findForm(db: Database, item: Item, revision: number, fingerprint: string): Item | undefined {
  return formsOf(db, item, revision).findLast(
    (form) => fingerprintOf(db, form) === fingerprint || fingerprintOf(db, form, null) === fingerprint,
  );
}
