import fs from 'node:fs';
import path from 'node:path';
import { expect } from '@playwright/test';
import { drop, goTo, press, screenshot, signIn, test } from '../support/app.ts';
import { makeNumberedClip } from '../support/clips.ts';
import { scratchFolder } from '../support/files.ts';
import { makeProject } from '../support/projects.ts';

test('the lead adds, describes and removes videos', async ({ launch }) => {
  const [folder, elsewhere] = [scratchFolder(), scratchFolder()];
  const first = makeNumberedClip(path.join(folder, 'first.mp4'), { seconds: 1 });
  const second = makeNumberedClip(path.join(elsewhere, 'second.mkv'), { seconds: 2 });
  fs.copyFileSync(first, path.join(folder, 'same.mp4'));
  fs.writeFileSync(path.join(folder, 'broken.mp4'), 'no');
  const subtitles = path.join(folder, 'words.srt');
  fs.writeFileSync(subtitles, Buffer.from('1\n00:00:00,200 --> 00:00:00,900\n\xc4\xe3\xba\xc3\n', 'latin1'));
  const { app, page } = await launch({ project: await makeProject({}) });
  const dialog = page.getByRole('dialog');
  const row = (name) => page.getByRole('row').filter({ hasText: name });
  async function fillIn(label, text) {
    await dialog.getByLabel(label).fill(text);
    await press(page, 'Enter');
  }
  async function close(outcome) {
    await expect(dialog).toContainText(outcome);
    await expect(dialog.getByRole('button', { name: 'Close' })).toBeFocused();
    await press(page, 'Enter');
    await expect(dialog).toBeHidden();
  }

  await signIn(page, 'Lead', 'Lead');
  await goTo(page, 'Author');
  await expect(page.getByText('No videos yet')).toBeVisible();
  await screenshot(page, 'videos-empty');
  await app.evaluate(
    ({ dialog: system }, filePaths) => {
      system.showOpenDialog = async () => ({ canceled: false, filePaths });
    },
    [folder],
  );
  await press(page, 'f');
  await expect(dialog.getByLabel('Origin')).toBeFocused();
  await screenshot(page, 'videos-add');
  await fillIn('Origin', 'Our studio');
  await expect(dialog).toContainText(
    /broken.mp4 cannot be read.*same.mp4 is already in the project, as first.mp4/,
  );
  await screenshot(page, 'videos-added');
  await close('1 video added');

  await drop(page, second);
  await fillIn('Language', 'zh');
  await close('1 video added');
  await expect(row('second.mkv')).toContainText('Ready');

  await press(page, 'ControlOrMeta+a');
  await expect(row('first.mp4').getByRole('checkbox')).toBeChecked();
  await press(page, 'd');
  await expect(dialog).toContainText('Describe 2 videos');
  await screenshot(page, 'videos-describe');
  await fillIn('Licence', 'CC0');
  await expect(row('first.mp4')).toContainText('Our studioCC0');
  await expect(row('second.mkv')).toContainText('CC0Chinese');

  await press(page, 'ArrowDown');
  await expect(row('first.mp4')).toHaveAttribute('aria-current', 'true');
  await press(page, 't');
  await fillIn('File for first.mp4', subtitles);
  await expect(dialog.getByRole('alert')).toContainText('encoding');
  await screenshot(page, 'videos-attach');
  await dialog.getByLabel('Text encoding').selectOption('gbk');
  await dialog.getByRole('button', { name: 'Attach' }).press('Enter');
  await close('1 cue');
  await expect(row('first.mp4')).toContainText('Transcript');

  await press(page, 'x');
  await expect(row('first.mp4')).toContainText('Removed');
  await screenshot(page, 'videos');
  await press(page, 'x');
  await expect(row('first.mp4')).toContainText('Ready');

  for (const status of ['Removed', 'Ready']) {
    await press(page, 'ControlOrMeta+a');
    await expect(page.getByText('2 selected')).toBeVisible();
    await press(page, 'x');
    await expect(row(status)).toHaveCount(2);
  }
});

test('removing several videos asks first about all their items', async ({ launch }) => {
  const clips = [1, 2].map((seconds) =>
    makeNumberedClip(path.join(scratchFolder(), 'clip.mp4'), { seconds }),
  );
  const items = clips.map((clip, index) => [clip, [{ id: `item-${index}`, pauseMs: 500 }]]);
  const { page } = await launch({ project: await makeProject(Object.fromEntries(items)) });
  const removed = page.getByRole('row').filter({ hasText: 'Removed' });
  await signIn(page, 'Lead', 'Lead');
  await goTo(page, 'Author');
  await press(page, 'ControlOrMeta+a');
  await expect(page.getByText('2 selected')).toBeVisible();
  await press(page, 'x');
  await expect(page.getByRole('dialog')).toContainText('Withdraw 2 items?');
  await expect(removed).toHaveCount(0);
  await screenshot(page, 'videos-remove');
  await page.getByRole('dialog').getByRole('button', { name: 'Withdraw' }).click();
  await expect(removed).toHaveCount(2);
});
