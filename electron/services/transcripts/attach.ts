import fs from 'node:fs';
import { replaceSegments } from '../../../db/segments.ts';
import { getSource } from '../../../db/sources.ts';
import type { Attached } from '../../../shared/commands/transcripts.ts';
import { adoptVoices } from '../cast/voices.ts';
import type { Project } from '../project/project.ts';
import { readTranscript } from './read-transcript.ts';

export async function attachTranscript(
  { db, writes }: Project,
  sourceKey: number,
  file: string,
  encoding?: string,
): Promise<Attached> {
  const source = getSource(db, sourceKey);
  const { track, segments, note } = await readTranscript(
    file,
    { ...source, name: source.path ?? source.name },
    encoding,
  );
  await writes.add(() =>
    db.write(() => {
      replaceSegments(db, sourceKey, track, segments);
      adoptVoices(db, sourceKey, track);
    }),
  );
  return { track, segments: segments.length, note };
}

/** The best transcript and the turns that lie beside a video under its name. Hand-made kinds come first. */
export function transcriptsBeside(videoFile: string): string[] {
  // whisper.cpp adds its extension to the video's.
  const stems = [videoFile.replace(/\.\w+$/, ''), videoFile];
  return [['eaf', 'vtt', 'srt', 'json'], ['rttm']].flatMap(
    (types) => types.flatMap((type) => stems.map((stem) => `${stem}.${type}`)).find(fs.existsSync) ?? [],
  );
}
