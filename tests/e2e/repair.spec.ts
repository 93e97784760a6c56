// A team of three makes mistakes, and gets past each of them by keyboard.
import fs from 'node:fs';
import path from 'node:path';
import { expect, type Page } from '@playwright/test';
import { goTo, press, screenshot, signIn, test, watched } from '../support/app.ts';
import { cliJson } from '../support/cli.ts';
import { no, yes } from '../support/projects.ts';
import {
  closeDialog,
  dialogOf,
  LATE,
  previewNext,
  retype,
  rowOf,
  statesOf,
  TEAM,
  teamProject,
} from './team-of-three.ts';

async function chooseWay(page: Page, title: string, way: string) {
  await press(page, 'f');
  await expect(dialogOf(page).getByRole('heading')).toHaveText(title);
  await press(page, (await page.getByRole('button', { name: way }).getAttribute('aria-keyshortcuts'))!);
  await expect(page.getByRole('button', { name: 'Back' })).toBeVisible();
}

/** Exports a release, and returns a reader of its JSON Lines files. */
async function release(page: Page) {
  await goTo(page, 'Release');
  await expect(page.getByRole('option').first()).toBeVisible();
  await screenshot(page, 'repair-audit');
  await press(page, '3');
  const folder = await page.getByLabel('Destination').inputValue();
  await press(page, 'Enter');
  await expect(page.getByText(/^Exported \d+ item/)).toBeVisible();
  return (name: string) =>
    fs
      .readFileSync(path.join(folder, name), 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
}

test('a typo is corrected on a validated who item, which stays validated', async ({ launch }) => {
  const options = ['The host', 'The geust', 'Both', 'Neither'];
  const task = { kind: 'who', intervalStartMs: 0, question: 'Who spoke?', options, proposal: null } as const;
  const label = { kind: 'who', answer: 'A', visibility: 'visible' } as const;
  const { project } = await teamProject([
    { id: 'typo', pauseMs: 1000, task, labels: [label, label, label] },
    LATE,
  ]);
  const { page } = await launch({ project });
  const dialog = dialogOf(page);
  async function edit(field: string, text: string) {
    await press(page, 'e');
    await retype(page, dialog.getByLabel(field, { exact: true }), text);
    await press(page, 'Enter');
    await expect(dialog.getByRole('button', { name: 'Save as a minor edit' })).toContainText(
      'keeps 3 labels',
    );
  }
  await signIn(page, 'Lead', 'Lead');
  await goTo(page, 'Items');
  await previewNext(page, 'typo');

  await edit('Option B', 'The guest');
  const revision = dialog.getByRole('button', { name: 'Save as a new revision' });
  await expect(revision).toContainText('This voids 3 labels.');
  await expect(revision).toContainText('Chen has seen what follows the pause.');
  await screenshot(page, 'repair-minor-edit');
  // A second Enter must choose neither.
  await press(page, 'Enter', 'm');
  await expect(page.getByRole('complementary')).toContainText('B. The guest');
  await expect(rowOf(page, 'typo')).toContainText('Validated');
  await press(page, 'h');
  await expect(dialog).toContainText('Made a minor edit, which kept the labels');
  await screenshot(page, 'repair-minor-history');
  await closeDialog(page);

  await edit('Question', 'Who laughed?');
  await press(page, 'r');
  await expect(rowOf(page, 'typo')).toContainText('Stranded');
  await press(page, 'ControlOrMeta+z');
  await expect(rowOf(page, 'typo')).toContainText('Validated');

  const read = await release(page);
  expect(read('items.jsonl').find(({ id }) => id === 'typo')).toMatchObject({
    question: 'Who spoke?',
    options: options.with(1, 'The guest'),
    settled: { how: 'unanimous', minor_edits: ['options'] },
  });
});

test('an item is sent back with a warning, relabelled as informed, and released as such', async ({
  launch,
}) => {
  const { project } = await teamProject([{ id: 'early', pauseMs: 1000, labels: [no, no, yes()] }, LATE]);
  const { page } = await launch({ project });
  const dialog = dialogOf(page);
  await signIn(page, 'Judge', 'Adjudicator');
  await goTo(page, 'Adjudicate');
  await expect(page.locator('[data-item=early]')).toBeVisible();
  await press(page, 's');
  await expect(page.getByText('Write why it goes back')).toBeVisible();
  await page.keyboard.type('Listen again.');
  await press(page, 'Enter');
  for (const name of TEAM) await expect(dialog).toContainText(`${name} has seen what follows the pause.`);
  await screenshot(page, 'repair-send-back');
  await closeDialog(page);
  expect(await statesOf(project)).toMatchObject({ early: 'disputed' });
  await press(page, 's');
  await expect(dialog).toContainText('This would strand 1 item');
  await press(page, 'y');
  await expect(page.getByRole('status')).toContainText('early is sent back');
  await goTo(page, 'Overview');
  await expect(page.getByRole('note')).toContainText('The lead can repair this');

  await signIn(page, 'Lead', 'Lead');
  await expect(page.getByRole('note')).toContainText('1 item is stranded');
  await screenshot(page, 'repair-overview');
  await press(page, 's');
  await previewNext(page, 'early');
  await expect(rowOf(page, 'late')).toBeHidden();
  await expect(page.getByRole('complementary')).toContainText('Ana has seen what follows the pause.');
  await screenshot(page, 'repair-items');
  await chooseWay(page, 'Repair 1 stranded item', 'Take informed labels');
  await screenshot(page, 'repair-informed');
  await press(page, 'Enter');
  await expect(dialog).toContainText('Items opened to informed labels: 1.');
  await closeDialog(page);
  await expect(page.getByRole('complementary')).toContainText('open to informed labels');
  await screenshot(page, 'repair-items-after');
  // Signing out revokes the preview's clip, which must not be loading just then.
  await expect(page.getByRole('complementary').locator('video')).toHaveJSProperty('readyState', 4);

  for (const name of TEAM) {
    await signIn(page, name, 'Annotator');
    expect(await watched(page)).toBe('early');
    await expect(page.getByText('your label will be marked as informed')).toBeVisible();
    if (name === 'Ana') await screenshot(page, 'repair-annotate');
    await press(page, '0', 'n', 'Enter');
    await expect(page.getByText('You have labelled everything open to you')).toBeVisible();
  }

  await signIn(page, 'Lead', 'Lead');
  await expect(page.getByText('2 of 2 items validated')).toBeVisible();
  await goTo(page, 'Quality');
  await expect(page.getByTitle('Items with informed labels')).toHaveText('1');
  await expect(page.getByTitle('Ana · Informed')).toHaveText('1');
  await screenshot(page, 'repair-quality');
  await goTo(page, 'Items');
  await previewNext(page, 'early');
  await press(page, 'l');
  await expect(page.getByRole('columnheader', { name: /informed/ })).toHaveCount(3);
  await screenshot(page, 'repair-case');
  await press(page, 'h');
  await expect(dialog).toContainText('informed labels');
  await expect(dialog.getByText(/Informed: /)).toHaveCount(3);
  await screenshot(page, 'repair-history');
  await closeDialog(page);

  const read = await release(page);
  const informed = read('votes.jsonl').filter((vote) => vote.informed);
  expect(informed.map(({ item }) => item)).toEqual(['early', 'early', 'early']);
  const settled = Object.fromEntries(read('items.jsonl').map((item) => [item.id, item.settled]));
  expect(settled.early.informed_labels).toBe(3);
  expect(settled.late).not.toHaveProperty('informed_labels');
  expect((await cliJson('agreement', project)).intervene.items).toBe(1);
});

test('stranded items are ruled on, excluded or given to another person', async ({ launch }) => {
  const { project } = await teamProject([
    { id: 'agreed', pauseMs: 600, labels: [no, no] },
    { id: 'bare', pauseMs: 1000, labels: [] },
    { id: 'single', pauseMs: 1400, labels: [no] },
    { id: 'split', pauseMs: 1800, labels: [no, yes()] },
    LATE,
  ]);
  const { page } = await launch({ project });
  const dialog = dialogOf(page);
  await signIn(page, 'Lead', 'Lead');
  await goTo(page, 'Items');
  await expect(page.getByRole('note')).toContainText('4 items are stranded');

  await press(page, 'f');
  await expect(dialog).toContainText('Chen has seen what follows the pause.');
  await screenshot(page, 'repair-ways');
  await closeDialog(page);
  await chooseWay(page, 'Repair 4 stranded items', 'Exclude');
  await press(page, 'Enter');
  await expect(dialog).toContainText('Items excluded: 4.');
  await press(page, 'u');
  await expect(dialog).toContainText('Repair 4 stranded items');
  await closeDialog(page);

  await chooseWay(page, 'Repair 4 stranded items', 'Rule on the labels there are');
  await page.keyboard.type('The team has finished.');
  await screenshot(page, 'repair-rule');
  await press(page, 'Enter');
  await expect(dialog).toContainText('Still stranded: 2.');
  await screenshot(page, 'repair-report');
  await closeDialog(page);
  expect(await statesOf(project)).toMatchObject({ agreed: 'validated', single: 'validated' });
  await press(page, 'ControlOrMeta+z');
  await expect(page.getByRole('note')).toContainText('4 items are stranded');

  await previewNext(page, 'agreed');
  await chooseWay(page, 'Repair 1 stranded item', 'Add a person');
  await page.keyboard.type('Dara');
  await screenshot(page, 'repair-person');
  await press(page, 'Enter');
  await expect(dialog).toContainText('Dara has been assigned');
  await closeDialog(page);
  expect(await statesOf(project)).toMatchObject({ agreed: 'labelling' });

  await signIn(page, 'Dara', 'Annotator');
  expect(await watched(page)).toBe('agreed');
  await expect(page.getByText('marked as informed')).toBeHidden();
  await press(page, '1', 'n', 'Enter');
  await expect.poll(() => statesOf(project)).toMatchObject({ agreed: 'validated' });
});

test('a dispute is settled on fewer labels, and a selection is excluded', async ({ launch }) => {
  const { project } = await teamProject([
    { id: 'a-split', pauseMs: 600, labels: [no, yes()] },
    { id: 'b-bare', pauseMs: 1000, labels: [] },
    { id: 'c-bare', pauseMs: 1400, labels: [] },
    LATE,
  ]);
  const { page } = await launch({ project });
  const dialog = dialogOf(page);
  await signIn(page, 'Lead', 'Lead');
  await goTo(page, 'Items');
  await previewNext(page, 'a-split');
  await press(page, 'l');
  await expect(page.getByText('you can accept it on these')).toBeVisible();
  await press(page, 'n', 'Enter');
  await expect(page.getByText('It lacks labels. Write why')).toBeVisible();
  await screenshot(page, 'repair-on-fewer');
  await page.keyboard.type('Nobody is asked.');
  await press(page, 'Enter');
  await expect(page.getByRole('status')).toContainText('a-split is validated');

  await goTo(page, 'Items');
  await expect(page.getByRole('note').first()).toContainText('2 items are stranded');
  await press(page, 's');
  await expect(rowOf(page, 'late')).toBeHidden();
  await previewNext(page, 'b-bare');
  await press(page, 'x');
  await expect(page.getByRole('button', { name: 'Repair selected' })).toBeVisible();
  await press(page, 'f');
  await expect(dialog.getByRole('button', { name: 'Rule on the labels there are' })).toBeDisabled();
  await press(page, '4');
  await expect(dialog.getByLabel('Reason (optional)')).toBeFocused();
  await page.keyboard.type('Too early.');
  await press(page, 'Enter');
  await expect(dialog).toContainText('Items excluded: 1.');
  await closeDialog(page);
  expect(await statesOf(project)).toMatchObject({ 'b-bare': 'excluded', 'c-bare': 'stranded' });

  await goTo(page, 'Quality');
  await expect(page.getByTitle('Items accepted on fewer labels')).toHaveText('1');
  const read = await release(page);
  expect(read('items.jsonl').find(({ id }) => id === 'a-split').settled).toMatchObject({
    on_fewer_labels: true,
    reason: 'Nobody is asked.',
  });
  expect(read('exclusions.jsonl')).toMatchObject([{ id: 'b-bare', reason: 'Too early.' }]);
});
