import { replaceSegments } from '../../../db/segments.ts';
import { getSource } from '../../../db/sources.ts';
import type { Attached } from '../../../shared/commands/transcripts.ts';
import type { Message } from '../../../shared/problem.ts';
import { adoptVoices } from '../cast/voices.ts';
import type { Project } from '../project/project.ts';
import { readTranscript } from './read-transcript.ts';

export async function attachTranscript(
  { db, writes }: Project,
  sourceKey: number,
  file: string,
  encoding?: string,
): Promise<Attached & { notes: Message[] }> {
  const source = getSource(db, sourceKey);
  const { track, segments, notes } = await readTranscript(
    file,
    { ...source, name: source.path ?? source.name },
    { encoding },
  );
  await writes.add(() =>
    db.write(() => {
      replaceSegments(db, sourceKey, track, segments);
      adoptVoices(db, sourceKey, track);
    }),
  );
  return { track, segments: segments.length, note: notes[0] ?? null, notes };
}
