import fs from 'node:fs';
import path from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { wholeTrack } from '../../db/segments.ts';
import { readTranscript } from '../../electron/services/transcripts/read-transcript.ts';
import { Problem } from '../../shared/problem.ts';
import { joinCues, splitCue, withText } from '../../shared/transcripts/cue-edits.ts';
import { srtOf } from '../../shared/transcripts/writing.ts';
import { startEditing } from '../support/editing.ts';
import { tableFile } from '../support/label-tables.ts';

const LINES = ['Good evning.', 'How are you?', 'Very well.', 'And you?', '我也很好。'];
const plain = LINES.map((text, index) => ({
  startMs: index * 1000,
  endMs: index * 1000 + 800,
  voice: null,
  text,
}));
const timed = (...texts) => ({
  startMs: 0,
  endMs: texts.length * 100,
  voice: null,
  text: texts.join(''),
  words: texts.map((text, index) => ({ startMs: index * 100, endMs: index * 100 + 90, text })),
});
const spans = ({ words }) => words.map(({ startMs, endMs, text }) => `${startMs}-${endMs}${text}`);

async function start() {
  const services = await startEditing({
    id: 'imported',
    pauseMs: 5900,
    context: 'By hand.',
    importedRow: {},
  });
  const { call, client } = services;
  const file = tableFile(srtOf(plain), 'talk.srt');
  await call('transcripts.attach', { key: 1, file });
  const cues = () => wholeTrack(client.project.db, 1, 'transcript');
  const edit = (change) => call('transcripts.edit', { key: 1, edit: change });
  return {
    ...services,
    file,
    cues,
    edit,
    at: (index) => cues()[index].key,
    reword: (index, text) => edit({ kind: 'words', cue: cues()[index].key, was: cues()[index].text, text }),
    voices: () =>
      cues()
        .map(({ voice }) => voice ?? '-')
        .join(''),
    undo: () => call('transcripts.undo', { key: 1 }),
    outdated: () => call('transcripts.outdated', { key: 1 }),
  };
}

test('corrected words keep the times of those that they replace, and added ones cover their neighbours', () => {
  const cue = timed('We', ' opn', ' on', ' Mondy');
  expect(spans(withText(cue, 'We open on Monday'))).toEqual([
    '0-90We',
    '100-190 open',
    '200-290 on',
    '300-390 Monday',
  ]);
  expect(spans(withText(cue, 'We opn again on Mondy'))).toEqual([
    '0-90We',
    '100-290 opn again on',
    '300-390 Mondy',
  ]);
  expect(spans(withText(cue, 'We on Mondy'))).toEqual(['0-90We', '200-290 on', '300-390 Mondy']);
  expect(spans(withText(cue, 'We Mondy opn on'))).toEqual(['0-90We', '100-390 Mondy opn on']);
  expect(spans(withText(timed('我', '们', '开们'), '我们开门'))).toEqual([
    '0-90我',
    '100-190们',
    '200-290开门',
  ]);
});

test('a cue is split by its word times, or else where the playhead is, and joining keeps both parts’ times', () => {
  expect(splitCue(timed('Yes', ' well', ' no'), 4, 250)).toMatchObject([
    { text: 'Yes', endMs: 90 },
    { text: 'well no', startMs: 100 },
  ]);
  const [first, second] = splitCue(plain[1], 3, 1500);
  expect([first, second]).toMatchObject([
    { text: 'How', endMs: 1500 },
    { text: 'are you?', startMs: 1500 },
  ]);
  expect(spans(joinCues(first, second))).toEqual(['1000-1500How', '1500-1800 are you?']);
  expect(splitCue(plain[1], 7, 1100)[0]).toMatchObject({ text: 'How are', endMs: 1467 });
  expect(() => splitCue(plain[1], 0)).toThrow('between two words');
});

test('one edit at each change of speaker names every cue, and a later one changes only its turn', async () => {
  const { edit, at, voices, undo } = await start();
  for (const [index, voice] of [
    [0, 'A'],
    [2, 'B'],
    [4, 'A'],
  ])
    await edit({ kind: 'turn', cue: at(index), voice });
  expect(voices()).toBe('AABBA');
  await edit({ kind: 'turn', cue: at(2), voice: 'C' });
  await edit({ kind: 'speaker', cues: [at(0)], voice: null });
  expect(voices()).toBe('-ACCA');
  expect(await undo()).toEqual({ kind: 'speaker', atMs: 0 });
  expect(voices()).toBe('AACCA');
});

test('a turn longer than one edit reaches is completed by the next change of speaker', async () => {
  const { call, edit, at, voices } = await start();
  const far = [0, 100, 200, 300, 400].map((second) => ({
    ...plain[0],
    startMs: second * 1000,
    endMs: second * 1000 + 500,
  }));
  await call('transcripts.attach', {
    key: 1,
    file: tableFile(srtOf(far.map((cue, n) => ({ ...cue, text: LINES[n] }))), 'far.srt'),
  });
  await edit({ kind: 'turn', cue: at(0), voice: 'A' });
  expect(voices()).toBe('AA---');
  await edit({ kind: 'turn', cue: at(4), voice: 'B' });
  expect(voices()).toBe('AAAAB');
});

test('a renamed voice stays with its cast member, a merged one goes, and undo gives both back', async () => {
  const { call, edit, at, undo, voices } = await start();
  for (const [index, voice] of [
    [0, 'A'],
    [2, 'B'],
  ])
    await edit({ kind: 'turn', cue: at(index), voice });
  await call('cast.save', { key: 1, id: 'host', voices: ['A'] });
  const ofHost = async () =>
    (await call('cast.list', { key: 1 })).members.find(({ id }) => id === 'host').voices;
  await edit({ kind: 'rename', from: 'A', to: 'H' });
  expect([voices(), await ofHost()]).toEqual(['HHBBB', ['H']]);
  await edit({ kind: 'rename', from: 'B', to: 'H' });
  expect((await call('transcripts.summary', { key: 1 })).voices).toEqual(['H']);
  await undo();
  await undo();
  expect([voices(), await ofHost()]).toEqual(['AABBB', ['A']]);
});

test('an edit of a line that someone else has changed or removed is refused', async () => {
  const { edit, at, reword } = await start();
  const cue = at(0);
  await reword(0, 'Good evening.');
  await expect(edit({ kind: 'words', cue, was: LINES[0], text: 'Evening.' })).rejects.toThrow(
    'Good evening.',
  );
  await edit({ kind: 'delete', cues: [cue] });
  await expect(edit({ kind: 'join', cue })).rejects.toThrow('removed');
});

test('another file replaces edits only when asked, and that can be undone, after a restore too', async () => {
  const { call, reword, cues, undo, file } = await start();
  await reword(0, 'Good evening.');
  expect((await call('transcripts.summary', { key: 1 })).tracks).toMatchObject({
    transcript: { origin: { file }, edits: 1 },
    turns: null,
  });
  expect(await call('transcripts.preview', { key: 1, file })).toMatchObject({ edits: 1, segments: 5 });
  await expect(call('transcripts.attach', { key: 1, file })).rejects.toThrow('has been edited');
  await call('transcripts.attach', { key: 1, file, replaceEdits: true });
  expect(cues()[0].text).toBe(LINES[0]);

  await call('backups.restore', await call('backups.make'));
  expect(await undo()).toMatchObject({ kind: 'attach' });
  expect(cues().map(({ text }) => text)).toEqual(LINES.with(0, 'Good evening.'));
});

test('items that took the old words are listed, and a refresh keeps their labels', async () => {
  const { call, project, reword, undo, outdated, label } = await start();
  const moment = { key: 1, startMs: 0, pauseMs: 1900 };
  const { context, reference } = await call('transcripts.surroundings', { ...moment, target: 'guest' });
  const task = { kind: 'turn', target: 'guest', proposal: { intervene: true, reference } };
  const { id } = await call('author.create', { ...moment, context, task });
  label(id);
  await reword(4, '我很好。');
  expect(await outdated()).toEqual([]);

  await reword(0, 'Good evening.');
  await reword(2, 'Quite well.');
  await reword(2, 'Fairly well.');
  expect(await outdated()).toMatchObject([
    { id, part: 'context', was: context, now: context.replace('evning', 'evening') },
    { id, part: 'reference', was: 'Very well.', now: 'Fairly well.' },
  ]);
  await undo();
  await undo();
  expect(await outdated()).toMatchObject([{ part: 'context' }]);

  expect(await call('transcripts.refresh', { key: 1 })).toEqual({ items: 1, refused: [] });
  expect(project.item(id)).toMatchObject({
    context: expect.stringContaining('evening'),
    revision: 1,
    labelCount: 3,
  });
  expect([await outdated(), project.item('imported').context]).toEqual([[], 'By hand.']);
  await call('author.undo');
  expect(await outdated()).toHaveLength(1);
});

test('a shift that puts words of a context after its pause lists the item', async () => {
  const { call, edit, outdated } = await start();
  const moment = { key: 1, startMs: 0, pauseMs: 1900 };
  const { context } = await call('transcripts.surroundings', { ...moment, target: 'guest' });
  await call('author.create', {
    ...moment,
    context,
    task: { kind: 'turn', target: 'guest', proposal: null },
  });
  await expect(edit({ kind: 'shift', ms: -800 })).rejects.toThrow('before the start');
  await edit({ kind: 'shift', ms: 500 });
  expect(await outdated()).toMatchObject([{ now: LINES[0] }]);
});

test.each(['vtt', 'srt', 'rttm'])(
  'an export as %s reads back the same, and replaces no other kind of file',
  async (format) => {
    const { call, edit, at, cues, folder, reword } = await start();
    for (const [index, voice] of [
      [0, 'Ann'],
      [2, '王芳'],
    ])
      await edit({ kind: 'turn', cue: at(index), voice });
    await reword(1, 'Fish & chips, 3 > 2?');
    const file = path.join(folder, `out.${format}`);
    for (const _twice of [1, 2]) expect(await call('transcripts.export', { key: 1, file })).toBe(5);
    expect((await readTranscript(file, { name: 'talk.mp4' })).segments).toMatchObject(
      cues().map(({ startMs, endMs, voice, text }) => ({
        startMs,
        endMs,
        voice,
        text: format === 'rttm' ? '' : text,
      })),
    );
    fs.writeFileSync(file, 'My notes');
    await expect(call('transcripts.export', { key: 1, file })).rejects.toThrow('left as it is');
  },
);

test('any edits leave sound cues, and undoing them all gives the transcript back', async () => {
  const { edit, cues, undo, call } = await start();
  const words = LINES.map((line, index) => ({
    start: index,
    end: index + 0.8,
    text: line,
    words: line
      .split(' ')
      .map((word, place) => ({ word, start: index + place / 4, end: index + place / 4 + 0.2 })),
  }));
  await call('transcripts.attach', {
    key: 1,
    file: tableFile(JSON.stringify({ segments: words }), 'talk.json'),
  });
  const original = cues();
  const step = fc.record({
    act: fc.nat(8),
    pick: fc.nat(20),
    ms: fc.nat(5000),
    text: fc.constantFrom('so', 'so how are', '好', 'Very well. Yes'),
  });
  const property = fc.asyncProperty(fc.array(step, { minLength: 15, maxLength: 15 }), async (steps) => {
    let made = 0;
    for (const { act, pick, ms, text } of steps) {
      const { key: cue, text: was, voice } = cues()[pick % cues().length];
      const span = { startMs: ms, endMs: ms + 400 };
      const edits = [
        { kind: 'words', cue, was, text: pick % 2 ? text : `${was} ${text}` },
        { kind: 'turn', cue, voice: text },
        { kind: 'split', cue, offset: pick, atMs: ms },
        { kind: 'join', cue },
        { kind: 'move', cue, ...span },
        { kind: 'add', ...span, voice: null, text },
        { kind: 'delete', cues: cues().length > 1 ? [cue] : [-1] },
        { kind: 'rename', from: voice ?? '', to: 'merged' },
        { kind: 'shift', ms: (ms % 600) - 300 },
      ];
      const before = JSON.stringify(cues());
      await edit(edits[act]).catch((error) =>
        expect(error instanceof Problem && error.data.code).toMatch(/^cue\./),
      );
      made += Number(JSON.stringify(cues()) !== before);
      for (const { words: own = [], ...each } of cues()) {
        if (own.length > 0)
          expect(
            own
              .map((word) => word.text)
              .join('')
              .trim(),
          ).toBe(each.text);
        for (const word of own) expect(word.endMs).toBeLessThanOrEqual(each.endMs);
      }
    }
    for (; made > 0; made--) await undo();
    expect(cues()).toEqual(original);
  });
  await fc.assert(property, { seed: 1, numRuns: 40, unbiased: true, endOnFailure: true });
});

test('a context that was touched up, and a reference that would be lost, are listed but refreshed only by name', async () => {
  const { call, edit, at, outdated, undo, project } = await start();
  const moment = { key: 1, startMs: 0, pauseMs: 1900 };
  const { context, reference } = await call('transcripts.surroundings', { ...moment, target: 'guest' });
  const task = { kind: 'turn', target: 'guest', proposal: { intervene: true, reference } };
  const { id } = await call('author.create', { ...moment, context: `Well. ${context}`, task });
  await edit({ kind: 'delete', cues: [1, 2, 3, 4].map(at) });
  expect(await outdated()).toMatchObject([
    { id, caution: 'edited' },
    { id, caution: 'emptied' },
  ]);
  expect(await call('transcripts.refresh', { key: 1 })).toMatchObject({ items: 0 });
  await undo();
  expect(await outdated()).toEqual([]);
  await edit({ kind: 'delete', cues: [at(1)] });
  await call('transcripts.refresh', { key: 1, ids: [id] });
  expect(project.item(id).context).toBe(LINES[0]);
});
