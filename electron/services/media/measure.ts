import fs from 'node:fs/promises';
import { hashFile } from './hash.ts';
import { probeVideo } from './probe.ts';
import { ffmpegQueue } from './queue.ts';

export interface MeasuredVideo {
  hash: string;
  path: string;
  size: number;
  modifiedMs: number;
  durationMs: number;
  hasAudio: boolean;
}

/** All that a project records about a video's file. */
export async function measureVideo(file: string, signal?: AbortSignal): Promise<MeasuredVideo> {
  // Stat before hashing, so that a change made during the hashing is noticed later.
  const { size, mtimeMs } = await fs.stat(file);
  const { durationMs, hasAudio } = await ffmpegQueue.run((job) => probeVideo(file, job.signal), {
    urgency: 'batch',
    signal,
  });
  return { hash: await hashFile(file, signal), path: file, size, modifiedMs: mtimeMs, durationMs, hasAudio };
}
