import { existsSync, statSync } from 'node:fs';
import path from 'node:path';
import type { ImportRequest } from '../../../shared/commands/importing.ts';
import type { Job } from '../../../shared/job.ts';
import { message, Problem } from '../../../shared/problem.ts';
import { examineVideo, type VideoSearch } from '../media/linking.ts';
import { statFile } from '../media/on-disk.ts';
import { mapInParallel } from '../work/parallel.ts';
import { inSteps } from '../work/steps.ts';

function videoFolders({ file, videos }: ImportRequest, usual?: string[]): string[] {
  const beside = path.dirname(path.resolve(file));
  if (videos === undefined) return usual ?? [path.join(beside, 'videos'), beside];
  if (!existsSync(videos) || !statSync(videos).isDirectory())
    throw new Problem('import.noVideosFolder', { folder: videos });
  return [path.resolve(videos)];
}

/** The name may come from another system, so it is tried with either path separator and Unicode form. */
function placesOf(name: string, folders: string[]): string[] | null {
  const parts = name.split(/[\\/]/);
  if (path.win32.parse(name).root !== '' || parts.includes('..')) return null;
  const spellings = new Set([parts.join('/'), parts.join('/').normalize('NFD')]);
  return folders.flatMap((folder) => [...spellings].map((spelling) => path.join(folder, spelling)));
}

/** Looks for each named video once, and measures those that are there. A missing one has no entry. */
export async function findVideos(
  names: Set<string>,
  request: ImportRequest,
  job: Job,
  usualFolders?: string[],
): Promise<Map<string, VideoSearch>> {
  const folders = videoFolders(request, usualFolders);
  const searches = new Map<string, VideoSearch>();
  const present: [name: string, file: string][] = [];
  await inSteps([...names], 'checking', job, (name) => {
    const places = placesOf(name, folders);
    const file = places?.find(statFile);
    if (file) present.push([name, file]);
    if (!places) searches.set(name, { fault: message('import.videoOutside', { video: name }) });
  });
  await mapInParallel(present, 'reading', job, async ([name, file], signal) =>
    searches.set(name, await examineVideo(file, signal)),
  );
  return searches;
}
