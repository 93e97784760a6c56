// A team of three makes mistakes, and gets past each of them by keyboard.
import fs from 'node:fs';
import path from 'node:path';
import { expect, type Locator, type Page } from '@playwright/test';
import { recordExposure } from '../../db/blindness.ts';
import { recordLabel } from '../../electron/services/labelling/records.ts';
import { findPersonNamed, savePerson } from '../../electron/services/project/people.ts';
import { createProject, openProject } from '../../electron/services/project/project.ts';
import { windowOf } from '../../shared/items.ts';
import type { Judgement } from '../../shared/labels.ts';
import { goTo, press, screenshot, signIn, test, watched } from '../support/app.ts';
import { cliJson } from '../support/cli.ts';
import { makeNumberedClip } from '../support/clips.ts';
import { scratchFolder } from '../support/files.ts';
import { tableFile } from '../support/label-tables.ts';
import { addItems, no, yes, type TestItem } from '../support/projects.ts';
import { returnedLabel, returnFile, returnOf } from '../support/returns.ts';

const TEAM = ['Ana', 'Bo', 'Chen'];

/** Items on one video, with the labels that Ana, Bo and Chen gave, each having watched that far. */
async function teamProject(items: (TestItem & { labels: Judgement[] })[]) {
  const folder = scratchFolder();
  const video = makeNumberedClip(path.join(folder, 'talk.mp4'), { seconds: 4 });
  const project = createProject(path.join(folder, 'project'));
  await addItems(project, video, items);
  const people = TEAM.map((name) => savePerson(project, { name, roles: ['annotator'] }));
  // A founder starts as an annotator too, and would be a fourth.
  savePerson(project, { ...findPersonNamed(project, 'Lead')!, roles: ['lead', 'adjudicator'] });
  savePerson(project, { name: 'Judge', roles: ['adjudicator'] });
  for (const { id, labels } of items) {
    const item = project.item(id);
    for (const [index, judgement] of labels.entries()) {
      const personId = people[index]!.id;
      project.db.write(() => recordExposure(project.db, personId, item.sourceKey, windowOf(item)));
      recordLabel(project, item, { personId, judgement, origin: 'app', activeMs: 4000 });
    }
  }
  project.close();
  return { project: project.folder, video };
}

/** All three have watched this far, so none of them is blind to an earlier pause. */
const LATE = { id: 'late', pauseMs: 3000, labels: [no, no, no] };

const dialogOf = (page: Page) => page.getByRole('dialog');
const rowOf = (page: Page, id: string) =>
  page.getByRole('row').filter({ has: page.getByLabel(`Select ${id}`, { exact: true }) });

async function statesOf(project: string) {
  const items: { id: string; state: string; stranded: boolean }[] = await cliJson('items', project);
  return Object.fromEntries(items.map(({ id, state, stranded }) => [id, stranded ? 'stranded' : state]));
}

/** Tabs to a field and replaces its text. */
async function retype(page: Page, field: Locator, text: string) {
  await field.waitFor();
  for (let tabs = 0; !(await field.evaluate((element) => element === document.activeElement)); tabs++) {
    expect(tabs, 'Tab must reach the field').toBeLessThan(30);
    await press(page, 'Tab');
  }
  await press(page, 'ControlOrMeta+a');
  await page.keyboard.type(text);
}

async function closeDialog(page: Page) {
  await press(page, 'Escape');
  await expect(dialogOf(page)).toBeHidden();
}

/** Moves down the list of Items to the next one, which must be `id`. */
async function previewNext(page: Page, id: string) {
  await expect(rowOf(page, id)).toBeVisible();
  await press(page, 'ArrowDown');
  await expect(page.getByRole('complementary').getByText(id, { exact: true })).toBeVisible();
}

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

test('rewording the cast, an edit in Author and a shift in bulk all keep the labels', async ({ launch }) => {
  const options = ['host', 'guest', 'Both', 'Neither'];
  const task = {
    kind: 'who',
    intervalStartMs: 0,
    question: 'Who spoke?',
    options,
    proposal: { answer: 'A' },
  } as const;
  const label = { kind: 'who', answer: 'A', visibility: 'visible' } as const;
  const { project } = await teamProject([{ id: 'who', pauseMs: 1000, task, labels: [label, label, label] }]);
  const { page } = await launch({ project });
  const dialog = dialogOf(page);
  const form = page.getByRole('complementary', { name: 'Item' });
  const minor = dialog.getByRole('button', { name: 'Save as a minor edit' });
  await signIn(page, 'Lead', 'Lead');
  await goTo(page, 'Items');
  await previewNext(page, 'who');
  await press(page, 'o');
  await expect(form).toContainText('unless you save it as a minor edit');

  await press(page, 'c');
  await retype(page, dialog.getByRole('group', { name: 'guest' }).getByLabel('Description'), 'the visitor');
  await press(page, 'Enter');
  await expect(dialog.getByRole('status')).toContainText('said “guest” now says “the visitor”');
  await screenshot(page, 'repair-cast');
  await closeDialog(page);

  await retype(page, form.getByRole('textbox', { name: 'Question' }), 'Who was speaking?');
  await screenshot(page, 'repair-author');
  await press(page, 'Escape', 'Enter');
  await expect(minor).toContainText('keeps 3 labels');
  await press(page, 'm');
  await expect(form.getByRole('status')).toContainText('Saved');

  await goTo(page, 'Items');
  await expect(rowOf(page, 'who')).toContainText('Who was speaking?');
  await press(page, 'a');
  await expect(page.getByText('1 selected')).toBeVisible();
  await press(page, 'c');
  await retype(page, dialog.getByLabel('Seconds'), '0.2');
  await press(page, 'Enter');
  await expect(minor).toContainText('keeps 3 labels');
  await press(page, 'm');
  await expect(rowOf(page, 'who')).toContainText('0:01.2');
  await previewNext(page, 'who');
  await expect(page.getByRole('complementary')).toContainText('B. the visitor');
  expect(await statesOf(project)).toEqual({ who: 'validated' });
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

test('a new item and an import ask before they strand anything', async ({ launch }) => {
  const { project, video } = await teamProject([LATE]);
  const table = path.join(path.dirname(video), 'items.csv');
  fs.writeFileSync(table, 'id,video,pause,target\nimported,talk.mp4,2,guest');
  const { page } = await launch({ project });
  const dialog = dialogOf(page);
  await signIn(page, 'Lead', 'Lead');
  await goTo(page, 'Items');
  await press(page, 'i');
  await retype(page, dialog.getByLabel('File', { exact: true }), table);
  await expect(dialog.getByRole('table', { name: 'Preview' })).toBeVisible();
  await press(page, 'Enter');
  await expect(dialog).toContainText('Bo has seen what follows the pause.');
  await screenshot(page, 'repair-import');
  expect(await statesOf(project)).toEqual({ late: 'validated' });
  await press(page, 'y');
  await expect(dialog).toContainText('1 item added');
  await press(page, 'Enter');
  await expect(rowOf(page, 'imported')).toContainText('Stranded');

  await goTo(page, 'Author');
  await expect(page.getByRole('row', { name: 'talk.mp4' })).toBeVisible();
  await press(page, 'Enter');
  await expect(page.locator('[data-ready]')).toBeVisible();
  await press(page, 'ArrowRight', 'p');
  const form = page.getByRole('complementary', { name: 'Item' });
  await expect(form.getByRole('radio', { name: 'host' })).toBeVisible();
  await press(page, '1', 'Enter');
  await expect(dialog).toContainText('This would strand 1 item');
  await screenshot(page, 'repair-create');
  await press(page, 'y');
  await expect(form.getByRole('status')).toContainText('Saved');
  expect(Object.values(await statesOf(project)).sort()).toEqual(['stranded', 'stranded', 'validated']);
});

test('an adjudicator edits an item, and is asked before a reveal that strands another', async ({
  launch,
}) => {
  const { project } = await teamProject([
    { id: 'split', pauseMs: 1000, labels: [no, no, yes()] },
    { id: 'waiting', pauseMs: 2000, labels: [no, no] },
  ]);
  const opened = openProject(project);
  const chen = findPersonNamed(opened, 'Chen')!;
  savePerson(opened, { ...chen, roles: ['annotator', 'adjudicator'] });
  opened.close();
  const { page } = await launch({ project });
  const dialog = dialogOf(page);
  await signIn(page, 'Chen', 'Adjudicator');
  await goTo(page, 'Adjudicate');
  await expect(page.locator('[data-item=split]')).toBeVisible();
  async function movePause(seconds: string) {
    await press(page, 'e');
    await retype(page, dialog.getByLabel('Pause (s)'), seconds);
    await press(page, 'Enter');
  }

  await movePause('0.5');
  await expect(dialog).toContainText('Ana has seen what follows the pause.');
  await expect(dialog).not.toContainText('minor edit');
  await screenshot(page, 'repair-major-edit');
  await press(page, 'y');
  await expect(page.getByRole('status')).toContainText('split is a new revision');
  await press(page, 'u');
  await expect(page.locator('[data-item=split]')).toBeVisible();

  await movePause('0.9');
  await expect(dialog).toContainText('3 labels become informed');
  await screenshot(page, 'repair-earlier-pause');
  await press(page, 'm');
  await expect(page.getByRole('status')).toContainText('split is edited, and keeps its labels');
  await expect(page.getByRole('columnheader', { name: /informed/ })).toHaveCount(3);
  await screenshot(page, 'repair-edited');

  await press(page, 'v');
  await expect(dialog).toContainText('Chen has seen what follows the pause.');
  await screenshot(page, 'repair-reveal');
  expect(await statesOf(project)).toMatchObject({ waiting: 'labelling' });
  await press(page, 'y');
  await expect(page.getByText('After the pause', { exact: true })).toBeVisible();
  expect(await statesOf(project)).toMatchObject({ waiting: 'stranded' });
});

test('receipts and a label import say what was not taken as blind, or not at all', async ({ launch }) => {
  const { project } = await teamProject([
    { id: 'early', pauseMs: 1000, labels: [] },
    { id: 'other', pauseMs: 2000, labels: [] },
    LATE,
  ]);
  const opened = openProject(project);
  const returned = returnOf(opened, 'Ana', [returnedLabel('early', no), returnedLabel('other', no)]);
  opened.close();
  returned.opened[1]!.fingerprint = returned.opened[0]!.fingerprint;
  const { page } = await launch({ project });
  const dialog = dialogOf(page);
  await signIn(page, 'Lead', 'Lead');
  await goTo(page, 'Packs');
  await retype(page, page.getByLabel('Return', { exact: true }), await returnFile(returned));
  await press(page, 'Enter');
  await expect(page.getByText(/Taken as informed.*early/)).toBeVisible();
  await expect(page.getByText(/another video, window or question.*other/)).toBeVisible();
  await screenshot(page, 'repair-receipt');

  await goTo(page, 'Quality');
  async function importLabel(intervene: string) {
    await press(page, 'i');
    const table = tableFile(`item,annotator,speaker,intervene\nlate,Bo,host,${intervene}`);
    await retype(page, dialog.getByLabel('Table of labels'), table);
    await press(page, 'Enter');
  }
  await importLabel('yes');
  await expect(dialog).toContainText('Replaced:late, by Bo');
  await closeDialog(page);
  await importLabel('no');
  await expect(dialog).toContainText('each has since been corrected');
  await screenshot(page, 'repair-label-import');
  expect(await statesOf(project)).toMatchObject({ late: 'disputed' });
  await press(page, 'r');
  await expect(dialog).toContainText('Replaced: 1.');
  expect(await statesOf(project)).toMatchObject({ late: 'validated' });
});

test('Quality tells apart two speakers from outside the cast', async ({ launch }) => {
  const heard = (description: string): Judgement => ({
    kind: 'turn',
    speaker: { kind: 'other', description },
    intervene: false,
    continuation: '',
  });
  const { project } = await teamProject([
    { ...LATE, labels: ['a waiter', 'a waiter', 'a child'].map(heard) },
  ]);
  const { page } = await launch({ project });
  await signIn(page, 'Lead', 'Lead');
  await goTo(page, 'Quality');
  await expect(page.getByText('Agreement leaves informed labels out.')).toBeVisible();
  await press(page, '1');
  await expect(page.getByRole('columnheader', { name: /^Someone else/ })).toHaveText([
    'Someone else',
    'Someone else 2',
  ]);
  await screenshot(page, 'repair-other-speakers');
});
