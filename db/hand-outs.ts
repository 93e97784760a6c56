// What has left this computer in each person's packs.
import { SPOILER_SPAN_MS, type Item, type RevisionRef } from '../shared/items.ts';
import { isHandedOutTo } from './assignments.ts';
import { PLACES } from './blindness.ts';
import type { Database } from './connection.ts';
import { fingerprintOf, formsOf } from './forms.ts';
import { findItem } from './items.ts';

export function recordHandOut(db: Database, personId: string, packId: string, item: Item): void {
  db.run(
    `INSERT INTO hand_outs (person_id, item_key, revision, pack_id, fingerprint, recording_key, start_ms, end_ms)
     VALUES (@personId, @key, @revision, @packId, @fingerprint, @recordingKey, @offsetMs + @startMs, @offsetMs + @pauseMs)`,
    { ...item, personId, packId, fingerprint: fingerprintOf(db, item) },
  );
}

/** The items in the person's existing packs that seeing `shown` would spoil. */
export function handedOutSpoiledBy(db: Database, personId: string, shown: Item): RevisionRef[] {
  return db.all(
    `SELECT id, revision FROM items WHERE recording_key = @recordingKey AND ${isHandedOutTo('@personId')}
       AND recording_pause_ms < @offsetMs + @pauseMs AND recording_pause_ms > @offsetMs + @startMs - ${SPOILER_SPAN_MS}`,
    { ...shown, personId },
  );
}

/** The fingerprint of this revision as a format 1 pack gave it to the person. Null if no such pack did. */
export function formatOneFingerprint(
  db: Database,
  personId: string,
  { id, revision }: RevisionRef,
): string | null {
  const item = findItem(db, id);
  const sql = 'SELECT 1 FROM hand_outs WHERE person_id = ? AND item_key = ? AND revision = ? AND pack_id = ?';
  if (!item || !db.get(sql, personId, item.key, revision, PLACES.formatOnePack)) return null;
  const [first] = formsOf(db, item, revision);
  return first ? fingerprintOf(db, first) : null;
}
