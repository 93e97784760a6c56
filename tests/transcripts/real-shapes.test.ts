// Transcripts as tools really write them. The files are invented, each after a kind of real one.
import path from 'node:path';
import { expect, test } from 'vitest';
import { readTranscript } from '../../electron/services/transcripts/read-transcript.ts';
import type { ReadChoices } from '../../shared/transcripts/choices.ts';
import { transcriptIn, type Transcript } from '../../shared/transcripts/formats.ts';
import { surroundingsOf } from '../../shared/transcripts/surroundings.ts';
import { cliJson, runCli } from '../support/cli.ts';
import { ROOT } from '../support/files.ts';
import { saved } from '../support/transcripts.ts';
import { srtOf, textGridOf } from './dialects.ts';

const fixture = (name: string) => path.join(ROOT, 'tests/fixtures/transcripts', name);
const read = (name: string, choices?: ReadChoices) =>
  readTranscript(fixture(name), { name: 'talk.mp4', durationMs: 20_000 }, choices);
const parse = (file: string, text: string, choices?: ReadChoices) =>
  transcriptIn(text, { file, video: 'talk.mp4' }, choices);
const rows = ({ segments }: Transcript) =>
  segments.map(({ startMs, endMs, voice, text }) => `${startMs}-${endMs} ${voice ?? '?'}: ${text}`);
const srt = (...texts: string[]) =>
  srtOf(texts.map((text, at) => ({ startMs: at * 2000, endMs: at * 2000 + 1500, text })));
const spoken = (...texts: string[]) =>
  parse('a.srt', srt(...texts)).segments.map(({ voice, text }) => `${voice ?? '?'}: ${text}`);

const BEANS = [
  '1000-3000 Ana: We planted beans.',
  '3100-5000 Ana: Then came the frost.',
  '5100-7000 Ana: We lost them.',
  '8000-10000 Ben: So did we.',
];

test.each<[string, string[], string[]?]>([
  [
    'highlight-words.srt',
    ['1000-3000 SPEAKER_00: Which one?', '4000-6100 SPEAKER_01: Honestly I would pick the blue one'],
  ],
  [
    'name-once.srt',
    [
      '1000-3000 ANA: We planted the beans in April',
      '3000-8000 ANA: and then the frost came back for a whole week',
      '8400-10000 ANA: so we lost them all.',
      '11000-13000 BEN: That happened to us too,',
      '13000-18000 BEN: but we covered ours with old sheets.',
    ],
  ],
  [
    'rolling.srt',
    ['1000-2990 ?: we planted the beans', '3000-4990 ?: early in april', '5000-7000 ?: and lost them all'],
  ],
  [
    'zoom-names.vtt',
    [
      '1000-3000 Ana Reyes: Shall we begin?',
      '3500-5000 Ben Ito (he/him): Yes, ready.',
      '5500-7000 Ana Reyes: Who has the figures?',
      '7500-9000 Okafor, Chi: I have them.',
      '9500-11000 Ana Reyes: Good.',
      '11500-13000 dara: One question first.',
      '13500-15000 Eva van Dam: Go ahead.',
      "15500-17000 Finn's iPhone: Sorry, I am late.",
    ],
  ],
  [
    'sdh.srt',
    [
      '1000-3000 ?: Is anyone home?',
      '8000-10000 Ben: In the kitchen.',
      '11000-14000 ?: Did you eat?',
      '11000-14000 ?: Not yet.',
    ],
    ['unnamedChanges', 'soundsLeftOut'],
  ],
  ['whispercpp-diarize.srt', ['1000-3000 speaker 0: Shall we begin?', '3000-5000 speaker 1: Yes, ready.']],
  [
    'bilingual.srt',
    ['1000-3000 ?: Did you eat?', '4000-6000 ?: Not yet,', '6000-8000 ?: I was waiting for you.'],
    ['languageRead', 'creditsLeftOut'],
  ],
  ['elan-topic-tier.eaf', BEANS, ['tiersRead']],
  ['elan-sparse-tier.eaf', BEANS, ['tiersRead']],
  ['funasr-sentences.json', ['10-2000 0: 早上好。', '3000-4000 1: 你好。']],
  ['funasr.json', ['1000-2000 0: 早上好。', '3000-4000 1: 你好。']],
  ['auto-digit.vtt', ['1000-3000 ?: 20 people came']],
  ['teams-short-times.vtt', ['1000-3250 Ana Reyes: Shall we begin?', '4040-6120 Ben Ito: Yes, ready.']],
  ['no-blank-line.srt', ['1000-3000 ?: Shall we begin?', '4000-6000 ?: Yes, ready.'], ['flawed']],
  ['reversed.srt', ['1000-3000 ?: Shall we begin?', '5000-6000 ?: Yes.'], ['flawed']],
  ['whisperx-reversed.json', ['1000-2500 SPEAKER_00: How many came?', '4020-5020 ?: 40.'], ['flawed']],
  ['whisper-timestamped.json', ['1000-2000 ?: Good morning.']],
  ['whispercpp-split-token.json', ['1000-2000 ?: 早上好']],
  ['utf16-bom.srt', ['1000-3000 ?: 早上好', '4000-6000 ?: 你好']],
  ['bilingual.ass', ['1000-3000 Ana: Did you eat?'], ['languageRead']],
  ['praat.TextGrid', ['0-5000 Ana: Good morning.'], ['tiersRead']],
])('%s', async (name, expected, notes = []) => {
  const transcript = await read(name);
  expect(rows(transcript)).toEqual(expected);
  expect(transcript.notes.map(({ code }) => code)).toEqual(notes.map((code) => `transcript.${code}`));
});

test('a highlighted sentence is cut at the pause by its words', async () => {
  const { segments } = await read('highlight-words.srt');
  const at = (pauseMs: number) =>
    surroundingsOf({ transcript: segments, turns: [] }, { startMs: 0, pauseMs, target: null }, new Map());
  expect(at(4350).context).toBe('SPEAKER_00: Which one?\nSPEAKER_01: Honestly');
  expect(at(3500).reference).toBe('Honestly I would pick the blue one');
});

test('words that have no time of their own end late', () => {
  const ends = (file: string, text: string) =>
    parse(file, text).segments.flatMap((cue) => (cue.words ?? [cue]).map(({ endMs }) => endMs));
  const shown = (...texts: string[]) =>
    srtOf(texts.map((text, at) => ({ startMs: at * 500, endMs: at * 500 + 500, text })));
  expect(ends('a.srt', shown('<u>We</u> had 40', 'We <u>had</u> 40'))).toEqual([500, 1000, 2000]);
  // Styling that marks what is still to come says nothing that can be trusted.
  expect(ends('a.srt', shown('We <b>had some</b>', 'We had <b>some</b>', 'We had some'))).toEqual([1500]);
  expect(ends('a.vtt', '00:05.000 --> 00:07.000\nWe <00:00.500>had')).toEqual([7000]);
  const words = [{ word: 'Had', start: 0, end: 0.5 }, { word: '40' }];
  expect(ends('a.json', JSON.stringify([{ start: 0, end: 0.5, text: 'Had 40', words }]))).toEqual([
    500, 1500,
  ]);
});

test('a byte-order mark decides the encoding, and otherwise its name does', async () => {
  await expect(read('gbk.srt')).rejects.toThrow('--encoding');
  await expect(read('gbk.srt', { encoding: 'klingon' })).rejects.toThrow('no encoding called');
  expect(rows(await read('gbk.srt', { encoding: 'gbk', language: 'han' }))).toEqual([
    '1000-3000 ?: 早上好',
    '4000-6000 ?: 你好',
  ]);
  expect(rows(await read('utf16-bom.srt', { encoding: 'gbk' }))[0]).toContain('早上好');
  const oneBadByte = saved('a.srt', Buffer.from(srt('Café?', 'Yes.'), 'latin1'));
  expect((await readTranscript(oneBadByte, { name: 'a.mp4' })).notes).toMatchObject([
    { code: 'transcript.garbled' },
  ]);
});

test('the language and the tiers can be chosen', async () => {
  const han = await read('bilingual.srt', { language: 'han' });
  expect(han.segments.map(({ text }) => text)).toEqual(['你吃了吗', '还没有', '我在等你']);
  expect(han.alternatives.languages).toMatchObject([
    { id: 'han', cues: 3, isChosen: true },
    { id: 'latin', isChosen: false },
    { id: 'both' },
  ]);
  await expect(read('bilingual.srt', { language: 'fr' })).rejects.toThrow('one of: han, latin, both');
  const french = srt('Bonjour.\nHello.', 'Ça va ?\nAll well?');
  expect(rows(parse('a.srt', french))[0]).toContain('Bonjour. Hello.');
  expect(rows(parse('a.srt', french, { language: 'first' }))[1]).toBe('2000-3500 ?: Ça va ?');

  const ben = await read('elan-topic-tier.eaf', { tiers: ['Ben'] });
  expect(rows(ben)).toEqual(BEANS.slice(3));
  expect(ben.alternatives.tiers.at(-1)).toEqual({
    id: 'topic',
    cues: 1,
    sample: 'gardening',
    isChosen: false,
  });
  await expect(read('elan-topic-tier.eaf', { tiers: ['Cy'] })).rejects.toThrow('among: Ana, Ben, topic');
  const phones = textGridOf([['phones', [{ startMs: 0, endMs: 90, text: 'AH' }]]], 'short');
  expect(() => parse('a.TextGrid', phones)).toThrow('--tiers');
  expect(parse('a.TextGrid', phones, { tiers: ['phones'] }).segments).toHaveLength(1);
});

test.each([
  [
    ['Ana Reyes: Hello,', 'all of you.', 'Ben: Hi.', 'Well.', 'Ana: So.', 'Now.'],
    [
      'Ana Reyes: Hello,',
      'Ana Reyes: all of you.',
      'Ben: Hi.',
      'Ben: Well.',
      'Ana Reyes: So.',
      'Ana Reyes: Now.',
    ],
  ],
  [
    ['ANA: Hello.', '>> Hi.', 'Well. >> BEN: So.', 'Now-- ANA: No.'],
    ['ANA: Hello.', '?: Hi.', '?: Well.', 'BEN: So.', 'BEN: Now--', 'ANA: No.'],
  ],
  [
    ['Ready? [SPEAKER_TURN] Yes.', '- Go. - Now?'],
    ['?: Ready?', '?: Yes.', '?: Go.', '?: Now?'],
  ],
  [
    ['[Music] Hello[laughs] you.', '♪ la la ♪', '[PHONE RINGS] It is list[0] (I think).'],
    ['?: Hello you.', '?: It is list[0] (I think).'],
  ],
  [
    ['ANA: It was cold,', '-5 or so.', 'Note: a sort of\n-ish thing.'],
    ['ANA: It was cold,', 'ANA: -5 or so.', 'ANA: Note: a sort of -ish thing.'],
  ],
  [
    ['他说：好。', '问题是：谁去？', '他说：我去。'],
    ['?: 他说：好。', '?: 问题是：谁去？', '?: 他说：我去。'],
  ],
  [
    ['Jo Bell (North) (Ind): Why?', 'Say.', 'Al Roy (South)\n(Lab): Because.'],
    ['Jo Bell (North) (Ind): Why?', 'Jo Bell (North) (Ind): Say.', 'Al Roy (South) (Lab): Because.'],
  ],
  [
    ['ANA: My son\n— he is two. [Ben', 'laughs] Yes [??].'],
    ['ANA: My son — he is two.', 'ANA: Yes.'],
  ],
  [
    ['No.', 'No.', 'No. No.'],
    ['?: No.', '?: No.', '?: No. No.'],
  ],
  [
    ['<v\u00a0Ana\u00a0Reyes>Hello.', '<v Ben&nbsp;Ito>Hi.', '<v.third>Ho.'],
    ['Ana Reyes: Hello.', 'Ben Ito: Hi.', 'third: Ho.'],
  ],
])('who says what in %j', (cues, expected) => {
  expect(spoken(...cues)).toEqual(expected);
});

test("Python's NaN costs a file nothing", () => {
  expect(rows(parse('a.json', '[{"start": 1, "end": 2, "text": "Hi.", "avg_logprob": NaN}]'))).toEqual([
    '1000-2000 ?: Hi.',
  ]);
});

test('a turn keeps its speaker when the next name is timed to start within it', () => {
  const cues = [
    [0, 'ANA: So we'],
    [2000, 'left.'],
    [1500, 'BEN: Mm.'],
  ] as const;
  const text = srtOf(cues.map(([startMs, words]) => ({ startMs, endMs: startMs + 900, text: words })));
  expect(parse('a.srt', text).segments.map(({ voice }) => voice)).toEqual(['ANA', 'BEN', 'ANA']);
});

test('a cue of 100,000 lines is read', () => {
  expect(spoken('word\n'.repeat(100_000).trim())).toEqual([`?: ${'word '.repeat(100_000).trim()}`]);
});

test('the command prints the reading, and its notes and choices apart', async () => {
  expect(await cliJson('transcript', fixture('gbk.srt'), '--encoding', 'gbk', '--language', 'han')).toEqual([
    { start: 1, end: 3, speaker: null, text: '早上好' },
    { start: 4, end: 6, speaker: null, text: '你好' },
  ]);
  const turns = saved('a.rttm', 'SPEAKER a 1 2 1.5 <NA> <NA> s1 <NA> <NA>');
  expect(await cliJson('transcript', turns)).toEqual([{ start: 2, end: 3.5, speaker: 's1', text: '' }]);
  const { stdout, stderr } = await runCli([
    'transcript',
    fixture('elan-topic-tier.eaf'),
    '--tiers',
    'Ben,topic',
  ]);
  expect(stdout).toBe('    0.000    15.000  topic: gardening\n    8.000    10.000  Ben: So did we.\n');
  expect(stderr).toContain('Not read: Ana.');
  expect(stderr).toContain('* topic (1): gardening');
});
