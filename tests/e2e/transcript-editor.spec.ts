import fs from 'node:fs';
import path from 'node:path';
import { expect, type Page } from '@playwright/test';
import { goTo, personMenu, press, screenshot, signIn, test } from '../support/app.ts';
import { cli, cliJson } from '../support/cli.ts';
import { ffmpeg } from '../support/clips.ts';
import { scratchFolder } from '../support/files.ts';
import { unreachableControls } from '../support/layout.ts';
import { makeProject } from '../support/projects.ts';
import {
  callForTalk,
  cueRows,
  cueStatus,
  LINES,
  NAMED_SRT,
  openTalk,
  openTranscriptEditor,
  PLAIN_SRT,
  projectWithTalk,
  saveAs,
  storedCues,
  subtitles,
} from '../support/transcript-editor.ts';

const field = (page: Page) => page.getByRole('textbox', { name: 'Words of the cue' });
const itemForm = (page: Page) => page.getByRole('complementary', { name: 'Item' });

/** Counts the keys that reach the window. The returned function gives those since it was last called. */
async function countKeys(page: Page) {
  await page.evaluate(`window.keys = []; addEventListener('keydown', ({ key }) => keys.push(key), true)`);
  return () => page.evaluate<string[]>('keys.splice(0)');
}

async function describeCast(page: Page, ...people: string[]) {
  await press(page, 'c');
  for (const person of people) {
    await expect(page.getByRole('textbox', { name: /^Describe/ }).and(page.locator(':focus'))).toBeEmpty();
    await page.keyboard.type(person);
    await press(page, 'Enter');
    await expect(page.getByRole('dialog').getByRole('group', { name: person })).toBeVisible();
  }
  await press(page, 'Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
}

test('a plain SRT gets its speakers for one key a change while it plays, and a who item then takes three', async ({
  launch,
}) => {
  const { project } = await projectWithTalk({ 'talk.srt': PLAIN_SRT });
  const { page } = await launch({ project });
  await openTranscriptEditor(page);
  await screenshot(page, 'transcript-plain');
  const keys = await countKeys(page);
  await press(page, 'Space');
  const changes = LINES.filter(([speaker], index) => speaker !== LINES[index - 1]?.[0]);
  for (const [speaker, text] of changes) {
    await page.waitForFunction(
      (words) => document.querySelector('.cue-row[aria-current=true]')?.textContent.includes(words),
      text,
    );
    await press(page, `${speaker}`);
  }
  expect(await keys(), 'Space, then one for each change').toEqual([' ', '1', '2', '1', '3', '2']);
  await expect(cueStatus(page)).toHaveText('Saved');
  await expect(cueRows(page).locator('.voice-name span')).toHaveText(LINES.map(([n]) => `Speaker ${n}`));

  // As with named speakers, each is described once for the whole video.
  await describeCast(page, 'host', 'guest', 'walker');
  await press(page, 'Home', 'ArrowDown', 'ArrowDown', 'ArrowDown');
  await expect(cueRows(page).nth(3)).toHaveAttribute('aria-current', 'true');
  await screenshot(page, 'transcript-speakers');
  await press(page, 'd');
  await expect(page.getByRole('region', { name: 'Timeline' })).toContainText('guest');

  await keys();
  await press(page, 'w', 'ArrowDown', 'Enter');
  await expect(itemForm(page).getByRole('status')).toHaveText('Saved who-0001');
  expect(await keys()).toHaveLength(3);
  await expect(page.getByRole('list', { name: 'Options' })).toContainText('The host says');
  await screenshot(page, 'transcript-who');
  await press(page, 'Enter');
  await expect(itemForm(page).getByRole('status')).toHaveText('Saved who-0002');
  expect(await keys()).toHaveLength(1);
  expect(await cliJson('items', project)).toMatchObject([{ kind: 'who' }, { kind: 'who' }]);
});

test('every kind of edit is made by keyboard, and taken back', async ({ launch }) => {
  const { project } = await projectWithTalk({ 'talk.srt': NAMED_SRT });
  const { page } = await launch({ project });
  await openTranscriptEditor(page);
  const original = await storedCues(page);
  const dialog = page.getByRole('dialog');
  const type = (text: string) => page.keyboard.type(text);
  const voices = page.getByRole('region', { name: 'Speakers' }).locator('.voice-name');

  /** Starts at the third cue. `expected` takes the place of `count` cues from there. */
  async function check(name: string, act: () => Promise<unknown>, count: number, ...expected: string[]) {
    await test.step(name, async () => {
      await press(page, 'Home', 'ArrowDown', 'ArrowDown');
      await act();
      await expect(cueStatus(page)).toHaveText('Saved');
      const cues = original.toSpliced(2, count, ...expected);
      expect(await storedCues(page)).toEqual(cues);
      await expect(cueRows(page).locator('> span')).toHaveText(cues.map((cue) => cue.split(': ')[1]!));
      await undo();
    });
  }
  async function undo() {
    await press(page, 'z');
    await expect(cueStatus(page)).toContainText('Took back');
    expect(await storedCues(page)).toEqual(original);
  }
  const keys =
    (...names: string[]) =>
    () =>
      press(page, ...names);
  const typed = (key: string, text: string) => async () => {
    await press(page, key);
    await type(text);
    await press(page, 'Enter');
  };
  const [bus, harbour] = ['I took the wrong bus.', 'It went all the way to the harbour.'];

  await check('words', typed('Enter', ' Six, just 1.'), 1, `4200-5600 Bob: ${bus} Six, just 1.`);
  await check('turn', keys('3'), 2, `4200-5600 Cy: ${bus}`, `6200-7600 Cy: ${harbour}`);
  await check('one cue', keys('Shift+Digit4'), 1, `4200-5600 Speaker 4: ${bus}`);
  await check('no speaker', keys('0'), 1, `4200-5600 null: ${bus}`);
  await check(
    'selection',
    keys('Shift+ArrowDown', 'Shift+ArrowDown', 'Shift+ArrowDown', 'Shift+ArrowUp', '3'),
    3,
    `4200-5600 Cy: ${bus}`,
    `6200-7600 Cy: ${harbour}`,
    '8200-9600 Cy: Everyone does that.',
  );
  await check(
    'split',
    async () => {
      await press(page, 'ArrowRight', 'Enter');
      await expect(field(page)).toHaveValue(bus);
      await press(page, 'ControlOrMeta+ArrowLeft', 'End', ...Array(4).fill('ArrowLeft'));
      await screenshot(page, 'transcript-typing');
      await press(page, 'ControlOrMeta+Enter');
    },
    1,
    '4200-5200 Bob: I took the wrong',
    '5200-5600 Bob: bus.',
  );
  await check('join', keys('j'), 2, `4200-7600 Bob: ${bus} ${harbour}`);
  await check('delete', keys('Shift+ArrowDown', 'x'), 2);
  await check('add', typed('a', 'Oh.'), 1, original[2]!, '5600-6200 Bob: Oh.');
  await check('start here', keys('ArrowRight', 's'), 1, `5200-5600 Bob: ${bus}`);
  await check('end here', keys('ArrowRight', 'e'), 1, `4200-5200 Bob: ${bus}`);
  await check('nudge the start', keys('Shift+ArrowLeft'), 1, `4100-5600 Bob: ${bus}`);
  await check('nudge the end', keys('ControlOrMeta+ArrowRight'), 1, `4200-5700 Bob: ${bus}`);

  const end = page.getByRole('slider', { name: 'End of the cue' });
  await expect(end).toHaveAttribute('aria-valuenow', '5600');
  await end.hover();
  await page.mouse.down();
  const { x, y } = (await end.boundingBox())!;
  await page.mouse.move(x + 20, y + 40, { steps: 4 });
  await page.mouse.up();
  await expect(cueStatus(page)).toHaveText('Saved');
  expect((await storedCues(page))[2]).toMatch(/^4200-(5[89]|6[0-3])\d\d /);
  await undo();

  await press(page, 'n');
  await type('Bea');
  await press(page, 'Enter');
  await expect(voices).toHaveText(['1Ann', '2Bea', '3Cy', '4New speaker']);
  await expect(dialog).toBeHidden();
  await undo();
  await press(page, 'n');
  await type('Ann');
  await expect(dialog).toContainText('Everything that Bob says will be said by Ann.');
  await screenshot(page, 'transcript-merge');
  await press(page, 'Enter');
  await expect(voices).toHaveText(['1Ann', '3Cy', '2New speaker']);
  await expect(dialog).toBeHidden();
  await undo();
  await expect(voices).toHaveText(['1Ann', '2Bob', '3Cy', '4New speaker']);

  await press(page, 'm');
  await type('-5');
  await press(page, 'Enter');
  await expect(dialog.getByRole('alert')).toBeVisible();
  await screenshot(page, 'transcript-shift');
  await dialog.getByLabel('Seconds').fill('0.25');
  await press(page, 'Enter');
  await expect(dialog).toBeHidden();
  expect((await storedCues(page))[2]).toBe(`4450-5850 Bob: ${bus}`);
  await undo();

  await press(page, '?');
  await expect(dialog).toContainText('split at the cursor');
  await expect(dialog).not.toContainText('Other keys');
  await screenshot(page, 'transcript-keys');
  await press(page, 'Escape');
  await page.setViewportSize({ width: 853, height: 480 });
  await screenshot(page, 'transcript-zoomed');
  expect(await unreachableControls(page)).toEqual([]);
});

test('quick keys act in order, and typed words outlast a failure, another screen and a restart', async ({
  launch,
}) => {
  const { project } = await projectWithTalk({ 'talk.srt': PLAIN_SRT });
  const { app, page, home } = await launch({ project });
  await openTranscriptEditor(page);
  await press(page, '2', 'ArrowDown', 'ArrowDown', '1', 'j', 'ArrowDown', '2', 'x', 'z', 'Enter');
  await page.keyboard.type(' jaxz 3');
  await press(page, 'Tab');
  await expect(field(page)).toHaveValue('I walked, and I was early.');

  // Enter and digits choose among an input method's candidates.
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Input.imeSetComposition', { text: 'nihao', selectionStart: 5, selectionEnd: 5 });
  for (const [key, code] of [
    ['Enter', 'Enter'],
    ['1', 'Digit1'],
    ['Escape', 'Escape'],
  ])
    await devTools.send('Input.dispatchKeyEvent', {
      type: 'rawKeyDown',
      key,
      code,
      windowsVirtualKeyCode: 229,
    });
  await devTools.send('Input.insertText', { text: '你好' });
  await expect(field(page)).toHaveValue('I walked, and I was early.你好');
  await goTo(page, 'Items');
  await openTalk(page);
  expect((await storedCues(page)).slice(1, 5)).toEqual([
    '2200-3600 Speaker 2: The sign fell down last week.',
    '4200-7600 Speaker 1: I took the wrong bus. It went all the way to the harbour.',
    '8200-9600 Speaker 2: Everyone does that. jaxz 3',
    '10200-11600 Speaker 2: I walked, and I was early.你好',
  ]);

  await press(page, 'Home', 'Enter');
  await page.keyboard.type(' Mine.');
  const [{ key, text }] = (await callForTalk(page, 'transcripts.stretch', { startMs: 0, endMs: 999 }))
    .transcript;
  await callForTalk(page, 'transcripts.edit', {
    edit: { kind: 'words', cue: key, was: text, text: 'Theirs.' },
  });
  await press(page, 'Enter');
  await expect(page.getByText('Not saved, at 0:00.2: “Did you find us easily? Mine.”')).toBeVisible();
  await expect(cueStatus(page)).toBeEmpty();
  await screenshot(page, 'transcript-unsaved');
  await press(page, 't', 'Enter');
  await expect(cueRows(page).first()).toContainText('easily? Mine.');

  await press(page, 'ArrowDown', 'Enter');
  await page.keyboard.type(' Half a');
  const before = await storedCues(page);
  await app.close();
  const again = (await launch({ project, home })).page;
  await signIn(again, 'Lead', 'Lead');
  await openTalk(again);
  expect(await storedCues(again)).toEqual(before);
  await expect(again.getByText('“The sign fell down last week. Half a”')).toBeVisible();
  await press(again, 'z');
  await expect(cueRows(again).first()).toContainText('Theirs.');
});

test('items with the old words are listed and refreshed, and the transcript is exported', async ({
  launch,
}) => {
  const { project, folder } = await projectWithTalk({ 'talk.srt': NAMED_SRT });
  const running = await launch({ project });
  const { page } = running;
  const dialog = page.getByRole('dialog');
  await signIn(page, 'Lead', 'Lead');
  await openTalk(page);
  await describeCast(page, 'host', 'guest', 'walker');
  await press(page, 'ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowDown');
  for (const id of ['turn-0001', 'turn-0002']) {
    await press(page, 'Enter');
    await expect(itemForm(page).getByRole('status')).toHaveText(`Saved ${id}`);
  }
  await press(page, 'd', 'Home', 'ArrowDown', 'ArrowDown', 'Enter');
  await expect(field(page)).toHaveValue('I took the wrong bus.');
  await field(page).fill('I took the wrong tram.');
  await press(page, 'Enter', 'd');
  await expect(page.getByLabel('Context for judges')).toHaveValue(/wrong tram/);
  const outdated = page.getByRole('button', { name: /outdated item/ });
  await expect(outdated).toContainText('2 outdated items');
  await screenshot(page, 'transcript-outdated-button');

  await press(page, 'u');
  await expect(dialog.locator('del')).toHaveText(['bus', 'bus']);
  await expect(dialog.locator('ins')).toHaveText(['tram', 'tram']);
  await screenshot(page, 'transcript-outdated');
  const contextOfSecond = async () => {
    const items = await callForTalk(page, 'author.items', { startMs: 0, endMs: 17_000 });
    return items[1].context;
  };
  await dialog.getByRole('article', { name: 'turn-0002' }).getByRole('button').click();
  await expect(dialog.getByRole('article')).toHaveCount(1);
  expect(await contextOfSecond()).toContain('tram');
  await press(page, 'z');
  await expect(dialog.getByRole('article')).toHaveCount(2);
  expect(await contextOfSecond()).toContain('bus');
  await press(page, 'a');
  await expect(dialog).toContainText('No item has the old words.');
  await press(page, 'Escape');
  await expect(outdated).toBeHidden();
  // The refresh is taken back, and not the save before it.
  await press(page, 'z');
  await expect(outdated).toContainText('2 outdated items');

  await press(page, 'd', 'p');
  for (const [key, name, line] of [
    ['v', 'out.vtt', '<v Bob>I took the wrong tram.'],
    ['s', 'out.srt', 'I took the wrong tram.'],
    ['r', 'out.rttm', 'SPEAKER talk 1 4.200 1.400'],
  ] as const) {
    await saveAs(running, path.join(folder, name));
    await press(page, key);
    await expect(dialog.getByRole('status')).toContainText(name);
    expect(fs.readFileSync(path.join(folder, name), 'utf8')).toContain(line);
  }
  await screenshot(page, 'transcript-export');
});

test('a video without a transcript gets one by typing', async ({ launch }) => {
  const { page } = await launch(await projectWithTalk({}));
  await openTranscriptEditor(page);
  await expect(page.getByText('No transcript yet')).toBeVisible();
  await screenshot(page, 'transcript-empty');
  await press(page, '1', 'j', 'x', 'ArrowDown', 'ArrowRight', 'a');
  await page.keyboard.type('Hello.');
  await press(page, 'Escape', '1');
  await expect(cueRows(page)).toHaveText(['1Speaker 10:01.0Hello.']);
  expect(await storedCues(page)).toEqual(['1000-3000 Speaker 1: Hello.']);
});

test('three hours are held a few minutes at a time, and the arrows cross a long silence', async ({
  launch,
}) => {
  const video = path.join(scratchFolder(), 'talk.mp4');
  ffmpeg('-f', 'lavfi', '-i', 'color=gray:s=64x36:r=1:d=10800', '-pix_fmt', 'yuv420p', video);
  const cues = subtitles(Array.from({ length: 5400 }, (_, index) => `Line ${index}.`)).split('\n\n');
  fs.writeFileSync(video.replace('.mp4', '.srt'), cues.toSpliced(3, 897).join('\n\n'));
  const project = await makeProject({});
  await cli('add', project, video);
  const { page } = await launch({ project });
  await openTranscriptEditor(page);
  const current = page.locator('.cue-row[aria-current=true]');
  await press(page, 'ArrowDown', 'ArrowDown', 'ArrowDown');
  await expect(current).toContainText('Line 900.');
  await press(page, 'ArrowUp');
  await expect(current).toContainText('Line 2.');
  await press(page, 'End', 'ArrowUp', '1', 'ArrowUp', '2');
  await expect(current).toContainText(/Speaker 2.*Line 5397\./);
  await expect(current).toBeInViewport({ ratio: 0.9 });
  await page.getByRole('slider', { name: 'Position in the video' }).click();
  await expect(current).toContainText(/Line 2[67]\d\d\./);
  await expect(current).toBeInViewport({ ratio: 0.9 });
  expect(await cueRows(page).count()).toBeLessThan(160);
  await press(page, 'Shift+ArrowDown', 'Shift+ArrowDown');
  await expect(cueStatus(page)).toHaveText('3 selected');
  await screenshot(page, 'transcript-long');
});

test('in Chinese, a number makes a Chinese speaker, though an input method claims the key', async ({
  launch,
}) => {
  const lines = [
    '路上好找吗？',
    '门口的牌子上周掉了。',
    '我坐错车了，一直坐到了码头，只好再走回来。',
    '大家都这样。',
  ];
  const { page } = await launch(await projectWithTalk({ 'talk.srt': subtitles(lines) }));
  await openTranscriptEditor(page);
  await personMenu(page, '简体中文');
  await page.locator('main').focus();
  const devTools = await page.context().newCDPSession(page);
  const key = { key: 'Process', code: 'Digit1', windowsVirtualKeyCode: 229 };
  await devTools.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', ...key });
  await press(page, 'ArrowDown', 'ArrowDown', '2', 'Enter');
  await expect(page.getByRole('textbox')).toHaveValue(lines[2]!);
  expect(await storedCues(page)).toMatchObject(
    [1, 1, 2, 2].map((n) => expect.stringContaining(`说话人 ${n}`)),
  );
  await screenshot(page, 'transcript-zh');
  await press(page, 'Escape');
  for (const [shortcut, name] of Object.entries({
    n: 'voices',
    m: 'shift',
    p: 'export',
    o: 'attach',
    '?': 'keys',
  })) {
    await press(page, shortcut);
    await expect(page.getByRole('dialog')).toBeVisible();
    if (name === 'attach') await expect(page.getByRole('dialog')).toContainText('4 条字幕');
    await screenshot(page, `transcript-zh-${name}`);
    await press(page, 'Escape');
  }
});
