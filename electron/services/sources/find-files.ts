import fs from 'node:fs/promises';
import path from 'node:path';
import { VIDEO_EXTENSIONS } from '../../../shared/commands/sources.ts';
import { TRANSCRIPT_EXTENSIONS } from '../../../shared/commands/transcripts.ts';
import { message, messageOf, type Message } from '../../../shared/problem.ts';
import { walkFolder } from '../media/walk-folder.ts';
import { transcriptsBeside } from '../transcripts/attach.ts';

export interface FoundFiles {
  /** By path. A name includes the subfolders below the chosen folder, as cameras number their files alike. */
  names: Map<string, string>;
  refused: Message[];
}

const extensionOf = (file: string): string => path.extname(file).slice(1).toLowerCase();
const isVideoName = (name: string): boolean =>
  VIDEO_EXTENSIONS.includes(extensionOf(name)) && !/(^|\/)\./.test(name);

/** Subtitles are often chosen together with their video, and are then found beside it. */
function setTranscriptsAside({ names, refused }: FoundFiles): void {
  const transcripts = [...names.keys()].filter((file) => TRANSCRIPT_EXTENSIONS.includes(extensionOf(file)));
  if (transcripts.length === 0) return;
  for (const file of transcripts) names.delete(file);
  const expected = new Set([...names.keys()].flatMap((file) => transcriptsBeside(file)));
  for (const file of transcripts)
    if (!expected.has(file)) refused.push(message('sources.strayTranscript', { file }));
}

/** Takes chosen files whatever their names, and from folders the videos that are not hidden or in our cache. */
export async function findFiles(paths: string[], cache: string, signal: AbortSignal): Promise<FoundFiles> {
  const found: FoundFiles = { names: new Map(), refused: [] };
  for (const chosen of paths.map((given) => path.resolve(given))) {
    try {
      if (!(await fs.stat(chosen)).isDirectory()) {
        found.names.set(chosen, path.basename(chosen));
        continue;
      }
      const videos = (await walkFolder(chosen, signal))
        .map((file) => [file.path, path.relative(chosen, file.path).split(path.sep).join('/')] as const)
        .filter(([file, name]) => isVideoName(name) && !file.startsWith(cache + path.sep));
      for (const [file, name] of videos) found.names.set(file, name);
      if (videos.length === 0) found.refused.push(message('sources.noVideos', { folder: chosen }));
    } catch (error) {
      signal.throwIfAborted();
      found.refused.push(messageOf(error));
    }
  }
  setTranscriptsAside(found);
  return found;
}
