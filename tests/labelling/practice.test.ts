import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { isSpoiled } from '../../db/blindness.ts';
import { insertItem } from '../../db/items.ts';
import { ensureCastMember } from '../../db/cast.ts';
import { insertSource } from '../../db/sources.ts';
import { EMPTY_DRAFT } from '../../renderer/common/answers.ts';
import { setLabelsNeeded } from '../../electron/services/labelling/records.ts';
import type { Judgement } from '../../shared/labels.ts';
import { settle } from '../support/practice.ts';
import { flag, no, yes } from '../support/projects.ts';
import { startServices } from '../support/services.ts';

const who: Judgement = { kind: 'who', answer: 'B', visibility: 'visible' };

/** Items are `[id, pause in seconds, settled answer]`, each 10 s long. Those with one first letter share a video. */
async function projectWith(...items: [string, number, Judgement?][]) {
  const services = await startServices();
  const { project, folder, client } = services;
  const { db } = project;
  setLabelsNeeded(project, 1);
  const sources = new Map<string, number>();
  function add(id: string, seconds: number, answer?: Judgement) {
    const name = id[0]!;
    if (!sources.has(name)) {
      const file = path.join(folder, name);
      fs.writeFileSync(file, name);
      const video = { hash: name, name, path: file, size: 1, modifiedMs: fs.statSync(file).mtimeMs };
      sources.set(name, insertSource(db, { ...video, durationMs: 600_000, hasAudio: true }));
      for (const member of ['host', 'guest']) ensureCastMember(db, sources.get(name)!, member);
    }
    insertItem(db, sources.get(name)!, {
      id,
      startMs: (seconds - 10) * 1000,
      pauseMs: seconds * 1000,
      task:
        answer?.kind === 'who'
          ? { kind: 'who', intervalStartMs: null, question: 'Who?', options: [...'abcd'], proposal: null }
          : { kind: 'turn', target: 'guest', proposal: null },
      context: '',
      metadata: {},
      importedRow: null,
    });
    if (answer) settle(project, id, answer);
  }
  for (const item of items) add(...item);
  return {
    ...services,
    add,
    answer: (id: string, judgement: Judgement) =>
      services.call('practice.answer', { id, revision: 1, judgement }),
    spoiled: (id: string) => isSpoiled(db, client.actor!.id, project.item(id)),
  };
}

test('picking gives a mix, and passes over what is unsettled or would spoil another item', async () => {
  const { call } = await projectWith(
    ['a-no', 10, no],
    ['a-twin', 10, no],
    ['b-no', 10, no],
    ['c-yes', 10, yes()],
    ['d-who', 10, who],
    ['e-open', 10],
    ['e-yes', 20, yes()],
  );
  const ids = async () => (await call('practice.plan')).items.map(({ id }) => id);
  expect(await call('practice.pick', { count: 3 })).toBe(3);
  expect(await ids()).toEqual(['a-no', 'c-yes', 'd-who']);
  expect(await call('practice.pick', { count: 9 })).toBe(1);
  await expect(call('practice.pick', { count: 1 })).rejects.toThrow('No more items');
  await call('practice.remove', { id: 'c-yes' });
  expect(await ids()).toEqual(['a-no', 'd-who', 'b-no']);
});

test('an item is refused exactly when it reaches into the 30 s after a pause that needs labels', async () => {
  const { call } = await projectWith(
    ['a-open', 100],
    ['a-before', 99, no],
    ['a-same', 100, yes()],
    ['a-inside', 139, no],
    ['a-beyond', 140, no],
  );
  expect((await call('practice.plan')).candidates).toEqual(['a-before', 'a-beyond']);
  for (const id of ['a-same', 'a-inside'])
    await expect(call('practice.setAside', { id })).rejects.toThrow('still need labels: a-open');
  await expect(call('practice.setAside', { id: 'a-open' })).rejects.toThrow('no settled answer');
  for (const id of ['a-before', 'a-beyond']) await call('practice.setAside', { id });
  expect((await call('practice.plan')).items).toHaveLength(2);
});

test('feedback follows the answer, is recorded as seen, and makes no label', async () => {
  const { call, actAs, answer, spoiled, project } = await projectWith(
    ['a-late', 20, no],
    ['a-early', 10, yes('The reference.')],
    ['b-who', 30, who],
  );
  await call('practice.pick', { count: 3 });
  const before = await call('items.list', {});
  await actAs('New', 'annotator');
  const round = await call('practice.round');
  expect(round).toMatchObject({ next: { id: 'a-early' }, waiting: 3, answered: [] });
  expect(JSON.stringify(round)).not.toContain('The reference.');
  await expect(answer('a-late', no)).rejects.toThrow('not your next');
  await expect(answer('a-early', who)).rejects.toThrow('does not fit');
  expect(spoiled('a-early')).toBe(false);

  expect(await answer('a-early', no)).toMatchObject({
    settled: { intervene: true, reference: 'The reference.' },
    marks: [
      { question: 'speaker', matched: true },
      { question: 'intervene', matched: false },
    ],
  });
  expect(spoiled('a-early')).toBe(true);
  expect(project.db.all('SELECT start_ms, end_ms FROM exposures')).toContainEqual({
    start_ms: 0,
    end_ms: 10_001,
  });
  await expect(answer('a-early', yes())).rejects.toThrow('not your next');
  await answer('a-late', no);
  expect((await answer('b-who', flag)).marks.map(({ matched }) => matched)).toEqual([false, false]);
  expect((await call('practice.round')).next).toBeNull();

  await actAs('Lead', 'lead');
  expect((await call('practice.plan')).people.at(-1)).toEqual({
    name: 'New',
    waiting: 0,
    answered: 3,
    matched: 1,
  });
  expect(await call('items.list', {})).toEqual(before);
  expect(project.db.count('SELECT count(*) AS count FROM labels')).toBe(3);
});

test('an item that stops being validated leaves the round and its summary', async () => {
  const { call, actAs, answer, project } = await projectWith(['a', 10, no], ['b', 20, no]);
  await call('practice.pick', { count: 2 });
  await actAs('New', 'annotator');
  await answer('a', no);
  setLabelsNeeded(project, 2);
  expect(await call('practice.round')).toEqual({ next: null, waiting: 0, answered: [] });
  await expect(answer('b', no)).rejects.toThrow('not your next');
});

test('an item is withheld while it would spoil one that came later, or a correction in hand', async () => {
  const { call, actAs, add, answer } = await projectWith(['a-practice', 20, no]);
  await call('practice.setAside', { id: 'a-practice' });
  add('a-open', 10);
  expect((await call('practice.plan')).items[0]!.spoils).toEqual(['a-open']);
  await actAs('New', 'annotator');
  const waiting = async () => (await call('practice.round')).waiting;
  expect(await waiting()).toBe(0);
  await expect(answer('a-practice', no)).rejects.toThrow('not your next');
  await expect(call('practice.clip', { id: 'a-practice' })).rejects.toThrow('not your next');

  await call('annotate.open', { id: null });
  await call('annotate.save', { id: 'a-open', revision: 1, judgement: no, activeMs: 0 });
  expect(await waiting()).toBe(1);
  await call('annotate.saveDraft', { id: 'a-open', revision: 1, draft: EMPTY_DRAFT });
  expect(await waiting()).toBe(0);
});

test('nobody practises on an item that they labelled', async () => {
  const { call, actAs } = await projectWith(['a', 10, no]);
  await call('practice.setAside', { id: 'a' });
  await actAs('Lead', 'annotator');
  expect((await call('practice.round')).waiting).toBe(0);
});
