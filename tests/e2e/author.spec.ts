import fs from 'node:fs';
import path from 'node:path';
import { expect, type Page } from '@playwright/test';
import { goTo, press, screenshot, signIn, test, watched } from '../support/app.ts';
import { cli, cliJson } from '../support/cli.ts';
import { ffmpeg, numberedFrames } from '../support/clips.ts';
import { scratchFolder } from '../support/files.ts';
import { makeProject } from '../support/projects.ts';
import { shownFrame } from '../support/videos.ts';

const SUBTITLES = `WEBVTT

00:00.200 --> 00:01.200
<v Host>Did you find us easily?

00:01.800 --> 00:02.800
<v Guest>I took the wrong bus.

00:03.400 --> 00:04.400
<v Host>Everyone does that.
`;

/** Five seconds at 29.97 frames a second, whose frames start between milliseconds. */
function makeVideo(...sound: string[]) {
  const file = path.join(scratchFolder(), 'talk.mp4');
  ffmpeg('-f', 'lavfi', '-i', numberedFrames(5, '30000/1001'), ...sound, '-pix_fmt', 'yuv420p', file);
  return file;
}

const form = (page: Page) => page.getByRole('complementary', { name: 'Item' });
const mark = (page: Page, name: string) => page.getByRole('slider', { name, exact: true });
const markTime = async (page: Page, name: string) =>
  Number(await mark(page, name).getAttribute('aria-valuenow'));
const expectFrame = (page: Page, frame: number) => expect.poll(() => shownFrame(page)).toBe(frame);

async function describePerson(
  page: Page,
  field: string,
  description: string,
  key: (name: string) => Promise<void>,
) {
  await expect(page.getByRole('textbox', { name: field })).toBeFocused();
  await page.keyboard.type(description);
  await key('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(form(page).getByRole('radio', { name: description })).toBeChecked();
}

test('a raw video and its subtitles become a turn item and a who item by keyboard, which another person labels', async ({
  launch,
}) => {
  const video = makeVideo(
    '-f',
    'lavfi',
    '-i',
    "aevalsrc='0.5*sin(2*PI*220*t)*between(mod(t,1.6),0.2,1.2)':d=5",
  );
  fs.writeFileSync(video.replace('.mp4', '.vtt'), SUBTITLES);
  const project = await makeProject({});
  const { app, page } = await launch({ project });
  await app.evaluate(({ dialog }, file) => {
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [file] });
  }, video);
  await signIn(page, 'Lead', 'Lead');
  await goTo(page, 'Author');
  await press(page, 'a');
  await expect(page.getByRole('dialog').getByLabel('Origin')).toBeFocused();
  await press(page, 'Enter');
  await expect(page.getByRole('button', { name: 'Close', exact: true })).toBeFocused();
  await press(page, 'Enter');
  await expect(page.getByRole('row', { name: 'talk.mp4' })).toBeVisible();
  await press(page, 'Enter');
  await expect(page.locator('[data-ready]')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Timeline' })).toContainText('Guest');

  await press(page, 'ArrowRight', 'ArrowDown');
  await expect(form(page)).toContainText('The voice “Guest” is not in the cast yet');
  const keys: string[] = [];
  const counted = (key: string) => (keys.push(key), press(page, key));
  await counted('Enter');
  await describePerson(page, 'Describe Guest', 'guest', counted);
  await expect(page.getByLabel('Proposed reference')).toHaveValue('I took the wrong bus.');
  await expect(page.getByLabel('Context for judges')).toHaveValue('Host: Did you find us easily?');
  await screenshot(page, 'author-turn');
  await counted('Enter');
  await expect(form(page).getByRole('status')).toHaveText('Saved turn-0001');
  expect(keys.length, 'keys from suggestion to saved item, with a new voice to describe').toBeLessThanOrEqual(
    5,
  );

  // The next suggestion has come up by itself.
  await expect(form(page)).toContainText('The voice “Host” is not in the cast yet');
  await press(page, 'Enter');
  await describePerson(page, 'Describe Host', 'host', (key) => press(page, key));
  await press(page, 'w');
  const rightOption = page.getByRole('listitem').filter({ has: page.getByLabel('The right answer') });
  await expect(rightOption).toContainText('The guest says, “I took the wrong bus.”');
  const letter = (await rightOption.innerText())[0]!;
  await expect(page.getByRole('listitem')).toHaveCount(4);
  await expect(page.getByRole('list', { name: 'Options' })).not.toContainText('Everyone');
  const pauseMs = await markTime(page, 'Pause');
  await press(page, 'Home', 'ArrowRight', 's');
  await expect(page.getByLabel('Question')).toHaveValue(
    `Who said what from 0:00.833 to 0:0${(pauseMs - 967) / 1000}?`,
  );
  await screenshot(page, 'author-who');
  await press(page, 'Enter');
  await expect(form(page).getByRole('status')).toHaveText('Saved who-0002');

  await signIn(page, 'Annotator 1', 'Annotator');
  expect(await watched(page)).toBe('turn-0001');
  await press(page, '0', 'n', 'Enter');
  await expect(page.locator('[data-item="who-0002"]')).toBeVisible();
  await watched(page);
  await expect(page.getByRole('radio', { name: 'The guest says, “I took' })).toHaveAttribute(
    'aria-keyshortcuts',
    letter,
  );
  await press(page, letter.toLowerCase(), '1', 'Enter');
  await expect(page.getByText('You have labelled everything open to you')).toBeVisible();

  const [turn, who] = await cliJson('items', project);
  expect(turn).toMatchObject({ kind: 'turn', target: 'guest', proposedAnswer: 'yes' });
  expect(turn.pause).toBeGreaterThan(1.3);
  expect(turn.pause).toBeLessThanOrEqual(1.8);
  expect(who).toMatchObject({
    kind: 'who',
    intervalStart: 1.8,
    pause: pauseMs / 1000,
    proposedAnswer: letter,
  });
  expect(await cliJson('status', project)).toMatchObject({ items: 2, labels: 2 });
});

test('naming someone who is listed only after the pause is warned of, in both editors', async ({
  launch,
}) => {
  const video = makeVideo();
  const table = path.join(path.dirname(video), 'items.csv');
  fs.writeFileSync(
    table,
    `id,video,pause,target,question,interval_start,option_a,option_b,option_c,option_d,answer
early,talk.mp4,2,,Who waves?,1,The cook,The pilot,The tailor,The porter,A
late,talk.mp4,4,nurse,,,,,,,`,
  );
  const project = await makeProject({});
  await cli('import', project, table);
  const { page } = await launch({ project });
  await signIn(page, 'Lead', 'Lead');
  await goTo(page, 'Items');
  await page.getByRole('cell', { name: 'Who waves?' }).click();
  const warning = page.getByRole('note').filter({ hasText: '“nurse” is listed only from after the pause' });
  await page.getByRole('button', { name: /^Edit/ }).first().click();
  await page.getByLabel('Option B').fill('The nurse');
  await expect(warning).toBeVisible();
  await screenshot(page, 'edit-later-person');
  await page
    .getByRole('dialog')
    .getByLabel(/^Pause/)
    .fill('4');
  await expect(warning).toBeHidden();
  await page.getByRole('button', { name: 'Cancel' }).click();

  await expect(page.getByRole('dialog')).toBeHidden();
  await press(page, 'o');
  await page.getByLabel('Option B').fill('The nurse');
  await expect(warning).toBeVisible();
  await screenshot(page, 'author-later-person');
});

test('a new item names those whom it does not list, and waits for a context that was typed for a later pause', async ({
  launch,
}) => {
  const video = makeVideo();
  const table = path.join(path.dirname(video), 'items.csv');
  fs.writeFileSync(table, 'id,video,pause,target\nearly,talk.mp4,0.5,cook\nlate,talk.mp4,4,nurse');
  const project = await makeProject({});
  await cli('import', project, table);
  const { page } = await launch({ project });
  await signIn(page, 'Lead', 'Lead');
  await goTo(page, 'Author');
  await page.getByText('talk.mp4').dblclick();
  await expect(page.locator('[data-ready]')).toBeVisible();
  await press(page, 'ArrowRight', 'ArrowRight', 'ArrowRight', 'p');
  await form(page).getByRole('radio', { name: 'cook' }).click();
  await page.getByLabel('Context for judges').fill('Cook: Who wants the cook?');
  await press(page, 'Escape', 'ArrowLeft', 'p', 'Enter');
  await expect(form(page)).toContainText('Go over the context first');
  const unlisted = page.getByRole('group', { name: 'Not yet listed' }).getByRole('button');
  await expect(unlisted).toHaveText(['nurse']);
  await screenshot(page, 'author-unlisted');

  await unlisted.click();
  await expect(unlisted).toHaveCount(0);
  await page.getByRole('button', { name: 'Nothing to remove' }).click();
  await press(page, 'Enter');
  await expect(form(page).getByRole('status')).toContainText('Saved');

  // Rewording reaches the name before a line, but not what was said.
  await press(page, 'c');
  const cook = page.getByRole('dialog').getByRole('group', { name: 'cook' });
  await cook.getByRole('textbox', { name: 'Description' }).fill('chef');
  await press(page, 'Escape');
  await expect(page.getByRole('dialog').getByRole('note')).toContainText(/still say "cook".*turn-0003/);
  await screenshot(page, 'cast-reworded');
  await press(page, 'Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
});

test('an item of a silent video is edited to the frame, with a warning, and taken back', async ({
  launch,
}) => {
  const project = await makeProject({ [makeVideo()]: [{ id: 'one', pauseMs: 2000 }] });
  const labels = path.join(scratchFolder(), 'labels.csv');
  fs.writeFileSync(labels, 'item,annotator,speaker,intervene\none,Annotator 1,host,no\n');
  await cli('labels', 'import', project, labels);
  const { page } = await launch({ project });
  await signIn(page, 'Lead', 'Lead');
  async function openVideo() {
    await goTo(page, 'Author');
    await expect(page.getByRole('row', { name: 'talk.mp4' })).toBeVisible();
    await press(page, 'Enter');
    await expect(page.locator('[data-ready]')).toBeVisible();
  }
  await openVideo();
  await press(page, 'e');
  await expectFrame(page, 59);
  await expect(page.getByText('The last frame before the pause')).toBeVisible();

  await press(page, '.', '.', '.', ',', 'p');
  await expect(mark(page, 'Pause')).toHaveAttribute('aria-valuenow', '2035');
  await expectFrame(page, 61);
  await expect(page.getByText('This frame and what follows are left out')).toBeVisible();
  await press(page, 'v');
  await expect(page.getByText('Pause at 0:02.0')).toBeVisible();
  await expectFrame(page, 60);
  await screenshot(page, 'author-preview');
  await press(page, 'Escape');

  // Neither an undo, a stray key nor a visit to another screen loses typed text.
  await mark(page, 'Pause').hover();
  await page.mouse.down();
  const handle = (await mark(page, 'Pause').boundingBox())!;
  await page.mouse.move(handle.x + 150, handle.y, { steps: 3 });
  await page.mouse.up();
  await expect.poll(() => markTime(page, 'Pause')).toBeGreaterThan(3000);
  await press(page, 't');
  const context = page.getByLabel('Context for judges');
  await expect(context).toBeFocused();
  await page.keyboard.type('Pass the salt.');
  await press(page, 'Escape', 'z');
  await expect(mark(page, 'Pause')).toHaveAttribute('aria-valuenow', '2035');
  await screenshot(page, 'author-silent');
  await press(page, 'x');
  await expect(page.getByRole('button', { name: 'Keep editing' })).toBeFocused();
  await press(page, 'Enter');
  await expect(page.getByRole('dialog')).toBeHidden();
  await openVideo();
  await expect(context).toHaveValue('Pass the salt.');

  await press(page, 'Enter');
  await expect(form(page)).toContainText('Go over the context first');
  await page.getByRole('button', { name: 'Nothing to remove' }).click();
  await press(page, 'Enter');
  await expect(page.getByRole('button', { name: 'Save as a new revision' })).toContainText(
    'This voids 1 label.',
  );
  await press(page, 'r');
  await expect(form(page).getByRole('status')).toHaveText('Saved one');
  expect(await cliJson('items', project)).toMatchObject([{ pause: 2.035 }]);
  await press(page, 'z');
  await expect(form(page).getByRole('status')).toHaveText('Took back the save of one');
  await expect(context).toHaveValue('Pass the salt.');
  expect(await cliJson('status', project)).toMatchObject({ labels: 1 });
});
