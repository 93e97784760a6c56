import { SPOILER_SPAN_MS, type Item } from '../shared/items.ts';
import type { Judgement } from '../shared/labels.ts';
import { IS_INFORMED, IS_SPOILED } from './blindness.ts';
import type { Database } from './connection.ts';

const NEEDS_LABELS = `(NOT items.withdrawn AND items.state NOT IN ('validated', 'excluded')
  AND items.label_count < (SELECT labels_needed FROM project))`;

/**
 * Practising on `shown` spoils `items`. An equal pause counts too, since the practice answer gives that moment away.
 */
const IS_GIVEN_AWAY = `items.recording_key = shown.recording_key AND items.recording_pause_ms <= shown.recording_pause_ms
  AND shown.offset_ms + shown.start_ms < items.recording_pause_ms + ${SPOILER_SPAN_MS}`;

const IS_BEGUN = `EXISTS (SELECT 1 FROM drafts d WHERE d.person_id = @personId AND d.item_key = items.key
  AND d.revision = items.revision AND d.draft IS NOT NULL)`;

const ROUND = 'practice_items JOIN items ON items.key = practice_items.item_key AND NOT items.withdrawn';

function ids(db: Database, sql: string, ...params: unknown[]): string[] {
  return db.all<{ id: string }>(sql, ...params).map((row) => row.id);
}

export function insertPracticeItem(db: Database, item: Item): void {
  db.run('INSERT OR IGNORE INTO practice_items (item_key) VALUES (?)', item.key);
}

export function deletePracticeItem(db: Database, item: Item): void {
  db.run('DELETE FROM practice_items WHERE item_key = ?', item.key);
}

/** The items chosen for practice, whatever their state is now. */
export function setAsideIds(db: Database): string[] {
  return ids(db, `SELECT id FROM ${ROUND} ORDER BY position`);
}

/** The items that still need labels and that practising on this one would spoil. */
export function idsGivenAwayBy(db: Database, item: Item): string[] {
  return ids(
    db,
    `SELECT items.id FROM items shown JOIN items ON ${IS_GIVEN_AWAY}
     WHERE shown.key = ? AND ${NEEDS_LABELS} ORDER BY items.recording_pause_ms`,
    item.key,
  );
}

/** Validated items that are not set aside and would spoil nothing. */
export function candidateIds(db: Database): string[] {
  return ids(
    db,
    `SELECT id FROM items shown WHERE state = 'validated' AND NOT withdrawn
       AND key NOT IN (SELECT item_key FROM practice_items)
       AND NOT EXISTS (SELECT 1 FROM items WHERE ${IS_GIVEN_AWAY} AND ${NEEDS_LABELS}) ORDER BY key`,
  );
}

/**
 * What the person can practise on, in order of the pauses, so that none spoils a later one. An item that needs
 * labels counts as open to them whoever has it now, since it may be reassigned. Answering discloses an item,
 * which takes it off this list.
 */
export function waitingIds(db: Database, personId: string): string[] {
  return ids(
    db,
    `WITH fresh AS (
       SELECT items.*, position FROM ${ROUND} WHERE state = 'validated' AND NOT ${IS_INFORMED}
         AND NOT EXISTS (SELECT 1 FROM labels l WHERE l.item_key = items.key AND l.person_id = @personId))
     SELECT id FROM fresh shown WHERE NOT EXISTS (
       SELECT 1 FROM items WHERE ${IS_GIVEN_AWAY} AND (${NEEDS_LABELS} OR ${IS_BEGUN}) AND NOT ${IS_SPOILED})
     ORDER BY recording_pause_ms, position`,
    { personId },
  );
}

export function insertPracticeAnswer(db: Database, personId: string, item: Item, judgement: Judgement): void {
  db.run(
    'INSERT INTO practice_answers (person_id, item_key, revision, judgement) VALUES (?, ?, ?, ?)',
    personId,
    item.key,
    item.revision,
    JSON.stringify(judgement),
  );
}

/** The person's answers on items that are still in the round. */
export function practiceAnswersOf(db: Database, personId: string): { id: string; judgement: Judgement }[] {
  return db
    .all<{ id: string; judgement: string }>(
      `SELECT id, judgement FROM ${ROUND}
       JOIN practice_answers a ON a.item_key = items.key AND a.revision = items.revision
       WHERE person_id = ? AND state = 'validated' ORDER BY recording_pause_ms, position`,
      personId,
    )
    .map(({ id, judgement }) => ({ id, judgement: JSON.parse(judgement) }));
}
