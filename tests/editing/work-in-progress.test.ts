// Edits and withdrawals while people are at work on the items, here or in a pack.
import { expect, test } from 'vitest';
import { isSpoiled } from '../../db/blindness.ts';
import { ensureCastMember } from '../../db/cast.ts';
import { EMPTY_DRAFT } from '../../renderer/common/answers.ts';
import { handOutForPack } from '../../electron/services/assignment/hand-out.ts';
import { editItem } from '../../electron/services/authoring/edit.ts';
import { previewRelease } from '../../electron/services/release/contents.ts';
import { startEditing } from '../support/editing.ts';
import { no } from '../support/projects.ts';
import { returnedLabel, returnFile, returnOf } from '../support/returns.ts';
import { releasedItems } from '../support/releases.ts';

async function start(...items) {
  const services = await startEditing(...items);
  const { project, call, actAs, person, client } = services;
  const leadId = client.actor!.id;
  return {
    ...services,
    /** As from a second window, so that whoever is signed in stays so. */
    editAside: (id, change) => project.db.write(() => editItem(project, leadId, id, change)),
    pack: (name) => handOutForPack(project, person(name)).map(({ id, revision }) => `${id}@${revision}`),
    merge: async (name, labels) =>
      (await call('merge.apply', { paths: [await returnFile(returnOf(project, name, labels))] }))[0],
    async offerTo(name) {
      await actAs(name, 'annotator');
      const { assignment } = await call('annotate.open', { id: null });
      await actAs('Lead', 'lead');
      return assignment?.item.id;
    },
  };
}

test('a screen that was open during an edit saves nothing onto the new window, and its draft and preload lapse', async () => {
  const { call, actAs, client, project, editAside } = await start(
    { id: 'a', pauseMs: 1000 },
    { id: 'b', pauseMs: 1000, startMs: 500 },
  );
  await actAs('A', 'annotator');
  await call('annotate.open', { id: null });
  await call('annotate.saveDraft', { id: 'a', revision: 1, draft: { ...EMPTY_DRAFT, watched: true } });
  const token = (await call('annotate.preload'))!.url.split('/').at(-1)!;
  editAside('a', { pauseMs: 3000 });
  editAside('b', { pauseMs: 2000 });
  const save = (id, revision) => call('annotate.save', { id, revision, judgement: no, activeMs: 0 });
  await expect(save('a', 1)).rejects.toThrow('has changed');
  await expect(save('a', 2)).rejects.toThrow('not open to you');
  expect(project.item('a').labelCount).toBe(0);

  expect(await call('annotate.open', { id: null })).toMatchObject({
    clip: null,
    assignment: { item: { id: 'b', durationMs: 1500 } },
  });
  expect(client.grants.resolve(token)).toBeFalsy();
  expect((await save('b', 2)).assignment).toMatchObject({ item: { id: 'a', revision: 2 }, draft: null });
});

test('whoever saw or was sent the longer window is not given the shorter one', async () => {
  const { label, edit, pack, offerTo } = await start({ id: 'a', pauseMs: 4000 });
  await offerTo('A');
  label('a', ['A']);
  pack('B');
  expect(await edit('a', { pauseMs: 3000 })).toMatchObject({ voidedLabels: 1, barredPeople: 1, packed: 1 });
  expect([await offerTo('A'), await offerTo('B'), await offerTo('C')]).toEqual([undefined, undefined, 'a']);
  expect(pack('B')).toEqual([]);
  await edit('a', { pauseMs: 4500 });
  expect([await offerTo('A'), pack('B')]).toEqual(['a', ['a@3']]);
});

test('a return from before an edit loses no label, and records the window that was handed out', async () => {
  const { project, person, edit, pack, merge } = await start({ id: 'a', pauseMs: 3000 });
  const id = ensureCastMember(project.db, 1, 'waiter', 2500);
  pack('A');
  await edit('a', { pauseMs: 2000 });
  const labels = [returnedLabel('a', { ...no, speaker: { kind: 'cast', id } })];
  expect(await merge('A', labels)).toMatchObject({ added: 1, outdated: ['a'], unplaced: [] });
  expect(project.db.all('SELECT start_ms, end_ms FROM exposures WHERE person_id = ?', person('A'))).toEqual([
    { start_ms: 0, end_ms: 3000 },
  ]);
  expect(project.item('a').labelCount).toBe(0);
});

test('an edit keeps assignments, and is not undone for someone who has since seen past the old pause', async () => {
  const { call, project, person, edit, pack, offerTo } = await start({ id: 'a', pauseMs: 2000 });
  await call('assignment.assign', { annotators: [person('A')], batch: null, preview: false });
  pack('A');
  await edit('a', { pauseMs: 3000 });
  expect(project.db.all('SELECT revision FROM assignments')).toEqual([{ revision: 1 }, { revision: 2 }]);
  expect(await offerTo('A')).toBe('a');
  await expect(call('author.undo')).rejects.toThrow('seen past its pause');
  expect(project.item('a').pauseMs).toBe(3000);
});

test('an edited practice item leaves the round, and whoever practised on it cannot label it', async () => {
  const { call, actAs, project, person, label, edit } = await start({ id: 'a', pauseMs: 2000 });
  label('a');
  await call('practice.setAside', { id: 'a' });
  await actAs('D', 'annotator');
  await call('practice.answer', { id: 'a', revision: 1, judgement: no });
  await actAs('Lead', 'lead');
  await edit('a', { pauseMs: 3000 });
  expect(isSpoiled(project.db, person('D'), project.item('a'))).toBe(true);
  expect(
    (await call('practice.plan')).people.filter(({ waiting, answered }) => waiting + answered > 0),
  ).toEqual([]);
});

test('the items of a removed source are nowhere, still take returns, and come back with their labels', async () => {
  const { call, project, person, label, pack, merge, offerTo } = await start(
    { id: 'done', pauseMs: 1000 },
    { id: 'open', pauseMs: 2000 },
    { id: 'gone', pauseMs: 3000 },
  );
  label('done');
  await call('practice.setAside', { id: 'done' });
  await call('items.withdraw', { match: { ids: ['gone'] } });
  expect(pack('A')).toEqual(['open@1']);
  const whereabouts = async () => ({
    status: (({ items, labels }) => [items, labels])(await call('project.overview')),
    listed: (await call('items.list', {})).total,
    released: [(await releasedItems(project)).length, previewRelease(project).validated.turn],
    practised: (await call('practice.plan')).items.length,
    spotChecks: (await call('adjudicate.queue', { queue: null })).counts['spot-check'],
    assigned: (await call('assignment.assign', { annotators: [person('E')], batch: null, preview: true }))
      .items,
  });
  const before = await whereabouts();
  expect(before).toEqual({
    status: [2, 3],
    listed: 2,
    released: [1, 1],
    practised: 1,
    spotChecks: 1,
    assigned: 1,
  });

  expect(await call('sources.remove', { key: 1 })).toMatchObject({
    withdrawn: 2,
    voidedLabels: 3,
    packed: 1,
  });
  expect(await whereabouts()).toEqual({
    status: [0, 0],
    listed: 0,
    released: [0, 0],
    practised: 0,
    spotChecks: 0,
    assigned: 0,
  });
  expect([await offerTo('D'), pack('A'), pack('D')]).toEqual([undefined, [], []]);
  expect(await merge('A', [returnedLabel('open', no)])).toMatchObject({ added: 1, unplaced: [] });

  const status = async () => (await call('sources.list', {})).rows[0].status;
  await call('sources.restore', { key: 1 });
  expect(await whereabouts()).toEqual({ ...before, status: [2, 4] });
  expect((await call('items.list', { withdrawn: true })).rows).toMatchObject([{ id: 'gone' }]);
  await call('author.undo');
  expect(await status()).toBe('removed');
  await call('items.restore', { match: { ids: ['gone'] } });
  expect(await status()).not.toBe('removed');
});
