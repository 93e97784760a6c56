import path from 'node:path';
import { expect } from '@playwright/test';
import { insertSource } from '../../db/sources.ts';
import { measureVideo } from '../../electron/services/media/measure.ts';
import { createProject } from '../../electron/services/project/project.ts';
import { goTo, press, screenshot, signIn, test } from '../support/app.ts';
import { ROOT, scratchFolder } from '../support/files.ts';
import { replaceSegments } from '../support/segments.ts';

async function projectWithTwoVoices() {
  const project = createProject(path.join(scratchFolder(), 'project'));
  const video = await measureVideo(path.join(ROOT, 'build/demo/media/cafe-order.mp4'));
  replaceSegments(project.db, insertSource(project.db, { ...video, name: 'cafe-order.mp4' }), 'transcript', [
    { startMs: 400, endMs: 2900, voice: 'SPEAKER_00', text: 'A large coffee with oat milk, please.' },
    { startMs: 3300, endMs: 6400, voice: 'SPEAKER_01', text: 'Sorry, we just ran out.' },
  ]);
  project.close();
  return project.folder;
}

test('the lead describes both voices in one go, and crops a portrait by keys and by dragging', async ({
  launch,
}) => {
  const { page } = await launch({ project: await projectWithTwoVoices() });
  const dialog = page.getByRole('dialog');
  const field = (name: string) => dialog.getByRole('textbox', { name, exact: true });
  const woman = dialog.getByRole('group', { name: 'woman in green' });
  async function openCastAt(key: string, seconds: number) {
    await press(page, key);
    await page.waitForFunction((time) => {
      const video = document.querySelector('video')!;
      return !video.seeking && Math.abs(video.currentTime - time) < 0.02;
    }, seconds);
    await press(page, 'c');
  }
  await signIn(page, 'Lead', 'Lead');
  await goTo(page, 'Author');
  await page.getByText('cafe-order.mp4').dblclick();
  await page.locator('[data-ready]').waitFor();

  await openCastAt('ArrowRight', 1);
  await expect(field('Describe SPEAKER_00')).toBeFocused();
  await screenshot(page, 'cast-empty');
  for (const description of ['woman in green', 'man in the apron', 'The woman in green']) {
    await page.keyboard.type(description);
    await press(page, 'Enter');
  }
  await expect(dialog.getByRole('alert')).toContainText('already has "woman in green"');
  await expect(field('Add a person')).toHaveValue('The woman in green');
  await field('Add a person').clear();
  await expect(field('Listed from').first()).toHaveValue('0:00.400');
  // Being described at 0:01 does not list him before he speaks.
  await expect(field('Listed from').last()).toHaveValue('0:03.300');
  await field('Listed from').first().fill('0');
  await press(page, 'Tab', 'Enter');

  const box = dialog.locator('.crop-box');
  await expect(dialog.getByRole('application')).toBeFocused();
  const first = (await box.boundingBox())!;
  await press(page, ...Array(4).fill('ArrowLeft'), 'Shift+ArrowUp');
  const moved = (await box.boundingBox())!;
  expect(moved.x).toBeLessThan(first.x - 30);
  expect(moved.width).toBeGreaterThan(first.width);
  await page.mouse.move(moved.x + 50, moved.y + 50);
  await page.mouse.down();
  await page.mouse.move(moved.x - 55, moved.y + 85);
  await page.mouse.up();
  await expect.poll(async () => (await box.boundingBox())!.x).toBeCloseTo(moved.x - 105, -1);
  await screenshot(page, 'cast-crop');
  await expect(dialog.getByRole('button', { name: 'Save portrait' })).toBeEnabled();
  await press(page, 'Enter');
  await expect(woman.getByRole('button', { name: 'Remove the portrait from 0:01.00' })).toBeVisible();
  await expect(woman.getByRole('button', { name: 'Crop a portrait' })).toBeFocused();
  await press(page, 'Escape');
  await expect(dialog).toBeHidden();

  await openCastAt('Home', 0);
  await expect(woman).toContainText('No portrait yet at 0:00.00');
  await expect(field('Listed from').first()).toHaveValue('0:00.000');
  await expect(field('Add a person')).toBeFocused();
  await screenshot(page, 'cast');
  await press(page, 'Enter');
  await expect(dialog).toBeHidden();
});
