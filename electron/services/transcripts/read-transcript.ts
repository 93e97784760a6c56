import fs from 'node:fs/promises';
import { message, Problem } from '../../../shared/problem.ts';
import type { ReadChoices } from '../../../shared/transcripts/choices.ts';
import { readerFor, transcriptIn, type Transcript } from '../../../shared/transcripts/formats.ts';
import { countOf } from '../../../shared/transcripts/reading.ts';
import { readMarkedText } from '../files/read-text.ts';

export type { Transcript };

const MAX_MEGABYTES = 30;

export async function readTranscriptText(file: string, encoding?: string): Promise<string> {
  // An unknown kind is refused before its bytes are judged as text.
  readerFor(file);
  if ((await fs.stat(file)).size > MAX_MEGABYTES * 1_000_000)
    throw new Problem('transcript.tooLarge', { file, limit: MAX_MEGABYTES });
  return readMarkedText(file, encoding);
}

/** Reads a transcript or, if the file has no words, speaker turns. */
export async function readTranscript(
  file: string,
  { name, durationMs }: { name: string; durationMs?: number | null },
  choices: ReadChoices = {},
): Promise<Transcript> {
  const read = transcriptIn(await readTranscriptText(file, choices.encoding), { file, video: name }, choices);
  if (!durationMs) return read;
  const seconds = durationMs / 1000;
  const cues = countOf(read.segments, ({ startMs }) => startMs >= durationMs);
  if (cues === read.segments.length) throw new Problem('transcript.afterVideo', { file, seconds });
  if (cues > 0) read.notes.push(message('transcript.partlyAfterVideo', { cues, seconds }));
  return read;
}
