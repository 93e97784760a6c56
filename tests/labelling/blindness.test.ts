import path from 'node:path';
import { expect, test } from 'vitest';
import { setLabelsNeeded } from '../../electron/services/labelling/records.ts';
import { MEDIA_PATH } from '../../shared/bridge.ts';
import { commands } from '../../shared/commands/index.ts';
import type { Clip } from '../../shared/commands/items.ts';
import { frameNumbers, makeNumberedClip } from '../support/clips.ts';
import { settle } from '../support/practice.ts';
import { addItems, no, yes, type TestItem } from '../support/projects.ts';
import { joinAs, startServices } from '../support/services.ts';

/** They sign the annotator out, so they are called last. */
const LEAVING = ['session.signOut', 'project.create', 'project.createDemo', 'project.open', 'project.close'];

test('no command gives an annotator another label, a proposal, later transcript or source media, while a lead is at work', async () => {
  const services = await startServices();
  const { call, actAs, project, dispatcher, client, folder } = services;
  const video = makeNumberedClip(path.join(folder, 'SECRET-source.mp4'));
  const hidden = {
    task: { kind: 'turn', target: 'guest', proposal: { intervene: true, reference: 'SECRET proposal' } },
    context: 'SECRET context',
    metadata: { note: 'SECRET metadata' },
    importedRow: { full_asr: 'SECRET transcript' },
  } as const;
  await addItems(project, video, [
    { id: 'early', pauseMs: 1000, ...hidden },
    { id: 'late', pauseMs: 3000, ...hidden },
  ]);
  await actAs('Other', 'annotator');
  for (const id of ['early', 'late']) {
    await call('annotate.open', { id: null });
    await call('annotate.save', { id, revision: 1, judgement: yes('SECRET label'), activeMs: 0 });
  }

  /** Calls every command, with one input that holds whatever any of them may ask for. */
  async function sweep(names: string[]) {
    const replies = [];
    for (const name of names) {
      for (const id of [null, 'early', 'late']) {
        const fields = {
          id,
          revision: 1,
          queue: 'disputed',
          search: '',
          folder: project.folder,
          path: video,
          kind: 'file',
          title: '',
          ids: ['late'],
        };
        for (const input of [undefined, {}, fields])
          replies.push({ name, ...(await dispatcher.call({ id: 'call', name, input })) });
      }
    }
    return replies;
  }

  await actAs('Lead', 'lead');
  const leadsView = JSON.stringify(await sweep(['items.detail', 'items.list']));
  expect(leadsView, 'the sweep must be able to find a secret').toMatch(/SECRET proposal.*SECRET-source/);

  const lead = await joinAs(services, 'Lead', 'lead');
  const { url } = await lead.call('sources.open', { key: 1 });
  expect((await lead.call('items.detail', { id: 'late' })).context).toBe('SECRET context');

  await actAs('Blind', 'annotator');
  expect(client.grants.resolve(url.slice(MEDIA_PATH.length))).toBeNull();
  const staying = Object.keys(commands).filter((name) => !LEAVING.includes(name));
  const replies = [...(await sweep(staying)), ...(await sweep(staying))];
  const tokens = [...JSON.stringify(replies).matchAll(new RegExp(`${MEDIA_PATH}([\\w-]+)`, 'g'))];
  const files = new Set(tokens.map(([, token]) => client.grants.resolve(token!)!));
  expect([...files].map((file) => Math.max(...frameNumbers(file)))).toEqual([24]);

  await call('annotate.save', { id: 'early', revision: 1, judgement: no, activeMs: 0 });
  replies.push(...(await sweep(staying)), ...(await sweep(LEAVING)));
  expect(JSON.stringify(replies)).not.toMatch(/SECRET|proposal|"state"/);
  expect(JSON.stringify(services.events)).not.toMatch(/SECRET|proposal|"state"/);
  expect(lead.client.grants.resolve(url.slice(MEDIA_PATH.length))).toBe(video);
  expect(await lead.call('project.overview')).toMatchObject({ labels: 3 });

  // A new command that annotators may call has to be added here, and so be thought about.
  const answered = replies.filter((reply) => reply.ok || reply.problem.code !== 'system.forbidden');
  expect(
    [...new Set(answered.map(({ name }) => name))].filter((name) => !LEAVING.includes(name)).sort(),
  ).toEqual([
    'annotate.clip',
    'annotate.open',
    'annotate.preload',
    'annotate.save',
    'annotate.saveDraft',
    'backups.offer',
    'backups.recover',
    'desktop.choosePath',
    'guidelines.current',
    'guidelines.markRead',
    'jobs.cancel',
    'jobs.dismiss',
    'jobs.list',
    'media.chooseFfmpeg',
    'media.findFfmpeg',
    'pack.open',
    'pack.progress',
    'pack.return',
    'pack.showReturn',
    'practice.answer',
    'practice.clip',
    'practice.round',
    'project.relocate',
    'session.get',
    'session.signIn',
  ]);
});

test('practice gives nothing of an item that is not set aside, and an answer only for an answer', async () => {
  const { call, actAs, project, dispatcher, client, folder } = await startServices();
  const task = {
    kind: 'turn',
    target: 'guest',
    proposal: { intervene: true, reference: 'SECRET proposal' },
  } as const;
  await addItems(project, makeNumberedClip(path.join(folder, 'SECRET-source.mp4')), [
    { id: 'aside', pauseMs: 1000, task, context: 'SECRET context' },
    { id: 'kept', pauseMs: 3000, task },
  ]);
  setLabelsNeeded(project, 1);
  settle(project, 'aside', yes('Settled line'));
  settle(project, 'kept', yes('SECRET reference'));
  await call('practice.setAside', { id: 'aside' });
  await actAs('Blind', 'annotator');

  const names = Object.keys(commands).filter((name) => /^(practice|guidelines|annotate)\./.test(name));
  async function sweep(id: string) {
    const replies = [];
    for (const name of names) {
      for (const input of [undefined, { id, revision: 1, judgement: no, count: 1 }])
        replies.push(await dispatcher.call({ id: 'call', name, input }));
    }
    return JSON.stringify(replies);
  }
  const unanswered = await sweep('kept');
  expect(unanswered).not.toMatch(new RegExp(`SECRET|Settled line|${MEDIA_PATH}`));

  const { url } = await call('practice.clip', { id: 'aside' });
  expect(frameNumbers(client.grants.resolve(url.slice(MEDIA_PATH.length))!).at(-1)).toBe(24);
  expect(project.db.all('SELECT end_ms FROM exposures')).toEqual([{ end_ms: 1000 }]);
  const answered = (await sweep('aside')) + (await sweep('kept'));
  expect(answered).toContain('Settled line');
  expect(answered).not.toMatch(/SECRET|proposal|"state"/);
});

/** An annotator who has just been handed their first item, in a project with these items on each source. */
async function atFirstItem(...sources: TestItem[][]) {
  const services = await startServices();
  const { call, actAs, project, client, folder } = services;
  for (const [index, items] of sources.entries()) {
    const video = makeNumberedClip(path.join(folder, `${index}.mp4`), { changeAt: index });
    await addItems(project, video, items);
  }
  await actAs('Blind', 'annotator');
  return {
    ...services,
    first: (await call('annotate.open', { id: null })).assignment!.item.id,
    save: (id: string) => call('annotate.save', { id, revision: 1, judgement: no, activeMs: 0 }),
    fileOf: (clip: Clip | null) => client.grants.resolve(clip!.url.slice(MEDIA_PATH.length)),
    exposures: () => project.db.count('SELECT count(*) AS count FROM exposures'),
  };
}

const earlyAndLate = (name: string) => [
  { id: `${name}-early`, pauseMs: 1000 },
  { id: `${name}-late`, pauseMs: 3000 },
];

test('a later window of the open source is cut ahead, but granted only with the save', async () => {
  const { call, save, first, fileOf, exposures } = await atFirstItem(earlyAndLate('a'));
  expect(await call('annotate.preload')).toBeNull();
  expect(exposures()).toBe(1);

  const desk = await save(first);
  expect(desk.assignment?.item.id).toBe('a-late');
  expect(frameNumbers(fileOf(desk.clip)!).at(-1)).toBe(74);
  expect(exposures()).toBe(2);
});

test('a preload is an exposure once its item opens; until then it locks nothing and can be revoked', async () => {
  const { call, save, first, fileOf, exposures } = await atFirstItem(earlyAndLate('a'), earlyAndLate('b'));
  const shown = await call('annotate.preload');
  expect(frameNumbers(fileOf(shown)!).at(-1)).toBe(24);
  expect(exposures()).toBe(1);
  expect((await save(first)).clip).toEqual(shown);
  expect(exposures()).toBe(2);

  // Next comes the later window of the first item's source, and the annotator goes back to that item.
  const unseen = await call('annotate.preload');
  expect(frameNumbers(fileOf(unseen)!).at(-1)).toBe(74);
  expect((await call('annotate.open', { id: first })).assignment?.locked).toBe(false);
  expect(fileOf(unseen)).toBeNull();
  expect(exposures()).toBe(2);
});

test('a preload still being cut is not granted once another item is open', async () => {
  const { call, save, first } = await atFirstItem(earlyAndLate('a'), earlyAndLate('b'));
  await save(first);
  const preload = call('annotate.preload');
  await call('annotate.open', { id: first });
  expect(await preload).toBeNull();
});

test('a slow call does not hand its result to the next person', async () => {
  const { call, actAs, project, folder } = await startServices();
  await addItems(project, makeNumberedClip(path.join(folder, 'clip.mp4')), [{ id: 'one', pauseMs: 3000 }]);
  const clip = expect(call('items.clip', { id: 'one' })).rejects.toThrow('Cancelled');
  await actAs('Blind', 'annotator');
  await clip;
});
