import path from 'node:path';
import { expect, test } from 'vitest';
import { isSpoiled } from '../../db/blindness.ts';
import { decisionsOfItem } from '../../db/decisions.ts';
import { appendLabel, labelsOfItem } from '../../db/labels.ts';
import { recordLabel, refreshState, setLabelsNeeded } from '../../electron/services/labelling/records.ts';
import { findPersonNamed, savePerson } from '../../electron/services/project/people.ts';
import { MEDIA_PATH } from '../../shared/bridge.ts';
import type { ItemReview } from '../../shared/commands/adjudication.ts';
import type { MajorityOutcome } from '../../shared/commands/bulk-rulings.ts';
import type { Letter } from '../../shared/items.ts';
import type { Judgement, Speaker, Visibility } from '../../shared/labels.ts';
import { caveatsOf } from '../../shared/release/record.ts';
import { cliJson, runCli } from '../support/cli.ts';
import { frameNumbers, makeNumberedClip } from '../support/clips.ts';
import { scratchFolder } from '../support/files.ts';
import { addItems, flag, no, yes, type TestItem } from '../support/projects.ts';
import { NO, releasedItems, settle } from '../support/releases.ts';
import { joinAs, startServices } from '../support/services.ts';

const video = makeNumberedClip(path.join(scratchFolder(), 'talk.mp4'));
const SPLIT = [no, no, yes()];
const YESES = [yes('One.'), yes('Two.'), yes('Three.')];
const whoTask = {
  kind: 'who',
  question: 'Who spoke?',
  options: ['a', 'b', 'c', 'd'],
  intervalStartMs: null,
  proposal: { answer: 'A' },
} as const;
const who = (answer: Letter, visibility: Visibility | null = 'visible'): Judgement => ({
  kind: 'who',
  answer,
  visibility,
});
const by = (speaker: Speaker | null, said = no) => ({ ...said, speaker }) as Judgement;
const stranger = by({ kind: 'other', description: 'a waiter' });
const leftOf = ({ left }: MajorityOutcome) =>
  Object.fromEntries(left.map(({ reason, ids }) => [reason, ids]));
const seenIn = ({ item, labels, replaces }: ItemReview) => ({
  id: item.id,
  revision: item.revision,
  replaces,
  saw: labels.map(({ id }) => id),
});

/** Items with these labels, and the lead signed in. */
async function start(labels: Record<string, Judgement[]>, more: Record<string, Partial<TestItem>> = {}) {
  const services = await startServices();
  const { project, call } = services;
  const items = Object.entries(labels).map(([id, [first]]) => ({
    id,
    pauseMs: 1000,
    ...(first?.kind === 'who' && { task: whoTask }),
    ...more[id],
  }));
  await addItems(project, video, items as TestItem[]);
  const people = [1, 2, 3, 4].map((n) =>
    savePerson(project, { name: `Annotator ${n}`, roles: ['annotator'] }),
  );
  const label = (id: string, judgement: Judgement, index: number) =>
    recordLabel(project, project.item(id), {
      personId: people[index]!.id,
      judgement,
      origin: 'app',
      activeMs: 0,
      informed: false,
    });
  project.db.write(() => {
    for (const [id, said] of Object.entries(labels)) said.forEach((one, index) => label(id, one, index));
  });
  const preview = (ids: string[] | null = null, except: string[] = []) =>
    call('majority.preview', { ids, except });
  return {
    ...services,
    label,
    preview,
    acceptAll: async (reason = '') =>
      call('majority.accept', { previewId: (await preview()).previewId, reason }),
    states: () => Object.keys(labels).map((id) => project.item(id).state),
    decisions: (id: string) => decisionsOfItem(project.db, project.item(id).key),
  };
}

test('the preview rules on nothing, and says why each item is left; accepting does what it said', async () => {
  const labels = {
    split: SPLIT,
    mixed: [who('B', 'occluded'), who('B', 'visible'), who('B', 'visible'), who('C', 'visible')],
    unasked: [by(null), by(null), by(null, yes())],
    three: [who('A'), who('B'), who('C')],
    even: [no, no, yes(), yes()],
    unseen: [who('A'), who('A', 'occluded'), who('A', 'off-screen')],
    mostlyYes: [no, yes(), yes()],
    allYes: YESES,
    waiter: [stranger, stranger, no],
    flagged: [no, no, flag],
    forked: [...SPLIT, no],
    stale: SPLIT,
    short: [no, flag],
    agreed: [no, no, no],
  };
  const { project, call, label, preview, decisions } = await start(labels);
  settle(project, 'stale', NO);
  label('stale', no, 2);
  const forked = project.item('forked');
  const twin = labelsOfItem(project.db, forked.key).find(
    ({ judgement }) => judgement.kind === 'turn' && !judgement.intervene,
  )!;
  appendLabel(project.db, forked.key, { ...twin, id: 'twin', judgement: yes() }, forked.pauseMs);
  refreshState(project, forked);

  const { previewId, ...promised } = await preview(Object.keys(labels));
  expect(promised.accepted).toEqual({
    total: 3,
    againstProposal: 1,
    rows: [
      {
        id: 'mixed',
        answer: 'B',
        votes: 3,
        labels: 4,
        againstProposal: true,
        alsoSplit: { question: 'visibility', votes: 3 },
      },
      { id: 'split', answer: 'no', votes: 2, labels: 3, againstProposal: false },
      { id: 'unasked', answer: 'no', votes: 2, labels: 3, againstProposal: false },
    ],
  });
  expect(leftOf(promised)).toEqual({
    tie: ['three', 'even', 'unseen'],
    reference: ['mostlyYes', 'allYes'],
    newSpeaker: ['waiter'],
    flagged: ['flagged'],
    fork: ['forked'],
    stale: ['stale'],
    tooFew: ['short'],
    settled: ['agreed'],
  });
  expect(decisions('split')).toEqual([]);
  const knows = (id: string) => isSpoiled(project.db, findPersonNamed(project, 'Lead')!.id, project.item(id));
  expect(['split', 'mostlyYes', 'short'].map(knows)).toEqual([true, true, false]);

  expect(await call('majority.accept', { previewId, reason: '' })).toEqual({ ...promised, batch: 1 });
  expect(Object.keys(labels).filter((id) => decisions(id).at(-1)?.majorityBatch)).toEqual([
    'split',
    'mixed',
    'unasked',
  ]);
  expect(decisions('mixed')).toMatchObject([
    {
      ruling: who('B', 'visible'),
      saw: labelsOfItem(project.db, project.item('mixed').key).map(({ id }) => id),
    },
  ]);
  expect(decisions('split')[0]!.ruling).toEqual({ ...NO, speaker: { kind: 'cast', id: 'host' } });
});

test('history, Quality and the release tell a majority ruling from one that was looked at', async () => {
  const { project, call, preview } = await start({ bulk: SPLIT, single: SPLIT });
  await call('majority.accept', { previewId: (await preview(null, ['single'])).previewId, reason: 'Pilot.' });
  settle(project, 'single', NO);
  expect((await call('adjudicate.history', { id: 'bulk' })).revisions[0]!.acts).toMatchObject([
    { byMajority: true },
  ]);
  expect((await call('adjudicate.open', { id: 'single' })).decision).toMatchObject({ byMajority: false });
  expect((await call('quality.report')).byMajority).toEqual({ n: 1, ids: ['bulk'] });
  const [bulk, single] = (await releasedItems(project)).map(({ settled }) => settled);
  expect(bulk).toMatchObject({ how: 'adjudicated', by_majority: true, reason: 'Pilot.' });
  expect(caveatsOf(bulk!)).toEqual(['bulk-majority']);
  expect(single).not.toHaveProperty('by_majority');
});

test('what changes between preview and confirm is left, and a second confirm does nothing', async () => {
  const services = await start({
    same: SPLIT,
    corrected: SPLIT,
    added: SPLIT,
    taken: SPLIT,
    tied: [no, no, yes(), yes()],
  });
  const { call, label, preview, decisions } = services;
  const other = await joinAs(services, 'Judge', 'adjudicator');
  const outdated = await preview();
  const { previewId } = await preview();
  label('corrected', yes('Reworded.'), 2);
  label('added', no, 3);
  label('tied', no, 3);
  const theirs = await other.call('majority.preview', { ids: ['taken'] });
  await other.call('majority.accept', { previewId: theirs.previewId, reason: '' });

  await expect(call('majority.accept', { previewId: outdated.previewId, reason: '' })).rejects.toThrow(
    'no longer open',
  );
  const [first, second] = await Promise.all(
    [1, 2].map(() => call('majority.accept', { previewId, reason: '' })),
  );
  expect(first).toMatchObject({ batch: 2, accepted: { rows: [{ id: 'same' }] } });
  expect(leftOf(first!)).toEqual({ changed: ['corrected', 'added', 'taken'], tie: ['tied'] });
  expect(second).toMatchObject({ batch: null, accepted: { total: 0 } });
  expect(['same', 'corrected', 'added', 'taken', 'tied'].map((id) => decisions(id).length)).toEqual([
    1, 0, 0, 1, 0,
  ]);
});

test('a failure part of the way through leaves no ruling', async () => {
  const { project, acceptAll, states } = await start({ a: SPLIT, b: SPLIT });
  project.db.sqlite
    .exec(`CREATE TRIGGER fail BEFORE INSERT ON decisions WHEN new.item_key = ${project.item('b').key}
    BEGIN SELECT raise(ABORT, 'disk trouble'); END`);
  await expect(acceptAll()).rejects.toThrow('disk trouble');
  expect(states()).toEqual(['disputed', 'disputed']);
});

test('undoing appends, and leaves alone what has been ruled on or sent back since', async () => {
  const { project, call, label, acceptAll, states, decisions } = await start({
    plain: SPLIT,
    stale: SPLIT,
    restored: SPLIT,
    excluded: SPLIT,
    sentBack: SPLIT,
  });
  await acceptAll();
  const seen = async (id: string) => seenIn(await call('adjudicate.open', { id }));
  label('stale', no, 3);
  for (const id of ['restored', 'excluded']) settle(project, id, { kind: 'exclude' });
  await call('adjudicate.undo', await seen('restored'));
  await call('adjudicate.sendBack', { ...(await seen('sentBack')), reason: 'Again.' });
  expect(await call('majority.batches')).toMatchObject([{ batch: 1, name: 'Lead', total: 5, inForce: 3 }]);

  expect(await call('majority.undo', { batch: 1 })).toEqual({ undone: 3, untouched: 2 });
  expect(states()).toEqual(['disputed', 'disputed', 'disputed', 'excluded', 'labelling']);
  const [ruling, withdrawal] = decisions('plain');
  expect(withdrawal).toMatchObject({
    replaces: ruling!.id,
    ruling: { kind: 'withdrawn' },
    majorityBatch: null,
  });
  expect(await call('majority.batches')).toEqual([]);

  expect(await acceptAll()).toMatchObject({ batch: 2, accepted: { total: 3 } });
  expect(await call('majority.undo', { batch: 1 })).toEqual({ undone: 0, untouched: 5 });
  await expect(call('majority.undo', { batch: 3 })).rejects.toThrow('no batch 3');
});

test('an annotator who adjudicates is recorded as such, and a batch outlasts the app', async () => {
  const { project, call, actAs, acceptAll, decisions } = await start({
    a: SPLIT,
    b: SPLIT,
    c: [no, yes(), yes()],
  });
  await call('people.save', {
    ...findPersonNamed(project, 'Annotator 1')!,
    roles: ['annotator', 'adjudicator'],
  });
  await actAs('Annotator 1', 'adjudicator');
  await acceptAll();
  expect(decisions('a')).toMatchObject([{ byAnnotator: true }]);
  await call('project.close');

  const majority = (...args: string[]) => cliJson('majority', project.folder, ...args);
  expect(await majority('--batches')).toMatchObject([{ batch: 1, name: 'Annotator 1', inForce: 2 }]);
  expect(await majority('--undo', '1')).toEqual({ undone: 2, untouched: 0 });
  expect(await majority()).toMatchObject({
    batch: null,
    accepted: [{ id: 'a' }, { id: 'b' }],
    left: [{ id: 'c', reason: 'reference' }],
  });
  const refused = await runCli(['majority', project.folder, '--accept', '--items', 'a,nope']);
  expect(refused).toMatchObject({ code: 1, stderr: expect.stringContaining('nope') });
  expect(await majority('--accept', '--items', 'a')).toMatchObject({ batch: 2, accepted: [{ id: 'a' }] });
});

test('the fast queue ascends within a video, comes round to skipped items, and keeps what was agreed', async () => {
  const { call, decisions } = await start(
    { late: YESES, early: YESES, middle: YESES.map((said) => by(null, said)), split: SPLIT },
    { late: { pauseMs: 3000 }, middle: { pauseMs: 2000 } },
  );
  const keep = (review: ItemReview | null, reference: string) =>
    call('fastQueue.keep', { ...seenIn(review!), reference });
  const first = await call('fastQueue.open', { id: null });
  expect(first).toMatchObject({
    review: { item: { id: 'early' } },
    waiting: 3,
    earlierId: null,
    laterId: 'middle',
  });
  expect(first.review!.labels.map(({ name }) => name)).toEqual([null, null, null]);

  const middle = await keep((await call('fastQueue.open', { id: 'middle' })).review, 'Mine.');
  expect(middle.next).toMatchObject({ review: { item: { id: 'late' } }, waiting: 2, earlierId: 'early' });
  const late = await keep(middle.next.review, 'Two.');
  expect(late.next).toMatchObject({ review: { item: { id: 'early' } }, laterId: null });
  expect((await keep(late.next.review, 'One.')).next).toMatchObject({ review: null, waiting: 0 });
  expect(decisions('middle')).toMatchObject([
    { ruling: { speaker: null, reference: 'Mine.' }, majorityBatch: null },
  ]);
  expect(decisions('late')).toMatchObject([
    { ruling: { speaker: { id: 'host' }, intervene: true, reference: 'Two.' } },
  ]);
  expect(await call('adjudicate.undo', middle.undo)).toEqual({ state: 'needs-reference' });
});

test('the fast queue refuses an item that has changed, been ruled on, is disputed or lacks labels', async () => {
  const { project, call, label } = await start({ a: YESES, b: YESES, c: YESES, split: [yes(), yes(), no] });
  const [a, b, c, split] = await Promise.all(
    ['a', 'b', 'c', 'split'].map(async (id) => ({
      ...seenIn(await call('adjudicate.open', { id })),
      reference: 'One.',
    })),
  );
  label('a', yes('Better.'), 0);
  await call('fastQueue.keep', b);
  for (const input of [a, b, split])
    await expect(call('fastQueue.keep', input)).rejects.toThrow('changed while');
  setLabelsNeeded(project, 4);
  await expect(call('fastQueue.keep', c)).rejects.toThrow('changed while');
  expect((await call('fastQueue.open', { id: 'c' })).review).toBeNull();
});

test('the next clip is preloaded unless it gives the open item away, and counts as seen once it opens', async () => {
  const { project, call, client } = await start(
    { a: YESES, twin: YESES, later: YESES },
    { later: { pauseMs: 3000 } },
  );
  const knows = (id: string) => isSpoiled(project.db, findPersonNamed(project, 'Lead')!.id, project.item(id));
  const { review } = await call('fastQueue.open', { id: null });
  const preloaded = await call('fastQueue.preload', { after: 'a' });
  expect(['a', 'twin'].map(knows)).toEqual([true, false]);
  const { next } = await call('fastQueue.keep', { ...seenIn(review!), reference: 'One.' });
  expect(next.clip!.url).toBe(preloaded!.url);
  expect(knows('twin')).toBe(true);

  expect(await call('fastQueue.preload', { after: 'twin' })).toBeNull();
  expect(knows('later')).toBe(false);
  const { clip } = await call('fastQueue.open', { id: 'later' });
  expect(frameNumbers(client.grants.resolve(clip!.url.slice(MEDIA_PATH.length))!).at(-1)).toBe(74);
  expect(knows('later')).toBe(true);
});
