import type { TimeWindow } from '../shared/items.ts';
import type { Segment, Tracks } from '../shared/segments.ts';
import type { Speech } from '../shared/transcripts/voice-pairs.ts';
import type { Database } from './connection.ts';

type Track = keyof Tracks;

export function replaceSegments(db: Database, sourceKey: number, track: Track, segments: Segment[]): void {
  db.run('DELETE FROM segments WHERE source_key = ? AND track = ?', sourceKey, track);
  for (const { startMs, endMs, voice, text, words } of segments)
    db.run(
      'INSERT INTO segments (source_key, track, start_ms, end_ms, voice, text, words) VALUES (?, ?, ?, ?, ?, ?, ?)',
      sourceKey,
      track,
      startMs,
      endMs,
      voice,
      text,
      words ? JSON.stringify(words) : null,
    );
}

export function hasTrack(db: Database, sourceKey: number, track: Track): boolean {
  return Boolean(db.get('SELECT 1 FROM segments WHERE source_key = ? AND track = ?', sourceKey, track));
}

/** Who speaks when in a whole track. */
export function speechOf(db: Database, sourceKey: number, track: Track): Speech[] {
  const sql =
    'SELECT start_ms AS startMs, end_ms AS endMs, voice FROM segments WHERE source_key = ? AND track = ?';
  return db.all(sql, sourceKey, track);
}

/** The segments of a track that touch a stretch, in order. */
export function segmentsIn(
  db: Database,
  sourceKey: number,
  track: Track,
  { startMs, endMs }: TimeWindow,
): Segment[] {
  // The longest segment bounds the search, so that it costs the same anywhere in a long source.
  const rows = db.all<Omit<Segment, 'words'> & { words: string | null }>(
    `SELECT start_ms AS startMs, end_ms AS endMs, voice, text, words FROM segments
     WHERE source_key = @sourceKey AND track = @track AND start_ms <= @endMs AND end_ms >= @startMs
       AND start_ms >= @startMs - (
         SELECT max(end_ms - start_ms) FROM segments WHERE source_key = @sourceKey AND track = @track)
     ORDER BY start_ms, rowid`,
    { sourceKey, track, startMs, endMs },
  );
  return rows.map(({ words, ...segment }) => (words ? { ...segment, words: JSON.parse(words) } : segment));
}

/** `turns` comes only from an attached file of turns, never from the transcript's speakers. */
export function tracksIn(db: Database, sourceKey: number, stretch: TimeWindow): Tracks {
  return {
    transcript: segmentsIn(db, sourceKey, 'transcript', stretch),
    turns: segmentsIn(db, sourceKey, 'turns', stretch),
  };
}

export function hasPauseIn(db: Database, sourceKey: number, { startMs, endMs }: TimeWindow): boolean {
  const sql = 'SELECT 1 FROM items WHERE source_key = ? AND pause_ms BETWEEN ? AND ? AND NOT withdrawn';
  return Boolean(db.get(sql, sourceKey, startMs, endMs));
}
