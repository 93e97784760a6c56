import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { backUp, backUpAutomatically } from '../../electron/services/project/backups.ts';
import { createProject, openProject } from '../../electron/services/project/project.ts';
import { makeNumberedClip } from '../support/clips.ts';
import { scratchFolder } from '../support/files.ts';
import { everythingSaid, say } from '../support/labelled-project.ts';
import { addItems, yes } from '../support/projects.ts';
import { startServices } from '../support/services.ts';

const video = makeNumberedClip(path.join(scratchFolder(), 'clip.mp4'), { seconds: 2 });
const MOVED = { data: { code: 'project.moved' } };
const copy = (from: string, to: string) => fs.cpSync(from, to, { recursive: true });
const remove = (folder: string) => fs.rmSync(folder, { recursive: true });

/** Ann has item 0 open, and has saved "first" on it. */
async function startLabelling() {
  const services = await startServices();
  await addItems(services.project, video, [{ id: '0', pauseMs: 1000 }]);
  await services.actAs('Ann', 'annotator');
  await services.call('annotate.open', { id: null });
  const save = (text: string) =>
    services.call('annotate.save', { id: '0', revision: 1, judgement: yes(text), activeMs: 0 });
  await save('first');
  return { ...services, save, from: services.project.folder, to: path.join(services.folder, 'elsewhere') };
}

function storedIn(folder: string) {
  const project = openProject(folder);
  const said = everythingSaid(project);
  project.close();
  return said;
}

const MISHAPS: Record<string, (from: string, to: string) => string> = {
  'moved to another disk': (from, to) => (copy(from, to), remove(from), to),
  renamed: (from, to) => (fs.renameSync(from, to), to),
  deleted: (from, to) => (remove(from), to),
  'replaced by a copy': (from, to) => (copy(from, to), remove(from), fs.renameSync(to, from), from),
  'robbed of its log': (from) => (fs.rmSync(path.join(from, 'project.sqlite-wal')), from),
};

test.each(Object.keys(MISHAPS))(
  'a folder that is %s refuses every write until it is found',
  async (mishap) => {
    const { project, client, call, save, from, to } = await startLabelling();
    const folder = MISHAPS[mishap]!(from, to);
    await expect(save('second')).rejects.toMatchObject(MOVED);
    expect(() => say(project, 'direct')).toThrow('was moved');
    expect(() => project.db.run('DELETE FROM drafts')).toThrow('was moved');
    await expect(project.db.writeInSteps(async () => {})).rejects.toMatchObject(MOVED);

    expect(await call('project.relocate', { folder })).toMatchObject({
      project: { folder },
      actor: { name: 'Ann' },
    });
    await save('second');
    client.leave();
    expect(storedIn(folder)).toEqual(['first', 'second']);
    expect(fs.existsSync(from)).toBe(folder === from);
  },
);

test('a write during which the folder goes is not confirmed', async () => {
  const { project, from } = await startLabelling();
  expect(() => project.db.write(() => remove(from))).toThrow('was moved');
});

test('neither a backup nor a cut brings the old folder back', async () => {
  const { project, from } = await startLabelling();
  // It is on its way when the folder goes.
  const cut = project.prefixOf(project.item('0'), { urgency: 'ahead' });
  remove(from);
  await expect(cut).rejects.toMatchObject(MOVED);
  expect(backUpAutomatically(project)?.details).toMatchObject([MOVED.data]);
  expect(() => backUp(project, 'manual')).toThrow('was moved');
  await expect(project.prefixOf(project.item('0'), { urgency: 'ahead' })).rejects.toMatchObject(MOVED);
  project.close();
  expect(fs.existsSync(from)).toBe(false);
});

test('labels saved between the copy and the deletion come along', async () => {
  const { call, save, from, to } = await startLabelling();
  copy(from, to);
  await save('second');
  remove(from);
  expect((await call('project.relocate', { folder: to })).project?.notices).toMatchObject([
    { code: 'project.caughtUp' },
  ]);
  expect(storedIn(to)).toEqual(['first', 'second']);
});

test('a copy with labels of its own is kept, and so is what was open', async () => {
  const { call, save, from, to } = await startLabelling();
  copy(from, to);
  const other = openProject(to);
  say(other, 'in the copy');
  other.close();
  await save('second');
  remove(from);
  const [notice] = (await call('project.relocate', { folder: to })).project!.notices;
  expect(notice).toMatchObject({ code: 'project.diverged', params: { labels: 1 } });
  expect(storedIn(to)).toEqual(['first', 'in the copy']);
  expect(fs.existsSync(path.join(to, 'backups', String(notice!.params.keptAs)))).toBe(true);
});

test('another project in its place is left alone, and is not taken for it', async () => {
  const { call, save, client, from, to } = await startLabelling();
  fs.renameSync(from, to);
  createProject(from).close();
  await expect(save('second')).rejects.toMatchObject(MOVED);
  for (const folder of [from, path.dirname(video)])
    await expect(call('project.relocate', { folder })).rejects.toThrow('not this project');
  client.leave();
  expect([storedIn(from), storedIn(to)]).toEqual([[], ['first']]);
});

test('a folder that is put back works again', async () => {
  const { save, from, to } = await startLabelling();
  fs.renameSync(from, to);
  await expect(save('second')).rejects.toMatchObject(MOVED);
  fs.renameSync(to, from);
  await save('second');
  expect(storedIn(from)).toEqual(['first', 'second']);
});
