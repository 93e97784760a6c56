import fs from 'node:fs/promises';
import type { Source } from '../../../shared/items.ts';
import type { Job } from '../../../shared/job.ts';
import { measureLoudness } from '../media/loudness.ts';
import type { Project } from '../project/project.ts';
import { cachedFile, type CachedFileKind } from './source-cache.ts';

export const LOUDNESS: CachedFileKind = {
  suffix: 'loudness-v1',
  async write(video, out, { signal, report }) {
    const levels = await measureLoudness(video, {
      signal,
      report: (progress) => report({ ...progress, step: 'listening' }),
    });
    await fs.writeFile(out, levels);
  },
};

/** The Author screen asks about one source many times a second. */
let latest: { hash: Source['hash']; levels: Uint8Array } | undefined;

export async function loudnessOf(project: Project, source: Source, job: Job): Promise<Uint8Array> {
  if (latest?.hash === source.hash) return latest.levels;
  const file = await cachedFile(project, source, LOUDNESS, { ...job, urgency: 'waiting' });
  latest = { hash: source.hash, levels: await fs.readFile(file) };
  return latest.levels;
}
