import type { TimeWindow } from '../items.ts';
import { message, Problem, type Message } from '../problem.ts';
import type { Segment } from '../segments.ts';
import type { Alternative, Alternatives } from './choices.ts';

const LISTED = 20;
const QUOTED_CHARACTERS = 80;
/** Slower than people talk, so that an end which is guessed is late. */
const MS_PER_CHARACTER = 150;
const SHORTEST_GUESS_MS = 1000;
const LONGEST_CUE_MS = 10_000;

export interface ParsedTranscript {
  segments: Segment[];
  /** One for each cue that was mended or dropped. */
  faults: Message[];
  /** The choices that the reader made. */
  notes?: Message[];
  alternatives?: Partial<Alternatives>;
}

/** The names of the transcript and of its video, which some formats need to pick their part. */
export interface TranscriptFileNames {
  file: string;
  video: string;
}

export const toMs = (seconds: number): number => Math.round(seconds * 1000);

export const tidy = (text: string): string => text.replace(/\s{2,}|[^\S ]/g, ' ').trim();

export const quoted = (text: string): string => text.slice(0, QUOTED_CHARACTERS).toWellFormed();

export const linesOf = (text: string): string[] => text.split(/\r\r\n|\r\n?|\n/).map((line) => line.trim());

export const hasWords = (text: string): boolean => /[\p{L}\p{N}]/u.test(text);

export const endsSentence = (text: string): boolean => /[.?!…。？！]["'”’」)]*$/.test(text.slice(-4));

export const byStart = (a: TimeWindow, b: TimeWindow): number => a.startMs - b.startMs;

export const countOf = <Item>(items: Item[], test: (item: Item, index: number) => unknown): number =>
  items.reduce((count, item, index) => count + (test(item, index) ? 1 : 0), 0);

export function tally<Key>(keys: Key[]): Map<Key, number> {
  const counts = new Map<Key, number>();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return counts;
}

/** A file's name without its folder and extension, for comparing. */
export function stemOf(file: string): string {
  return (file.split(/[\\/]/).at(-1) ?? '').replace(/\.\w+$/, '').toLowerCase();
}

/** An end for words that have none: time enough to say them, and not before a cue that follows closely. */
export function lateEnd(startMs: number, text: string, nextStartMs = 0): number {
  const saidMs = startMs + Math.max(SHORTEST_GUESS_MS, text.length * MS_PER_CHARACTER);
  return Math.max(saidMs, Math.min(nextStartMs, startMs + LONGEST_CUE_MS));
}

/** The first few, and how many more there are. */
export function listed(messages: Message[]): Message[] {
  const more = messages.length - LISTED;
  return [...messages.slice(0, LISTED), ...(more > 0 ? [message('transcript.more', { more })] : [])];
}

export function alternativeOf(id: string, texts: string[], isChosen: boolean): Alternative {
  const sample = quoted(texts.filter(Boolean).slice(0, 12).join(' '));
  return { id, cues: texts.length, sample, isChosen };
}

export const namesOf = (ids: string[]): string =>
  [...ids.slice(0, LISTED).map(quoted), ...(ids.length > LISTED ? ['…'] : [])].join(', ');

/** Of the recordings in one file, the only one or the one that is named like the video. */
export function recordingOf(names: string[], { file, video }: TranscriptFileNames): string {
  const stem = stemOf(video);
  const isOurs = (name: string): boolean => [name.toLowerCase(), stemOf(name)].includes(stem);
  const ours = names.length > 1 ? names.find(isOurs) : (names[0] ?? '');
  if (ours === undefined) throw new Problem('transcript.severalRecordings', { file, names: namesOf(names) });
  return ours;
}
