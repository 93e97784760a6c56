import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { setAuthor } from '../../db/authors.ts';
import { hasExposure, recordExposure } from '../../db/blindness.ts';
import { waitingDrafts } from '../../db/draft-items.ts';
import { liveItems } from '../../db/items.ts';
import { joinSources } from '../../db/sources.ts';
import { makeDrafts } from '../../electron/services/drafting/make.ts';
import { NO_PLAN } from '../../electron/services/drafting/plan.ts';
import { recordLabel } from '../../electron/services/labelling/records.ts';
import { setAsksSpeaker } from '../../electron/services/labelling/speaker-question.ts';
import { savePerson } from '../../electron/services/project/people.ts';
import { openProject } from '../../electron/services/project/project.ts';
import { addSources } from '../../electron/services/sources/add.ts';
import { unwatchedJob } from '../../shared/job.ts';
import { twoTalks } from '../support/drafting.ts';
import { scratchFolder } from '../support/files.ts';
import { cli, cliJson, runCli } from '../support/cli.ts';
import { joinAs, startServices } from '../support/services.ts';

const talks = twoTalks();
const LOOKS = { Ann: 'woman in red', Bashir: 'man with a beard', Chen: 'man in a cap' };
const refusal = (code: string) => ({ data: { code } });

/** Measured by the first project, and copied to the others. */
let cache: string | undefined;

async function startDrafting({ isDescribed = true, wanted = { turn: 6, who: 6 } as object | null } = {}) {
  const services = await startServices();
  const { call, project } = services;
  await addSources(project, { paths: talks, language: 'English' }, unwatchedJob);
  if (cache) fs.cpSync(cache, path.join(project.folder, 'cache'), { recursive: true });
  if (isDescribed)
    for (const key of [1, 2])
      for (const [voice, description] of Object.entries(LOOKS).slice(0, key + 1))
        await call('cast.save', { key, description, voices: [voice] });
  const drafted = wanted && (await call('draftItems.make', wanted));
  if (drafted) cache ??= path.join(project.folder, 'cache');
  const next = async (filter = {}) => (await call('draftItems.queue', filter)).drafts[0]!;
  const waiting = () => waitingDrafts(project.db, { authorId: null }, 10_000);
  async function label(id: string, judgement: object, names = ['A', 'B', 'C']) {
    for (const name of names) {
      const personId = savePerson(project, { name, roles: ['annotator'] }).id;
      recordLabel(project, project.item(id), { personId, judgement, origin: 'app', activeMs: 0 });
    }
  }
  return { ...services, drafted, next, waiting, label };
}

describe('drafting', () => {
  test('makes drafts that start on keyframes, are no items, and outlast a quit', async () => {
    const { project, drafted, waiting, call } = await startDrafting();
    expect(drafted).toEqual({ made: { turn: 6, who: 6 }, dropped: 0, videos: 2, notes: [] });
    expect(waiting().filter(({ startMs }) => startMs % 2000 !== 0)).toEqual([]);
    expect(liveItems(project.db)).toEqual([]);
    const before = waiting();
    await call('project.close');
    const reopened = openProject(project.folder);
    expect(waitingDrafts(reopened.db, { authorId: null }, 100)).toEqual(before);
    reopened.close();
  });

  test('does not double up, whether asked again or by two people at once', async () => {
    const services = await startDrafting();
    const { call, waiting } = services;
    expect(await call('draftItems.make', { turn: 6, who: 6 })).toMatchObject({
      made: { turn: 0, who: 0 },
      notes: [{ code: 'drafts.enough' }],
    });
    const other = await joinAs(services, 'Second', 'lead');
    await Promise.all([call('draftItems.make', { who: 10 }), other.call('draftItems.make', { who: 12 })]);
    const moments = waiting().map(({ sourceKey, task, pauseMs }) => `${sourceKey} ${task.kind} ${pauseMs}`);
    expect([moments.length, new Set(moments).size]).toEqual([18, 18]);
  });

  test('prefers moments that the team has not seen past, and says when it has only others', async () => {
    const { project, call, waiting } = await startDrafting({ wanted: null });
    const team = ['A', 'B', 'C', 'D'].map((name) => savePerson(project, { name, roles: ['annotator'] }));
    const see = (people, key, endMs) =>
      people.forEach(({ id }) => recordExposure(project.db, id, key, { startMs: 0, endMs }));
    see(team.slice(0, 1), 1, 180_000);
    see(team.slice(0, 2), 2, 150_000);
    const seenPast = () => waiting().filter(({ sourceKey, pauseMs }) => sourceKey === 2 && pauseMs < 150_000);

    expect(await call('draftItems.make', { who: 10 })).toMatchObject({ made: { who: 10 }, notes: [] });
    expect(seenPast()).toEqual([]);
    const { notes } = await call('draftItems.make', { who: 500 });
    expect(seenPast().length).toBeGreaterThan(5);
    expect(notes[0]).toMatchObject({ code: 'drafts.seenPast', params: { count: seenPast().length } });
  });

  test('counts the videos marked done among the reasons for falling short', async () => {
    const { call } = await startDrafting({ wanted: null });
    await call('draftItems.setDone', { key: 1, isDone: true });
    expect((await call('draftItems.make', { who: 2 })).notes).toEqual([]);
    expect((await call('draftItems.make', { who: 500 })).notes).toMatchObject([
      { code: 'drafts.fewer.who' },
      { code: 'drafts.doneLeftOut', params: { count: 1 } },
    ]);
  });

  test('fills what the plan lacks within its cap, and says why it falls short', async () => {
    const { call, next } = await startDrafting({ wanted: { who: 2 } });
    await call('draftItems.accept', { id: (await next()).id });
    await call('plan.set', { plan: { ...NO_PLAN, turn: 4, who: 5, languageShares: { 英文: 1 } } });
    expect((await call('draftItems.make', {})).made).toEqual({ turn: 4, who: 3 });
    expect(await call('plan.progress')).toMatchObject({
      kinds: { turn: { items: 0, drafts: 4, wanted: 4 }, who: { items: 1, drafts: 4, wanted: 5 } },
      answers: { yes: { drafts: 2, wanted: 2 }, no: { drafts: 2, wanted: 2 } },
      languages: { en: { items: 1, drafts: 8, wanted: 9 } },
    });

    await call('plan.set', { plan: { ...NO_PLAN, turn: 4, who: 100, perVideo: 10 } });
    const { made, notes } = await call('draftItems.make', {});
    expect(made.who).toBe(11);
    expect(notes).toMatchObject([{ code: 'drafts.capped', params: { missing: 84, cap: 10, count: 2 } }]);
    await call('plan.set', { plan: { ...NO_PLAN, who: 500, perVideo: 400 } });
    expect((await call('draftItems.make', {})).notes).toMatchObject([{ code: 'drafts.fewer.who' }]);
    await call('plan.set', { plan: NO_PLAN });
    expect((await call('draftItems.make', {})).notes).toMatchObject([{ code: 'drafts.emptyPlan' }]);
    expect((await call('plan.progress')).people).toMatchObject({ 1: { drafts: 0 }, 2: { wanted: null } });
    await expect(
      call('plan.set', { plan: { ...NO_PLAN, peopleShares: { 2: 0.7, 3: 0.7 } } }),
    ).rejects.toMatchObject(refusal('plan.peopleOverfull'));
  });

  test('counts an item by its settled answer once it has one, and not once it is withdrawn', async () => {
    const { call, next, label } = await startDrafting({ wanted: { who: 2 } });
    const { id, content } = await next();
    const { itemId } = await call('draftItems.accept', { id });
    await label(itemId, { kind: 'who', answer: content.task.proposal.answer, visibility: 'off-screen' });
    expect((await call('plan.progress')).offScreen.items).toBe(1);
    await call('items.withdraw', { match: { ids: [itemId] } });
    expect((await call('plan.progress')).kinds.who).toEqual({ items: 0, drafts: 1, wanted: null });
  });

  test('leaves the queue as it was when it is cancelled', async () => {
    const { project, waiting } = await startDrafting();
    const controller = new AbortController();
    const job = { signal: controller.signal, report: ({ step }) => step === 'writing' && controller.abort() };
    await expect(makeDrafts(project, { who: 20, authorId: null }, job)).rejects.toThrow(/abort/i);
    expect(waiting()).toHaveLength(12);
  });

  test('leaves out a video that is done, until the mark is taken off', async () => {
    const { call, waiting } = await startDrafting({ wanted: { who: 40 } });
    const before = waiting();
    expect(before.map(({ sourceKey }) => sourceKey)).toContain(1);
    await call('draftItems.setDone', { key: 1, isDone: true });
    expect(await call('draftItems.videos')).toMatchObject([{ isDone: true }, { isDone: false }]);
    expect((await call('draftItems.make', { turn: 8 })).videos).toBe(1);
    expect(new Set(waiting().map(({ sourceKey }) => sourceKey))).toEqual(new Set([2]));
    await call('draftItems.setDone', { key: 1, isDone: false });
    expect(waiting()).toEqual(expect.arrayContaining(before));
  });

  test('names the videos that it cannot use', async () => {
    const { call, project } = await startDrafting({ wanted: null });
    await call('transcripts.undo', { key: 1 });
    project.db.run('UPDATE sources SET path = ? WHERE key = 2', path.join(scratchFolder(), 'gone.mp4'));
    expect((await call('draftItems.make', {})).notes).toMatchObject([
      { code: 'drafts.unread', details: [{ code: 'media.missing', params: { file: 'talk-of-3.mp4' } }] },
      { code: 'drafts.noMore' },
      { code: 'drafts.untranscribed', params: { names: 'talk-of-2.mp4' } },
    ]);
  });

  test('keeps its records when two sources turn out to be one video', async () => {
    const { project, call, next, waiting } = await startDrafting({ wanted: { who: 50 } });
    await call('draftItems.accept', { id: (await next({ key: 2 })).id });
    await call('draftItems.setDone', { key: 2, isDone: true });
    project.db.write(() => joinSources(project.db, 2, 1));
    expect(await call('draftItems.videos')).toMatchObject([{ key: 1, isDone: true }]);
    await call('draftItems.setDone', { key: 1, isDone: false });
    const { outdated } = await call('draftItems.queue', {});
    expect(Math.min(outdated, waiting().length), 'only those of the kept transcript wait').toBeGreaterThan(0);
    expect(await call('draftItems.undo')).toMatchObject({ was: 'accepted' });
  });
});

describe('reviewing', () => {
  test('accepts every draft as it is, as an item in the words of the cast', async () => {
    const { call, next, project, waiting } = await startDrafting({ wanted: { turn: 30, who: 30 } });
    const count = waiting().length;
    expect(count).toBeGreaterThan(40);
    for (let left = count; left > 0; left--) {
      const { id, key, content } = await next({ limit: 1 });
      const item = project.item((await call('draftItems.accept', { id })).itemId);
      expect(item).toMatchObject({ ...content, sourceKey: key, state: 'labelling' });
      expect(JSON.stringify([item.task, item.context])).not.toMatch(/Ann|Bashir|Chen/);
      expect(item.context).not.toBe('');
    }
    expect(await call('draftItems.queue', {})).toMatchObject({
      waiting: 0,
      drafts: [],
      undoable: 'accepted',
    });
  });

  test('makes one item however often a draft is accepted, and loses no adjustment unnoticed', async () => {
    const services = await startDrafting();
    const { call, next, project } = services;
    const other = await joinAs(services, 'Second', 'lead');
    const { id, content } = await next({ kind: 'turn' });
    const adjusted = { ...content, startMs: content.startMs + 100 };
    const replies = await Promise.all([
      call('draftItems.accept', { id, content: adjusted }),
      call('draftItems.accept', { id }),
      other.call('draftItems.accept', { id }),
    ]);
    expect(liveItems(project.db)).toMatchObject([{ id: replies[2].itemId, startMs: adjusted.startMs }]);
    for (const late of [
      other.call('draftItems.accept', { id, content }),
      other.call('draftItems.reject', { id }),
    ])
      await expect(late).rejects.toMatchObject(refusal('drafts.acceptedAlready'));
    expect(await other.call('draftItems.undo')).toBeNull();
  });

  test('remembers rejections, through a change of the transcript too', async () => {
    const { call, waiting } = await startDrafting();
    const rejected = waiting();
    for (const { id } of rejected) await call('draftItems.reject', { id });
    await expect(call('draftItems.accept', { id: rejected[0]!.id })).rejects.toMatchObject(
      refusal('drafts.rejectedAlready'),
    );
    await call('transcripts.edit', { key: 1, edit: { kind: 'shift', ms: 20 } });
    await call('draftItems.make', { turn: 100, who: 100 });
    const isLike = (a, b) =>
      a.sourceKey === b.sourceKey && a.task.kind === b.task.kind && Math.abs(a.pauseMs - b.pauseMs) < 500;
    expect(waiting().length).toBeGreaterThan(20);
    expect(waiting().filter((draft) => rejected.some((old) => isLike(draft, old)))).toEqual([]);
  });

  test('undoes reviews in reverse order, each back to the head of the queue', async () => {
    const { call, next, project, waiting, label } = await startDrafting();
    const [first, second, third] = waiting()
      .slice(-3)
      .map(({ id }) => id);
    const { itemId } = await call('draftItems.accept', { id: first });
    await call('draftItems.reject', { id: second });
    await call('draftItems.accept', { id: third });
    await call('items.edit', {
      match: { ids: [itemId] },
      change: { kind: 'metadata', field: 'light', value: 'dim' },
    });
    for (const [id, was] of [
      [third, 'accepted'],
      [second, 'rejected'],
      [first, 'accepted'],
    ]) {
      expect(await call('draftItems.undo')).toEqual({ id, was });
      expect((await next()).id).toBe(id);
    }
    expect([await call('draftItems.undo'), liveItems(project.db)]).toEqual([null, []]);

    const again = await call('draftItems.accept', { id: first });
    await label(again.itemId, { kind: 'flag', reason: 'media-broken', note: '' }, ['A']);
    await expect(call('draftItems.undo')).rejects.toMatchObject(refusal('edit.inUse'));
  });

  test('asks for a description of each voice that a draft names', async () => {
    const { call, next, project } = await startDrafting({ isDescribed: false });
    const { id, key, undescribed, content } = await next({ kind: 'who' });
    expect(undescribed).toHaveLength(2);
    for (const request of [{ id }, { id, content }])
      await expect(call('draftItems.accept', request)).rejects.toMatchObject(refusal('drafts.undescribed'));
    for (const { voice, voices, sample } of undescribed) {
      const { transcript } = await call('transcripts.stretch', { key, ...sample });
      expect(transcript).toContainEqual(expect.objectContaining({ voice, text: sample.text }));
      await call('cast.save', { key, voices, description: LOOKS[voice] });
    }
    const { task } = project.item((await call('draftItems.accept', { id })).itemId);
    expect(task.options.filter((option) => !/^The (wo)?man /.test(option))).toEqual([]);
  });

  test('asks too for whoever spoke before a pause, while annotators must name them', async () => {
    const { call, next, project } = await startDrafting({ isDescribed: false, wanted: { turn: 30 } });
    const filter = { kind: 'turn', key: 1 };
    const { target } = (await next(filter)).content.task;
    await call('cast.save', { key: 1, voices: [target], description: LOOKS[target] });
    expect((await next(filter)).undescribed).toMatchObject([{ voice: target === 'Ann' ? 'Bashir' : 'Ann' }]);
    setAsksSpeaker(project, false);
    expect((await next(filter)).undescribed).toEqual([]);
  });

  test('never sets two voices of one person against each other', async () => {
    const { call, waiting } = await startDrafting({ wanted: { turn: 30, who: 50 } });
    const ofTwo = () => waiting().filter(({ sourceKey }) => sourceKey === 1);
    expect(ofTwo()).not.toEqual([]);
    await call('cast.save', { key: 1, id: LOOKS.Ann, voices: ['Ann', 'Bashir'] });
    await call('draftItems.make', { turn: 50, who: 50 });
    expect(ofTwo()).toEqual([]);
  });

  test('takes a draft out while its transcript differs, and drafting again replaces it', async () => {
    const { call, next, waiting } = await startDrafting();
    const { id, key, content } = await next({ kind: 'who' });
    const stretch = { key, startMs: content.task.intervalStartMs, endMs: content.pauseMs };
    const { transcript } = await call('transcripts.stretch', stretch);
    const line = transcript.find(({ text }) => content.task.options.join().includes(text))!;
    const edit = { kind: 'words', cue: line.key, was: line.text, text: `Well, ${line.text}` } as const;

    await call('transcripts.edit', { key, edit });
    await expect(call('draftItems.accept', { id })).rejects.toMatchObject(refusal('drafts.outdated'));
    const { outdated } = await call('draftItems.queue', {});
    expect(waiting()).toHaveLength(12 - outdated);
    expect(waiting().map(({ sourceKey }) => sourceKey)).toContain(key);
    await call('transcripts.undo', { key });
    expect(waiting()).toHaveLength(12);

    await call('transcripts.edit', { key, edit });
    expect((await call('draftItems.make', { turn: 6, who: 6 })).dropped).toBe(outdated);
    expect(await call('draftItems.queue', {})).toMatchObject({ waiting: 12, outdated: 0 });
  });

  test('records what a reviewer is shown, and warns before an item would be stranded', async () => {
    const services = await startDrafting({ wanted: { who: 40 } });
    const { project } = services;
    const reviewer = await joinAs(services, 'Second', 'lead');
    const hasSeen = (key, window) => hasExposure(project.db, reviewer.client.actor!.id, key, window);
    const whole = { startMs: 0, endMs: 180_000 };
    await reviewer.call('draftItems.queue', { limit: 0 });
    expect([hasSeen(1, whole), hasSeen(2, whole)]).toEqual([false, false]);
    const [{ id, content }] = (await reviewer.call('draftItems.queue', { key: 2 })).drafts;
    expect([hasSeen(1, whole), hasSeen(2, whole)]).toEqual([false, true]);
    const { frameTimes } = await reviewer.call('draftItems.clip', { id });
    expect(frameTimes).toHaveLength(Math.ceil((content.pauseMs - content.startMs) / 200));
    expect(hasSeen(2, { startMs: content.startMs, endMs: content.pauseMs })).toBe(true);

    const [spoiled] = ['A', 'B', 'C'].map((name) => savePerson(project, { name, roles: ['annotator'] }));
    recordExposure(project.db, spoiled.id, 2, whole);
    await expect(services.call('draftItems.accept', { id, unlessStranding: true })).rejects.toMatchObject(
      refusal('repair.wouldStrand'),
    );
    expect([liveItems(project.db).length, services.waiting().length]).toEqual([0, 40]);
  });

  test('keeps an author to their own videos and their part of the plan', async () => {
    const services = await startDrafting({ wanted: null });
    const { call, project, waiting } = services;
    const author = await joinAs(services, 'Ada', 'author');
    setAuthor(project.db, 2, author.client.actor!.id);
    await call('plan.set', { plan: { ...NO_PLAN, who: 10 } });
    expect(await author.call('draftItems.make', {})).toMatchObject({ made: { who: 5 }, videos: 1 });
    await call('draftItems.make', { who: 20 });
    const { 1: others, 2: own } = Object.groupBy(waiting(), ({ sourceKey }) => sourceKey);
    expect((await author.call('draftItems.queue', {})).waiting).toBe(own.length);
    expect((await author.call('draftItems.queue', { key: 1 })).drafts).toEqual([]);
    const leads = await call('draftItems.queue', { limit: 10 });
    expect(leads.waiting).toBe(others.length);
    expect(await call('draftItems.videos')).toMatchObject([
      { givenTo: null },
      { givenTo: author.client.actor!.name },
    ]);
    expect(leads.drafts.filter(({ key }) => key === 2)).toEqual([]);
    expect((await call('draftItems.queue', { key: 2 })).waiting).toBe(own.length);
    expect(await author.call('draftItems.videos')).toMatchObject([{ key: 2 }]);
    for (const name of ['draftItems.clip', 'draftItems.accept', 'draftItems.reject'] as const)
      await expect(author.call(name, { id: others[0].id })).rejects.toMatchObject(
        refusal('authors.notYours'),
      );
    await author.call('draftItems.accept', { id: own[0].id });
    setAuthor(project.db, 2, null);
    expect(await author.call('draftItems.undo')).toBeNull();
  });
});

test('the command line drafts with no plan, and sets one', async () => {
  const { project, call } = await startDrafting({ isDescribed: false, wanted: null });
  await call('project.close');
  const drafts = await cliJson('draft', project.folder, '--turn', '2', '--who', '1');
  expect(drafts).toHaveLength(3);
  const common = { video: expect.stringMatching(/^talk-of-\d\.mp4$/), start: expect.any(Number) };
  const target = expect.stringMatching(/^(Ann|Bashir|Chen)$/);
  for (const row of [
    { kind: 'turn', target, proposedAnswer: 'yes', reference: expect.any(String), intervalStart: null },
    { kind: 'turn', target, proposedAnswer: 'no', reference: null },
    {
      kind: 'who',
      target: null,
      proposedAnswer: expect.stringMatching(/^[A-D]$/),
      intervalStart: expect.any(Number),
    },
  ])
    expect(drafts).toContainEqual(expect.objectContaining({ ...common, ...row }));
  expect(await cliJson('draft', project.folder, '--turn', '2', '--who', '1')).toEqual(drafts);

  expect(await cli('plan', project.folder, '--turn', '10', '--yes', '40')).toMatch(/yes +0 +1 +4\n/);
  expect((await cliJson('plan', project.folder, '--people', '2=60,5+=40')).plan).toEqual({
    ...NO_PLAN,
    turn: 10,
    yesShare: 0.4,
    peopleShares: { 2: 0.6, '5+': 0.4 },
  });
  expect((await runCli(['plan', project.folder, '--yes', '0.5'])).stderr).toContain('50 for half');
  expect(await runCli(['draft', project.folder, '--turn', 'many'])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('whole number'),
  });
});
