import path from 'node:path';
import { expect, test } from 'vitest';
import { deleteUndoneAssignments } from '../../db/assignments.ts';
import { handOutForPack } from '../../electron/services/assignment/hand-out.ts';
import { makeNumberedClip } from '../support/clips.ts';
import { scratchFolder } from '../support/files.ts';
import { addItems, no, yes } from '../support/projects.ts';
import { startServices } from '../support/services.ts';

const video = makeNumberedClip(path.join(scratchFolder(), 'clip.mp4'), { seconds: 1 });

async function start() {
  const services = await startServices();
  await services.actAs('A', 'annotator');
  const personId = services.client.actor!.id;
  const add = (id: string, startMs: number, pauseMs: number) =>
    addItems(services.project, video, [{ id, startMs, pauseMs }]);
  const pack = () => handOutForPack(services.project, personId).map(({ id }) => id);
  await add('early', 0, 10_000);
  return { ...services, personId, add, pack };
}

test('a second pack holds only new items, and with none it replaces what is still out', async () => {
  const { add, pack, call, actAs } = await start();
  await actAs('Lead', 'lead');
  const planned = async () => (await call('pack.plan')).annotators.find(({ name }) => name === 'A');
  expect(pack()).toEqual(['early']);
  await add('far', 90_000, 99_000);
  expect(await planned()).toMatchObject({ items: 1, repeats: false });
  expect(pack()).toEqual(['far']);
  expect(await planned()).toMatchObject({ items: 2, repeats: true });
  expect(pack()).toEqual(['early', 'far']);
});

test('an item that was reassigned but is still in a pack keeps later ones out of the next, while it needs labels', async () => {
  const { add, pack, project, personId } = await start();
  pack();
  deleteUndoneAssignments(project.db, personId);
  await add('late', 0, 20_000);
  expect(pack()).not.toContain('late');
  project.db.run("UPDATE items SET state = 'validated' WHERE id != 'late'");
  expect(pack()).toEqual(['late']);
});

test('a label given at home locks once a pack shows what came next', async () => {
  const { add, pack, call } = await start();
  await call('annotate.open', { id: null });
  const label = { id: 'early', revision: 1, activeMs: 0 };
  await call('annotate.save', { ...label, judgement: no });
  await add('late', 0, 20_000);
  expect(pack()).toEqual(['late']);
  await expect(call('annotate.save', { ...label, judgement: yes() })).rejects.toThrow('locked');
});
