// Stranded items, which need labels that too few of the team may still give, and the permits that reopen them.
import { SPOILER_SPAN_MS, type Item, type TimeWindow } from '../shared/items.ts';
import { isHandedOutTo, isLabelledBy, NEEDS_LABELS } from './assignments.ts';
import {
  hasSeenPastPause,
  isSpoiledByPackOf,
  isSpoiledFor,
  TAKES_INFORMED,
  willSeePastPause,
} from './blindness.ts';
import type { Database } from './connection.ts';

const NEEDED = '(SELECT labels_needed FROM project)';

// Conditions on `items` and a person `p`.
const IS_ANNOTATOR = `instr(p.roles, '"annotator"')`;
const IS_LEAD = `instr(p.roles, '"lead"')`;
const HAS_LABELLED = isLabelledBy('p.id');
const IS_BLIND = `(NOT ${isSpoiledFor('p.id')} AND NOT ${willSeePastPause('p.id')}
  AND (${isHandedOutTo('p.id')} OR NOT ${isSpoiledByPackOf('p.id')}))`;

const countPeople = (condition: string): string =>
  `(SELECT count(*) FROM (SELECT 1 FROM people p WHERE ${condition} LIMIT ${NEEDED}))`;

/**
 * Every founder is an annotator, so a lead counts as one only once they have labelled, been assigned something, or
 * left the authoring of some videos to others.
 */
const IS_LABELLER = `(${IS_ANNOTATOR} AND (NOT ${IS_LEAD} OR EXISTS (SELECT 1 FROM labels WHERE person_id = p.id)
  OR EXISTS (SELECT 1 FROM assignments WHERE person_id = p.id)
  OR EXISTS (SELECT 1 FROM current_authors WHERE person_id != p.id)))`;

const IS_TEAM_COMPLETE = `${countPeople(IS_LABELLER)} >= ${NEEDED}`;

/** While people are still being added, an item is stranded only when nobody at all is left to label it. */
const lacksPeople = (isFit: string): string => `(${NEEDS_LABELS}
  AND ${countPeople(`${HAS_LABELLED} OR (${IS_LABELLER} AND ${isFit})`)} < ${NEEDED}
  AND (${IS_TEAM_COMPLETE} OR (${countPeople(`${IS_ANNOTATOR} AND NOT ${HAS_LABELLED} AND ${isFit}`)} = 0
    AND items.label_count + ${countPeople(`${IS_ANNOTATOR} AND NOT ${IS_LEAD}`)} > 0)))`;

/** It stops being stranded when the lead takes informed labels and enough people can give them. */
export const IS_STRANDED = lacksPeople(`(${IS_BLIND} OR ${TAKES_INFORMED})`);

/** Whether too few people can label the item blind. Such an item may be ruled on with the labels that it has. */
export function lacksBlindPeople(db: Database, { key }: Item): boolean {
  return db.count(`SELECT ${lacksPeople(IS_BLIND)} AS count FROM items WHERE key = ?`, key) > 0;
}

/** How many more annotators it takes to give an item all its labels. Former ones count for the labels they gave. */
export function countLabellersLacking(db: Database): number {
  const hasLabelled = 'EXISTS (SELECT 1 FROM labels WHERE person_id = p.id)';
  return db.count(`SELECT ${NEEDED} - ${countPeople(`${IS_LABELLER} OR ${hasLabelled}`)} AS count`);
}

/** Tells of a pause in this source, where there is no item yet, whether too few of the team are still blind to it. */
export function seenPastIn(db: Database, sourceKey: number): (pauseMs: number) => boolean {
  const shown = ['exposures', 'hand_outs'].flatMap((table) =>
    db.all<TimeWindow & { personId: string }>(
      `SELECT p.id AS personId, e.start_ms - s.offset_ms AS startMs, e.end_ms - s.offset_ms AS endMs
       FROM sources s CROSS JOIN people p CROSS JOIN ${table} e
       WHERE s.key = ? AND ${IS_LABELLER} AND e.person_id = p.id AND e.recording_key = s.recording_key`,
      sourceKey,
    ),
  );
  const spare = db.count(`SELECT count(*) - ${NEEDED} AS count FROM people p WHERE ${IS_LABELLER}`);
  return (pauseMs) => {
    const past = shown.filter(({ startMs, endMs }) => endMs > pauseMs && startMs < pauseMs + SPOILER_SPAN_MS);
    return spare >= 0 && new Set(past.map(({ personId }) => personId)).size > spare;
  };
}

export function countStranded(db: Database): number {
  return db.count(`SELECT count(*) AS count FROM items WHERE ${IS_STRANDED}`);
}

/** The stranded items in these recordings, or in the whole project if `recordingKeys` is null. */
export function strandedIds(db: Database, recordingKeys: number[] | null = null): string[] {
  const among = recordingKeys ? 'recording_key IN (SELECT value FROM json_each(@keys)) AND' : '';
  return db
    .all<{ id: string }>(`SELECT id FROM items WHERE ${among} ${IS_STRANDED} ORDER BY key`, {
      keys: JSON.stringify(recordingKeys),
    })
    .map(({ id }) => id);
}

export interface Barrier {
  name: string;
  cause: 'sawPastPause' | 'sawAnswers' | 'isAuthor' | 'hasPack';
  items: number;
}

/** What keeps each annotator from labelling these items blind, and from how many. */
export function barriersTo(db: Database, ids: string[]): Barrier[] {
  return db.all(
    `SELECT name, CASE WHEN ${hasSeenPastPause('p.id')} THEN 'sawPastPause'
         WHEN ${isSpoiledFor('p.id')} THEN 'sawAnswers'
         WHEN ${willSeePastPause('p.id')} THEN 'isAuthor' ELSE 'hasPack' END AS cause, count(*) AS items
     FROM items CROSS JOIN people p WHERE items.id IN (SELECT value FROM json_each(?))
       AND ${IS_ANNOTATOR} AND NOT ${HAS_LABELLED} AND NOT ${IS_BLIND}
     GROUP BY p.rowid, cause`,
    JSON.stringify(ids),
  );
}

export interface Permit {
  revision: number;
  personId: string;
  createdAt: string;
}

export function permitInformed(db: Database, { key, revision }: Item, personId: string): void {
  db.run(
    'INSERT OR IGNORE INTO informed_permits (item_key, revision, person_id, created_at) VALUES (?, ?, ?, ?)',
    key,
    revision,
    personId,
    new Date().toISOString(),
  );
}

export function withdrawPermit(db: Database, { key, revision }: Item): void {
  db.run('DELETE FROM informed_permits WHERE item_key = ? AND revision = ?', key, revision);
}

export function permitsOfItem(db: Database, itemKey: number): Permit[] {
  return db.all(
    'SELECT revision, person_id AS personId, created_at AS createdAt FROM informed_permits WHERE item_key = ?',
    itemKey,
  );
}

export function takesInformed(db: Database, { key, revision }: Item): boolean {
  return permitsOfItem(db, key).some((permit) => permit.revision === revision);
}
