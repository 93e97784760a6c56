import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { isSpoiled } from '../../db/blindness.ts';
import { laterPeopleIn } from '../../shared/authoring/named-people.ts';
import { isCostly } from '../../shared/commands/authoring.ts';
import { laterLineIn } from '../../shared/transcripts/quotations.ts';
import { surroundingsOf } from '../../shared/transcripts/surroundings.ts';
import { found } from '../support/audit.ts';
import { startEditing, whoTask } from '../support/editing.ts';
import { replaceSegments } from '../support/segments.ts';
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

test('a question cannot be reworded to quote a later line, even by a minor edit', async () => {
  const { project, edit } = await startEditing({ id: 'q', pauseMs: 3000, task: whoTask() });
  replaceSegments(project.db, 1, 'transcript', [said(3200, 4000, null, 'It was the butler.')]);
  const asking = (question) => edit('q', { task: { ...whoTask(), question }, minor: true });
  await expect(asking('Who speaks before “It was the butler.”?')).rejects.toThrow(/butler.*after the pause/);
  expect(await asking('Who speaks last?')).toMatchObject({ items: 1, revised: 0 });
});

const DINNER = [
  said(300, 2500, null, '今晚我不想做饭了。'),
  said(2900, 6100, null, '那出去吃吧。你想吃什么？'),
  said(6500, 9500, null, '我想吃楼下的饺子。No, thanks. We could also stay in.'),
  said(9600, 9900, null, 'Fine!'),
  said(10_000, 11_000, null, '其实凶手'),
  said(11_000, 12_000, null, '就是楼下的管家'),
  said(12_000, 13_000, null, 'พรุ่งนี้เราจะไปกินข้าวที่ร้านใหม่กัน'),
  said(13_000, 14_000, null, 'Congratulations, Professor Richardson!'),
  said(14_000, 15_000, null, 'Say "cheese"!'),
  said(15_000, 16_000, null, 'Well, it was the butler who did it.'),
];

test.each([
  [3500, '他说：“那出去吃吧。你想吃什么？”', '那出去吃吧。你想吃什么？'],
  [5700, '他说：“那出去吃吧。你想吃什么？”', undefined],
  [3500, '他说：“那出去吃吧。”', undefined],
  [6240, '她说我想吃楼下的饺子', '我想吃楼下的饺子。'],
  [6240, 'She says WE COULD, ALSO, stay in', 'We could also stay in.'],
  [6240, 'He says “fine”', 'Fine!'],
  [9700, 'He says “fine”', 'Fine!'],
  [3500, '他说：“你想吃什么？”', '你想吃什么？'],
  [6240, 'He says “No, thanks.”', 'No, thanks.'],
  [6240, 'He says “it was the butler”', 'it was the butler'],
  [6240, 'He says “butler”', undefined],
  [6240, 'He says “it was the cook”', undefined],
  [6240, '甲：其实凶手就是楼下的管家', '其实凶手就是楼下的管家'],
  [6240, 'A: พรุ่งนี้เราจะไปกินข้าวที่ร้านใหม่กัน', 'พรุ่งนี้เราจะไปกินข้าวที่ร้านใหม่กัน'],
  [6240, "She says 'Congratulations, Professor Richardson!'", 'Congratulations, Professor Richardson!'],
  [6240, 'He says, “Say "cheese"!”', 'Say "cheese"!'],
  [6240, 'He is fine', undefined],
  [6240, '她说：“今晚我不想做饭了。”', undefined],
])('at %i ms, %s quotes the later line %s', (pauseMs, text, line) => {
  expect(laterLineIn([text], DINNER, pauseMs, [])?.line).toBe(line);
});

test('word times say exactly whether a cue has ended', () => {
  const words = [said(0, 1000, null, 'It was'), said(1000, 2000, null, ' the butler.')];
  const cues = [{ ...said(0, 4000, null, 'It was the butler.'), words }];
  const quotes = (pauseMs) => laterLineIn(['It was the butler'], cues, pauseMs, [])?.line;
  expect([quotes(1999), quotes(2000)]).toEqual(['It was the butler.', undefined]);
});

test('word times tell which sentence of a cue is later', () => {
  const words = [said(0, 1000, null, 'Who did it, then?'), said(2000, 3000, null, ' It was the butler.')];
  const cues = [{ ...said(0, 5000, null, 'Who did it, then? It was the butler. Yes.'), words }];
  const quotes = (text) => laterLineIn([text], cues, 1500, [])?.line;
  expect(['Who did it, then?', 'It was the butler'].map(quotes)).toEqual([undefined, 'It was the butler.']);
});

test.each([
  ['man in the red shirt', 'Who? The man in the red shirt?'],
  ['穿红色衣服的女士', '穿红色衣服的女士！'],
  ['Maria', 'Maria, good evening, everyone.'],
])(
  'the context and options made for %s are accepted though someone later says %s',
  async (description, line) => {
    const services = await startEditing(
      { id: 't', pauseMs: 5000 },
      { id: 'q', pauseMs: 3000, task: whoTask() },
    );
    const { call, project, edit } = services;
    replaceSegments(project.db, 1, 'transcript', [
      said(0, 1500, 'S1', 'Good evening, everyone.'),
      said(40_000, 42_000, 'S2', line),
    ]);
    await call('cast.save', { key: 1, description, voices: ['S1'], knownFromMs: 0 });
    const { context } = await call('transcripts.surroundings', {
      key: 1,
      startMs: 0,
      pauseMs: 2000,
      target: null,
    });
    expect(context).toBe(`${description}: Good evening, everyone.`);
    await call('author.create', { key: 1, startMs: 0, pauseMs: 2000, task: project.item('t').task, context });
    const crossing = { speakers: [description, 'host'], statements: ['Good evening, everyone.', 'Hi.'] };
    const { options } = await call('author.crossOptions', { key: 1, ...crossing, seed: 1 });
    await edit('q', { task: { ...whoTask(), options } });
    expect(await found(services, 'later-line')).toEqual([]);
  },
);

test('the context that a transcript gives is never refused, however its lines repeat', () => {
  const phrases = [
    'Yes.',
    'Thank you very much.',
    'He said “not today” again.',
    '好的。',
    '我想吃楼下的饺子。',
  ];
  const line = fc.record({
    text: fc.constantFrom(...phrases),
    voice: fc.constantFrom(null, 'A', 'B'),
    isTimed: fc.boolean(),
  });
  fc.assert(
    fc.property(fc.array(line, { maxLength: 12, size: 'max' }), fc.nat(24_000), (lines, pauseMs) => {
      const cues = lines.map(({ text, voice, isTimed }, index) => {
        const at = (step: number) => 2000 * index + 300 * step;
        const words = text.split(/(?= )/).map((word, step) => said(at(step), at(step + 1), null, word));
        return { ...said(at(0), at(6), voice, text), words: isTimed ? words : undefined };
      });
      const moment = { startMs: 0, pauseMs, target: null };
      const { context } = surroundingsOf({ transcript: cues, turns: [] }, moment, new Map());
      expect(laterLineIn([context], cues, pauseMs, [])).toBeUndefined();
    }),
    { seed: Number(process.env.TURNPOINT_PROPERTY_SEED ?? 1), numRuns: 500 },
  );
});

test('reading about a later line bars the items that it follows, and no others', async () => {
  const { call, project, person } = await startEditing(
    { id: 'q', pauseMs: 3000, task: quoting('It was the butler.') },
    { id: 'before', pauseMs: 4000 },
    { id: 'after', pauseMs: 5000 },
  );
  replaceSegments(project.db, 1, 'transcript', [said(4200, 5000, null, 'It was the butler.')]);
  const barred = () =>
    ['q', 'before', 'after'].filter((id) => isSpoiled(project.db, person('Lead'), project.item(id)));
  await call('audit.run');
  expect(barred()).toEqual([]);
  await call('audit.findings', { rule: 'later-line' });
  expect(barred()).toEqual(['q', 'before']);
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
  ['Host 2 says, “Hello”', ['host 2']],
])('of the people listed after the pause, %s names %j', (option, named) => {
  const from = (knownFromMs) => (description) => ({ id: description, description, knownFromMs });
  const cast = [
    ...['nurse', 'man', 'host 2', 'Dr. Li (C++)', '穿红衣的女士'].map(from(3001)),
    ...['the man in the suit', 'the host'].map(from(3000)),
  ];
  expect(laterPeopleIn(['Who said what?', option], cast, 3000)).toEqual(named);
});
