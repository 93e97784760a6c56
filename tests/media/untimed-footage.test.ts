// AVI, WMV and MPEG-PS do not say when every frame is shown.
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { cropFrame } from '../../electron/services/cast/crop.ts';
import { cutPrefix } from '../../electron/services/media/cut.ts';
import { probeVideo } from '../../electron/services/media/probe.ts';
import { frameStarts } from '../../electron/services/sources/frames.ts';
import { PLAYBACK } from '../../electron/services/sources/playback-copy.ts';
import { unwatchedJob } from '../../shared/job.ts';
import { changingTone, ffmpeg, ffprobe, frameNumbers, numberedFrames, range } from '../support/clips.ts';
import { scratchFolder } from '../support/files.ts';
import {
  canMake,
  FOOTAGE,
  FOOTAGE_SECONDS,
  makeFootage,
  sourceFrames,
  type Footage,
} from '../support/footage.ts';
import { numberOn } from '../support/portraits.ts';

const make = (footage: Footage) => makeFootage(scratchFolder(), footage, changingTone(FOOTAGE_SECONDS, 2));

async function cutNumbers(video: string, startMs: number, endMs: number) {
  await cutPrefix(video, { startMs, endMs }, `${video}.mp4`);
  return frameNumbers(`${video}.mp4`);
}

test.for([
  'MPEG-4 with B-frames in AVI',
  'H.264 in AVI',
  'Xvid in AVI',
  'MPEG-2 in MPEG-PS',
  'H.264 in MPEG-PS',
  'PAL DVD',
  'H.264 in WMV',
  'H.264 in FLV',
])('%s: prefixes, the playback copy and portraits agree with the source', async (kind, { skip }) => {
  const footage = FOOTAGE[kind]!;
  skip(!canMake(footage), 'this ffmpeg lacks the encoder');
  const video = make(footage);
  const { frames } = sourceFrames(video, footage);
  const between = (startMs: number, endMs: number) => frames.filter(({ ms }) => ms >= startMs && ms < endMs);
  const numbers = (startMs: number, endMs: number) => between(startMs, endMs).map(({ number }) => number);

  const { durationMs } = await probeVideo(video);
  expect(await cutNumbers(video, 0, 4000)).toEqual(numbers(0, 4000));
  expect(await cutNumbers(video, 3100, durationMs)).toEqual(numbers(3100, Infinity));

  const copy = `${video}.mkv`;
  await PLAYBACK.write(video, copy, unwatchedJob);
  expect(frameNumbers(copy)).toEqual(numbers(0, Infinity));
  expect(await frameStarts(copy, { startMs: 100, endMs: durationMs }, unwatchedJob.signal)).toEqual(
    between(100, Infinity).map(({ ms }) => Math.ceil(ms)),
  );

  for (const timeMs of [0, 3333, durationMs]) {
    const { jpeg } = await cropFrame(video, timeMs, { x: 0, y: 0, width: 1, height: 1 }, unwatchedJob);
    expect(numberOn(jpeg)).toBe(numbers(0, timeMs + 1).at(-1) ?? 0);
  }
});

test.each(['H.264 in MPEG-PS', 'MPEG-2 in MPEG-PS', 'H.264 in WMV'])(
  '%s with no sound is cut to its last frame',
  async (kind) => {
    const video = make({ ...FOOTAGE[kind]!, sound: null });
    expect(await cutNumbers(video, 0, (await probeVideo(video)).durationMs)).toEqual(range(0, 125));
  },
);

test.each([
  ['mpg', '-c:v mpeg2video -q:v 3 -bf 2'],
  ['vob', '-c:v libx264 -preset veryfast -crf 30 -g 50 -bf 3'],
  ['avi', '-c:v libx264 -preset veryfast -crf 30 -g 200 -sc_threshold 0 -bf 3'],
])('a window deep inside a long %s file is found by seeking', async (extension, coding) => {
  const video = path.join(scratchFolder(), `long.${extension}`);
  const frames = `${numberedFrames(30, 25)},format=yuv420p,noise=c0s=30:c0f=t`;
  ffmpeg('-f', 'lavfi', '-i', frames, ...coding.split(' '), video);
  for (const first of [401, 598, 703])
    expect(await cutNumbers(video, first * 40, first * 40 + 1000)).toEqual(range(first, first + 25));
});

test.each([
  ['MPEG-1 in MPEG-PS', 'mpg', '25', '-c:v mpeg1video -bf 2', 0],
  ['MPEG-1 in AVI', 'avi', '25', '-c:v mpeg1video -bf 2', 0],
  ['MPEG-PS whose frames last no whole number of ticks', 'mpg', '24000/1001', '-c:v mpeg2video -bf 2', 0],
  ['MPEG-PS whose frames are about one block long', 'mpg', '25', '-c:v mpeg2video', 10],
])('%s keeps its first frames', async (_, extension, rate, coding, grain) => {
  const video = path.join(scratchFolder(), `source.${extension}`);
  const frames = `${numberedFrames(3, rate)},format=yuv420p,noise=c0s=${grain}:c0f=t`;
  ffmpeg('-f', 'lavfi', '-i', frames, '-q:v', '4', ...coding.split(' '), video);
  expect(await cutNumbers(video, 0, 990)).toEqual(range(0, rate === '25' ? 25 : 24));
});

test.each(['avi', 'wmv', 'mpg'])('a frame that cannot be decoded is an error in %s', async (extension) => {
  const video = make({ ...FOOTAGE['H.264 in AVI']!, extension, sound: null });
  const { packets } = ffprobe(video, '-show_entries', 'packet=data', '-show_data');
  const start = Buffer.from(packets[28].data.split('\n')[1].slice(10, 50).replaceAll(' ', ''), 'hex');
  const bytes = fs.readFileSync(video);
  // The slice still begins a picture, and now names a parameter set that is not there.
  bytes.set([0b1_00111_00, 0b0010_1010], bytes.indexOf(start) + 5);
  fs.writeFileSync(video, bytes);
  await expect(cutNumbers(video, 0, 4000)).rejects.toThrow('is damaged');
  expect(fs.existsSync(`${video}.mp4`)).toBe(false);
});

test('MPEG-4 frames that only repeat the picture are no damage, and hold that picture', async () => {
  const video = make({ ...FOOTAGE['MPEG-4 in AVI, MP3']!, sound: null });
  const { packets } = ffprobe(video, '-show_entries', 'packet=pos,size');
  const frames = packets.slice(0, 48).map(({ pos, size }: Record<string, string>, index: number) => {
    const bytes = fs.readFileSync(video).subarray(Number(pos), Number(pos) + Number(size));
    // A P-frame's header with its time, marked as not coded.
    const uncoded = Buffer.from([0, 0, 1, 0xb6, 0x50 | (index >> 1), ((index & 1) << 7) | 0x5f]);
    return index >= 16 && index < 24 ? uncoded : bytes;
  });
  const [bare, repeating] = [`${video}.m4v`, `${video}.avi`];
  fs.writeFileSync(bare, Buffer.concat(frames));
  ffmpeg('-i', bare, '-c', 'copy', repeating);
  expect(await cutNumbers(repeating, 0, 1200)).toEqual([...range(0, 16), ...range(24, 30)]);
  expect(await cutNumbers(repeating, 700, 900)).toEqual([15]);
});
