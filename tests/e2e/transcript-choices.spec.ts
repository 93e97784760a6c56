import path from 'node:path';
import { expect } from '@playwright/test';
import { personMenu, press, screenshot, test } from '../support/app.ts';
import { cueRows, openTranscriptEditor, projectWithTalk, subtitles } from '../support/transcript-editor.ts';

const tier = (name: string, text: string, from: number) =>
  `<TIER TIER_ID="${name}" LINGUISTIC_TYPE_REF="default"><ANNOTATION>
    <ALIGNABLE_ANNOTATION ANNOTATION_ID="a${from}" TIME_SLOT_REF1="t${from}" TIME_SLOT_REF2="t${from + 1}">
    <ANNOTATION_VALUE>${text}</ANNOTATION_VALUE></ALIGNABLE_ANNOTATION></ANNOTATION></TIER>`;
const ELAN = `<ANNOTATION_DOCUMENT><HEADER TIME_UNITS="milliseconds"/><TIME_ORDER>
  ${[0, 1, 2, 3].map((slot) => `<TIME_SLOT TIME_SLOT_ID="t${slot}" TIME_VALUE="${2000 * slot}"/>`).join('')}
  </TIME_ORDER>${tier('Ana', 'Did you eat?', 0)}${tier('Ben', 'Not yet.', 1)}${tier('comments', 'about food', 2)}
  <LINGUISTIC_TYPE LINGUISTIC_TYPE_ID="default" TIME_ALIGNABLE="true"/></ANNOTATION_DOCUMENT>`;
const BILINGUAL = subtitles(['你吃了吗\nDid you eat?', '还没有\nNot yet.', '一起去吧\nCome along, then.']);

test('the tiers and the language that a reader chose can be overruled', async ({ launch }) => {
  const { project, folder } = await projectWithTalk({ 'talk.eaf': ELAN, 'both.srt': BILINGUAL });
  const { page } = await launch({ project });
  const dialog = page.getByRole('dialog');
  const sample = dialog.getByRole('region', { name: 'What was read' });
  await openTranscriptEditor(page);
  await press(page, 'o');
  await expect(dialog.getByRole('checkbox', { name: 'comments' })).not.toBeChecked();
  await dialog.getByRole('checkbox', { name: 'comments' }).check();
  await dialog.getByRole('checkbox', { name: 'Ben' }).uncheck();
  await expect(sample.getByRole('row')).toHaveText([/Did you eat/, /about food/]);
  await screenshot(page, 'attach-tiers');

  await dialog.getByLabel('File for').fill(path.join(folder, 'both.srt'));
  await dialog.getByRole('radio', { name: /^Chinese/ }).check();
  await expect(sample.getByRole('row').first()).toHaveText(/\d你吃了吗$/);
  await screenshot(page, 'attach-languages');
  await dialog.getByRole('button', { name: 'Attach', exact: true }).click();
  await dialog.getByRole('button', { name: 'Close' }).click();
  await expect(cueRows(page).locator('> span')).toHaveText(['你吃了吗', '还没有', '一起去吧']);

  await personMenu(page, '简体中文');
  await page.locator('main').press('o');
  await expect(dialog.getByRole('radio', { name: /^中文/ })).toBeChecked();
  await screenshot(page, 'attach-languages-zh');
});
