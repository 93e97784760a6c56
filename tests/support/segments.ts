import { deleteCues, wholeTrack, writeCue } from '../../db/segments.ts';

/** Sets a track as a file would, with no record. */
export function replaceSegments(db, sourceKey: number, track, segments) {
  db.write(() => {
    deleteCues(db, wholeTrack(db, sourceKey, track));
    for (const segment of segments) writeCue(db, sourceKey, { ...segment, track });
  });
}
