// Reads a transcript's text by its file's extension, and says what is worth knowing about the reading.
import { brokenTextIn } from '../broken-text.ts';
import { message, Problem, type Message } from '../problem.ts';
import type { Segment, Tracks } from '../segments.ts';
import { readAss } from './ass.ts';
import { readCaptions } from './captions.ts';
import type { Alternatives, ReadChoices } from './choices.ts';
import { readElan } from './elan.ts';
import { readFunAsr } from './funasr.ts';
import { byStart, countOf, listed, type ParsedTranscript, type TranscriptFileNames } from './reading.ts';
import { readRttm } from './rttm.ts';
import { readTextGrid } from './textgrid.ts';
import { readWhisper } from './whisper.ts';

export interface Transcript {
  track: keyof Tracks;
  segments: Segment[];
  notes: Message[];
  alternatives: Alternatives;
}

type Reader = (text: string, names: TranscriptFileNames, choices: ReadChoices) => ParsedTranscript;

function readJson(text: string, names: TranscriptFileNames): ParsedTranscript {
  let json: unknown;
  try {
    // Python writes NaN for a score or time that it lacks.
    json = JSON.parse(text.replace(/(?<!\\)(": ?)(?:NaN|-?Infinity)\b/g, '$1null'));
  } catch (error) {
    throw new Problem('import.notJson', {
      file: names.file,
      cause: (error as Error).message.replace(/\s+/g, ' '),
    });
  }
  return readFunAsr(json, names) ?? readWhisper(json, names);
}

/** Subtitles are often saved under another kind's extension. */
const readSubtitles: Reader = (text, names, choices) =>
  (/^Dialogue: ?\w+(=\d)?,\d/m.test(text) || /^\s*\[Script Info\]/.test(text) ? readAss : readCaptions)(
    text,
    names,
    choices,
  );

const READERS = new Map<string, Reader>([
  ...['srt', 'vtt', 'ass', 'ssa'].map((extension) => [extension, readSubtitles] as const),
  ['eaf', readElan],
  ['textgrid', readTextGrid],
  ['json', readJson],
  ['rttm', readRttm],
]);

export function readerFor(file: string): Reader {
  const reader = READERS.get(file.slice(file.lastIndexOf('.') + 1).toLowerCase());
  if (!reader) throw new Problem('transcript.unknownFormat', { file });
  return reader;
}

/** Bytes that are not of the encoding have become U+FFFD. A few are a flaw; throughout, the encoding is wrong. */
function garbledNotes(lines: string[], cues: number, file: string, encoding = 'utf-8'): Message[] {
  const garbled = countOf(lines, (line) => line.includes('\ufffd'));
  if (garbled === 0) return [];
  const isMost = garbled * 2 > countOf(lines, (line) => /[^\t-~]/.test(line));
  if (isMost && garbled >= Math.min(cues, Math.max(2, cues / 20)))
    throw new Problem('transcript.wrongEncoding', { file, encoding });
  return [message('transcript.garbled', { lines: garbled, encoding })];
}

export function transcriptIn(
  text: string,
  names: TranscriptFileNames,
  choices: ReadChoices = {},
): Transcript {
  const { file } = names;
  const read = readerFor(file);
  const parsed = read(text, names, choices);
  const { faults } = parsed;
  // whisper.cpp splits characters between its tokens, which are not read.
  const lines = !text.includes('\ufffd')
    ? []
    : read === readJson
      ? parsed.segments.map((each) => each.text)
      : text.split(/[\r\n]/);
  const notes = [
    ...garbledNotes(lines, parsed.segments.length, file, choices.encoding),
    ...(parsed.notes ?? []),
  ];

  const segments = parsed.segments.filter(({ voice, text: words }) => {
    const broken = brokenTextIn(words) ?? brokenTextIn(voice);
    if (broken) faults.push(broken);
    return !broken;
  });
  if (segments.length === 0) throw new Problem('transcript.empty', { file }, listed(faults));
  if (faults.length > 0)
    notes.unshift(message('transcript.flawed', { flaws: faults.length }, listed(faults)));
  const alternatives = { tiers: [], languages: [], ...parsed.alternatives };
  if (choices.tiers && ![readElan, readTextGrid].includes(read) && alternatives.tiers.length === 0)
    notes.push(message('transcript.noTiers'));
  return {
    track: segments.some((segment) => segment.text) ? 'transcript' : 'turns',
    segments: segments.sort(byStart),
    notes,
    alternatives,
  };
}
