// Links a source to its video file, for both importing and relinking.
import type { Database } from '../../../db/connection.ts';
import { findSourceByHash, joinSources, locateSource } from '../../../db/sources.ts';
import type { Source } from '../../../shared/items.ts';
import { message, messageOf, type Message } from '../../../shared/problem.ts';
import { measureVideo, type MeasuredVideo } from './measure.ts';
import { isOnDisk } from './on-disk.ts';

/** If neither field is set, the video is missing. */
export interface VideoSearch {
  found?: MeasuredVideo;
  fault?: Message;
}

/** A fault of this one file is returned, so that the others can still be examined. */
export async function examineVideo(file: string, signal: AbortSignal): Promise<VideoSearch> {
  try {
    return { found: await measureVideo(file, signal) };
  } catch (error) {
    signal.throwIfAborted();
    const fault = messageOf(error);
    if (['media.noFfmpeg', 'media.oldFfmpeg'].includes(fault.code)) throw error;
    return { fault };
  }
}

export function pausePastEnd(file: string, pauseMs: number, { durationMs }: MeasuredVideo): Message | null {
  if (pauseMs <= durationMs) return null;
  return message('media.pausePastEnd', { file, pause: pauseMs / 1000, length: durationMs / 1000 });
}

/** Points a source at its video, joining it with the source that already has that content. */
export function linkSource(db: Database, source: Source, video: MeasuredVideo): void {
  const same = findSourceByHash(db, video.hash) ?? source;
  if (same.key !== source.key) joinSources(db, source.key, same.key);
  if (!isOnDisk(same)) locateSource(db, same.key, video);
}
