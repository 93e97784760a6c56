import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { isSpoiled } from '../../db/blindness.ts';
import { addPanel, appendToRun } from '../../electron/services/evaluation/run-folder.ts';
import { loadRun } from '../../electron/services/results/load-run.ts';
import type { BlindResponse, RatingView } from '../../shared/commands/rating.ts';
import { scoreOutcomes } from '../../shared/evaluation/metrics.ts';
import { judgeKeysOf } from '../../shared/evaluation/run.ts';
import { turnRow } from '../support/benchmark-rows.ts';
import { scratchFolder, writeJson } from '../support/files.ts';
import { startModelServer } from '../support/model-server.ts';
import { addItems } from '../support/projects.ts';
import { startServices } from '../support/services.ts';
import { writeSmallDataset } from '../support/small-dataset.ts';

/** A project and a dataset of yes items, whose targets are "guest 0" and so on. */
async function withDataset(items: number) {
  const services = await startServices();
  const { call, project } = services;
  const dataset = scratchFolder();
  const rows = Array.from({ length: items }, (_, index) => turnRow(`${index}`, { target: `guest ${index}` }));
  writeJson(path.join(dataset, 'level_2/annotations.json'), rows);

  async function run(model: string) {
    const { name } = await call('evaluation.start', { dataset, provider: 'baseline', model });
    return path.join(project.folder, 'runs', name);
  }

  /** Returns every desk that was shown. */
  async function rateAll(scoreOf: (shown: BlindResponse) => 0 | 25 | 50 | 75 | 100) {
    const desks: RatingView[] = [await call('rating.open')];
    for (let shown; (shown = desks.at(-1)!.current);)
      desks.push(await call('rating.save', { token: shown.token, score: scoreOf(shown) }));
    return desks;
  }
  return { ...services, run, rateAll };
}

async function quality(folder: string) {
  const { outcomes, primaryPanel } = await loadRun(folder);
  const { qGold, qEns } = scoreOutcomes(outcomes, judgeKeysOf(primaryPanel)).how;
  return { qGold, qEns };
}

test('people alone give QGold and QEns, and a response that runs share is rated once', async () => {
  const { run, rateAll, call, actAs } = await withDataset(2);
  const [yes, no] = [await run('always-yes'), await run('always-no')];
  const desks = await rateAll(({ target }) => (target === 'guest 0' ? 100 : 50));
  expect(desks.map(({ rated, total }) => `${rated}/${total}`)).toEqual(['0/2', '1/2', '2/2']);
  expect(await quality(yes)).toEqual({ qGold: 75, qEns: 75 });
  expect(await quality(no)).toEqual({ qGold: 75, qEns: null });

  const { position, token } = desks.find(({ current }) => current?.target === 'guest 1')!.current!;
  expect((await call('rating.show', { position })).current).toMatchObject({ token, score: 50 });
  await call('rating.save', { token, score: 0 });
  expect(await quality(yes)).toEqual({ qGold: 50, qEns: 50 });

  const later = await run('always-yes');
  expect(await call('rating.open')).toMatchObject({ rated: 2, current: null });
  expect(await quality(later)).toEqual({ qGold: 50, qEns: 50 });

  await actAs('Second', 'adjudicator');
  const { current } = await call('rating.open');
  expect(current!.score).toBeNull();
  await call('rating.save', { token: current!.token, score: 100 });
  expect(await quality(yes), 'a rater who has not finished leaves it undefined').toEqual({
    qGold: null,
    qEns: null,
  });
  await rateAll(() => 100);
  expect(await quality(yes)).toEqual({ qGold: 75, qEns: 75 });
});

test('each rater has an order of their own, which is the same each time', async () => {
  const { run, call, actAs } = await withDataset(16);
  await run('always-yes');
  async function orderOf(name: string) {
    await actAs(name, 'adjudicator');
    const { total } = await call('rating.open');
    const desks = await Promise.all(
      Array.from({ length: total }, (_, position) => call('rating.show', { position })),
    );
    return desks.map(({ current }) => current!.target);
  }
  const [first, second] = [await orderOf('First'), await orderOf('Second')];
  expect(second).not.toEqual(first);
  expect(second.toSorted()).toEqual(first.toSorted());
  expect(await orderOf('First')).toEqual(first);
});

test('a rater never gets a model, a run or another score, and is not offered the item to label', async () => {
  const { call, actAs, rateAll, project, client } = await withDataset(1);
  const dataset = writeSmallDataset(scratchFolder());
  const server = await startModelServer(
    ({ task, model }) => ({ who: 'C', when: 'YES', how: `Line ${model.at(-1)}.`, judge: '75' })[task],
  );
  for (const model of ['SECRET-1', 'SECRET-2']) {
    const judgesFile = server.judgesFile(['SECRET-a', 'SECRET-b', 'SECRET-c']);
    await call('evaluation.start', {
      dataset: dataset.folder,
      provider: 'openai',
      model,
      baseUrl: server.baseUrl,
      judgesFile,
      tasks: ['how'],
    });
  }
  await server.close();
  writeJson(path.join(project.folder, 'runs/SECRET-damaged/manifest.json'), {});
  await addItems(project, dataset.video, [{ id: '1', pauseMs: 1000 }]);

  await actAs('Rater', 'adjudicator');
  const isRuledOut = () => isSpoiled(project.db, client.actor!.id, project.item('1'));
  expect(isRuledOut()).toBe(false);
  const desks = await rateAll(() => 0);
  expect(isRuledOut()).toBe(true);
  const shown = desks.flatMap(({ current }) => current ?? []);
  expect(shown.map(({ target, response }) => `${target}: ${response}`).sort()).toEqual([
    'baker: Line 1.',
    'baker: Line 2.',
    'pilot: Line 1.',
    'pilot: Line 2.',
  ]);
  expect(desks[0]!.leftOut).toBe(1);
  expect(JSON.stringify(desks, (key, value) => (key === 'token' ? '' : value))).not.toMatch(/SECRET|75/);

  await actAs('Labeller', 'annotator');
  await expect(call('rating.open')).rejects.toMatchObject({ data: { code: 'system.forbidden' } });
});

test('a rating that cannot be saved says so without naming the run, and stays unrated', async () => {
  const { run, call } = await withDataset(1);
  const folder = await run('always-yes');
  const { token } = (await call('rating.open')).current!;
  fs.renameSync(folder, `${folder}-moved`);
  const { data } = await call('rating.save', { token, score: 50 }).catch((error) => error);
  expect(data.code).toBe('rating.notSaved');
  expect(JSON.stringify(data)).not.toContain('always');
  expect((await call('rating.show', { position: null })).rated).toBe(0);

  fs.renameSync(`${folder}-moved`, folder);
  // As a kill in the middle of a write leaves it.
  fs.appendFileSync(path.join(folder, 'log.jsonl'), '{"type":"judg');
  await call('rating.save', { token, score: 50 });
  expect(await quality(folder)).toEqual({ qGold: 50, qEns: 50 });
});

const judgesOf = async (folder: string) =>
  (await loadRun(folder)).primaryPanel?.judges.map(({ name }) => name);

/** As version 0.1.0 stored a rating: by name alone. */
async function rateByName(folder: string, ratings: [judge: string, id: string, score: number][]) {
  await addPanel(folder, { id: 'people', kind: 'people', judges: ratings.map(([name]) => ({ name })) });
  for (const [judge, id, score] of ratings)
    await appendToRun(folder, { type: 'judgement', panel: 'people', judge, id, text: null, score });
}

test('a rater who is renamed stays one judge, and whoever takes their old name is another', async () => {
  const { run, rateAll, call, actAs, client } = await withDataset(2);
  const first = await run('always-yes');
  await rateByName(first, [['Lead', '0', 100]]);
  await call('people.save', { ...client.actor!, name: 'Ann' });
  expect(await judgesOf(first)).toEqual(['Ann']);
  expect((await rateAll(() => 50)).map(({ rated }) => rated)).toEqual([1, 2]);
  const second = await run('always-yes');
  await call('rating.open');
  for (const folder of [first, second]) {
    expect(await judgesOf(folder)).toEqual(['Ann']);
    expect(await quality(folder)).toEqual({ qGold: 75, qEns: 75 });
  }

  await actAs('Lead', 'adjudicator');
  expect((await rateAll(() => 25))[0]).toMatchObject({ rated: 0 });
  expect(await judgesOf(first)).toEqual(['Ann', 'Lead']);
  expect(await quality(first)).toEqual({ qGold: 50, qEns: 50 });
});

test('a rater who was renamed since the backup is one judge after a restore', async () => {
  const { run, rateAll, call, client } = await withDataset(1);
  const folder = await run('always-yes');
  const { name } = await call('backups.make');
  await call('people.save', { ...client.actor!, name: 'Ann' });
  await rateAll(() => 100);
  await call('backups.restore', { name });
  await expect(call('rating.show', { position: 0 })).rejects.toMatchObject({
    data: { code: 'rating.notOpen' },
  });
  expect(await call('rating.open')).toMatchObject({ rated: 1 });
  expect(await judgesOf(folder)).toEqual(['Ann']);
});

test('a rater whom an earlier version split in two is joined by taking the old name again', async () => {
  const { run, call, client } = await withDataset(2);
  const folder = await run('always-yes');
  await rateByName(folder, [
    ['Ann', '0', 100],
    ['Lead', '1', 50],
  ]);
  for (const name of ['Ann', 'Lead']) await call('people.save', { ...client.actor!, name });
  expect(await judgesOf(folder)).toEqual(['Lead']);
  expect(await quality(folder)).toEqual({ qGold: 75, qEns: 75 });
});
