// Where each source lies in a recording. Blindness is judged on the recording's clock.
import type { Database } from './connection.ts';

export interface Placement {
  recordingKey: number;
  /** Where the source starts in the recording. */
  offsetMs: number;
}

interface SourcePlacement extends Placement {
  identity: string | null;
  /** An imported file has said that the source is a cut of another recording. */
  isCut: 0 | 1;
}

const SELECT_PLACEMENT = `SELECT recording_key AS recordingKey, offset_ms AS offsetMs, identity,
    identity IS NOT NULL AND identity IS NOT hash AS isCut
  FROM sources JOIN recordings ON recordings.key = recording_key`;

export function placementOf(db: Database, sourceKey: number): SourcePlacement {
  return db.get(`${SELECT_PLACEMENT} WHERE sources.key = ?`, sourceKey) as SourcePlacement;
}

/** The placement of the video with this hash or name. An unknown video gets a new recording. */
export function placeOfVideo(db: Database, identity: string | null): Placement {
  const known =
    db.get<Placement>(`${SELECT_PLACEMENT} WHERE hash = ?`, identity) ??
    db.get<Placement>(
      'SELECT key AS recordingKey, 0 AS offsetMs FROM recordings WHERE identity = ?',
      identity,
    );
  if (known) return { recordingKey: known.recordingKey, offsetMs: known.offsetMs };
  const { lastInsertRowid } = db.run('INSERT INTO recordings (identity) VALUES (?)', identity);
  return { recordingKey: Number(lastInsertRowid), offsetMs: 0 };
}

/** Merges `from`'s recording into `to`'s, shifting its times so that the two placements are the same moment. */
function moveRecording(db: Database, from: Placement, to: Placement): void {
  if (from.recordingKey === to.recordingKey) return;
  const params = { from: from.recordingKey, to: to.recordingKey, shift: to.offsetMs - from.offsetMs };
  const move = (table: string, times: string): unknown =>
    db.run(
      `UPDATE OR REPLACE ${table} SET recording_key = @to, ${times} WHERE recording_key = @from`,
      params,
    );
  for (const table of ['sources', 'items']) move(table, 'offset_ms = offset_ms + @shift');
  for (const table of ['exposures', 'hand_outs'])
    move(table, 'start_ms = start_ms + @shift, end_ms = end_ms + @shift');
}

/** Records that the source starts `startMs` into the video with this hash or name, unless it is already a known cut. */
export function placeAsCut(db: Database, sourceKey: number, identity: string, startMs: number): void {
  const own = placementOf(db, sourceKey);
  if (own.isCut) return;
  const { recordingKey, offsetMs } = placeOfVideo(db, identity);
  moveRecording(db, own, { recordingKey, offsetMs: offsetMs + startMs });
}

/** For a source whose video is about to be found for the first time. */
export function placeByHash(db: Database, sourceKey: number, hash: string): void {
  const own = placementOf(db, sourceKey);
  if (own.identity === null) moveRecording(db, own, placeOfVideo(db, hash));
}

/** For two sources that are one video. */
export function placeTogether(db: Database, fromKey: number, intoKey: number): void {
  const [from, into] = [placementOf(db, fromKey), placementOf(db, intoKey)];
  if (from.isCut && !into.isCut) moveRecording(db, into, from);
  else moveRecording(db, from, into);
}
