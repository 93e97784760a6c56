import { SPOILER_SPAN_MS, type Item } from '../shared/items.ts';
import { isHandedOutTo, isLabelledBy, NEEDS_LABELS } from './assignments.ts';
import { IS_SPOILED } from './blindness.ts';
import type { Database } from './connection.ts';

export interface Portrait {
  castId: string;
  /** The frame's start, rounded down, so that `frameMs < pauseMs` exactly when the frame starts before the pause. */
  frameMs: number;
  jpeg: Buffer;
}

const SELECT_PORTRAIT = 'SELECT cast_id AS castId, frame_ms AS frameMs, jpeg FROM portraits p';

export function storePortrait(db: Database, sourceKey: number, { castId, frameMs, jpeg }: Portrait): void {
  db.run(
    'INSERT OR REPLACE INTO portraits (source_key, cast_id, frame_ms, jpeg) VALUES (?, ?, ?, ?)',
    sourceKey,
    castId,
    frameMs,
    jpeg,
  );
}

export function deletePortrait(db: Database, sourceKey: number, castId: string, frameMs: number): void {
  db.run(
    'DELETE FROM portraits WHERE source_key = ? AND cast_id = ? AND frame_ms = ?',
    sourceKey,
    castId,
    frameMs,
  );
}

export function portraitsOf(db: Database, sourceKey: number, castId: string): Portrait[] {
  return db.all(
    `${SELECT_PORTRAIT} WHERE source_key = ? AND cast_id = ? ORDER BY frame_ms`,
    sourceKey,
    castId,
  );
}

/** The frame `p` is from just after the pause of an item that `@personId` may yet label or correct. */
const WOULD_SPOIL = `EXISTS (SELECT 1 FROM items
  WHERE recording_key = @recordingKey AND recording_pause_ms <= @offsetMs + p.frame_ms
    AND recording_pause_ms > @offsetMs + p.frame_ms - ${SPOILER_SPAN_MS}
    AND (${NEEDS_LABELS} OR ${isLabelledBy('@personId')} OR ${isHandedOutTo('@personId')}
      OR EXISTS (SELECT 1 FROM drafts d WHERE d.person_id = @personId AND d.item_key = items.key)
      OR key IN (SELECT item_key FROM practice_items))
    AND NOT ${IS_SPOILED})`;

/** The member's latest portrait from before the pause that is inside the item's window or spoils no other item. */
export function allowedPortrait(
  db: Database,
  personId: string,
  { sourceKey, recordingKey, offsetMs, startMs, pauseMs }: Item,
  castId: string,
): Portrait | undefined {
  return db.get(
    `${SELECT_PORTRAIT} WHERE source_key = @sourceKey AND cast_id = @castId AND frame_ms < @pauseMs
       AND (frame_ms >= @startMs OR NOT ${WOULD_SPOIL})
     ORDER BY frame_ms DESC LIMIT 1`,
    { personId, sourceKey, recordingKey, offsetMs, startMs, pauseMs, castId },
  );
}
