import { message, Problem, type Message } from '../problem.ts';
import type { Segment } from '../segments.ts';

const LISTED_FAULTS = 20;
const QUOTED_CHARACTERS = 80;

/** What a reader found. A file with any fault is refused whole. */
export interface ParsedTranscript {
  segments: Segment[];
  faults: Message[];
  /** A choice that the reader made, and the user should hear of. */
  note?: Message;
}

/** The names of the transcript and of its video, which some formats need to pick their part. */
export interface TranscriptFileNames {
  file: string;
  video: string;
}

export const toMs = (seconds: number): number => Math.round(seconds * 1000);

export const tidy = (text: string): string => text.replace(/\s+/g, ' ').trim();

export const quoted = (text: string): string => text.slice(0, QUOTED_CHARACTERS);

export const linesOf = (text: string): string[] => text.split(/\r\r\n|\r\n?|\n/).map((line) => line.trim());

/** A file's name without its folder and extension, for comparing. */
export function stemOf(file: string): string {
  return (file.split(/[\\/]/).at(-1) ?? '').replace(/\.\w+$/, '').toLowerCase();
}

/** The segments in order of time, if the reading is whole. */
export function acceptedSegments({ segments, faults }: ParsedTranscript, file: string): Segment[] {
  if (faults.length > 0) {
    const more = faults.length - LISTED_FAULTS;
    const rest = more > 0 ? [message('transcript.more', { more })] : [];
    throw new Problem('transcript.damaged', { file }, [...faults.slice(0, LISTED_FAULTS), ...rest]);
  }
  if (segments.length === 0) throw new Problem('transcript.empty', { file });
  return segments.toSorted((a, b) => a.startMs - b.startMs);
}
