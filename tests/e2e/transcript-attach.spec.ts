import fs from 'node:fs';
import path from 'node:path';
import { expect } from '@playwright/test';
import { goTo, press, screenshot, signIn, test } from '../support/app.ts';
import {
  cueRows,
  cueStatus,
  NAMED_SRT,
  openTranscriptEditor,
  projectWithTalk,
  saveAs,
  subtitles,
} from '../support/transcript-editor.ts';

const GBK_SRT = Buffer.from(subtitles(['\xc4\xe3\xba\xc3']), 'latin1');

test('another file is shown before it is attached, and replaces edits only when told to', async ({
  launch,
}) => {
  const { project, folder } = await projectWithTalk({
    'talk.vtt': 'WEBVTT\n\n00:00.200 --> 00:01.600\nHello there.\n',
    'talk.srt': NAMED_SRT,
    'other.srt': GBK_SRT,
  });
  const running = await launch({ project });
  const { page } = running;
  const dialog = page.getByRole('dialog');
  const sample = dialog.getByRole('region', { name: 'What was read' });
  const attach = () => dialog.getByRole('button', { name: 'Attach', exact: true }).click();
  await openTranscriptEditor(page);
  await press(page, '1');
  await expect(page.getByRole('complementary')).toContainText('from talk.vtt1 edit');

  await press(page, 'o');
  await expect(sample).toContainText('Hello there.');
  await dialog.getByRole('button', { name: 'talk.srt' }).click();
  await expect(dialog).toContainText('8 cues · 3 speakers: Ann, Bob, Cy');
  await screenshot(page, 'attach-preview');
  await attach();
  await expect(dialog).toContainText('has 1 edit');
  await saveAs(running, path.join(folder, 'kept.vtt'));
  await press(page, 'v');
  await expect(dialog.getByRole('status')).toContainText('Wrote 1 cue');
  expect(fs.readFileSync(path.join(folder, 'kept.vtt'), 'utf8')).toContain('<v Speaker 1>Hello there.');
  await screenshot(page, 'attach-replace');
  await expect(dialog.getByRole('button', { name: 'Keep the edited one' })).toBeFocused();
  await press(page, 'Enter');
  await expect(cueRows(page)).toHaveText([/Speaker 1.*Hello there/]);

  await press(page, 'o');
  await dialog.getByLabel('File for').fill(path.join(folder, 'other.srt'));
  await dialog.getByLabel('Text encoding').selectOption('gbk');
  await expect(sample).toContainText('你好');
  await attach();
  await dialog.getByRole('button', { name: 'Replace it' }).click();
  await dialog.getByRole('button', { name: 'Close' }).click();
  await expect(cueRows(page)).toHaveText([/你好/]);

  // The same file comes up again, as it was read.
  await press(page, 'o');
  await expect(dialog.getByLabel('Text encoding')).toHaveValue('gbk');
  await expect(sample).toContainText('你好');
  await press(page, 'Escape', 'z');
  await expect(cueStatus(page)).toHaveText('Took back the attached file');
  await expect(cueRows(page)).toHaveText([/Speaker 1.*Hello there/]);
});

test('from the list of videos, no words are shown unasked', async ({ launch }) => {
  const { page } = await launch(await projectWithTalk({ 'talk.srt': NAMED_SRT }));
  const dialog = page.getByRole('dialog');
  await signIn(page, 'Lead', 'Lead');
  await goTo(page, 'Author');
  await expect(page.getByRole('row', { name: 'talk.mp4' })).toBeVisible();
  await press(page, 't');
  await expect(dialog.getByLabel('File for')).toHaveValue(/talk\.srt$/);
  await screenshot(page, 'attach-unseen');
  await expect(dialog).not.toContainText('wrong bus');
  await dialog.getByRole('button', { name: 'Show what was read' }).click();
  await expect(dialog).toContainText('wrong bus');
});
