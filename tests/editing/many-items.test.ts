import { expect, test } from 'vitest';
import { editInBulk } from '../../electron/services/authoring/edit.ts';
import { atOnce, runSteps } from '../../electron/services/work/steps.ts';
import { undoEdit } from '../../electron/services/authoring/undo.ts';
import { withdrawItems } from '../../electron/services/authoring/withdraw.ts';
import { itemMatchSchema } from '../../shared/commands/items.ts';
import { range } from '../support/clips.ts';
import { startEditing } from '../support/editing.ts';
import { flag } from '../support/projects.ts';

const ids = range(0, 520).map((index) => `t${index}`);
const start = () => startEditing(...ids.map((id, index) => ({ id, pauseMs: 1000 + index })));

test('a long bulk edit reports progress, and a cancel takes all of it back', async () => {
  const { project, person } = await start();
  const controller = new AbortController();
  const change = { kind: 'metadata', field: 'topic', value: 'soup' } as const;
  const editor = person('A');
  const steps = (writing) => editInBulk(writing, editor, itemMatchSchema.parse({}), change);
  const report = ({ step }) => step === 'writing' && controller.abort();
  const job = { signal: controller.signal, report };
  await expect(project.writeInSteps((writing) => runSteps(steps(writing), job))).rejects.toThrow('aborted');
  expect(project.item('t0').metadata).toEqual({});
});

test('an audit made during a bulk edit is not taken for one of its result', async () => {
  const { project, person, call } = await startEditing(
    { id: 'a', pauseMs: 1000 },
    { id: 'b', pauseMs: 1000 },
  );
  const faults = async () =>
    (await call('audit.run')).filter(({ errors, warnings }) => errors + warnings > 0);
  const editor = person('A');
  await project.writeInSteps(async (writing) => {
    atOnce(withdrawItems(writing, editor, itemMatchSchema.parse({})));
    expect(await faults()).not.toEqual([]);
  });
  expect(await faults()).toEqual([]);
});

test('a queue is read to its end, and a list that is cut short still stands for all its items', async () => {
  const { project, call, label } = await start();
  project.db.write(() => ids.slice(10).forEach((id) => label(id, undefined, flag)));
  const { entries } = await call('adjudicate.queue', { queue: 'flagged', offset: 508 });
  expect(entries.map(({ id }) => id)).toEqual(['t518', 't519']);

  const { labelled } = (await call('quality.report')).annotators[0]!;
  expect(labelled).toMatchObject({ n: 510, ids: ids.slice(10, 210), whole: { total: 510 } });
  const match = { ids: labelled.ids, list: labelled.whole!.name };
  expect(await call('items.withdraw', { match })).toMatchObject({ withdrawn: 510 });
  await expect(call('items.list', { list: 'another' })).rejects.toThrow('no longer open');
});

test('a long undo reports progress, and after a cancel it can still be done', async () => {
  const { project, call, client } = await start();
  await call('items.withdraw', { match: { except: ['t7'] } });
  const left = async () => (await call('items.list', {})).total;
  const controller = new AbortController();
  const job = { signal: controller.signal, report: ({ step }) => step === 'writing' && controller.abort() };
  await expect(
    project.writeInSteps((writing) => runSteps(undoEdit(writing, client.actor!.id), job)),
  ).rejects.toThrow('aborted');
  expect(await left()).toBe(1);
  await call('author.undo');
  expect(await left()).toBe(520);
});

test('a range runs either way over the items that match, and exceptions are not counted', async () => {
  const { call } = await start();
  expect(await call('items.between', { match: {}, from: 't500', to: 't3' })).toEqual(ids.slice(3, 501));
  const match = { search: 't51', except: ['t511'] };
  expect(await call('items.between', { match, from: 't51', to: 't512' })).toEqual(['t51', 't510', 't512']);
  expect((await call('items.list', { except: ['t0', 'unknown'] })).total).toBe(519);
});
