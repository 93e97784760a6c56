import { hasExposure, recordExposure } from '../../../db/blindness.ts';
import type { TimeWindow } from '../../../shared/items.ts';
import type { Project } from './project.ts';

/** Await it before granting the media. A stretch that is already on record does not wait for the write queue. */
export async function recordShown(
  { db, writes }: Project,
  personId: string,
  sourceKey: number,
  window: TimeWindow,
): Promise<void> {
  if (!hasExposure(db, personId, sourceKey, window))
    await writes.addQuietly(() => recordExposure(db, personId, sourceKey, window));
}
