// Returns that meet a project which has moved on, or been taken back.
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { listPeople } from '../../db/people.ts';
import { openAnnotationView, saveLabel } from '../../electron/services/labelling/annotating.ts';
import { consensusOfItem } from '../../electron/services/labelling/records.ts';
import { createPack } from '../../electron/services/packs/create.ts';
import { openPack } from '../../electron/services/packs/open.ts';
import { returnPack } from '../../electron/services/packs/return.ts';
import { backupPath } from '../../electron/services/project/backup-folder.ts';
import { unwatchedJob } from '../../shared/job.ts';
import { makeNumberedClip } from '../support/clips.ts';
import { scratchFolder } from '../support/files.ts';
import { unzip } from '../support/packs.ts';
import { addItems, no, yes } from '../support/projects.ts';
import { startServices } from '../support/services.ts';

const [video, otherVideo] = [21, 22].map((seconds) =>
  makeNumberedClip(path.join(scratchFolder(), `${seconds}.mp4`), { seconds, rate: 5 }),
);
const scratchFile = (name) => path.join(scratchFolder(), name);

async function start() {
  const services = await startServices();
  const { call, client, actAs } = services;
  const home = () => client.project;
  const { name: backup } = await call('backups.make');

  async function packFor(name, computer = scratchFolder()) {
    const { file } = await createPack(home(), name, scratchFile('work.tppack'), unwatchedJob);
    const { project } = await openPack(file, fs.mkdtempSync(path.join(computer, 'pack-')), unwatchedJob);
    async function answer(judgement, wanted = null) {
      const { id, revision } = openAnnotationView(project, project.pack.personId, wanted).assignment.item;
      saveLabel(project, project.pack.personId, { id, revision, judgement, activeMs: 1 });
      return (await returnPack(project, scratchFile('work.tpreturn'))).file;
    }
    return { file, answer };
  }
  async function restore(name = backup) {
    await call('backups.restore', { name });
    await actAs('Lead', 'lead');
  }
  return {
    ...services,
    home,
    packFor,
    restore,
    add: (id, pauseMs, file = video) => addItems(home(), file, [{ id, pauseMs }]),
    merge: (...paths) => call('merge.apply', { paths }),
    labels: (id) => consensusOfItem(home(), home().item(id)).labels,
    names: () => listPeople(home().db).map(({ name }) => name),
  };
}

test.each([
  ['video', 10_000, otherVideo],
  ['pause', 12_000, video],
])(
  'after a restore, a return does not land on an item of that id with another %s',
  async (_, pauseMs, file) => {
    const { add, packFor, restore, merge, labels } = await start();
    await add('1', 10_000);
    const returned = await (await packFor('Ann')).answer(no);
    await restore();
    await add('1', pauseMs, file);
    expect(await merge(returned)).toMatchObject([{ added: 0, mismatched: ['1'] }]);
    expect(labels('1')).toEqual([]);

    await restore();
    await add('1', 10_000);
    expect(await merge(returned)).toMatchObject([{ added: 1, mismatched: [], informed: [] }]);
  },
);

test('a restore forgets neither who was added since, nor what they were shown', async () => {
  const { add, packFor, restore, merge, labels, names, home } = await start();
  await add('late', 20_000);
  const old = await (await packFor('Ann')).answer(no);
  await restore();
  expect(names()).toEqual(['Lead', 'Ann']);
  await add('early', 10_000);
  await add('late', 20_000);
  const second = await packFor('ann');
  expect(JSON.parse(String((await unzip(second.file)).get('manifest.json'))).contents.sources).toMatchObject([
    [{ item: { id: 'late' } }],
  ]);
  expect(await merge(await second.answer(no), old)).toMatchObject([{ forked: [] }, { forked: ['late'] }]);
  expect([names(), labels('late'), home().item('early').labelCount]).toEqual([['Lead', 'Ann'], [], 0]);
});

test('names that look alike are one person', async () => {
  const { add, packFor, names, call } = await start();
  await add('1', 10_000);
  for (const name of ['José Li', 'Jose\u0301 Li', 'josé\u3000li', 'José\u200b  Li']) await packFor(name);
  expect(names()).toEqual(['Lead', 'José Li']);
  await expect(call('people.save', { name: 'ＪＯＳÉ ＬＩ', roles: ['annotator'] })).rejects.toThrow(
    /already/,
  );
});

async function afterSecondPack(isOneComputer) {
  const lab = await start();
  const computer = scratchFolder();
  await lab.add('early', 10_000);
  const first = await lab.packFor('Ann', computer);
  await lab.merge(await first.answer(no));
  await lab.add('late', 20_000);
  await (await lab.packFor('Ann', isOneComputer ? computer : undefined)).answer(no);
  return { ...lab, correct: () => first.answer(yes(), 'early') };
}

test('a label locks once a second pack on that computer shows what came next', async () => {
  const { correct, labels } = await afterSecondPack(true);
  await expect(correct()).rejects.toMatchObject({ data: { code: 'label.locked' } });
  expect(labels('early')).toMatchObject([{ judgement: no, informed: false }]);
});

test('a correction from another computer is informed, and the receipt names it', async () => {
  const { correct, labels, merge } = await afterSecondPack(false);
  expect(await merge(await correct())).toMatchObject([{ added: 1, informed: ['early'] }]);
  expect(labels('early')).toMatchObject([{ judgement: yes(), informed: true }]);
});

test('another project’s backup is refused', async () => {
  const [ours, theirs] = [await start(), await start()];
  await ours.add('1', 10_000);
  await theirs.add('2', 10_000);
  const { name } = await theirs.call('backups.make');
  fs.copyFileSync(backupPath(theirs.project.folder, name), backupPath(ours.project.folder, name));
  await expect(ours.restore(name)).rejects.toThrow('belongs to another project');
  expect(ours.home().item('1').pauseMs).toBe(10_000);
});

test('a manifest does not grow with the frames of its items', async () => {
  const sizes = [];
  for (const pauseMs of [10_000, 20_000]) {
    const { add, packFor } = await start();
    await add('1', pauseMs);
    sizes.push((await unzip((await packFor('Ann')).file)).get('manifest.json').length);
  }
  expect(sizes[1]).toBe(sizes[0]);
});
