import path from 'node:path';
import { expect, test, vi } from 'vitest';
import { z } from 'zod';
import { commands } from '../../shared/commands/index.ts';
import { pathSchema } from '../../shared/commands/project.ts';
import { range } from '../support/clips.ts';
import { writeJson } from '../support/files.ts';
import { tableFile } from '../support/label-tables.ts';
import { no } from '../support/projects.ts';
import { returnedLabel, returnFile, returnOf } from '../support/returns.ts';
import { addWindows, nested } from '../support/schedule.ts';
import { joinAs, startServices } from '../support/services.ts';

const itemTable = (count: number) =>
  tableFile(['id,video,pause,target', ...range(0, count).map((n) => `t${n},t${n}.mp4,5,guest`)].join('\n'));

/** An English lead, and a Chinese annotator on another computer who has an item open. */
async function start() {
  const lead = await startServices();
  addWindows(lead.project, 'v', nested(3));
  const annotator = await joinAs(lead, '王芳', 'annotator', { language: 'zh', isRemote: true });
  await annotator.call('annotate.open', { id: null });
  const save = () => annotator.call('annotate.save', { id: 'v-1', revision: 1, judgement: no, activeMs: 1 });
  return { lead, annotator, save };
}

/** Starts an import, and resolves while its rows are written and not yet committed. */
async function midImport({ call, events, project }) {
  const writing = Promise.withResolvers();
  const { push } = events;
  events.push = function (event) {
    if (event.progress?.step === 'writing' && event.progress.done > 0) writing.resolve();
    return push.call(this, event);
  };
  const imported = call('import.file', { file: itemTable(6000) }).catch(({ data }) => data.code);
  await writing.promise;
  expect(project.db.hasLongWrite).toBe(true);
  return { imported };
}

test('each client has its own role and language, even in calls that overlap', async () => {
  const { lead, annotator } = await start();
  const chineseLead = await joinAs(lead, 'Lead', 'lead', { language: 'zh' });
  const source = writeJson(path.join(lead.folder, 'prompts.json'), { who: 7 });
  const causes = await Promise.all(
    [lead, chineseLead, lead].map(({ call }) =>
      call('evaluation.loadPrompts', { source }).catch(({ data }) => data.params.cause),
    ),
  );
  expect(causes.map((cause) => /\p{Script=Han}/u.test(cause))).toEqual([false, true, false]);
  await expect(annotator.call('annotate.open', { id: 7 })).rejects.toThrow(/\p{Script=Han}/u);
  await expect(annotator.call('project.overview')).rejects.toMatchObject({
    data: { code: 'system.forbidden' },
  });

  await lead.call('session.signOut');
  expect((await annotator.call('session.get')).actor).toMatchObject({ name: '王芳' });
});

test('every client hears of a label, and none of a draft', async () => {
  const { lead, annotator, save } = await start();
  lead.events.length = 0;
  await annotator.call('annotate.open', { id: null });
  expect(lead.events).toEqual([]);
  await save();
  expect(lead.events).toEqual([{ type: 'changed' }]);
});

test('during an import, reads see only what is committed, and a save waits its turn', async () => {
  const { lead, save } = await start();
  const reader = await joinAs(lead, 'Lead', 'lead');
  const { imported } = await midImport(lead);
  const saved = save();
  expect(await reader.call('project.overview')).toMatchObject({ items: 3, labels: 0 });
  expect(await reader.call('items.list', { search: 'guest' })).toMatchObject({ total: 3 });
  expect(lead.project.db.hasLongWrite).toBe(true);
  await Promise.all([saved, imported]);
  expect(await reader.call('project.overview')).toMatchObject({ items: 6003, labels: 1 });
});

test('a save that waited is kept when the import is cancelled, and when everyone leaves', async () => {
  const { lead, annotator, save } = await start();
  const { imported } = await midImport(lead);
  const saved = save().catch(() => {});
  await Promise.all([annotator.client.leave(), lead.call('project.close'), saved]);
  expect(await imported).toBe('system.cancelled');
  await lead.call('project.open', { folder: lead.project.folder });
  await lead.actAs('Lead', 'lead');
  expect(await lead.call('project.overview')).toMatchObject({ items: 3, labels: 1 });
});

test('a job outlives a sign-out, shows to everyone, and keeps its outcome for whoever started it', async () => {
  const { lead, annotator } = await start();
  const { imported } = await midImport(lead);
  await lead.call('session.signIn', { personId: lead.client.actor.id, role: 'annotator' });
  const [job] = await annotator.call('jobs.list');
  expect(job).toMatchObject({ command: 'import.file', startedBy: 'Lead', mayCancel: false, ended: null });
  expect(job.progress).toMatchObject({ step: 'writing', total: 6000 });
  await expect(annotator.call('jobs.cancel', job)).rejects.toMatchObject({
    data: { code: 'system.forbidden' },
  });

  expect(await imported).toBe('system.cancelled');
  expect([await annotator.call('jobs.list'), await lead.call('jobs.list')]).toEqual([[], []]);
  await lead.actAs('Lead', 'lead');
  expect(await lead.call('project.overview')).toMatchObject({ items: 6003 });
  expect(await lead.call('jobs.list')).toMatchObject([{ id: job.id, ended: { problem: null } }]);
  await lead.call('jobs.dismiss', job);
  expect(await lead.call('jobs.list')).toEqual([]);
});

test('another lead can cancel a job, and nothing of it stays', async () => {
  const { lead } = await start();
  const other = await joinAs(lead, 'Second', 'lead');
  const { imported } = await midImport(lead);
  await other.call('jobs.cancel', (await other.call('jobs.list'))[0]);
  expect(await imported).toBe('system.cancelled');
  expect([await other.call('jobs.list'), (await other.call('project.overview')).items]).toEqual([[], 3]);
});

test('calls are served during a merge and while a passphrase is hashed', async () => {
  const { lead, annotator } = await start();
  addWindows(lead.project, 'many', nested(600));
  const labels = range(1, 601).map((pause) => returnedLabel(`many-${pause}`, no));
  const paths = [await returnFile(returnOf(lead.project, 'Away', labels))];
  const merged = lead.call('merge.apply', { paths });
  await vi.waitUntil(() => lead.project.db.hasLongWrite, { interval: 1 });
  expect(await lead.call('project.overview')).toMatchObject({ labels: 0 });
  expect(await merged).toMatchObject([{ added: 600 }]);

  const order = [];
  const personId = lead.client.actor.id;
  const hashing = lead.call('people.setPassphrase', { personId, passphrase: 'correct horse' });
  setImmediate(() => annotator.call('session.get').then(({ guarded }) => order.push(guarded)));
  await hashing;
  expect(order).toEqual([[]]);
});

test('a restore keeps the other client signed in, and tells it to start afresh', async () => {
  const { lead, annotator, save } = await start();
  const { name } = await lead.call('backups.make');
  await save();
  await lead.call('backups.restore', { name });
  expect([annotator, lead].map(({ events }) => events.some(({ type }) => type === 'restarted'))).toEqual([
    true,
    false,
  ]);
  expect(await annotator.call('annotate.open', { id: null })).toMatchObject({ done: 0 });
});

test('from another computer, only the commands that say so can be called, and none of them deals in paths', async () => {
  const { lead } = await start();
  const away = await joinAs(lead, 'Lead', 'lead', { isRemote: true });
  for (const [name, { isRemote, input }] of Object.entries(commands)) {
    if (!isRemote)
      await expect(away.call(name), name).rejects.toMatchObject({ data: { code: 'system.localOnly' } });
    else if (input instanceof z.ZodObject) expect(Object.values(input.shape), name).not.toContain(pathSchema);
  }
  expect(await away.call('project.overview')).toMatchObject({ items: 3 });
  expect(JSON.stringify(await away.call('session.get'))).not.toContain(path.basename(lead.folder));
});
