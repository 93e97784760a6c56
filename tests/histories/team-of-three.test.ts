// Long random histories of a team of exactly three, judged by a model of who was shown what.
import path from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { allItems } from '../../db/items.ts';
import { labelsOfItem } from '../../db/labels.ts';
import { listPeople } from '../../db/people.ts';
import { consensusOfItem } from '../../electron/services/labelling/records.ts';
import { makeNumberedClip } from '../support/clips.ts';
import { scratchFolder } from '../support/files.ts';
import { Lab } from './lab.ts';
import { spoilersAmong, type Form } from './model.ts';

const RUNS = Number(process.env.TURNPOINT_PROPERTY_RUNS ?? 8);
const SEED = Number(process.env.TURNPOINT_PROPERTY_SEED ?? 1);
const TEAM = [0, 1, 2];
const videos = [0, 1].map((index) =>
  makeNumberedClip(path.join(scratchFolder(), `${index}.mp4`), { seconds: 62 + index, rate: 2 }),
);

const WEIGHTS = {
  author: 3,
  edit: 2,
  minorEdit: 3,
  sendBack: 2,
  reveal: 1,
  takeInformed: 2,
  assign: 1,
  reassign: 1,
  open: 1,
  label: 4,
  correct: 2,
  pack: 4,
  labelAway: 6,
  correctAway: 3,
  return: 5,
  merge: 4,
  settleForks: 1,
  backUp: 1,
  restore: 1,
};

// Few places, so that pauses often meet, and windows begin exactly at the edge of the 30 s.
const form = fc
  .tuple(fc.nat(3), fc.integer({ min: 1, max: 6 }), fc.constantFrom(2000, 10_000), fc.boolean())
  .map(([video, place, lengthMs, isWho]): Form => {
    const pauseMs = place * 10_000;
    return {
      video: Number(video === 0),
      startMs: pauseMs - lengthMs,
      pauseMs,
      wording: isWho ? 'one' : null,
    };
  });
const step = fc.record({
  act: fc.constantFrom(...Object.entries(WEIGHTS).flatMap(([act, weight]) => Array(weight).fill(act))),
  person: fc.nat(2),
  pick: fc.nat(99),
  count: fc.integer({ min: 1, max: 3 }),
  form,
});
const history = fc.tuple(
  fc.array(form, { minLength: 3, maxLength: 4 }),
  fc.array(step, { minLength: 80, maxLength: 80 }),
);

async function take(lab: Lab, { act, person, pick, count, form }) {
  const id = lab.idAt(pick);
  if (act === 'author' || id === undefined) return lab.author(form);
  const { wording, pauseMs } = lab.model.present(id);
  const pack = lab.packs[person][pick % lab.packs[person].length];
  const label = (place) => {
    for (let left = count; left > 0; left--) lab.work(person, place, null, Number(pick % 5 === 0));
  };
  const rewords = wording && count === 1;
  const window = { startMs: form.startMs, pauseMs: form.pauseMs };
  const nudged = Math.round(pauseMs / 1000) * 1000 + (pick % 3) * 100 - 100;
  const acts = {
    edit: () => lab.edit(id, rewords ? { wording: `${wording} more` } : window, false),
    minorEdit: () => lab.edit(id, rewords ? { wording: `${wording}!` } : { pauseMs: nudged }, true),
    sendBack: () => lab.sendBack(id),
    reveal: () => lab.reveal(person, id),
    takeInformed: () => lab.takeInformed(),
    assign: () => lab.assign(count),
    reassign: () => lab.reassign(person),
    open: () => lab.work(person, lab.here(person), null, null),
    label: () => label(lab.here(person)),
    correct: () => lab.correct(person, lab.here(person), pick),
    pack: () => lab.pack(person, pick),
    labelAway: () => pack && label(pack),
    correctAway: () => pack && lab.correct(person, pack, pick),
    return: () => pack && lab.returnLabels(pack),
    merge: () => lab.returns.length > 0 && lab.merge([lab.returns.at(-1 - (pick % lab.returns.length))!]),
    settleForks: () => lab.settleForks(pick),
    backUp: () => lab.backUp(),
    restore: () => lab.restore(pick),
  };
  await acts[act]();
}

const met = { blind: 0, informed: 0, keptByMinorEdit: 0, fromPack: 0, refusedReturn: 0, stranded: 0 };

function checkLabelsInForce({ project, model }: Lab) {
  expect(listPeople(project.db)).toHaveLength(4);
  for (const item of allItems(project.db)) {
    const { labels } = consensusOfItem(project, item);
    const present = model.present(item.id);
    const people = new Set(labels.map(({ activeMs }) => model.given[activeMs].person));
    expect([people.size, item.labelCount], 'nobody counts twice').toEqual([labels.length, labels.length]);
    for (const { activeMs, informed } of labels) {
      const { item: id, form, sights, inPack } = model.given[activeMs];
      const name = `label ${activeMs} on ${item.id}`;
      expect(id, name).toBe(item.id);
      expect(model.items.get(item.id), name).toContainEqual(form);
      if (!informed)
        expect(spoilersAmong(sights, form.video, Math.min(form.pauseMs, present.pauseMs)), name).toEqual([]);
      met[informed ? 'informed' : 'blind']++;
      if (form.pauseMs !== present.pauseMs || form.wording !== present.wording) met.keptByMinorEdit++;
      if (inPack) met.fromPack++;
    }
  }
}

/** With no exclusion and no ruling on fewer labels, which would make it too easy. */
async function finish(lab: Lab) {
  const isOpen = () => allItems(lab.project.db).some(({ labelCount }) => labelCount < 3);
  for (let round = 0; round === 0 || (round < 4 && isOpen()); round++) {
    for (const person of TEAM)
      for (const pack of lab.packs[person]) {
        while (lab.work(person, pack, null, 0));
        await lab.returnLabels(pack);
      }
    if (lab.returns.length > 0) await lab.merge(lab.returns.splice(0));
    await lab.settleForks(round);
    met.stranded += (await lab.takeInformed()).repaired;
    await lab.assign(null);
    for (const person of TEAM) while (lab.work(person, lab.here(person), null, 0));
    for (const person of TEAM) await lab.pack(person, round);
    checkLabelsInForce(lab);
  }
  for (const { id, labelCount, state } of allItems(lab.project.db)) {
    expect(labelCount, id).toBe(3);
    if (state !== 'validated') await lab.accept(id);
    expect(lab.project.item(id).state).toBe('validated');
  }
}

function checkNoReturnedLabelIsLost({ project, model, packs, refused }: Lab) {
  const storedIn = ({ db }) =>
    allItems(db).flatMap(({ key }) => labelsOfItem(db, key).map((l) => l.activeMs));
  const merged = new Set(storedIn(project));
  const lost = packs.flat().flatMap((pack) => storedIn(pack.project).filter((label) => !merged.has(label)));
  expect(lost.filter((label) => !refused.has(model.given[label].item))).toEqual([]);
  met.refusedReturn += lost.length;
}

test(
  'whatever a team of three does, labels count where they were given, and every item can be finished',
  async () => {
    const property = fc.asyncProperty(history, async ([forms, steps]) => {
      const lab = await Lab.open(videos);
      try {
        for (const first of forms) await lab.author(first);
        await lab.backUp();
        for (const next of steps) {
          await take(lab, next);
          checkLabelsInForce(lab);
        }
        await finish(lab);
        checkNoReturnedLabelIsLost(lab);
      } finally {
        lab.close();
      }
    });
    await fc.assert(property, { seed: SEED, numRuns: RUNS, endOnFailure: true });
    for (const [kind, count] of Object.entries(met)) expect(count, kind).toBeGreaterThan(0);
  },
  RUNS * 60_000,
);
