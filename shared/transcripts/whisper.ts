// The JSON of openai-whisper, WhisperX and whisper.cpp.
import { z } from 'zod';
import { message, Problem, type Message } from '../problem.ts';
import type { Segment, Word } from '../segments.ts';
import { tidy, toMs, type TranscriptFileNames, type ParsedTranscript } from './reading.ts';

const MAX_SECONDS = 10_000_000;

const seconds = z.number().min(0).max(MAX_SECONDS).transform(toMs);
const milliseconds = z.int().min(0);
const speaker = z
  .union([z.string(), z.number()])
  .nullish()
  .transform((name) => tidy(String(name ?? '')) || null);

/** WhisperX leaves numbers and symbols without times. */
const wordSchema = z.object({ word: z.string(), start: seconds.nullish(), end: seconds.nullish(), speaker });
type WhisperWord = z.infer<typeof wordSchema>;

const segmentSchema = z
  .union([
    z.object({
      start: seconds,
      end: seconds,
      text: z.string(),
      speaker,
      words: z.array(wordSchema).nullish(),
    }),
    // whisper.cpp. The times of its tokens are estimates, too loose to cut by.
    z
      .object({ offsets: z.object({ from: milliseconds, to: milliseconds }), text: z.string(), speaker })
      .transform(({ offsets, ...rest }) => ({ ...rest, start: offsets.from, end: offsets.to, words: null })),
  ])
  .refine(({ start, end }) => start <= end);
type WhisperSegment = z.infer<typeof segmentSchema>;

const list = z.array(z.unknown());
const fileSchema = z.union([
  z.object({ segments: list }).transform(({ segments }) => segments),
  z.object({ transcription: list }).transform(({ transcription }) => transcription),
  list,
]);

/** Each word's piece of the text, or null if someone has corrected the text and not its words. */
function piecesOf(text: string, words: WhisperWord[]): string[] | null {
  let cursor = 0;
  const pieces: string[] = [];
  for (const { word } of words) {
    const piece = (text[cursor] === ' ' && word.trim() ? ' ' : '') + tidy(word);
    if (!text.startsWith(piece, cursor)) return null;
    pieces.push(piece);
    cursor += piece.length;
  }
  return cursor === text.length ? pieces : null;
}

/** A word without times gets all the room between its neighbours, so that it never ends too early. */
function timed({ start, end, words }: WhisperSegment, pieces: string[]): Word[] {
  let next = end;
  const ends = (words ?? []).toReversed().map((word) => {
    const endMs = word.end ?? next;
    next = word.start ?? next;
    return endMs;
  });
  let previous = start;
  return pieces.map((text, index) => {
    const startMs = words?.[index]?.start ?? previous;
    previous = Math.max(startMs, ends.at(-1 - index) ?? end);
    return { startMs, endMs: previous, text };
  });
}

/** WhisperX can give the words of one segment to several speakers. */
function segmentsOf(segment: WhisperSegment): Segment[] {
  const text = tidy(segment.text);
  if (!text) return [];
  const pieces = piecesOf(text, segment.words ?? []);
  if (!pieces) return [{ startMs: segment.start, endMs: segment.end, voice: segment.speaker, text }];

  const runs: Required<Segment>[] = [];
  timed(segment, pieces).forEach((word, index) => {
    const run = runs.at(-1);
    const voice = segment.words?.[index]?.speaker ?? run?.voice ?? segment.speaker;
    if (run?.voice !== voice) {
      const first = { ...word, text: word.text.trim() };
      runs.push({ ...first, voice, words: [first] });
      return;
    }
    run.words.push(word);
    run.text += word.text;
    run.endMs = Math.max(run.endMs, word.endMs);
  });
  return runs;
}

export function readWhisper(json: unknown, { file }: TranscriptFileNames): ParsedTranscript {
  const entries = fileSchema.safeParse(json).data;
  if (!entries) throw new Problem('transcript.notWhisper', { file });
  const faults: Message[] = [];
  const segments = entries.flatMap((entry, index) => {
    const segment = segmentSchema.safeParse(entry).data;
    if (!segment) faults.push(message('transcript.badSegment', { number: index + 1 }));
    return segment ? segmentsOf(segment) : [];
  });
  return { segments, faults };
}
