import fs from 'node:fs';
import path from 'node:path';
import { expect, test, vi } from 'vitest';
import { labelsOfItem } from '../../db/labels.ts';
import { ensureCastMember } from '../../db/cast.ts';
import { startingDraft } from '../../renderer/adjudicate/ruling-draft.ts';
import { draftOf } from '../../renderer/common/answers.ts';
import type { ItemReview } from '../../shared/commands/adjudication.ts';
import type { Judgement, Ruling } from '../../shared/labels.ts';
import { makeNumberedClip } from '../support/clips.ts';
import { scratchFolder } from '../support/files.ts';
import { addItems, flag, no, yes, type TestItem } from '../support/projects.ts';
import { startServices } from '../support/services.ts';

const clip = (seconds: number) =>
  makeNumberedClip(path.join(scratchFolder(), 'clip.mp4'), { seconds, rate: 5 });
const video = clip(50);
const accept: Ruling = {
  kind: 'turn',
  speaker: { kind: 'cast', id: 'host' },
  intervene: true,
  reference: 'Yes.',
};

async function start(items: TestItem[] = [{ id: 'one', pauseMs: 1000 }]) {
  const services = await startServices();
  const { call, actAs } = services;
  await addItems(services.project, video, items);
  const save = (id: string, judgement: Judgement) =>
    call('annotate.save', { id, revision: 1, judgement, activeMs: 0 });
  const next = async () => (await call('annotate.open', { id: null })).assignment?.item.id;
  async function labelAll(name: string, judgement: Judgement) {
    await actAs(name, 'annotator');
    const order = [];
    for (let id = await next(); id; id = await next()) {
      await save(id, judgement);
      order.push(id);
    }
    return order;
  }
  const rule = ({ item, labels, replaces }: ItemReview, ruling: Ruling, reason = '') =>
    call('adjudicate.rule', {
      id: item.id,
      revision: 1,
      saw: labels.map(({ id }) => id),
      replaces,
      ruling,
      reason,
    });
  return { ...services, save, next, labelAll, rule, open: () => call('adjudicate.open', { id: 'one' }) };
}

test('each annotator has their own order, ascending within a source, and a fourth gets nothing', async () => {
  const { project, labelAll } = await start(
    [3000, 1000, 2000].map((pauseMs) => ({ id: `same ${pauseMs}`, pauseMs })),
  );
  for (let source = 1; source <= 9; source++)
    await addItems(project, clip(1 + source / 5), [{ id: `other ${source}`, pauseMs: 400 }]);
  const orders = [await labelAll('1', no), await labelAll('2', no), await labelAll('3', no)];
  for (const order of orders) {
    expect(order).toHaveLength(12);
    expect(order.filter((id) => id.startsWith('same'))).toEqual(['same 1000', 'same 2000', 'same 3000']);
  }
  expect(new Set(orders.map(String)).size).toBeGreaterThan(1);
  expect(await labelAll('4', no)).toEqual([]);
});

test('prefixes are cut ahead of the annotator', async () => {
  const { project, actAs, next, call } = await start(
    [1000, 2000, 3000].map((pauseMs) => ({ id: `${pauseMs}`, pauseMs })),
  );
  await actAs('1', 'annotator');
  await next();
  await call('annotate.preload');
  const cached = () =>
    fs.readdirSync(path.join(project.folder, 'cache')).filter((name) => name.endsWith('.mp4'));
  await vi.waitFor(() => expect(cached()).toHaveLength(3), { timeout: 60_000 });
});

test('whoever has seen any of the 30 s after a pause, or the proposal, is not offered the item', async () => {
  const { call, labelAll } = await start([
    { id: 'just clear', pauseMs: 10_000 },
    { id: 'spoiled', pauseMs: 10_001 },
    { id: 'seen', startMs: 40_000, pauseMs: 42_000 },
    { id: 'disclosed', startMs: 140_000, pauseMs: 145_000 },
  ]);
  await call('items.clip', { id: 'seen' });
  await call('items.detail', { id: 'disclosed' });
  expect(await labelAll('Lead', no)).toEqual(['just clear', 'seen']);
});

test('a label locks, and stays in force, once its annotator has seen past the pause', async () => {
  const { labelAll, save, project } = await start([
    { id: 'one', pauseMs: 1000 },
    { id: 'two', pauseMs: 2000 },
  ]);
  await labelAll('1', no);
  await expect(save('one', yes())).rejects.toThrow('locked');
  expect(project.item('one').labelCount).toBe(1);
});

test('a correction is appended and makes the decision stale; saving the same again does not', async () => {
  const { labelAll, actAs, open, rule, save, project } = await start();
  for (const name of ['1', '2', '3']) await labelAll(name, yes());
  await actAs('Judge', 'adjudicator');
  const before = await open();
  expect(before.labels.map(({ name }) => name)).toEqual([null, null, null]);
  expect((await rule(before, accept)).labels.map(({ name }) => name).sort()).toEqual(['1', '2', '3']);

  await actAs('3', 'annotator');
  await save('one', yes());
  expect(project.item('one').state).toBe('validated');
  await save('one', no);
  expect(project.item('one')).toMatchObject({ state: 'stale', labelCount: 3 });
  expect(labelsOfItem(project.db, project.item('one').key)).toHaveLength(4);

  await actAs('Judge', 'adjudicator');
  expect((await open()).decision?.ruling).toEqual(accept);
  await expect(rule(before, accept)).rejects.toThrow('changed while you were reading');
});

test('overruling a majority needs a reason, a described speaker joins the cast, and a ruling can be taken back', async () => {
  const { labelAll, actAs, open, rule } = await start();
  for (const name of ['1', '2']) await labelAll(name, no);
  await labelAll('3', yes());
  await actAs('Judge', 'adjudicator');
  const waiter: Ruling = { ...accept, speaker: { kind: 'other', description: 'waiter' } };
  await expect(rule(await open(), waiter)).rejects.toThrow('Give a reason');
  const ruled = await rule(await open(), waiter, 'The waiter asks her directly.');
  expect(ruled).toMatchObject({ state: 'validated', item: { cast: [{}, {}, { description: 'waiter' }] } });
  expect(await rule(ruled, { kind: 'withdrawn' })).toMatchObject({ state: 'disputed', decision: null });
});

test('an item short of labels can only be excluded, and not by someone who also annotates', async () => {
  const { labelAll, actAs, open, rule, call } = await start();
  await labelAll('1', flag);
  await actAs('Lead', 'adjudicator');
  expect((await call('adjudicate.queue', { queue: 'flagged' })).entries).toEqual([]);
  await expect(open()).rejects.toThrow('only once it has all its labels');
  await actAs('Judge', 'adjudicator');
  await expect(rule(await open(), accept)).rejects.toThrow('accepted only once');
  expect((await rule(await open(), { kind: 'exclude' })).state).toBe('excluded');
});

test('a label that does not fit its item is refused', async () => {
  const { actAs, next, save } = await start();
  await actAs('1', 'annotator');
  await next();
  await expect(save('one', { kind: 'who', answer: 'A', visibility: 'visible' })).rejects.toThrow(
    'does not fit',
  );
  await expect(save('one', yes('  '))).rejects.toThrow('every question needs an answer');
  await expect(save('one', { ...no, speaker: { kind: 'cast', id: 'ghost' } } as Judgement)).rejects.toThrow(
    'not in the cast',
  );
});

test('changing the number of labels needed changes the states', async () => {
  const { labelAll, actAs, call } = await start();
  await labelAll('1', no);
  await actAs('Lead', 'lead');
  await call('project.setLabelsNeeded', { labelsNeeded: 1 });
  expect((await call('project.overview')).states.validated).toBe(1);
});

test("reading a later item's text spoils the earlier ones, even if its clip never loads", async () => {
  const { call, labelAll } = await start([
    { id: 'one', pauseMs: 1000 },
    { id: 'two', pauseMs: 5000 },
  ]);
  await call('items.detail', { id: 'two' });
  expect(await labelAll('Lead', no)).toEqual([]);
});

test('an item does not list someone who joined the cast at a later pause', async () => {
  const { call, actAs, project } = await start();
  ensureCastMember(project.db, project.item('one').sourceKey, 'officer who walks in', 5000);
  await actAs('1', 'annotator');
  expect((await call('annotate.open', { id: null })).assignment?.item).toMatchObject({
    cast: [{ id: 'host' }, { id: 'guest' }],
  });
});

test('an unsaved correction is handed back before any new item', async () => {
  const { call, actAs, next, save } = await start([
    { id: 'one', pauseMs: 1000 },
    { id: 'two', startMs: 40_000, pauseMs: 42_000 },
  ]);
  await actAs('1', 'annotator');
  await save((await next())!, no);
  await call('annotate.saveDraft', { id: 'one', revision: 1, draft: draftOf(yes()) });
  expect(await next()).toBe('one');
  expect((await save('one', no)).assignment?.item.id).toBe('two');
});

test('saving a label again is no change, even after its described speaker joined the cast', async () => {
  const { labelAll, actAs, open, rule, save, project } = await start();
  const speaker = { kind: 'other', description: 'waiter' } as const;
  const label = { ...yes(), speaker } as Judgement;
  for (const name of ['1', '2', '3']) await labelAll(name, label);
  await actAs('Judge', 'adjudicator');
  await rule(await open(), { ...accept, speaker });
  await actAs('1', 'annotator');
  await save('one', label);
  expect(project.item('one').state).toBe('validated');
});

test('an exclusion that a late label made stale still gets its remaining labels', async () => {
  const { labelAll, actAs, open, rule, next, save } = await start();
  await labelAll('1', flag);
  await actAs('2', 'annotator');
  await next();
  await actAs('Judge', 'adjudicator');
  await rule(await open(), { kind: 'exclude' });
  await actAs('2', 'annotator');
  await save('one', no);
  expect(await labelAll('3', no)).toEqual(['one']);
});

test('an annotator is told that an item is back, and not why', async () => {
  const { project, call, actAs } = await startServices();
  await addItems(project, video, [{ id: 'one', pauseMs: 1000 }]);
  async function openAs(name: string) {
    await actAs(name, 'annotator');
    return (await call('annotate.open', { id: null })).assignment;
  }
  expect(await openAs('First')).toMatchObject({ labelledBefore: false });
  await call('annotate.save', { id: 'one', revision: 1, judgement: no, activeMs: 0 });
  await actAs('Judge', 'adjudicator');
  const saw = (await call('adjudicate.open', { id: 'one' })).labels.map((label) => label.id);
  await call('adjudicate.sendBack', { id: 'one', revision: 1, replaces: null, saw, reason: 'SECRET' });

  const again = await openAs('First');
  expect(again).toMatchObject({ labelledBefore: true, label: null });
  expect(JSON.stringify(again)).not.toContain('SECRET');
  expect(await openAs('Second')).toMatchObject({ labelledBefore: false });
});

test.each([
  [['cook', 'cook', 'nurse'], 'cook'],
  [['cook', 'driver', 'nurse'], ''],
])(
  'a ruling on a speaker described as %j starts from %j, whichever label is first',
  async (given, expected) => {
    const { labelAll, actAs, open } = await start();
    for (const [index, description] of given.entries())
      await labelAll(`${index}`, { ...no, speaker: { kind: 'other', description } });
    await actAs('Judge', 'adjudicator');
    const current = await open();
    for (const first of current.labels) {
      const labels = [first, ...current.labels.filter((label) => label !== first)];
      expect(startingDraft({ ...current, labels }).otherSpeaker).toBe(expected);
    }
  },
);
