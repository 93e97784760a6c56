import fs from 'node:fs';
import { expect, test } from 'vitest';
import { readTranscript } from '../../electron/services/transcripts/read-transcript.ts';
import { describeMessage } from '../../shared/problem.ts';
import { said, saved } from '../support/transcripts.ts';

const VIDEO = { name: '/videos/Our talk.mp4', durationMs: 60_000 };
const read = (name: string, content: string | Uint8Array, encoding?: string) =>
  readTranscript(saved(name, content), VIDEO, { encoding });
const segments = async (...args: Parameters<typeof read>) => (await read(...args)).segments;

const notesOf = async (...args: Parameters<typeof read>) =>
  (await read(...args)).notes.map(describeMessage).join();

const SRT = `1
00:00:01,000 --> 00:00:02,500 X1:10 X2:90
{\\an8}Ann: <font color="red">Is 2 < 3</font>
& <i>so</i> on?

2
00:00:03,000-->00:00:04,000
- Bo Li: Yes.
- [SPEAKER_02]: No.

3
00:00:05,000 --> 00:00:05,000
小王：好的，
我来。
`;
const SAID = [
  said(1000, 2500, 'Ann', 'Is 2 < 3 & so on?'),
  said(3000, 4000, 'Bo Li', 'Yes.'),
  said(3000, 4000, 'SPEAKER_02', 'No.'),
  said(5000, 5000, '小王', '好的，我来。'),
];

test('SRT gives the same cues however it was saved', async () => {
  for (const text of [
    SRT,
    `\uFEFF${SRT}`,
    ...['\r\n', '\r', '\r\r\n', ' \n'].map((end) => SRT.replaceAll('\n', end)),
  ])
    expect(await segments('a.SRT', text)).toEqual(SAID);
  expect(await segments('a.srt', Buffer.from(`\uFEFF${SRT}`, 'utf16le'), 'utf-16le')).toEqual(SAID);
});

test('another encoding is read when chosen, and otherwise refused', async () => {
  const gbk = Buffer.concat([
    Buffer.from('1\n00:00:01,000 --> 00:00:02,000\n'),
    Buffer.from('c4e3bac3', 'hex'),
  ]);
  expect(await segments('a.srt', gbk, 'gbk')).toEqual([said(1000, 2000, null, '你好')]);
  await expect(read('a.srt', gbk)).rejects.toThrow(/encoding/);
});

test('WebVTT has voices, notes and styles, and a word before a colon need not be a name', async () => {
  const vtt = `WEBVTT - talk\nKind: captions\n\nSTYLE\n::cue { color: red }\n\nNOTE checked\n
second\n00:03.000 --> 00:04.000 align:start\n<v.loud Ann Lee>Tea &amp; <c.x>cake</c>?\n<v Bo>Note: yes.</v>\n
00:01.000 --> 00:02.000\nNo voice.`;
  expect(await segments('a.vtt', vtt)).toEqual([
    said(1000, 2000, null, 'No voice.'),
    said(3000, 4000, 'Ann Lee', 'Tea & cake?'),
    said(3000, 4000, 'Bo', 'Note: yes.'),
  ]);
  const plain = '00:01.000 --> 00:02.000\nListen: go.\n\n00:03.000 --> 00:04.000\nAt 10:30 then.';
  expect((await segments('a.vtt', plain)).map(({ voice }) => voice)).toEqual([null, null]);
});

test('captions that roll up give each line once', async () => {
  const vtt = `WEBVTT\n\n00:01.000 --> 00:02.000\n \nso<00:00:01.500><c> then</c>\n
00:02.000 --> 00:02.010\nso then\n \n\n00:02.010 --> 00:03.000\nso then\nwe<00:00:02.500><c> left</c>\n`;
  expect(await segments('a.vtt', vtt)).toMatchObject([
    { ...said(1000, 2000, null, 'so then'), words: [{ endMs: 1500 }, { endMs: 2000 }] },
    said(2010, 3000, null, 'we left'),
  ]);
});

test.each([
  ['00:00:04,000', 'four', 2, 'Line 7: "00:00:03,000-->four" is not a start and an end'],
  ['00:00:04,000', '00:00:02,000', 4, 'Line 7: "00:00:03,000-->00:00:02,000" ends before'],
  ['on?\n\n', 'on?\n', 4, 'Line 6: the cue "00:00:03,000-->00:00:04,000" has no empty line'],
  ['on?\n\n2\n00:00:03,000-->', 'on?\n2\n00:00:03,000 ', 2, 'Line 6: "00:00:03,000 00:00:04,000" is not'],
  ['00:00:03,000-->00:00:04,000\n', '', 2, 'Line 6: the text from "2" has no times'],
  ['\n2\n00:00:03,000-->00:00:04,000\n', '2\n', 2, 'Line 5: the text from "2" has no times'],
])('a flawed cue is named, and its words join no other: %j as %j', async (good, bad, count, cause) => {
  const { segments: kept, notes } = await read('a.srt', SRT.replace(good, bad));
  expect(notes.map(describeMessage).join()).toContain(cause);
  expect([kept.length, kept[0], kept.at(-1)]).toEqual([count, SAID[0], SAID[3]]);
});

test('RTTM gives the turns of the recording that is named like the video', async () => {
  const line = (recording: string, rest: string) => `SPEAKER ${recording} 1 ${rest} <NA> <NA>\n`;
  const rttm = `;; turns\nSPKR-INFO talk 1 <NA> <NA> <NA> unknown a <NA>\n${line('talk', '6.69\t0.43 <NA> <NA> Ann Lee')}`;
  const turns = {
    track: 'turns',
    segments: [said(6690, 7120, 'Ann Lee')],
    notes: [],
    alternatives: { tiers: [], languages: [] },
  };
  expect(await read('a.rttm', rttm)).toEqual(turns);
  const two = rttm + line('other', '1 1 <NA> <NA> b');
  expect(await readTranscript(saved('a.rttm', two), { name: 'Talk.mp4' })).toEqual(turns);
  await expect(read('a.rttm', two)).rejects.toThrow('several recordings (talk, other)');
  await expect(read('a.rttm', rttm.replace('0.43', '-1'))).rejects.toThrow('Line 3:');
});

test('the JSON of openai-whisper, WhisperX and whisper.cpp', async () => {
  const json = (value: unknown) => segments('a.json', JSON.stringify(value));
  const word = (text: string, start?: number, end?: number, speaker?: string) => ({
    word: text,
    start,
    end,
    speaker,
  });
  const openai = {
    start: 1,
    end: 2,
    text: ' Hi, you.',
    words: [word(' Hi,', 1, 1.4), word(' you.', 1.5, 2)],
  };
  const words = [
    { startMs: 1000, endMs: 1400, text: 'Hi,' },
    { startMs: 1500, endMs: 2000, text: ' you.' },
  ];
  expect(await json({ segments: [openai] })).toEqual([{ ...said(1000, 2000, null, 'Hi, you.'), words }]);
  expect(await json({ segments: [{ ...openai, text: 'Hi, Hugh.' }] })).toEqual([
    said(1000, 2000, null, 'Hi, Hugh.'),
  ]);

  const aligned = [word('Take', 1, 1.2, 'A'), word('12'), word('Fine', 2, 3, 'B')];
  expect(
    await json({ segments: [{ start: 1, end: 3, text: 'Take 12 Fine', speaker: 'A', words: aligned }] }),
  ).toMatchObject([
    { ...said(1000, 2000, 'A', 'Take 12'), words: [{ endMs: 1200 }, { startMs: 1200, endMs: 2000 }] },
    said(2000, 3000, 'B', 'Fine'),
  ]);

  const cpp = { offsets: { from: 0, to: 900 }, text: ' Well.', speaker: '0', tokens: [{ text: '[_BEG_]' }] };
  expect(await json({ transcription: [cpp] })).toEqual([said(0, 900, '0', 'Well.')]);
  expect(await notesOf('a.json', JSON.stringify([openai, { ...openai, end: 'soon' }]))).toContain(
    'Segment 2:',
  );
  await expect(json({ title: 'Talk' })).rejects.toThrow("not Whisper's JSON");
});

const value = (text: string) => `<ANNOTATION_VALUE>${text}</ANNOTATION_VALUE>`;
const aligned = (id: string, from: number, to: number, text: string) =>
  `<ANNOTATION><ALIGNABLE_ANNOTATION ANNOTATION_ID="${id}" TIME_SLOT_REF1="t${from}" TIME_SLOT_REF2="t${to}">${value(text)}</ALIGNABLE_ANNOTATION></ANNOTATION>`;
const referring = (id: string, to: string, text: string) =>
  `<ANNOTATION><REF_ANNOTATION ANNOTATION_ID="${id}" ANNOTATION_REF="${to}">${value(text)}</REF_ANNOTATION></ANNOTATION>`;
const EAF = `<?xml version="1.0" encoding="UTF-8"?>
<ANNOTATION_DOCUMENT><HEADER TIME_UNITS="milliseconds">
<MEDIA_DESCRIPTOR MEDIA_URL="file:///x/side.mp4" MIME_TYPE="video/mp4" TIME_ORIGIN="9"/>
<MEDIA_DESCRIPTOR MEDIA_URL="file:///x/Our%20talk.mp4" MIME_TYPE="video/mp4" TIME_ORIGIN="500"/></HEADER>
<TIME_ORDER><TIME_SLOT TIME_SLOT_ID="t1" TIME_VALUE="1000"/><TIME_SLOT TIME_SLOT_ID="t2" TIME_VALUE="2000"/>
<TIME_SLOT TIME_SLOT_ID="t3"/><TIME_SLOT TIME_SLOT_ID="t4" TIME_VALUE="4000"/></TIME_ORDER>
<TIER TIER_ID="ref@A" PARTICIPANT="Ann">${aligned('a1', 1, 2, 'talk.001')}</TIER>
<TIER TIER_ID="ft@A" PARENT_REF="ref@A">${referring('a2', 'a1', 'A long translation of it')}</TIER>
<TIER TIER_ID="tx@A" PARENT_REF="ref@A">${referring('a3', 'a1', 'Salt &amp;')}${referring('a4', 'a1', 'pepper')}</TIER>
<TIER TIER_ID="Bo">${aligned('a5', 2, 3, 'Yes,')}${aligned('a6', 3, 4, 'please.')}</TIER>
<TIER TIER_ID="head" LINGUISTIC_TYPE_REF="codes">${aligned('a7', 1, 4, 'nod')}</TIER>
<LINGUISTIC_TYPE LINGUISTIC_TYPE_ID="codes" CONTROLLED_VOCABULARY_REF="moves"/></ANNOTATION_DOCUMENT>`;

test("ELAN gives each participant's speech on the video's clock, and says which tiers it read", async () => {
  expect(await read('a.eaf', EAF)).toMatchObject({
    segments: [
      said(1500, 2500, 'Ann', 'Salt & pepper'),
      said(2500, 4500, 'Bo', 'Yes,'),
      said(2500, 4500, 'Bo', 'please.'),
    ],
    notes: [{ params: { tiers: 'tx@A, Bo' } }],
  });
  expect(await notesOf('a.eaf', EAF.replace(' TIME_VALUE="4000"', ''))).toContain(
    'Tier "Bo": the annotation "please."',
  );
  await expect(read('a.eaf', EAF.replace('Our%20talk', 'front'))).rejects.toThrow('different offsets');
  const [alone] = await segments('a.eaf', EAF.replace(/<TIER TIER_ID="\w+@A.*/g, ''));
  expect(alone).toEqual(said(2500, 4500, null, 'Yes,'));
  await expect(read('a.eaf', EAF.slice(0, -30))).rejects.toThrow('not valid XML');
});

test('a file that is empty, unknown, too large or for a longer video is refused', async () => {
  await expect(read('a.vtt', 'WEBVTT\n')).rejects.toThrow('no timed speech');
  await expect(read('a.docx', SRT)).rejects.toThrow('Choose a .srt');
  await expect(read('a.srt', SRT.replaceAll('00:00:0', '01:00:0'))).rejects.toThrow(
    'after the video ends at 60 s',
  );
  const large = saved('a.srt', SRT);
  fs.truncateSync(large, 30_000_001);
  await expect(readTranscript(large, VIDEO)).rejects.toThrow('larger than 30 MB');
});
