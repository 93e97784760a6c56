// Reading takes time in proportion to a transcript's size, up to the limit, whatever its shape.
import { Problem } from '../../shared/problem.ts';
import { transcriptIn } from '../../shared/transcripts/formats.ts';
import {
  assOf,
  DIALECTS,
  elanOf,
  rttmOf,
  srtOf,
  steadyTalk,
  textGridOf,
  type Said,
} from '../transcripts/dialects.ts';
import { check, millisecondsOf } from './measure.ts';

const LIMIT = Number(process.env.TURNPOINT_BENCH_MEGABYTES ?? 30) * 1_000_000;
const STEP = 10;

/** A file's name, and its text with so many of whatever repeats. */
type Shape = [file: string, write: (count: number) => string];

const span = (text: string, at = 0) => ({ startMs: at * 10, endMs: at * 10 + 10, text });
const many = <Item>(count: number, make: (at: number) => Item) =>
  Array.from({ length: count }, (_, at) => make(at));
const nameOf = (at: number) => `N${at.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[Number(digit)]!)}`;
const inOneCue = (piece: string): Shape => ['a.srt', (count) => srtOf([span(`a${piece.repeat(count)}z`)])];
const talking = (file: string, write: (talk: Said[]) => unknown): Shape => [
  file,
  (count) => String(write(steadyTalk(count))),
];
const dialect = (name: string): [string, Shape] => [
  name,
  talking(DIALECTS[name]!.file, DIALECTS[name]!.write),
];

const SHAPES: Record<string, Shape> = {
  ...Object.fromEntries(
    [
      'a podcast that names each turn once',
      'WhisperX with highlights',
      'YouTube as WebVTT',
      'ASS with a style for each language',
      'ELAN as Toolbox lays it out',
      'a long TextGrid with words',
      'WhisperX',
      'FunASR without sentences',
    ].map(dialect),
  ),
  RTTM: talking('a.rttm', rttmOf),
  'one cue of many lines': inOneCue('some more words\n'),
  'one cue of many speakers and sounds': inOneCue('ANA: Yes [laughs] so. >> '),
  'one cue of many word times': inOneCue('<00:00:00.005><c> word</c>'),
  'brackets that never close': inOneCue('<v [({\\ &a'),
  'one long gap': inOneCue(' '),
  'one long number': ['a.srt', (count) => `${'1'.repeat(count)}\n${srtOf([span('a')])}`],
  'a new name on every cue': [
    'a.srt',
    (count) => srtOf(many(count, (at) => span(`Al ${nameOf(at)}: Yes.`, at))),
  ],
  'every cue alike and at one time': [
    'a.srt',
    (count) => srtOf(many(count, (at) => span(at % 2 ? '<u>a</u> b' : 'a b'))),
  ],
  'every cue flawed': ['a.srt', (count) => '00:00:02,000 --> 00:00:01,000\nYes.\n\nLost.\n\n'.repeat(count)],
  'a style for every line': [
    'a.ass',
    (count) => assOf(many(count, (at) => ({ ...span('Yes.', at), style: nameOf(at) }))),
  ],
  'a tier for every annotation': [
    'a.eaf',
    (count) => elanOf(many(count, (at) => [nameOf(at), [span('Yes.', at)]])),
  ],
  'tiers of one name': [
    'a.TextGrid',
    (count) =>
      textGridOf(
        many(count, (at) => ['Ana', [span('Yes.', at)]]),
        'long',
      ),
  ],
  'a string of quotes': [
    'a.TextGrid',
    (count) => textGridOf([['Ana', [span('so " then'.repeat(count))]]], 'short'),
  ],
  'one segment of untimed words': [
    'a.json',
    (count) =>
      JSON.stringify([
        { start: 0, end: 1, text: 'so '.repeat(count), words: many(count, () => ({ word: 'so' })) },
      ]),
  ],
};

function timeOf([file, write]: Shape, bytes: number) {
  // Names and numbers lengthen with the count, so it is estimated twice.
  const scaled = (count: number, target: number) =>
    Math.floor((count * target) / Buffer.byteLength(write(count)));
  const text = write(scaled(scaled(1000, bytes / STEP), bytes));
  return millisecondsOf(() => {
    try {
      transcriptIn(text, { file, video: 'a.mp4' });
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
    }
  }).then((ms) => ({ ms, perByte: ms / Buffer.byteLength(text) }));
}

// Linear time gives 1, and quadratic time 10.
for (const [name, shape] of Object.entries(SHAPES)) {
  await timeOf(shape, LIMIT / STEP / STEP);
  const [small, large] = [await timeOf(shape, LIMIT / STEP), await timeOf(shape, LIMIT)];
  const label = `${name} (${(large.ms / 1000).toFixed(1)} s), time per byte at ${LIMIT / 1e6} MB over that at a tenth`;
  check(label, large.perByte / small.perByte, { atMost: 3 });
}
