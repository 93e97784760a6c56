// A team on separate computers: three packs out, three returns in, one ruling.
import path from 'node:path';
import { expect } from '@playwright/test';
import { drop, goTo, press, screenshot, signIn, test, watched, type RunningApp } from '../support/app.ts';
import { cli } from '../support/cli.ts';
import { makeNumberedClip } from '../support/clips.ts';
import { scratchFolder } from '../support/files.ts';
import { SECRETS, unpackedText } from '../support/packs.ts';
import { makeProject } from '../support/projects.ts';

/** What macOS does after a double click. */
const openFile = ({ app }: RunningApp, file: string) =>
  app.evaluate((electron, name) => electron.app.emit('open-file', { preventDefault() {} }, name), file);

/** Says yes to the first item if given words, and no otherwise. Gives the return's file. */
async function labelAndReturn({ page }: RunningApp, name: string, words: string | null) {
  await expect(page.getByRole('navigation')).toContainText(name);
  for (const [done, id] of ['split', 'quiet'].entries()) {
    await expect(page.getByText(`${done} / 2`)).toBeVisible();
    expect(await watched(page)).toBe(id);
    const continuation = id === 'split' && words;
    await press(page, '0', continuation ? 'y' : 'n');
    await page.keyboard.type(continuation || '');
    await press(page, 'Enter');
  }
  await expect(page.getByRole('button', { name: 'Return your labels' })).toBeVisible();
  if (!words) await screenshot(page, 'pack-finished');
  await press(page, 'r');
  await expect(page.getByText('2 of 2 items labelled')).toBeVisible();
  await press(page, 'Enter');
  await expect(page.getByText('Send this file to the lead')).toBeVisible();
  if (!words) await screenshot(page, 'pack-return');
  return page.getByLabel('Save as').inputValue();
}

test('three packs are labelled on computers without ffmpeg, merged and adjudicated', async ({ launch }) => {
  const outbox = scratchFolder();
  const project = await makeProject({
    [makeNumberedClip(path.join(scratchFolder(), 'SECRET-source.mp4'), { seconds: 1 })]: [
      { id: 'split', pauseMs: 400, ...SECRETS },
      {
        id: 'quiet',
        pauseMs: 600,
        ...SECRETS,
        task: { ...SECRETS.task, proposal: { intervene: false, reference: '' } },
      },
    ],
  });
  const env = { PATH: '', TURNPOINT_FFMPEG_DIR: scratchFolder() };
  const [first = '', second = '', third = ''] = [1, 2, 3].map((number) =>
    path.join(outbox, `project - Annotator ${number}.tppack`),
  );

  // The first label is home before the other packs are made, so that there is one to leak.
  await cli('pack', 'create', project, '--annotator', 'Annotator 1', '--out', first);
  const early = await labelAndReturn(await launch({ project: first, env }), 'Annotator 1', 'SECRET label');
  await cli('pack', 'merge', project, early);
  await cli('pack', 'create', project, '--annotator', 'Annotator 2', '--out', second);

  const { page } = await launch({ project });
  await signIn(page, 'Lead', 'Lead');
  await page.getByRole('navigation').getByRole('button', { name: 'Packs' }).click();
  await page.getByLabel('Someone new').fill('Annotator 3');
  await page.getByLabel('Destination').fill(outbox);
  await press(page, 'Enter');
  await expect(page.getByText('Made 1 pack')).toBeVisible();
  await screenshot(page, 'pack-create');
  await expect(page.getByText('2 items still out')).toHaveCount(2);
  await page.getByRole('checkbox', { name: 'Annotator 2' }).check();
  await expect(page.getByRole('note')).toContainText('Annotator 2 has no new items');
  await screenshot(page, 'pack-repeat');
  await page.getByRole('checkbox', { name: 'Annotator 2' }).blur();

  for (const [index, pack] of [first, second, third].entries()) {
    const text = await unpackedText(pack);
    expect(new Set(text.match(/Annotator \d/g))).toEqual(new Set([`Annotator ${index + 1}`]));
    expect(text).not.toMatch(/SECRET|"proposal"|"intervene"/);
  }

  const dropped = await launch({ env });
  await screenshot(dropped.page, 'pack-welcome');
  await drop(dropped.page, second);
  const returns = [await labelAndReturn(dropped, 'Annotator 2', 'Gladly.')];
  const clicked = await launch({ env });
  await openFile(clicked, early);
  await expect(clicked.page.getByRole('alert')).toContainText(
    `sign in as lead, then open ${path.basename(early)} again`,
  );
  await screenshot(clicked.page, 'pack-refused');
  await openFile(clicked, third);
  returns.push(await labelAndReturn(clicked, 'Annotator 3', null));
  await cli('pack', 'merge', project, ...returns);

  await goTo(page, 'Adjudicate');
  await expect(page.locator('[data-item=split]')).toBeVisible();
  await expect(page.getByText('SECRET label').first()).toBeVisible();
  await press(page, 'y', 'a', 'Enter');
  await expect(page.getByText('No disputes')).toBeVisible();
  await goTo(page, 'Overview');
  await expect(page.getByText('2 of 2 items validated · 6 labels')).toBeVisible();
});

test('the Return screen warns of a correction until it is saved', async ({ launch }) => {
  const project = await makeProject({
    [makeNumberedClip(path.join(scratchFolder(), 'clip.mp4'), { seconds: 1 })]: [
      { id: 'only', pauseMs: 400 },
    ],
  });
  const pack = path.join(scratchFolder(), 'one.tppack');
  await cli('pack', 'create', project, '--annotator', 'Annotator 1', '--out', pack);
  const { page } = await launch({ project: pack });
  const finished = page.getByRole('button', { name: 'Return your labels' });
  await watched(page);
  await press(page, '0', 'n', 'Enter');
  await expect(finished).toBeVisible();
  await press(page, 'ArrowUp');
  await watched(page);
  await press(page, '1');
  await goTo(page, 'Return');
  await expect(page.getByRole('note')).toContainText('Your correction of only is not saved');
  await screenshot(page, 'pack-unsaved-correction');

  await goTo(page, 'Annotate');
  await watched(page);
  await press(page, 'Enter');
  await expect(finished).toBeVisible();
  await press(page, 'r');
  await expect(page.getByText('1 of 1 item labelled')).toBeVisible();
  await expect(page.getByRole('note')).toHaveCount(0);
});
