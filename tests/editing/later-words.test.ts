import { expect, test } from 'vitest';
import { replaceSegments } from '../../db/segments.ts';
import { laterPeopleIn } from '../../shared/authoring/named-people.ts';
import { isCostly } from '../../shared/commands/authoring.ts';
import { laterLineIn } from '../../shared/transcripts/quotations.ts';
import { found } from '../support/audit.ts';
import { startEditing, whoTask } from '../support/editing.ts';
import { said } from '../support/transcripts.ts';

const quoting = (statement) => ({
  ...whoTask(),
  options: [`The host says, “${statement}”`, 'two', 'three', 'four'],
});

test('a who item cannot quote a line from after its pause, whether moved or made so', async () => {
  const task = quoting('It’s the butler.');
  const { call, project, edit, bulk } = await startEditing({ id: 'q', pauseMs: 5000, task });
  replaceSegments(project.db, 1, 'transcript', [
    said(0, 2500, null, 'Well.'),
    said(3200, 4000, null, "It's the butler."),
    said(4000, 4500, null, 'Well.'),
    said(4500, 4900, null, 'The'),
  ]);
  const refusal = /It's the butler.*after the pause/;
  await expect(edit('q', { pauseMs: 3000 })).rejects.toThrow(refusal);
  await expect(bulk({ kind: 'shift', ms: -2000 })).rejects.toThrow(refusal);
  const draft = { key: 1, startMs: 0, pauseMs: 3000, context: '' };
  await expect(call('author.create', { ...draft, task })).rejects.toThrow(refusal);
  expect(project.item('q').pauseMs).toBe(5000);
  // A line that was also said before the pause gives nothing away.
  expect(await edit('q', { pauseMs: 3000, task: quoting('Well.') })).toMatchObject({ revised: 1 });
});

test('moving a who item’s pause earlier asks first, since its options have no times', async () => {
  const { edit } = await startEditing({ id: 'q', pauseMs: 4000, task: whoTask() });
  expect(isCostly(await edit('q', { pauseMs: 5000, dryRun: true }))).toBe(false);
  const effect = await edit('q', { pauseMs: 3000, dryRun: true });
  expect(effect.doubtfulOptions).toBe(1);
  expect(isCostly(effect)).toBe(true);
});

test('a question cannot be reworded to quote a later line, though that makes no revision', async () => {
  const { project, edit } = await startEditing({ id: 'q', pauseMs: 3000, task: whoTask() });
  replaceSegments(project.db, 1, 'transcript', [said(3200, 4000, null, 'It was the butler.')]);
  const asking = (question) => edit('q', { task: { ...whoTask(), question } });
  await expect(asking('Who speaks before “It was the butler.”?')).rejects.toThrow(/butler.*after the pause/);
  expect(await asking('Who speaks last?')).toMatchObject({ items: 1, revised: 0 });
});

const DINNER = [
  said(300, 2500, null, '今晚我不想做饭了。'),
  said(2900, 6100, null, '那出去吃吧。你想吃什么？'),
  said(6500, 9500, null, '我想吃楼下的饺子。No, thanks. We could also stay in.'),
  said(9600, 9900, null, 'Fine!'),
];

test.each([
  [3500, '他说：“那出去吃吧。你想吃什么？”', '那出去吃吧。你想吃什么？'],
  [5700, '他说：“那出去吃吧。你想吃什么？”', undefined],
  [3500, '他说：“那出去吃吧。”', undefined],
  [6240, '她说我想吃楼下的饺子', '我想吃楼下的饺子。'],
  [6240, 'She says WE COULD, ALSO, stay in', 'We could also stay in.'],
  [6240, 'He says “fine”', 'Fine!'],
  [9700, 'He says “fine”', 'Fine!'],
  [6240, 'He is fine', undefined],
  [6240, '她说：“今晚我不想做饭了。”', undefined],
])('at %i ms, %s quotes the later line %s', (pauseMs, text, line) => {
  expect(laterLineIn([text], DINNER, pauseMs)).toBe(line);
});

test('word times say exactly whether a cue has ended', () => {
  const words = [said(0, 1000, null, 'It was'), said(1000, 2000, null, ' the butler.')];
  const cues = [{ ...said(0, 4000, null, 'It was the butler.'), words }];
  const quotes = (pauseMs) => laterLineIn(['It was the butler'], cues, pauseMs);
  expect([quotes(1999), quotes(2000)]).toEqual(['It was the butler.', undefined]);
});

test('a context with a later line is found by the audit, and refused when it is written', async () => {
  const context = 'Host: Who did it?\nGuest: It was the butler.';
  const services = await startEditing({ id: 't', pauseMs: 3000, context });
  const { call, project } = services;
  replaceSegments(project.db, 1, 'transcript', [said(3200, 4000, null, 'It was the butler.')]);
  expect(await found(services, 'later-line')).toMatchObject([{ items: ['t'] }]);
  await call('items.setContext', { id: 't', context: 'Host: Who did it?' });
  expect(await found(services, 'later-line')).toEqual([]);

  const refusal = /context.*butler.*after the pause/;
  await expect(call('items.setContext', { id: 't', context })).rejects.toThrow(refusal);
  const draft = { key: 1, startMs: 0, pauseMs: 2000, task: project.item('t').task, context };
  await expect(call('author.create', draft)).rejects.toThrow(refusal);
});

test('the audit finds a later line in an item that is older than its transcript', async () => {
  const services = await startEditing({ id: 'q', pauseMs: 3000, task: quoting('It was the butler.') });
  expect(await found(services, 'later-line')).toEqual([]);
  replaceSegments(services.project.db, 1, 'transcript', [said(3200, 4000, null, 'It was the butler.')]);
  expect(await found(services, 'later-line')).toMatchObject([
    { items: ['q'], severity: 'error', text: expect.stringContaining('It was the butler.') },
  ]);
  await services.edit('q', { pauseMs: 4000 });
  expect(await found(services, 'later-line')).toEqual([]);
});

test.each([
  ['The Nurse says, “Hello”', ['nurse']],
  ['The nursery is quiet', []],
  ['The man in the suit says, “Hello”', []],
  ['The man in the suit and a man', ['man']],
  ['Dr. Li (C++) says, “Hello”', ['Dr. Li (C++)']],
  ['然后穿红衣的女士说：“你好”', ['穿红衣的女士']],
  ['然后nurse说：“你好”', ['nurse']],
  ['The host says, “Hello”', []],
])('of the people listed after the pause, %s names %j', (option, named) => {
  const from = (knownFromMs) => (description) => ({ id: description, description, knownFromMs });
  const cast = [
    ...['nurse', 'man', 'Dr. Li (C++)', '穿红衣的女士'].map(from(3001)),
    ...['the man in the suit', 'host'].map(from(3000)),
  ];
  expect(laterPeopleIn(['Who said what?', option], cast, 3000)).toEqual(named);
});
