import path from 'node:path';
import { expect, test } from 'vitest';
import { castOf } from '../../db/cast.ts';
import { readTranscript } from '../../electron/services/transcripts/read-transcript.ts';
import { whoLines } from '../../renderer/author/editor/who-lines.ts';
import { pairVoices } from '../../shared/transcripts/voice-pairs.ts';
import { makeNumberedClip } from '../support/clips.ts';
import { reference, REFERENCE_DIR, scratchFolder } from '../support/files.ts';
import { addItems } from '../support/projects.ts';
import { startServices } from '../support/services.ts';
import { said, saved } from '../support/transcripts.ts';

/** One letter a second: who speaks, or a space. */
const track = (seconds: string) =>
  seconds
    .split('')
    .flatMap((voice, second) => (voice === ' ' ? [] : said(second * 1000, second * 1000 + 1000, voice)));

test.each([
  ['the same times', 'AABBAB', 'xxyyxy', ['Ax', 'By']],
  ['a boundary that is a little off', 'AAAAABBBBB', 'xxxxyyyyyy', ['Ax', 'By']],
  ['turns for only a part', 'AABBAAAABBBB', 'xxyy', ['Ax', 'By']],
  ['two people under one name', 'AAABBBCC', 'xxxxxxyy', ['Cy']],
  ['one person under two names', 'AAAAAABB', 'xxxzzzyy', ['By']],
  ['times that barely touch', 'AAAA', '   xxxx', []],
  ['a name that both files use', 'AABB', 'BByy', []],
])('voices are paired only where that is clear: %s', (_, transcript, turns, pairs) => {
  expect(
    pairVoices({ transcript: track(transcript), turns: track(turns) }).map((pair) => pair.join('')),
  ).toEqual(pairs);
});

test.skipIf(!REFERENCE_DIR)('the two voices of a real conversation are paired', async () => {
  const read = async (type: string) =>
    (await readTranscript(reference('media', `conversation.${type}`), { name: 'conversation.mp4' })).segments;
  expect(pairVoices({ transcript: await read('vtt'), turns: await read('rttm') })).toEqual([
    ['Diane', 'speaker90'],
    ['Sheila', 'speaker91'],
  ]);
});

const key = 1;
const video = makeNumberedClip(path.join(scratchFolder(), 'talk.mp4'));
const VTT = '00:00.200 --> 00:01.800\n<v Ann>Tea?\n\n00:02.000 --> 00:03.800\n<v Bo>Please.';
/** It gives a moment of Ann's line to Bo. */
const rttm = (ann: string, bo: string) =>
  [`0.2 0.2 <NA> <NA> ${bo}`, `0.4 1.4 <NA> <NA> ${ann}`, `2 1.8 <NA> <NA> ${bo}`]
    .map((turn) => `SPEAKER talk 1 ${turn} <NA> <NA>`)
    .join('\n');

async function start() {
  const { call, project } = await startServices();
  await addItems(project, video, [{ id: 'early', pauseMs: 1900 }]);
  const attach = (name: string, text: string) => call('transcripts.attach', { key, file: saved(name, text) });
  await attach('a.vtt', VTT);
  return {
    call,
    attach,
    listed: () => castOf(project.db, project.item('early')).map(({ id }) => id),
    voicesOf: async (id: string) =>
      (await call('cast.list', { key })).members.find((one) => one.id === id)!.voices,
  };
}

test('a pair is described once, is not listed before both files hear it, and can be parted', async () => {
  const { call, attach, listed } = await start();
  await attach('a.rttm', rttm('s1', 's2'));
  expect((await call('cast.list', { key })).firstLines).toEqual([
    { voice: 'Ann', alias: 's1', startMs: 400, text: 'Tea?' },
    { voice: 'Bo', alias: 's2', startMs: 2000, text: 'Please.' },
  ]);
  await call('cast.save', { key, description: 'waiter', voices: ['Bo', 's2'], frameMs: 3900 });
  expect(listed()).toEqual(['host', 'guest']);

  await call('cast.save', { key, id: 'waiter', voices: ['Bo'] });
  expect((await call('cast.list', { key })).firstLines).toContainEqual({
    voice: 's2',
    startMs: 200,
    text: '',
  });
});

test('joining the names of a pair one at a time lists nobody before both files hear them', async () => {
  const { call, attach, listed } = await start();
  await attach('a.rttm', rttm('s1', 's2'));
  await call('cast.save', { key, description: 'waiter', voices: ['Bo'] });
  await call('cast.save', { key, id: 'waiter', voices: ['Bo', 's2'] });
  expect(listed()).toEqual(['host', 'guest']);
});

test('a file attached later joins the people described, also if it swaps its names, and lists nobody earlier', async () => {
  const { call, attach, listed, voicesOf } = await start();
  await call('cast.save', { key, id: 'host', voices: ['Ann'] });
  await call('cast.save', { key, description: 'waiter', voices: ['Bo'] });
  await attach('a.rttm', rttm('s1', 's2'));
  expect([await voicesOf('host'), await voicesOf('waiter')]).toEqual([
    ['Ann', 's1'],
    ['Bo', 's2'],
  ]);
  await attach('b.rttm', rttm('s2', 's1'));
  expect([await voicesOf('host'), await voicesOf('waiter')]).toEqual([
    ['Ann', 's2'],
    ['Bo', 's1'],
  ]);
  expect(listed()).toEqual(['host', 'guest']);
});

test("a who item's speakers are never people who are listed only after its pause", () => {
  const member = (id: string, knownFromMs: number) => ({
    id,
    description: id,
    knownFromMs,
    voices: [id],
    portraits: [],
  });
  const cast = [member('Ann', 0), member('Late', 2001), member('Bo', 2000)];
  const tracks = { transcript: [said(200, 1800, 'Ann', 'Tea?')], turns: [] };
  expect(whoLines(tracks, cast, { startMs: 0, endMs: 2000 }, null).otherSpeaker).toBe('Bo');
  const speakersOf = (...voices: string[]) => {
    const transcript = voices.map((voice, index) =>
      said(index * 1000, index * 1000 + 900, voice, `${index}`),
    );
    const lines = whoLines({ transcript, turns: [] }, cast, { startMs: 0, endMs: 2000 }, null);
    return [lines.otherSpeaker, lines.speaker];
  };
  expect(speakersOf('Late', 'Ann')).toEqual(['', 'Ann']);
  expect(speakersOf('Ann', 'Late')).toEqual(['Ann', '']);
});
