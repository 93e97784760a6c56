import path from 'node:path';
import { expect } from '@playwright/test';
import { cutPrefix } from '../../electron/services/media/cut.ts';
import { press, screenshot, signIn, test, watched } from '../support/app.ts';
import { changingTone, ffmpeg, frameNumbers, makeNumberedClip, NUMBER_BITS } from '../support/clips.ts';
import { scratchFolder } from '../support/files.ts';
import { FOOTAGE, FOOTAGE_SECONDS, makeFootage } from '../support/footage.ts';
import { makeProject } from '../support/projects.ts';

/** The first is played itself, the next three are copied, and the others are encoded. */
const KINDS = [
  'H.264 in MP4',
  'MPEG-TS from 1,000 s',
  '29.97 fps in MOV, PCM',
  'H.264 in FLV',
  'open GOPs',
  'H.264 in AVI',
  'MPEG-2 in MPEG-PS',
  'H.264 in WMV',
];

/** Runs in the page: opens a video, and reads the number on the picture on both sides of a change of frame. */
async function shownAroundFrame({ file, bits }) {
  const call = async (name, input) => {
    const reply = await window.turnpoint.call({ id: crypto.randomUUID(), name, input });
    if (!reply.ok) throw new Error(JSON.stringify(reply.problem));
    return reply.value;
  };
  const [{ key }] = (await call('sources.add', { paths: [file] })).added;
  const { url } = await call('sources.open', { key });
  const [, frameMs] = await call('sources.frames', { key, startMs: 2500, endMs: 3000 });
  const video = document.body.appendChild(document.createElement('video'));
  const canvas = new OffscreenCanvas(bits * 9, 9).getContext('2d', { willReadFrequently: true });
  const pictured = (change) =>
    new Promise((resolve, reject) => {
      video.addEventListener('error', () => reject(new Error(video.error.message)));
      video.requestVideoFrameCallback(resolve);
      change();
    });
  await pictured(() => (video.src = url));
  const shown = [];
  for (const ms of [frameMs, frameMs - 1]) {
    const seeked = new Promise((resolve) => video.addEventListener('seeked', resolve));
    await Promise.all([seeked, pictured(() => (video.currentTime = (ms + 0.1) / 1000))]);
    canvas.drawImage(video, 0, 0, bits * 9, 9);
    const isLit = (bit) => canvas.getImageData(bit * 9 + 4, 4, 1, 1).data[0] > 127;
    shown.push(Array.from({ length: bits }, (_, bit) => (isLit(bit) ? 2 ** bit : 0)).reduce((a, b) => a + b));
  }
  video.remove();
  return { frameMs, shown };
}

test('the frame that Author shows at a time is the one that the cutter has there', async ({ launch }) => {
  const tone = changingTone(FOOTAGE_SECONDS, 2);
  const files = Object.fromEntries(
    KINDS.map((kind) => [kind, makeFootage(scratchFolder(), FOOTAGE[kind], tone)]),
  );
  files['trimmed by an edit list'] = path.join(scratchFolder(), 'trimmed.mp4');
  ffmpeg('-ss', '0.5', '-i', files['H.264 in MP4'], '-c', 'copy', files['trimmed by an edit list']);
  const { page } = await launch({ project: await makeProject({}) });
  await signIn(page, 'Lead', 'Lead');

  for (const [kind, file] of Object.entries(files)) {
    const { frameMs, shown } = await page.evaluate(shownAroundFrame, { file, bits: NUMBER_BITS });
    const cut = [];
    for (const endMs of [frameMs + 1, frameMs - 1]) {
      await cutPrefix(file, { startMs: 2000, endMs }, `${file}.prefix.mp4`);
      cut.push(frameNumbers(`${file}.prefix.mp4`).at(-1));
    }
    expect(shown, kind).toEqual(cut);
    expect(shown[0], kind).toBeGreaterThan(shown[1]);
  }
});

test('replaying a short interval unlocks the answers, and skipping it says what is left', async ({
  launch,
}) => {
  const video = makeNumberedClip(path.join(scratchFolder(), 'clip.mp4'), { seconds: 60 });
  const options = ['Ann', 'Ben', 'Cai', 'Dee'];
  const task = {
    kind: 'who',
    intervalStartMs: 57_500,
    question: 'Who speaks?',
    options,
    proposal: null,
  } as const;
  const { page } = await launch({
    project: await makeProject({ [video]: [{ id: 'who', pauseMs: 59_000, task }] }),
  });
  await signIn(page, 'Annotator 1', 'Annotator');
  await expect(page.locator('.stage video')).toHaveJSProperty('paused', false);
  const notice = page.getByText('Part of the interval was skipped. Press R to watch it.');

  await press(page, 'End', 'ArrowRight');
  await expect(notice).toBeVisible();
  await expect(page.getByRole('radio').first()).toBeDisabled();
  await screenshot(page, 'interval-skipped');

  await press(page, 'r');
  await watched(page);
  await expect(notice).toBeHidden();
  await screenshot(page, 'interval-replayed');
});
