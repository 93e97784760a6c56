// Draft items and their review. Nothing that labels, counts or releases items reads these tables.
import type { DraftedVideo, Review } from '../shared/commands/draft-items.ts';
import { NEAR_MS, type DraftItem, type Material } from '../shared/drafting/draft-item.ts';
import type { ItemKind } from '../shared/items.ts';
import { isWithinShare } from './authors.ts';
import type { Database } from './connection.ts';
import { basisOfDraft } from './draft-basis.ts';
import { HAS_WORDS, hasRowOfSource } from './sources.ts';

export interface StoredDraftItem extends Pick<DraftItem, 'startMs' | 'pauseMs' | 'task'> {
  id: number;
  sourceKey: number;
  isOutdated: 0 | 1;
  review: Review | null;
  reviewerId: string | null;
  /** The item that accepting it made. */
  itemId: string | null;
}

/** `authorId` is null for a lead. */
export interface DraftFilter {
  authorId: string | null;
  /** Leaves out the videos that were given to anyone but this person, unless `key` names one. */
  reviewerId?: string;
  kind?: ItemKind;
  key?: number;
  skip?: number[];
}

export const IS_DRAFTABLE = `(${HAS_WORDS} AND ${hasRowOfSource('segments', 'voice IS NOT NULL')})`;
export const IS_DONE = hasRowOfSource('done_sources');
const IS_OPEN = `NOT removed AND NOT ${IS_DONE}`;

// Conditions on `draft_items d JOIN sources`.
const HAS_ITEM_NEAR = `EXISTS (SELECT 1 FROM items i WHERE i.source_key = d.source_key AND +i.kind = d.kind
  AND i.pause_ms > d.pause_ms - ${NEAR_MS} AND i.pause_ms < d.pause_ms + ${NEAR_MS} AND NOT i.withdrawn)`;
const IS_UNREVIEWED = `review IS NULL AND ${IS_OPEN} AND NOT ${HAS_ITEM_NEAR}`;
export const IS_WAITING = `${IS_UNREVIEWED} AND NOT is_outdated`;

export const DRAFTS = 'draft_items d CROSS JOIN sources ON sources.key = d.source_key';

const MATCHES = `${isWithinShare('d.source_key')} AND (@kind IS NULL OR d.kind = @kind)
  AND coalesce(d.source_key = @key,
    d.source_key NOT IN (SELECT source_key FROM current_authors WHERE person_id != @reviewerId))`;
const paramsOf = ({ authorId, reviewerId, kind, key, skip = [] }: DraftFilter): object => ({
  authorId,
  reviewerId: reviewerId ?? null,
  kind: kind ?? null,
  key: key ?? null,
  skip: JSON.stringify(skip),
});

const NEXT_REVIEW_ORDER = '(SELECT max(review_order) + 1 FROM draft_items)';

function selectDrafts(db: Database, clauses: string, params: object): StoredDraftItem[] {
  return db
    .all<Omit<StoredDraftItem, 'task'> & { task: string }>(
      `SELECT d.key AS id, d.source_key AS sourceKey, start_ms AS startMs, pause_ms AS pauseMs, task, review,
         is_outdated AS isOutdated, reviewer_id AS reviewerId, (SELECT id FROM items WHERE key = item_key) AS itemId
       FROM ${DRAFTS} WHERE ${clauses}`,
      params,
    )
    .map((row) => ({ ...row, task: JSON.parse(row.task) }));
}

export function findDraftItem(db: Database, id: number): StoredDraftItem | undefined {
  return selectDrafts(db, 'd.key = @id', { id })[0];
}

/** Best first, after any whose review was undone. */
export function waitingDrafts(db: Database, filter: DraftFilter, limit: number): StoredDraftItem[] {
  return selectDrafts(
    db,
    `${IS_WAITING} AND ${MATCHES} AND d.key NOT IN (SELECT value FROM json_each(@skip))
     ORDER BY review_order DESC, quality DESC, d.key LIMIT @limit`,
    { ...paramsOf(filter), limit },
  );
}

/** Those that were put off count too. */
export function countUnreviewed(db: Database, filter: DraftFilter): { waiting: number; outdated: number } {
  return db.get(
    `SELECT count(*) FILTER (WHERE NOT is_outdated) AS waiting, count(*) FILTER (WHERE is_outdated) AS outdated
     FROM ${DRAFTS} WHERE ${IS_UNREVIEWED} AND ${MATCHES}`,
    paramsOf(filter),
  ) as { waiting: number; outdated: number };
}

export function lastReviewedBy(
  db: Database,
  personId: string,
  authorId: string | null,
): StoredDraftItem | undefined {
  return selectDrafts(
    db,
    `review_order > 0 AND reviewer_id = @personId AND ${isWithinShare('d.source_key')}
     ORDER BY review_order DESC LIMIT 1`,
    { personId, authorId },
  )[0];
}

export function insertDraftItem(db: Database, { startMs, pauseMs, task, traits, quality }: DraftItem): void {
  const place = { ...traits, startMs, pauseMs };
  db.run(
    `INSERT INTO draft_items (source_key, kind, start_ms, pause_ms, task, answer, is_off_screen, people, quality, basis)
     VALUES (@sourceKey, @kind, @startMs, @pauseMs, @task, @answer, @isOffScreen, @people, @quality, @basis)`,
    {
      ...place,
      task: JSON.stringify(task),
      isOffScreen: traits.isOffScreen === null ? null : Number(traits.isOffScreen),
      quality,
      basis: basisOfDraft(db, place),
    },
  );
}

/** Null puts it back in the queue. */
export function setReview(
  db: Database,
  id: number,
  reviewed: { review: Review; reviewerId: string; itemKey?: number } | null,
): void {
  db.run(
    `UPDATE draft_items SET review = @review, reviewer_id = @reviewerId, item_key = @itemKey,
       review_order = ${NEXT_REVIEW_ORDER} WHERE key = @id`,
    { review: null, reviewerId: null, itemKey: null, ...reviewed, id },
  );
}

/** Returns how many there were. */
export function deleteOutdatedDrafts(db: Database, authorId: string | null): number {
  const sql = `DELETE FROM draft_items WHERE review IS NULL AND is_outdated AND ${isWithinShare('source_key')}`;
  return db.run(sql, { authorId }).changes;
}

/** Those of its items and of its draft items, reviewed ones too. */
export function takenWindows(db: Database, sourceKey: number): Material['taken'] {
  return db.all(
    `SELECT kind, start_ms AS startMs, pause_ms AS endMs FROM items WHERE source_key = @sourceKey AND NOT withdrawn
     UNION ALL SELECT kind, start_ms, pause_ms FROM draft_items
       WHERE source_key = @sourceKey AND (review IS NOT NULL OR NOT is_outdated)`,
    { sourceKey },
  );
}

/** The sources that are neither removed nor done, and whether each has words and named speakers. */
export function openSources(
  db: Database,
  authorId: string | null,
): { key: number; name: string; isTranscribed: 0 | 1 }[] {
  return db.all(
    `SELECT key, name, ${IS_DRAFTABLE} AS isTranscribed
     FROM sources WHERE ${IS_OPEN} AND ${isWithinShare('key')} ORDER BY key`,
    { authorId },
  );
}

export function countDoneSources(db: Database, authorId: string | null): number {
  return db.count(
    `SELECT count(*) AS count FROM sources WHERE NOT removed AND ${IS_DONE} AND ${isWithinShare('key')}`,
    { authorId },
  );
}

export function draftedVideos(db: Database, authorId: string | null, reviewerId: string): DraftedVideo[] {
  return db
    .all<DraftedVideo>(
      `SELECT key, name, ${IS_DONE} AS isDone, (SELECT count(*) FROM draft_items d
           WHERE d.source_key = sources.key AND review IS NULL AND NOT is_outdated AND NOT ${HAS_ITEM_NEAR}) AS waiting,
         (SELECT p.name FROM current_authors JOIN people p ON p.id = person_id
           WHERE source_key = sources.key AND person_id != @reviewerId) AS givenTo
       FROM sources WHERE NOT removed AND ${isWithinShare('key')} AND (isDone OR waiting > 0) ORDER BY name, key`,
      { authorId, reviewerId },
    )
    .map((row) => ({ ...row, isDone: Boolean(row.isDone) }));
}

export function setSourceDone(db: Database, sourceKey: number, isDone: boolean): void {
  if (isDone) db.run('INSERT OR IGNORE INTO done_sources (source_key) VALUES (?)', sourceKey);
  else db.run('DELETE FROM done_sources WHERE source_key = ?', sourceKey);
}
