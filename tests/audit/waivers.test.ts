import path from 'node:path';
import { expect, test } from 'vitest';
import { isSpoiled } from '../../db/blindness.ts';
import { auditProject } from '../../electron/services/audit/audit-project.ts';
import { createDemo } from '../../electron/services/importing/demo.ts';
import { unwatchedJob } from '../../shared/job.ts';
import { found, importing } from '../support/audit.ts';
import { turnRow } from '../support/benchmark-rows.ts';
import { cli, cliJson, runCli } from '../support/cli.ts';
import { startEditing } from '../support/editing.ts';
import { scratchFolder } from '../support/files.ts';
import { addItemsWithoutVideo } from '../support/returns.ts';

const strays = () => importing(['a', 'b'].map((id) => turnRow(id, { answer: 'B', video: `${id}.mp4` })));

test('a waiver lifts a block, and lapses when the fault changes', async () => {
  const services = await startEditing({ id: 'late', pauseMs: 9000 });
  const { call, label, project } = services;
  const rule = 'pause-out-of-range';
  const summary = async () => (await call('audit.run')).find((one) => one.rule === rule);
  await expect(call('audit.findings', { rule })).rejects.toThrow('not been run');
  expect(await summary()).toMatchObject({ errors: 1, blocking: 0 });
  label('late');
  expect(await summary()).toMatchObject({ errors: 1, blocking: 1 });

  await expect(call('audit.waive', { rule, reason: ' ' })).rejects.toThrow('reason');
  await call('audit.waive', { rule, reason: 'Known.' });
  expect((await call('audit.findings', { rule })).findings).toMatchObject([
    { blocks: false, waiver: { reason: 'Known.' } },
  ]);
  await call('audit.unwaive', { rule });
  expect(await summary()).toMatchObject({ blocking: 1, waived: 0 });
  await call('audit.waive', { rule, reason: 'Known.' });
  expect(await summary()).toMatchObject({ errors: 0, blocking: 0, waived: 1 });

  project.db.run('UPDATE items SET pause_ms = 9500');
  expect(await found(services, rule)).toMatchObject([{ blocks: true, waiver: null }]);
});

test('only the page of findings that tells answers unfits the lead to label its items', async () => {
  const { call, project, client } = await strays();
  const spoiled = () => ['a', 'b'].filter((id) => isSpoiled(project.db, client.actor!.id, project.item(id)));
  await call('audit.run');
  await call('audit.findings', { rule: 'media-missing' });
  expect(spoiled()).toEqual([]);
  const page = await call('audit.findings', { rule: 'reference-on-no', offset: 1, limit: 1 });
  expect(page).toMatchObject({ total: 2, findings: [{ items: ['b'] }] });
  expect(spoiled()).toEqual(['b']);
});

test('the command line waives by key or by rule, and refuses what it cannot do', async () => {
  const { folder } = (await strays()).project;
  const [first] = await cliJson('audit', folder);
  expect(first).toMatchObject({ rule: 'reference-on-no', severity: 'warning', items: ['a'] });
  expect(await cli('audit', folder, '--waive', first.key, '--reason', 'Heard it.')).toMatch(
    /"Two loaves\.".*Waived: Heard it\..*Errors: 1 \(0 blocking\)\. Warnings: 1\. Waived: 1\./s,
  );
  const reasonsAfter = async (...args: string[]) =>
    (await cliJson('audit', folder, ...args)).map(({ waiver }) => waiver?.reason ?? null);
  expect(await reasonsAfter('--waive', 'reference-on-no', '--reason', 'Rest.')).toEqual([
    'Heard it.',
    'Rest.',
    null,
  ]);
  for (const [cause, ...args] of [
    ['needs a reason', '--waive', 'media-missing'],
    ['"nothing"', '--waive', 'media-missing', 'nothing', '--reason', 'x'],
  ])
    expect(await runCli(['audit', folder, ...args])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(cause!),
    });
  expect(await reasonsAfter('--unwaive', first.key)).toEqual([null, 'Rest.', null]);
});

test('the demo has no finding, and its audit can be cancelled', async () => {
  const project = await createDemo(path.join(scratchFolder(), 'demo'));
  expect(await auditProject(project, unwatchedJob)).toEqual([]);
  await expect(auditProject(project, { ...unwatchedJob, signal: AbortSignal.abort() })).rejects.toThrow(
    'aborted',
  );
  project.close();
});

test('an audit does not outlast a restore, and nor does anything else that was handed out', async () => {
  const { call, client } = await startEditing();
  const rule = 'pause-out-of-range';
  const errors = async () => (await call('audit.run')).find((one) => one.rule === rule)!.errors;
  const sound = await call('backups.make');
  addItemsWithoutVideo(client.project!, ['late']);
  client.project!.db.run("UPDATE sources SET duration_ms = 500 WHERE name = 'late.mp4'");
  // After each restore the connection is new, and has counted no changes.
  await call('backups.restore', await call('backups.make'));
  expect(await errors()).toBe(1);
  const token = client.grants.grantFile('clip.mp4').split('/').at(-1)!;
  await call('backups.restore', sound);
  await expect(call('audit.findings', { rule })).rejects.toThrow('not been run');
  expect(await errors()).toBe(0);
  expect(client.grants.resolve(token)).toBeNull();
});
