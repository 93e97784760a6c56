import fs from 'node:fs/promises';
import path from 'node:path';

import { message, messageOf, type Message } from '../../../shared/problem.ts';
import { walkFolder } from '../media/walk-folder.ts';
import { listFolder, transcriptsBeside, unreadBeside, type Beside } from '../transcripts/beside.ts';
import { isReadable, isTranscriptLike, isVideo } from '../transcripts/file-names.ts';

export interface FoundFiles {
  /** By path. A name includes the subfolders below the chosen folder, as cameras number their files alike. */
  names: Map<string, string>;
  /** By the video's path. */
  beside: Map<string, Beside>;
  /** What else was seen that looks like a transcript. */
  transcripts: string[];
  refused: Message[];
}

const isHidden = (name: string): boolean => /(^|\/)\./.test(name);

/** Subtitles are often chosen together with their video, and then come before any others beside it. */
function findTranscripts({ names, beside, transcripts, refused }: FoundFiles): void {
  const picked = new Set([...names.keys()].filter((file) => isReadable(file) || isTranscriptLike(file)));
  for (const file of picked) names.delete(file);
  for (const [folder, videos] of Map.groupBy(names.keys(), (file) => path.dirname(file))) {
    const listing = listFolder(folder, videos);
    for (const video of videos) {
      beside.set(video, transcriptsBeside(video, listing, picked));
      for (const file of unreadBeside(video, listing)) if (!picked.has(file)) transcripts.push(file);
    }
  }
  const expected = new Set([...beside.values()].flatMap(({ chosen, others }) => [...chosen, ...others]));
  for (const file of picked)
    if (!expected.has(file)) refused.push(message('sources.strayTranscript', { file }));
}

/** Takes chosen files whatever their names, and from folders the videos that are not hidden or in our cache. */
export async function findFiles(paths: string[], cache: string, signal: AbortSignal): Promise<FoundFiles> {
  const found: FoundFiles = { names: new Map(), beside: new Map(), transcripts: [], refused: [] };
  for (const chosen of paths.map((given) => path.resolve(given))) {
    try {
      if (!(await fs.stat(chosen)).isDirectory()) {
        found.names.set(chosen, path.basename(chosen));
        continue;
      }
      const files = (await walkFolder(chosen, signal))
        .map((file) => [file.path, path.relative(chosen, file.path).split(path.sep).join('/')] as const)
        .filter(([file, name]) => !isHidden(name) && !file.startsWith(cache + path.sep));
      const videos = files.filter(([file]) => isVideo(file));
      for (const [file] of files) if (isTranscriptLike(file)) found.transcripts.push(file);
      for (const [file, name] of videos) found.names.set(file, name);
      if (videos.length === 0) found.refused.push(message('sources.noVideos', { folder: chosen }));
    } catch (error) {
      signal.throwIfAborted();
      found.refused.push(messageOf(error));
    }
  }
  findTranscripts(found);
  return found;
}
