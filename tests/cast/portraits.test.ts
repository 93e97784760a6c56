import path from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { isSpoiled } from '../../db/blindness.ts';
import { insertItem } from '../../db/items.ts';
import { storePortrait } from '../../db/portraits.ts';
import { openAnnotationView, saveLabel } from '../../electron/services/labelling/annotating.ts';
import { setLabelsNeeded } from '../../electron/services/labelling/records.ts';
import { openPack } from '../../electron/services/packs/open.ts';
import { unwatchedJob } from '../../shared/job.ts';
import { makeNumberedClip } from '../support/clips.ts';
import { scratchFolder } from '../support/files.ts';
import { unpackedText } from '../support/packs.ts';
import { bytesOf } from '../support/portraits.ts';
import { settle } from '../support/practice.ts';
import { addItems, no } from '../support/projects.ts';
import { startServices } from '../support/services.ts';

const video = makeNumberedClip(path.join(scratchFolder(), 'talk.mp4'));
const task = { kind: 'turn', target: 'guest', proposal: null };
const definition = { task, context: '', metadata: {}, importedRow: null };

/** Each portrait of the guest spells the time of its frame. */
const pictureAt = (frameMs) => Buffer.from(`frame at ${frameMs}`);
function portray({ db }, times) {
  for (const frameMs of times) storePortrait(db, 1, { castId: 'guest', frameMs, jpeg: pictureAt(frameMs) });
}
function shownIn(item) {
  const { portrait } = item.cast.find(({ id }) => id === 'guest');
  return portrait ? Number(String(bytesOf(portrait)).split(' ').at(-1)) : null;
}

/** Labels all that is offered, and returns the portrait that came with each item. */
function labelAll(project, personId) {
  const shown = [];
  for (let held; (held = openAnnotationView(project, personId, null).assignment);) {
    shown.push([held.item.id, shownIn(held.item)]);
    saveLabel(project, personId, { id: held.item.id, revision: 1, judgement: no, activeMs: 0 });
  }
  return shown;
}

test('an annotator gets the latest portrait from before the pause that spoils no other item', async () => {
  const { project, client } = await startServices();
  await addItems(project, video, []);
  const personId = client.actor.id;
  // A coarse grid, so that frames often fall exactly on a pause, a start or the end of the 30 s.
  const time = fc.integer({ min: 1, max: 30 }).map((step) => step * 5000);
  const frames = fc.uniqueArray(fc.tuple(time, fc.constantFrom(-1, 0)).map(([at, off]) => at + off));
  const windows = fc.uniqueArray(fc.tuple(time, fc.constantFrom(5000, 20_000)), {
    minLength: 1,
    maxLength: 6,
    selector: ([pauseMs]) => pauseMs,
  });
  const property = fc.property(windows, frames, (pauses, times) =>
    project.db.rehearse(() => {
      const items = pauses
        .map(([pauseMs, length]) => ({
          id: `at ${pauseMs}`,
          pauseMs,
          startMs: Math.max(0, pauseMs - length),
        }))
        .sort((a, b) => a.pauseMs - b.pauseMs);
      for (const item of items) insertItem(project.db, 1, { ...definition, ...item });
      portray(project, times);

      const expected = items.map(({ id, pauseMs }, index) => {
        const seen = items.slice(0, index + 1);
        const open = items.filter(
          (other) => !seen.some((s) => s.pauseMs > other.pauseMs && s.startMs < other.pauseMs + 30_000),
        );
        const allowed = times.filter(
          (at) => at < pauseMs && !open.some((other) => at >= other.pauseMs && at < other.pauseMs + 30_000),
        );
        return [id, allowed.length > 0 ? Math.max(...allowed) : null];
      });
      expect(labelAll(project, personId)).toEqual(expected);
    }),
  );
  await fc.assert(property, { seed: 6, numRuns: 200 });
});

test('a portrait from before the window counts as seen for an item that is made later', async () => {
  const { project, client } = await startServices();
  await addItems(project, video, [{ id: 'first', startMs: 90_000, pauseMs: 95_000 }]);
  portray(project, [20_000]);
  expect(labelAll(project, client.actor.id)).toEqual([['first', 20_000]]);
  await addItems(
    project,
    video,
    [20_000, 20_001].map((pauseMs) => ({ id: `at ${pauseMs}`, pauseMs })),
  );
  const spoiled = (id) => isSpoiled(project.db, client.actor.id, project.item(id));
  expect([spoiled('at 20000'), spoiled('at 20001')]).toEqual([true, false]);
});

test('adjudication and practice show a portrait from before the pause', async () => {
  const { project, call, actAs } = await startServices();
  await addItems(project, video, [{ id: 'one', startMs: 1000, pauseMs: 2000 }]);
  portray(project, [200, 500, 2000]);
  setLabelsNeeded(project, 1);
  settle(project, 'one', no);
  await call('practice.setAside', { id: 'one' });
  expect(shownIn({ cast: await call('cast.atPause', { key: 1, pauseMs: 2000 }) })).toBe(500);
  await actAs('Judge', 'adjudicator');
  expect(shownIn((await call('adjudicate.open', { id: 'one' })).item)).toBe(500);
  await actAs('Learner', 'annotator');
  expect(shownIn((await call('practice.round')).next)).toBeNull();
  expect(shownIn((await call('practice.round', { showing: true })).next)).toBe(500);
});

test('a pack holds only the portraits that its items may show, once each', async () => {
  const { project, call, folder } = await startServices();
  await addItems(project, video, [
    { id: 'a', startMs: 400, pauseMs: 800 },
    { id: 'b', startMs: 1200, pauseMs: 1600 },
    { id: 'c', startMs: 2000, pauseMs: 2400 },
  ]);
  // 1000 follows the pause of "a" and is in no window.
  const times = [100, 200, 1000, 2200, 2400];
  portray(project, times);
  const { packs } = await call('pack.create', { names: ['Remote'], folder: path.join(folder, 'out') });
  const text = await unpackedText(packs[0].file);
  const copiesOf = (frameMs) => text.split(`"${pictureAt(frameMs).toString('base64')}"`).length - 1;
  expect(times.map(copiesOf)).toEqual([0, 1, 0, 1, 0]);

  const { project: opened } = await openPack(packs[0].file, path.join(folder, 'opened'), unwatchedJob);
  expect(labelAll(opened, opened.pack.personId)).toEqual([
    ['a', 200],
    ['b', 200],
    ['c', 2200],
  ]);
  opened.close();
});
