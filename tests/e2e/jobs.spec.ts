import fs from 'node:fs';
import path from 'node:path';
import { expect, type Page } from '@playwright/test';
import { findTool } from '../../electron/services/media/find-ffmpeg.ts';
import type { Session } from '../../shared/commands/project.ts';
import { goTo, personMenu, press, screenshot, signIn, test, watched } from '../support/app.ts';
import { makeNumberedClip } from '../support/clips.ts';
import { scratchFolder } from '../support/files.ts';
import { tableFile } from '../support/label-tables.ts';
import { makeProject } from '../support/projects.ts';

test.skip(process.platform === 'win32', 'The stand-in for ffprobe is a shell script');

/** Enough that an import is still writing after a change of person. */
const MANY = 100_000;

/** A table whose import stops before it writes, at reading one video, until `release` is called. */
function heldImport(count: number, lastRow = 'last,held.mp4,1,the host') {
  const rows = Array.from(
    { length: count - 1 },
    (_, index) => `new-${index},${index >> 2}.mp4,${2 + (index % 4)},the host`,
  );
  const file = tableFile(['id,video,pause,target', ...rows, lastRow].join('\n'));
  makeNumberedClip(path.join(path.dirname(file), 'held.mp4'), { seconds: 2 });
  const tools = scratchFolder();
  const hold = path.join(tools, 'hold');
  fs.writeFileSync(hold, '');
  fs.symlinkSync(findTool('ffmpeg')!, path.join(tools, 'ffmpeg'));
  const script = `#!/bin/sh
case "$*" in *held.mp4*) while [ -e "${hold}" ]; do sleep 0.1; done;; esac
exec "${findTool('ffprobe')}" "$@"`;
  fs.writeFileSync(path.join(tools, 'ffprobe'), script, { mode: 0o755 });
  return { file, env: { TURNPOINT_FFMPEG_DIR: tools }, release: () => fs.rmSync(hold) };
}

function smallProject() {
  const clip = makeNumberedClip(path.join(scratchFolder(), 'clip.mp4'), { seconds: 3 });
  return makeProject({ [clip]: [{ id: 'one', pauseMs: 1000 }] });
}

const jobsIn = (page: Page) => page.getByRole('navigation').getByRole('region', { name: 'Jobs' });

async function importInBackground(page: Page, file: string) {
  await goTo(page, 'Items');
  await press(page, 'i');
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('File', { exact: true }).fill(file);
  await dialog.getByRole('button', { name: 'Import' }).press('Enter');
  await expect(dialog.getByRole('progressbar')).toBeAttached();
  await screenshot(page, 'import-running');
  await dialog.getByRole('button', { name: 'Continue in the background' }).press('Enter');
  await expect(jobsIn(page)).toContainText('Importing items');
}

test('an import outlives a sign-out, an annotator’s save waits for it, and the lead cancels it', async ({
  launch,
}) => {
  const { file, env, release } = heldImport(MANY);
  const { app, page } = await launch({ project: await smallProject(), env });
  const jobs = jobsIn(page);
  await signIn(page, 'Lead', 'Lead');
  await importInBackground(page, file);

  await signIn(page, 'Annotator 1', 'Annotator');
  await expect(jobs).toContainText('By Lead');
  await expect(jobs.getByRole('button')).toHaveCount(0);
  await watched(page);
  await expect(jobs).toContainText('Reading videos');
  release();
  await expect(jobs).toContainText(/Checking|Writing/);
  await press(page, '1', 'n', 'Enter');
  await expect(page.getByRole('alert')).toContainText('Not saved yet');
  await expect(page.getByRole('button', { name: 'Saving…' })).toBeDisabled();
  await expect(page.getByText('Saved one')).toBeHidden();
  await screenshot(page, 'jobs-annotator');

  await press(page, 'ControlOrMeta+u');
  await page.getByRole('button', { name: 'Close project' }).click();
  await expect(page.getByRole('dialog')).toContainText('Closing the project cancels it');
  await page.getByRole('button', { name: 'Stay' }).click();

  await signIn(page, 'Lead', 'Lead');
  await expect(jobs).toContainText('Importing items');
  await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]!.setContentSize(1000, 720));
  await page.getByRole('navigation').getByRole('button', { name: 'Jobs' }).press('Enter');
  await screenshot(page, 'jobs-narrow');
  await page.getByRole('button', { name: 'Cancel: Importing items' }).press('Enter');
  await expect(page.getByRole('navigation')).toContainText('No job is running.');
  await goTo(page, 'Items');
  await expect(page.getByText('1 item', { exact: true })).toBeVisible();

  await signIn(page, 'Annotator 1', 'Annotator');
  await expect(page.getByText('You have labelled everything open to you')).toBeVisible();
});

test('a screen follows the result of a job that ends after a sign-out', async ({ launch }) => {
  const { file, env, release } = heldImport(10);
  const { page } = await launch({ project: await smallProject(), env });
  const jobs = jobsIn(page);
  await signIn(page, 'Lead', 'Lead');
  await importInBackground(page, file);
  await signIn(page, 'Lead', 'Lead');
  await goTo(page, 'Items');
  await expect(page.getByText('1 item', { exact: true })).toBeVisible();
  await expect(jobs.getByRole('progressbar')).toBeAttached();
  await screenshot(page, 'jobs-lead');
  await personMenu(page, '简体中文');
  await expect(page.getByRole('region', { name: '后台作业' })).toContainText('导入题目');
  await screenshot(page, 'jobs-lead-zh');
  await personMenu(page, 'English');

  release();
  await expect(jobs).toContainText('Finished');
  await expect(page.locator('.virtual-list').getByRole('table')).toHaveAttribute('aria-rowcount', '12');
  await screenshot(page, 'jobs-finished');
  await jobs.getByRole('button', { name: 'Dismiss: Importing items' }).press('Enter');
  await expect(jobs).toBeHidden();
});

test('a job that fails in the background says why in the sidebar, and not to the next person', async ({
  launch,
}) => {
  const { file, env, release } = heldImport(10, 'too-late,held.mp4,60,the host');
  const { page } = await launch({ project: await smallProject(), env });
  await signIn(page, 'Lead', 'Lead');
  await importInBackground(page, file);
  release();
  await expect(jobsIn(page)).toContainText('Failed');
  await jobsIn(page).getByRole('button', { name: 'Why?' }).press('Enter');
  await expect(page.getByRole('dialog')).toContainText('too-late');
  await screenshot(page, 'jobs-failed');
  await signIn(page, 'Annotator 1', 'Annotator');
  await watched(page);
  await expect(page.getByRole('navigation')).not.toContainText('Importing items');
});

test('the window follows the team, and goes to sign-in when its role is taken away', async ({ launch }) => {
  const { page } = await launch({ project: await smallProject() });
  // Through the bridge, so that the page learns of it only as it would of another client's change.
  const savePerson = (input: object) =>
    page.evaluate(`turnpoint.call(${JSON.stringify({ id: 'save', name: 'people.save', input })})`);
  await signIn(page, 'Lead', 'Lead');
  await goTo(page, 'Team');
  const { value } = (await savePerson({ name: 'Mei', roles: ['lead'] })) as { value: Session };
  await expect(page.getByRole('row', { name: /Mei/ })).toBeVisible();

  await savePerson({ id: value.actor!.id, name: 'Lead', roles: ['annotator'] });
  await expect(page.getByRole('navigation')).toBeHidden();
  await signIn(page, 'Mei', 'Lead');
});
