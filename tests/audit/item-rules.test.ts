import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { recordDecision } from '../../electron/services/labelling/records.ts';
import type { Ruling } from '../../shared/labels.ts';
import { knownSpeech } from '../../shared/release/entries.ts';
import { found, importing, itemsFound } from '../support/audit.ts';
import { turnRow, whoRow } from '../support/benchmark-rows.ts';
import { ffmpeg } from '../support/clips.ts';
import { startEditing, video } from '../support/editing.ts';
import { tableFile } from '../support/label-tables.ts';
import { addItems } from '../support/projects.ts';
import { replaceSegments } from '../support/segments.ts';
import { startServices, type Services } from '../support/services.ts';

const LINE = 'We open again on Monday.';

function asking(id: string, question: string, more = {}) {
  const row = turnRow(id, more);
  return { ...row, question_1: { ...row.question_1, question } };
}

const proposing = (id: string, reference: string, more = {}) => ({
  id,
  pauseMs: 3000,
  task: { kind: 'turn', target: 'guest', proposal: { intervene: true, reference } } as const,
  ...more,
});

const decide = ({ project, client }: Services, id: string, ruling: Ruling) =>
  recordDecision(project, project.item(id), client.session().project!.people[0]!, ruling, '');

const change = ({ call }: Services, id: string, edit) =>
  call('items.edit', { match: { ids: [id] }, change: edit });

test('a reference goes with yes, by the settled answer where there is one', async () => {
  const services = await importing([
    turnRow('stray', { answer: 'B' }),
    turnRow('swapped', { answer: 'A', options: ['NO', 'YES'] }),
    turnRow('bare', { reference: '' }),
    turnRow('yes'),
    turnRow('no', { answer: 'B', reference: '' }),
  ]);
  expect(await itemsFound(services, 'reference-on-no')).toEqual(['stray', 'swapped']);
  expect(await found(services, 'reference-missing')).toMatchObject([
    { items: ['bare'], severity: 'warning' },
  ]);

  const turn = { kind: 'turn', speaker: { kind: 'nobody' } } as const;
  for (const id of ['stray', 'bare']) decide(services, id, { ...turn, intervene: true, reference: 'Two.' });
  decide(services, 'yes', { ...turn, intervene: false, reference: '' });
  decide(services, 'swapped', { kind: 'exclude' });
  expect(await itemsFound(services, 'reference-on-no')).toEqual([]);
  expect(await itemsFound(services, 'reference-missing')).toEqual([]);
});

test('a time or target that differs from its question is found until the item is edited', async () => {
  const services = await importing([
    asking('late', 'Should the baker speak at the 3rd second?'),
    asking('range', 'Should the baker speak between the 2nd and 3rd second?'),
    asking('rounded', 'Should the baker speak at the 2nd second?', { timestamp: '2.4' }),
    asking('other', 'Should the tall baker speak at 0:02?'),
    asking('spelling', 'Did the Man in grey speak at 2 seconds?', { target: 'the man in gray' }),
    whoRow('who'),
  ]);
  expect(await found(services, 'time-mismatch')).toMatchObject([
    { items: ['late'], text: expect.stringContaining('names 3 s, but the pause is at 2 s') },
  ]);
  expect(await found(services, 'target-mismatch')).toMatchObject([
    { items: ['other'], text: expect.stringContaining('"tall baker", but the target is "baker"') },
  ]);
  await change(services, 'late', { kind: 'shift', ms: 2500 });
  await change(services, 'other', { kind: 'target', description: 'baker with a hat' });
  expect(await itemsFound(services, 'time-mismatch')).toEqual([]);
  expect(await itemsFound(services, 'target-mismatch')).toEqual([]);
});

test("a table's rows are checked against their spare cells", async () => {
  const services = await startServices();
  const file = tableFile(`id,video,pause,target,intervene,reference,question_1
bad,a.mp4,5,guest,no,Fine.,Should the host speak at 9 seconds?
good,b.mp4,5,guest,yes,Fine.,Should the guest speak at 5 seconds?`);
  await services.call('import.file', { file });
  const rules = ['reference-on-no', 'time-mismatch', 'target-mismatch'] as const;
  for (const rule of rules) expect(await itemsFound(services, rule)).toEqual(['bad']);
  for (const field of ['reference', 'question_1'])
    await change(services, 'bad', { kind: 'metadata', field, value: '' });
  for (const rule of rules) expect(await itemsFound(services, rule)).toEqual([]);
});

test('equal options are an error when one is right, and block once the item is validated', async () => {
  const options = ['A. He said "Hi".', 'B.  he said “hi”', 'C. 1.5', 'D. 15'];
  const services = await importing([whoRow(1, { options })]);
  expect(await found(services, 'duplicate-options')).toMatchObject([{ severity: 'warning', blocks: false }]);
  decide(services, '1', { kind: 'who', answer: 'B', visibility: 'visible' });
  expect(await found(services, 'duplicate-options')).toMatchObject([
    { severity: 'error', blocks: true, text: expect.stringContaining('A, B are the same, and only B') },
  ]);
});

test('items repeat on one video, or across videos when their content does too', async () => {
  const transcript = `${'We have been queuing since the shop opened. '.repeat(2)}Two loaves.`;
  const services = await importing([
    turnRow('t1'),
    turnRow('t2'),
    turnRow('later', { timestamp: '3' }),
    turnRow('elsewhere', { video: 'other.mp4' }),
    turnRow('c1', { video: 'c1.mp4', transcript }),
    turnRow('c2', { video: 'c2.mp4', transcript }),
    whoRow('w1'),
    whoRow('w2', { video: 'copy.mp4', options: ['three', 'two', 'one', 'four'], answer: 'A' }),
    whoRow('w3', { video: 'third.mp4', answer: 'D' }),
  ]);
  expect(await itemsFound(services, 'duplicate-item')).toEqual(['t1+t2', 'c1+c2', 'w1+w2']);
  await services.call('items.withdraw', { match: { ids: ['t2', 'c2', 'w2'] } });
  expect(await itemsFound(services, 'duplicate-item')).toEqual([]);
});

test('missing videos are one finding, and silence and a late pause are found', async () => {
  const services = await importing(['a', 'b'].map((id) => turnRow(id, { video: `${id}.mp4` })));
  const silent = path.join(services.folder, 'silent.mp4');
  ffmpeg('-i', video, '-an', '-c:v', 'copy', silent);
  await addItems(services.project, silent, [{ id: 'silent', pauseMs: 1000 }]);
  await addItems(services.project, video, [{ id: 'late', pauseMs: 9000 }]);
  expect(await itemsFound(services, 'no-audio')).toEqual(['silent']);
  expect(await found(services, 'pause-out-of-range')).toMatchObject([{ items: ['late'], severity: 'error' }]);
  expect(await itemsFound(services, 'media-missing')).toEqual(['a+b']);
  fs.rmSync(silent);
  expect(await itemsFound(services, 'media-missing')).toEqual(['a+b+silent']);
});

const leaksOf = async (services: Services) =>
  (await found(services, 'reference-leak')).map(({ items, severity, message }) => [
    ...items,
    severity,
    message.code,
  ]);

test('a reference leaks through released text, but a short reply or an unreleased transcript does not', async () => {
  const services = await importing([
    turnRow('target', { target: 'the baker who says two loaves' }),
    turnRow('quoted', { target: 'the baker saying “Yes”', reference: 'Yes.' }),
    turnRow('word', { target: 'the baker', reference: 'Baker!' }),
    turnRow('unreleased', { reference: LINE, transcript: `Closed? ${LINE}` }),
    turnRow('twice', { reference: LINE, transcript: `${LINE} Pardon? ${LINE}` }),
  ]);
  await addItems(services.project, video, [
    proposing('speech', LINE, { context: 'Guest: we open again, on Monday\nHost: Oh.' }),
    proposing('chinese', '我们下周一再开门。', { context: '主人：好，我们下周一再开门，再见' }),
    proposing('echo', 'Good morning.', { context: 'Host: Good morning!' }),
    proposing('earlier', 'Thank you.', { context: 'Guest: Thank you.\nHost: Tea?' }),
    proposing('yes', 'Yes.', { context: 'Host: Yes.' }),
  ]);
  expect(await leaksOf(services)).toEqual([
    ['target', 'error', 'audit.leakInTarget'],
    ['quoted', 'error', 'audit.leakInTarget'],
    ['speech', 'error', 'audit.leakInSpeech'],
    ['chinese', 'error', 'audit.leakInSpeech'],
    ['twice', 'warning', 'audit.leakInContext'],
    ['echo', 'warning', 'audit.leakOrEcho'],
  ]);
});

test('correcting the context of a re-imported release corrects the speech that a model may get', async () => {
  const row = turnRow('a', { reference: LINE, transcript: `Closed? ${LINE}` });
  const services = await importing([{ ...row, full_asr_ends_at_pause: true }]);
  const { project, call } = services;
  expect(await leaksOf(services)).toEqual([['a', 'error', 'audit.leakInSpeech']]);
  for (const [context, speech] of [
    ['Closed?', 'Closed?'],
    ['Are you closed?', ''],
    ['', ''],
  ]) {
    await call('author.edit', { ...project.item('a'), context });
    expect(await leaksOf(services)).toEqual([]);
    expect(knownSpeech(project.item('a'))).toBe(speech);
  }
});

test('a reference or an alternative leaks when the timed transcript has it inside the window', async () => {
  const services = await startEditing(
    proposing('heard', LINE),
    proposing('before', LINE, { pauseMs: 1200 }),
    proposing('after', LINE, { startMs: 2500 }),
    proposing('alternative', 'Soon.'),
  );
  replaceSegments(services.project.db, 1, 'transcript', [
    { startMs: 1000, endMs: 1500, voice: null, text: 'We open' },
    { startMs: 1500, endMs: 2000, voice: null, text: 'again on Monday.' },
  ]);
  const settled = { intervene: true, reference: 'Soon.', alternatives: [LINE] };
  decide(services, 'alternative', { kind: 'turn', speaker: { kind: 'nobody' }, ...settled });
  expect(await leaksOf(services)).toEqual([
    ['alternative', 'error', 'audit.leakInPrefix'],
    ['heard', 'error', 'audit.leakInPrefix'],
  ]);
});
