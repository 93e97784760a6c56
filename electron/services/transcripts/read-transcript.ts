import fs from 'node:fs';
import path from 'node:path';
import { brokenTextIn } from '../../../shared/broken-text.ts';
import { Problem, type Message } from '../../../shared/problem.ts';
import type { Segment, Tracks } from '../../../shared/segments.ts';
import { readCaptions } from '../../../shared/transcripts/captions.ts';
import { readElan } from '../../../shared/transcripts/elan.ts';
import {
  acceptedSegments,
  type TranscriptFileNames,
  type ParsedTranscript,
} from '../../../shared/transcripts/reading.ts';
import { readRttm } from '../../../shared/transcripts/rttm.ts';
import { readWhisper } from '../../../shared/transcripts/whisper.ts';
import { readJsonFile } from '../files/read-json.ts';
import { readTextFile } from '../files/read-text.ts';

const MAX_MEGABYTES = 30;
const TEXT_READERS: Record<string, (text: string, names: TranscriptFileNames) => ParsedTranscript> = {
  '.srt': readCaptions,
  '.vtt': readCaptions,
  '.rttm': readRttm,
  '.eaf': readElan,
};

export interface Transcript {
  track: keyof Tracks;
  segments: Segment[];
  note: Message | null;
}

async function readingOf(names: TranscriptFileNames, encoding?: string): Promise<ParsedTranscript> {
  const { file } = names;
  const extension = path.extname(file).toLowerCase();
  const read = TEXT_READERS[extension];
  if (!read && extension !== '.json') throw new Problem('transcript.unknownFormat', { file });
  if (fs.statSync(file).size > MAX_MEGABYTES * 1_000_000)
    throw new Problem('transcript.tooLarge', { file, limit: MAX_MEGABYTES });
  return read
    ? read(await readTextFile(file, encoding), names)
    : readWhisper(await readJsonFile(file, encoding), names);
}

/** Reads a transcript or, if the file has no words, speaker turns. */
export async function readTranscript(
  file: string,
  video: { name: string; durationMs?: number | null },
  encoding?: string,
): Promise<Transcript> {
  const reading = await readingOf({ file, video: video.name }, encoding);
  const segments = acceptedSegments(reading, file);
  const broken = brokenTextIn(segments);
  if (broken) throw new Problem('transcript.damaged', { file }, [broken]);
  const { durationMs } = video;
  if (durationMs && segments.every(({ startMs }) => startMs >= durationMs))
    throw new Problem('transcript.afterVideo', { file, seconds: durationMs / 1000 });
  return {
    track: segments.some(({ text }) => text) ? 'transcript' : 'turns',
    segments,
    note: reading.note ?? null,
  };
}
