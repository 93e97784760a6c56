// The window and question (the "form") that each revision of an item has shown. Minor edits give a revision several.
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

/** Every form that the item has had on the revision, earliest first. Empty if it never had that revision. */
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

/** A hash of the video, window and question. It starts with a letter so that a spreadsheet keeps it as text. */
export function fingerprintOf(
  db: Database,
  item: Item,
  videoHash = getSource(db, item.sourceKey).hash,
): string {
  return `f${hash('sha256', JSON.stringify([videoHash, ...shownParts(item)])).slice(0, 19)}`;
}

/** The revision's form with this fingerprint, which may date from before the video was found and hashed. */
export function findForm(db: Database, item: Item, revision: number, fingerprint: string): Item | undefined {
  return formsOf(db, item, revision).findLast(
    (form) => fingerprintOf(db, form) === fingerprint || fingerprintOf(db, form, null) === fingerprint,
  );
}
