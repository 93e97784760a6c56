import fs from 'node:fs';
import path from 'node:path';
import { expect, type Page } from '@playwright/test';
import type { CommandName, OutputOf } from '../../shared/commands/index.ts';
import { goTo, press, signIn, type RunningApp } from './app.ts';
import { cli } from './cli.ts';
import { ffmpeg, numberedFrames } from './clips.ts';
import { scratchFolder } from './files.ts';
import { makeProject } from './projects.ts';

/** A line is said every two seconds, from 0.2 s on, for 1.4 s. */
export const LINES: [speaker: number, text: string][] = [
  [1, 'Did you find us easily?'],
  [1, 'The sign fell down last week.'],
  [2, 'I took the wrong bus.'],
  [2, 'It went all the way to the harbour.'],
  [1, 'Everyone does that.'],
  [3, 'I walked, and I was early.'],
  [2, 'Next time I will walk too.'],
  [2, 'Shall we begin?'],
];

export function subtitles(texts: string[]) {
  const clock = (ms: number) => new Date(ms).toISOString().slice(11, 23).replace('.', ',');
  return texts
    .map((text, i) => `${i + 1}\n${clock(2000 * i + 200)} --> ${clock(2000 * i + 1600)}\n${text}\n`)
    .join('\n');
}

export const PLAIN_SRT = subtitles(LINES.map(([, text]) => text));
export const NAMED_SRT = subtitles(LINES.map(([who, text]) => `${['Ann', 'Bob', 'Cy'][who - 1]}: ${text}`));

/** A project with talk.mp4, which has these files beside it. */
export async function projectWithTalk(files: Record<string, string | Buffer>) {
  const folder = scratchFolder();
  const video = path.join(folder, 'talk.mp4');
  const sound = "aevalsrc='0.5*sin(2*PI*220*t)*(0.7+0.3*sin(17*t))*between(mod(t,2),0.2,1.6)':d=17";
  ffmpeg(
    '-f',
    'lavfi',
    '-i',
    numberedFrames(17, '25'),
    '-f',
    'lavfi',
    '-i',
    sound,
    '-pix_fmt',
    'yuv420p',
    video,
  );
  for (const [name, text] of Object.entries(files)) fs.writeFileSync(path.join(folder, name), text);
  const project = await makeProject({});
  await cli('add', project, video);
  return { project, folder };
}

export async function openTalk(page: Page) {
  await goTo(page, 'Author');
  await expect(page.getByRole('row', { name: 'talk.mp4' })).toBeVisible();
  await press(page, 'Enter');
  await expect(page.locator('[data-ready]')).toBeVisible();
}

export async function openTranscriptEditor(page: Page) {
  await signIn(page, 'Lead', 'Lead');
  await openTalk(page);
  await press(page, 'd');
  await expect(page.locator('[data-mode=transcript][data-ready]')).toBeVisible();
}

export const cueRows = (page: Page) => page.locator('button.cue-row');
export const cueStatus = (page: Page) => page.getByRole('complementary').getByRole('status');

/** Calls a command for the project's only source, behind the screen's back. */
export function callForTalk<Name extends CommandName>(page: Page, name: Name, input: object) {
  const request = JSON.stringify({ id: crypto.randomUUID(), name, input: { key: 1, ...input } });
  return page.evaluate<OutputOf<Name>>(`turnpoint.call(${request}).then(({ value }) => value)`);
}

/** What the project holds, as "start-end voice: text". */
export async function storedCues(page: Page): Promise<string[]> {
  const { transcript } = await callForTalk(page, 'transcripts.stretch', { startMs: 0, endMs: 60_000 });
  return transcript.map(({ startMs, endMs, voice, text }) => `${startMs}-${endMs} ${voice}: ${text}`);
}

/** Answers the next dialogs that ask where to save. */
export function saveAs({ app }: RunningApp, file: string) {
  return app.evaluate(({ dialog }, filePath) => {
    dialog.showSaveDialog = async () => ({ canceled: false, filePath });
  }, file);
}
