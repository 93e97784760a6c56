// FunASR's JSON, whose times are milliseconds: a result for each recording, or only its list of sentences.
import { z } from 'zod';
import { message, type Message } from '../problem.ts';
import type { Segment } from '../segments.ts';
import { phrasesOf } from './phrases.ts';
import {
  countOf,
  lateEnd,
  recordingOf,
  tidy,
  type ParsedTranscript,
  type TranscriptFileNames,
} from './reading.ts';
import { milliseconds, speaker } from './whisper.ts';

/** What gets a time of its own: a Chinese character or a word, with the punctuation after it. */
const TOKEN = /(?:\p{sc=Han}|[^\s\p{P}\p{sc=Han}][^\s\p{sc=Han}，。？！、]*)\p{P}*/gu;
/** Longer than any sentence in seconds, and shorter than any in milliseconds. */
const SENTENCE_LENGTH = 200;

const timesSchema = z.array(z.tuple([milliseconds, milliseconds]));
const sentenceSchema = z.object({
  text: z.string().optional(),
  sentence: z.string().optional(),
  start: milliseconds,
  end: milliseconds,
  spk: speaker,
  speaker,
  timestamp: timesSchema.optional().catch(undefined),
});
const list = z.array(z.unknown());
const key = z.string().default('');
const resultSchema = z.union([
  z.object({ key, sentence_info: list.min(1) }),
  z
    .object({ key, sentences: list.min(1) })
    .transform((result) => ({ key: result.key, sentence_info: result.sentences })),
  z.object({ key, text: z.string(), timestamp: timesSchema.min(1), start: z.never().optional() }),
]);
const bareSchema = z.object({ start: z.int(), end: z.int(), spk: z.unknown().optional() });

/** The words with their times, if there is a time for each. */
function wordsIn(text: string, times: [number, number][], voice: string | null): Segment[] | null {
  const tokens = text.match(TOKEN) ?? [];
  if (tokens.length !== times.length || times.some(([start, end]) => end < start)) return null;
  return times.map(([startMs, endMs], at) => ({ startMs, endMs, voice, text: tokens[at] ?? '' }));
}

/** Without SenseVoice's tags, such as <|zh|>, and the spaces that Paraformer puts between Chinese characters. */
const plain = (text: string): string =>
  tidy(text.replace(/<\|\w{1,20}\|>/g, '')).replace(/(?<=\p{sc=Han}) (?=\p{sc=Han})/gu, '');

const latest = (times: [number, number][]): number =>
  times.reduce((most, pair) => Math.max(most, ...pair), 0);

function readSentences(entries: unknown[]): ParsedTranscript {
  const faults: Message[] = [];
  const segments = entries.flatMap((entry, index): Segment[] => {
    const sentence = sentenceSchema.safeParse(entry).data;
    const written = sentence?.text ?? sentence?.sentence;
    if (!sentence || written === undefined) {
      faults.push(message('transcript.badSegment', { number: index + 1 }));
      return [];
    }
    const { start: startMs, end, timestamp = [] } = sentence;
    const [text, voice] = [plain(written), sentence.spk ?? sentence.speaker];
    if (end < startMs) faults.push(message('transcript.reversedSegment', { number: index + 1 }));
    const endMs = Math.max(end < startMs ? lateEnd(startMs, text) : end, latest(timestamp));
    let cursor = 0;
    const words = wordsIn(text, timestamp, voice)?.map((word, at) => {
      const from = cursor;
      cursor = at === timestamp.length - 1 ? text.length : text.indexOf(word.text, from) + word.text.length;
      return { startMs: word.startMs, endMs: word.endMs, text: text.slice(from, cursor) };
    });
    const isTimed = words?.length && words.every((word) => word.startMs >= startMs);
    return text ? [{ startMs, endMs, voice, text, ...(isTimed ? { words } : {}) }] : [];
  });
  return { segments, faults };
}

/** Whisper's segments can be a bare list too, but have no "spk" and are in seconds. */
function isSentenceList(entries: unknown[]): boolean {
  const isSentence = (entry: unknown): boolean => {
    const { start = 0, end = 0, spk } = bareSchema.safeParse(entry).data ?? {};
    return spk !== undefined || end - start >= SENTENCE_LENGTH;
  };
  return countOf(entries, isSentence) * 2 >= Math.max(1, entries.length);
}

/** Null if the JSON is not FunASR's. */
export function readFunAsr(json: unknown, names: TranscriptFileNames): ParsedTranscript | null {
  const entries = Array.isArray(json) ? json : [json];
  if (Array.isArray(json) && isSentenceList(entries)) return readSentences(entries);
  const results = entries.flatMap((entry) => resultSchema.safeParse(entry).data ?? []);
  const ours = recordingOf(
    results.map((each) => each.key),
    names,
  );
  const result = results.find((each) => each.key === ours);
  if (!result) return null;
  if ('sentence_info' in result) return readSentences(result.sentence_info);

  const text = plain(result.text);
  const words = wordsIn(text, result.timestamp, null);
  if (words) return { segments: phrasesOf(words), faults: [] };
  const whole = {
    startMs: result.timestamp[0]?.[0] ?? 0,
    endMs: latest(result.timestamp),
    voice: null,
    text,
  };
  return { segments: [whole], faults: [], notes: [message('transcript.unmatchedTimes')] };
}
