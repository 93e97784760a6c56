import { expect, test } from 'vitest';
import { startEditing, whoTask } from '../support/editing.ts';

const answer = { kind: 'who', answer: 'B', visibility: 'visible' };

async function validated() {
  const services = await startEditing(
    { id: 'q', pauseMs: 3000, task: whoTask() },
    { id: 't', pauseMs: 4000 },
  );
  services.label('q', undefined, answer);
  services.label('t');
  const current = async (id) => (await services.call('adjudicate.history', { id })).revisions[0];
  const informed = async (id) => (await current(id)).labels.map((label) => label.informed);
  return { ...services, current, informed };
}

const withOptions = (...options) => ({ task: { ...whoTask(), options } });

test('a corrected typo keeps the item validated, is in its history, and can be undone', async () => {
  const { edit, project, current, informed, call } = await validated();
  const change = withOptions('one', 'two', 'three!', 'four');
  expect(await edit('q', { ...change, dryRun: true })).toMatchObject({ voidedLabels: 3, couldBeMinor: 1 });
  expect(await edit('q', { ...change, minor: true })).toMatchObject({
    items: 1,
    revised: 0,
    voidedLabels: 0,
  });
  expect(project.item('q')).toMatchObject({ ...change, revision: 1, state: 'validated', labelCount: 3 });
  expect((await current('q')).acts).toMatchObject([{ kind: 'edit', isMinor: true, parts: ['options'] }]);
  expect(await informed('q')).toEqual([false, false, false]);

  await call('author.undo');
  expect(project.item('q')).toMatchObject({ task: whoTask(), state: 'validated' });
});

test('a pause that moves earlier makes the labels informed, until it moves back', async () => {
  const { edit, informed, project } = await validated();
  expect(await edit('t', { pauseMs: 3750, minor: true })).toMatchObject({ informedLabels: 3 });
  expect([project.item('t').state, await informed('t')]).toEqual(['validated', [true, true, true]]);
  await edit('t', { pauseMs: 4000, minor: true });
  expect(await informed('t')).toEqual([false, false, false]);
});

test('small moves cannot add up to a large one', async () => {
  const { edit, informed } = await validated();
  await edit('t', { pauseMs: 4250, minor: true });
  expect(await informed('t')).toEqual([false, false, false]);
  await expect(edit('t', { pauseMs: 4251, minor: true })).rejects.toThrow('within 250 ms');
});

test('another target or order of options is no minor edit', async () => {
  const { edit, project } = await validated();
  const task = { kind: 'turn', target: 'host', proposal: null };
  await expect(edit('t', { task, minor: true })).rejects.toThrow('Another target');
  await expect(edit('q', { ...withOptions('two', 'one', 'three', 'four'), minor: true })).rejects.toThrow(
    'another letter',
  );
  expect(['q', 't'].map((id) => project.item(id).labelCount)).toEqual([3, 3]);
});

test('many items take one minor edit, all or none', async () => {
  const { bulk, call, project } = await validated();
  const shift = (ms) => call('items.edit', { match: {}, change: { kind: 'shift', ms }, minor: true });
  await expect(shift(300)).rejects.toThrow('250 ms');
  expect(await shift(100)).toMatchObject({ items: 2, revised: 0 });
  expect(project.item('q')).toMatchObject({ pauseMs: 3100, state: 'validated' });
  expect(await bulk({ kind: 'shift', ms: 100 })).toMatchObject({ revised: 2, voidedLabels: 6 });
});

test('an adjudicator can edit an item, and an annotator cannot', async () => {
  const { actAs, edit, project } = await validated();
  await actAs('J', 'adjudicator');
  await edit('q', { task: whoTask('Who is speaking?'), minor: true });
  expect(project.item('q')).toMatchObject({ state: 'validated', task: { question: 'Who is speaking?' } });
  await actAs('A', 'annotator');
  await expect(edit('q', { task: whoTask('Who?'), minor: true })).rejects.toThrow(/role|may not|cannot/i);
});

test('options that change places are noticed through small changes of wording, and crossed ones can be corrected', async () => {
  const crossed = (verb, man = 'The man in red') =>
    [man, 'The woman in blue'].flatMap((who) => ['hello', 'goodbye'].map((line) => `${who} ${verb} ${line}`));
  const { edit } = await startEditing({ id: 'q', pauseMs: 3000, ...withOptions(...crossed('says')) });
  const minor = (options) => edit('q', { ...withOptions(...options), minor: true });
  const [a, b, c, d] = crossed('said');
  for (const order of [
    [c, b, a, d],
    [b, a, c, d],
    [b, c, a, d],
  ])
    await expect(minor(order)).rejects.toThrow('another letter');
  expect(await minor(crossed('said', 'The man in the red coat'))).toMatchObject({ items: 1, revised: 0 });
});
