import { expect, test } from 'vitest';
import { recordExposure } from '../../db/blindness.ts';
import { allItems, insertItem } from '../../db/items.ts';
import { handOutForPack } from '../../electron/services/assignment/hand-out.ts';
import { upcomingItems } from '../../electron/services/labelling/annotating.ts';
import { recordLabel } from '../../electron/services/labelling/records.ts';
import { describeMessage } from '../../shared/problem.ts';
import { cliJson, runCli } from '../support/cli.ts';
import { no } from '../support/projects.ts';
import { addAnnotators, addWindows, nested } from '../support/schedule.ts';
import { startServices } from '../support/services.ts';

async function team(names: string, sources: Record<string, number>) {
  const services = await startServices();
  const { project, call } = services;
  for (const [name, count] of Object.entries(sources)) addWindows(project, name, nested(count).toReversed());
  const people = addAnnotators(project, names);
  return {
    ...services,
    people,
    assign: (batch: number | null, annotators = people, preview = false) =>
      call('assignment.assign', { annotators, batch, preview }),
    offers: (person: string) => upcomingItems(project, person, 999).map(({ id }) => id),
    label: (personId: string, id: string) =>
      recordLabel(project, project.item(id), { personId, judgement: no, origin: 'app', activeMs: 0 }),
  };
}

const range = (counts: number[]) => Math.max(...counts) - Math.min(...counts);

test.each(['ABC', 'ABCD', 'ABCDEF', 'ABCDEFG'])(
  'batches give each item three of %s, evenly',
  async (names) => {
    const { people, assign, offers } = await team(names, { v: 20, w: 17 });
    for (const batch of [5, 1, 11, null]) {
      const plan = await assign(batch);
      expect(plan).toMatchObject({ items: batch ?? 20, short: [] });
      expect(range(plan.shares.map(({ items }) => items))).toBeLessThanOrEqual(1);
      expect(range(people.map((person) => offers(person).length))).toBeLessThanOrEqual(1);
    }
    const holders = Map.groupBy(people.flatMap(offers), (id) => id);
    expect([...holders.values()].map(({ length }) => length)).toEqual(Array(37).fill(3));
    for (const one of people)
      for (const other of people) expect(offers(one).some((id) => offers(other).includes(id))).toBe(true);
  },
);

test('a batch takes the earliest pauses, its places are kept from others, and a preview changes nothing', async () => {
  const { people, project, assign, offers, call } = await team('ABCD', { v: 3, w: 2 });
  const chosen = people.slice(0, 3);
  const preview = await assign(3, chosen, true);
  expect(await call('assignment.overview')).toEqual({ workloads: [], openItems: 5 });
  expect(await assign(3, chosen)).toEqual(preview);
  expect(offers(people[0]).sort()).toEqual(['v-1', 'v-2', 'w-1']);
  expect(offers(people[3]).sort()).toEqual(['v-3', 'w-2']);

  for (const person of chosen) handOutForPack(project, person);
  expect(await assign(null, chosen)).toMatchObject({ items: 2, short: [] });
});

test('labels in force count, and an item that lacks people says why', async () => {
  const { people, project, assign, label } = await team('ABCD', { v: 1, w: 1 });
  const [a, b, c] = people;
  label(a, 'v-1');
  label(a, 'w-1');
  for (const person of [b, c])
    recordExposure(project.db, person, project.item('w-1').sourceKey, { startMs: 0, endMs: 1001 });
  const { shares, short } = await assign(null);
  expect(shares.map(({ items }) => items)).toEqual([0, 1, 1, 1]);
  expect(short).toMatchObject([{ id: 'w-1', missing: 1 }]);
  expect(short[0].reasons.map(describeMessage).join()).toMatch(/^A has labelled it,B has seen.*,C has seen/);
});

test('a place is open again once its item is spoiled for its holder', async () => {
  const { people, project, assign, offers } = await team('ABCD', { v: 1 });
  await assign(null);
  expect(offers(people[3])).toEqual([]);
  recordExposure(project.db, people[0], project.item('v-1').sourceKey, { startMs: 0, endMs: 5000 });
  expect((await assign(null)).shares.map(({ items }) => items)).toEqual([0, 0, 0, 1]);
});

test("a leaver's undone work is passed on, their labels stay, and a late one still counts", async () => {
  const { people, project, assign, offers, label, call } = await team('ABCD', { v: 3 });
  const [a, b, , d] = people;
  await assign(null, people.slice(0, 3));
  handOutForPack(project, a);
  label(a, 'v-1');
  await call('people.save', { id: a, name: 'A', roles: [] });
  await call('assignment.reassign', { from: a, annotators: [b], preview: true });
  expect((await call('assignment.overview')).workloads).toContainEqual({
    personId: a,
    assigned: 3,
    done: 1,
    outstanding: 2,
    inPack: 2,
  });
  expect(await call('assignment.reassign', { from: a, annotators: people, preview: false })).toMatchObject({
    items: 2,
    short: [],
  });
  expect(offers(d)).toEqual(['v-2', 'v-3']);
  label(a, 'v-2');
  expect(['v-1', 'v-2', 'v-3'].map((id) => project.item(id).labelCount)).toEqual([1, 1, 0]);
  await expect(assign(null)).rejects.toThrow('A is not an annotator');
});

test('nobody is assigned an item that their pack spoils', async () => {
  const { people, project, assign } = await team('AB', { v: 2 });
  const [a] = people;
  handOutForPack(project, a);
  const first = allItems(project.db)[0];
  insertItem(project.db, first.sourceKey, { ...first, id: 'earlier', pauseMs: first.pauseMs - 500 });
  const { items, short } = await assign(null, [a]);
  expect(items).toBe(0);
  expect(short.flatMap(({ reasons }) => reasons.map(describeMessage))).toContainEqual(
    expect.stringMatching(/A has had a pack/),
  );
});

test('the command line assigns and reassigns by name, and a refusal adds nobody', async () => {
  const { project, client } = await team('A', { v: 4 });
  const { folder } = project;
  const refused = await runCli(['assign', folder, '--annotators', 'X,,Y']);
  expect(refused).toMatchObject({ code: 1, stderr: expect.stringContaining('cannot be a name') });
  expect(client.session().project!.people).toHaveLength(2);
  expect(await cliJson('assign', folder, '--annotators', 'a, B,C', '--batch', '2')).toEqual({
    items: 2,
    added: ['B', 'C'],
    shares: ['A', 'B', 'C'].map((name) => ({ name, items: 2 })),
    short: [],
  });
  const { short } = await cliJson('reassign', folder, '--from', 'C');
  expect(short[1]).toEqual({ id: 'v-2', missing: 1, reasons: ['A has it already', 'B has it already'] });
});
