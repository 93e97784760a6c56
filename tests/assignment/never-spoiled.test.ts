// Judged by the test's own record of what each person was shown, never by the project's.
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { recordExposure } from '../../db/blindness.ts';
import { allItems } from '../../db/items.ts';
import { listPeople } from '../../db/people.ts';
import { handOutForPack } from '../../electron/services/assignment/hand-out.ts';
import { upcomingItems } from '../../electron/services/labelling/annotating.ts';
import { recordLabel } from '../../electron/services/labelling/records.ts';
import { recordReveal } from '../../electron/services/labelling/reveal.ts';
import { sendBack } from '../../electron/services/labelling/send-back.ts';
import { windowOf, type Item, type TimeWindow } from '../../shared/items.ts';
import { no } from '../support/projects.ts';
import { addAnnotators, addWindows } from '../support/schedule.ts';
import { startServices } from '../support/services.ts';

const RUNS = Number(process.env.TURNPOINT_PROPERTY_RUNS ?? 30);
const SEED = Number(process.env.TURNPOINT_PROPERTY_SEED ?? 1);
const ACTS = [
  'assign',
  'reassign',
  'label',
  'label',
  'open',
  'sendBack',
  'reveal',
  'pack',
  'away',
  'return',
] as const;

// Multiples of 5 s, so that windows often begin or end exactly at the edge of the 30 s.
const windows = fc
  .uniqueArray(fc.tuple(fc.integer({ min: 1, max: 8 }), fc.integer({ min: 1, max: 24 })), {
    minLength: 3,
    maxLength: 8,
    selector: ([, pause]) => pause,
  })
  .map((pairs) => pairs.map(([length, pause]) => [Math.max(0, pause - length) * 5, pause * 5] as const));
const step = fc.record({
  act: fc.constantFrom(...ACTS),
  who: fc.nat(4),
  others: fc.subarray([0, 1, 2, 3, 4], { minLength: 2 }),
  pick: fc.nat(99),
  count: fc.integer({ min: 1, max: 4 }),
});

type Sight = TimeWindow & { sourceKey: number };
const sightOf = (item: Item, window = windowOf(item)): Sight => ({ ...window, sourceKey: item.sourceKey });
const spoilers = (sights: Sight[], { sourceKey, pauseMs }: Item) =>
  sights.filter(
    (sight) => sight.sourceKey === sourceKey && sight.endMs > pauseMs && sight.startMs < pauseMs + 30_000,
  );

test('nobody is offered an item whose next 30 s they have seen, here or in a pack', async () => {
  const checked = { here: 0, away: 0, sentBack: 0, withheld: 0 };
  const scenario = fc.tuple(
    fc.array(windows, { minLength: 1, maxLength: 3 }),
    fc.array(step, { minLength: 30, maxLength: 40 }),
  );
  const property = fc.asyncProperty(scenario, async ([sources, steps]) => {
    const { project, call, client } = await startServices();
    project.db.sqlite.pragma('synchronous = OFF');
    sources.forEach((source, index) => addWindows(project, `v${index}`, source));
    const lead = client.actor!;
    const people = addAnnotators(project, 'ABCDE').map((id) => ({
      id,
      seen: [] as Sight[],
      /** A pack cannot be recalled, so it is not judged by reveals made after it left. */
      revealedSincePack: [] as Sight[],
      pack: [] as Item[],
      unreturned: [] as Item[],
    }));

    for (const { act, who, others, pick, count } of steps) {
      const person = people[who];
      const personId = person.id;
      const items = allItems(project.db);
      const item = items[pick % items.length];
      const choice = { annotators: others.map((index) => people[index].id), preview: false };

      if (act === 'assign' || act === 'reassign')
        await call('session.signIn', { personId: lead.id, role: 'lead' });
      if (act === 'assign') await call('assignment.assign', { ...choice, batch: count });
      if (act === 'reassign') await call('assignment.reassign', { ...choice, from: personId });
      if (act === 'sendBack') sendBack(project, lead, item, 'Once more.');
      if (act === 'reveal') {
        const sight = sightOf(item, recordReveal(project, listPeople(project.db)[who + 1], item));
        person.seen.push(sight);
        person.revealedSincePack.push(sight);
      }
      if (act === 'label' || act === 'open') {
        await call('session.signIn', { personId, role: 'annotator' });
        let desk = await call('annotate.open', { id: null });
        for (let left = act === 'label' ? count : 0; desk.assignment; left--) {
          const opened = project.item(desk.assignment.item.id);
          expect(spoilers(person.seen, opened)).toEqual([]);
          person.seen.push(sightOf(opened));
          checked.here++;
          if (opened.revision > 1) checked.sentBack++;
          if (left === 0) break;
          desk = await call('annotate.save', {
            id: opened.id,
            revision: opened.revision,
            judgement: no,
            activeMs: 0,
          });
        }
      }
      if (act === 'away') {
        for (const opened of person.pack.splice(0, count)) {
          const sights = person.seen.filter((sight) => !person.revealedSincePack.includes(sight));
          if (project.item(opened.id).revision === opened.revision)
            expect(spoilers(sights, opened)).toEqual([]);
          person.seen.push(sightOf(opened));
          person.unreturned.push(opened);
          checked.away++;
        }
      }
      // As the manual asks, a person's work so far is merged before their next pack replaces the last.
      if (act === 'return' || act === 'pack') {
        for (const done of person.unreturned.splice(0)) {
          recordExposure(project.db, personId, done.sourceKey, windowOf(done));
          if (project.item(done.id).revision === done.revision)
            recordLabel(project, done, { personId, judgement: no, origin: 'app', activeMs: 0 });
        }
      }
      if (act === 'pack') {
        person.pack = handOutForPack(project, personId);
        person.revealedSincePack = [];
        expect(person.pack.flatMap((packed) => spoilers(person.seen, packed))).toEqual([]);
      }

      for (const { id, seen } of people) {
        expect(upcomingItems(project, id, 99).flatMap((offer) => spoilers(seen, offer))).toEqual([]);
        checked.withheld += items.filter(
          (any) => any.labelCount === 0 && spoilers(seen, any).length > 0,
        ).length;
      }
    }
    client.leave();
  });
  await fc.assert(property, { seed: SEED, numRuns: RUNS, endOnFailure: true });
  for (const [kind, count] of Object.entries(checked)) expect(count, kind).toBeGreaterThan(RUNS / 2);
});
