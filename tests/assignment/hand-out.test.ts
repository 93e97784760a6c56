import { expect, test } from 'vitest';
import { insertAssignment } from '../../db/assignments.ts';
import { handOutForPack, nextPack } from '../../electron/services/assignment/hand-out.ts';
import { upcomingItems } from '../../electron/services/labelling/annotating.ts';
import { recordLabel } from '../../electron/services/labelling/records.ts';
import type { Item } from '../../shared/items.ts';
import { no } from '../support/projects.ts';
import { addAnnotators, addWindows, nested } from '../support/schedule.ts';
import { startServices } from '../support/services.ts';

const ids = (items: Item[]) => items.map(({ id }) => id);

test('someone with nothing assigned takes every open item, each time a pack is made', async () => {
  const { project } = await startServices();
  addWindows(project, 'v', nested(3).toReversed());
  const [a, b, c, d] = addAnnotators(project, 'ABCD');
  const all = ['v-1', 'v-2', 'v-3'];
  expect(ids(nextPack(project, d).items)).toEqual(all);
  for (const person of [a, b, c, a]) expect(ids(handOutForPack(project, person))).toEqual(all);
  expect(nextPack(project, d).items).toEqual([]);
  for (const person of [a, d]) expect(upcomingItems(project, person, 9)).toEqual([]);

  addWindows(project, 'w', nested(1));
  expect(ids(upcomingItems(project, a, 9))).toEqual(['w-1']);
  expect(ids(nextPack(project, a).items)).toEqual(['w-1']);
});

test('an item waits while it would spoil work that is out in a pack, or work that waits', async () => {
  const { project } = await startServices();
  addWindows(project, 'v', [
    [0, 10],
    [20, 40],
    [60, 80],
    [200, 210],
  ]);
  const [personId] = addAnnotators(project, 'A');
  const give = (id: string) => insertAssignment(project.db, personId, project.item(id), 'lead');
  give('v-10');
  expect(ids(handOutForPack(project, personId))).toEqual(['v-10']);
  ['v-40', 'v-80', 'v-210'].forEach(give);
  expect(ids(nextPack(project, personId).items)).toEqual(['v-210']);
  expect(upcomingItems(project, personId, 9)).toEqual([]);

  recordLabel(project, project.item('v-10'), { personId, judgement: no, origin: 'app', activeMs: 0 });
  expect(ids(nextPack(project, personId).items)).toEqual(['v-40', 'v-80', 'v-210']);
  expect(ids(upcomingItems(project, personId, 9))).toEqual(['v-40', 'v-80', 'v-210']);
});
