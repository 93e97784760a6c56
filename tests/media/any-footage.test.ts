import fs from 'node:fs';
import path from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { cutPrefix } from '../../electron/services/media/cut.ts';
import { decodedTimes, ffprobe, frameNumbers, LATE_HZ, peakOfTone, soundOf } from '../support/clips.ts';
import { scratchFolder } from '../support/files.ts';
import { canMake, FOOTAGE, FOOTAGE_SECONDS, makeFootage, sourceFrames } from '../support/footage.ts';

/** More runs, with another seed, search deeper. */
const RUNS = Number(process.env.TURNPOINT_PROPERTY_RUNS ?? 2);
const SEED = Number(process.env.TURNPOINT_PROPERTY_SEED ?? 1);

const windows = fc
  .record({
    startMs: fc.oneof(fc.constant(0), fc.integer({ min: 1, max: 2700 })),
    lengthMs: fc.integer({ min: 1000, max: 2200 }),
  })
  .map(({ startMs, lengthMs }) => ({ startMs, endMs: startMs + lengthMs }));

/** Quiet until 0.3 s before the pause, so that the onset shows the sound's place; then one tone, and after the pause another. */
const ONSET_BEFORE_PAUSE = 0.3;
const tone = (pause: number) =>
  `aevalsrc='0.5*gte(t,${pause - ONSET_BEFORE_PAUSE})*sin(2*PI*t*if(lt(t,${pause}),440,${LATE_HZ}))':s=48000:d=${FOOTAGE_SECONDS}`;

test.for(Object.entries(FOOTAGE).map(([name, footage], index) => ({ name, footage, index })))(
  '$name: any window is cut exactly',
  async ({ footage, index }, { skip }) => {
    skip(!canMake(footage), 'this ffmpeg lacks the encoder');
    const property = fc.asyncProperty(windows, async ({ startMs, endMs }) => {
      const folder = scratchFolder();
      const [source, out] = [
        makeFootage(folder, footage, tone(endMs / 1000)),
        path.join(folder, 'prefix.mp4'),
      ];
      const { frames, frameMs } = sourceFrames(source, footage);
      const { copiedFrames } = await cutPrefix(source, { startMs, endMs }, out);

      const expected = frames.filter(({ ms }) => ms >= startMs && ms < endMs);
      const still = frames.findLast(({ ms }) => ms < startMs);
      if (still && expected[0]!.ms - startMs > 100) expected.unshift(still);
      expect(frameNumbers(out)).toEqual(expected.map(({ number }) => number));
      decodedTimes(out).forEach((time, frame) =>
        expect(time * 1000).toBeCloseTo(frame && expected[frame]!.ms - startMs, 1),
      );
      if (footage.copies && startMs === 0) expect(copiedFrames).toBeGreaterThanOrEqual(expected.length - 4);

      const { streams, format } = ffprobe(out, '-show_streams', '-show_format');
      const [width, height] = footage.shownAs ?? [192, 108];
      expect(streams[0]).toMatchObject({ codec_name: 'h264', pix_fmt: 'yuv420p', width, height });
      expect(streams.map((stream: { codec_name: string }) => stream.codec_name)).toEqual(
        footage.sound === null ? ['h264'] : ['h264', 'aac'],
      );
      expect(Math.abs(format.duration * 1000 - (endMs - startMs))).toBeLessThan(1.5);
      expect(fs.readFileSync(out).includes('elst')).toBe(false);
      if (footage.sound === null) return;

      const sound = soundOf(out);
      expect(peakOfTone(sound, LATE_HZ)).toBeLessThan(0.03);
      const onsetMs = sound.findIndex((sample) => Math.abs(sample) > 0.1) / 48;
      const muxerShiftMs = footage.extension === 'avi' ? 0 : frames[1]!.ms - frames[1]!.number * frameMs;
      const pictureClockMs = endMs - 1000 * ONSET_BEFORE_PAUSE + muxerShiftMs - startMs;
      expect(Math.abs(onsetMs - pictureClockMs)).toBeLessThan(frameMs);
    });
    await fc.assert(property, {
      seed: SEED * 1000 + index,
      numRuns: RUNS,
      endOnFailure: true,
      unbiased: true,
    });
  },
);
