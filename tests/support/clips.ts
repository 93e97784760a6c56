// Clips that reveal what was cut: each frame shows its own number, and the tone changes at a chosen moment.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { findTool } from '../../electron/services/media/find-ffmpeg.ts';
import { scratchFolder } from './files.ts';

export function ffmpeg(...args: string[]) {
  const program = path.join(process.env.TURNPOINT_FFMPEG_DIR ?? '', 'ffmpeg');
  return execFileSync(program, ['-v', 'error', '-nostdin', '-y', ...args], { maxBuffer: 1 << 30 });
}

/** A folder whose ffmpeg and ffprobe are shell scripts. In them, `$REAL` is the real program. */
export function shimmedFfmpeg(script: string) {
  const folder = scratchFolder();
  for (const tool of ['ffmpeg', 'ffprobe'] as const)
    fs.writeFileSync(path.join(folder, tool), `#!/bin/sh\nREAL='${findTool(tool)}'\n${script}\n`, {
      mode: 0o755,
    });
  return folder;
}

/** The real programs, except that they give this answer to `-version`. */
export const ffmpegOfVersion = (version: string) =>
  shimmedFfmpeg(`[ "$1" = -version ] && echo 'ffmpeg version ${version}' || exec "$REAL" "$@"`);

export const EARLY_HZ = 440;
export const LATE_HZ = 3000;
export const NUMBER_BITS = 12;

/** A filter graph whose frames show their number in binary, as black and white bars. */
export const numberedFrames = (seconds: number, rate: string | number, size = '192x108') =>
  `color=black:s=${NUMBER_BITS}x2:r=${rate}:d=${seconds},format=gray,` +
  `geq=lum='255*mod(floor(N/pow(2,X)),2)',scale=${size}:flags=neighbor,setsar=1`;

export const changingTone = (seconds: number, changeAt: number) =>
  `aevalsrc='0.5*sin(2*PI*t*if(lt(t,${changeAt}),${EARLY_HZ},${LATE_HZ}))':s=48000:d=${seconds}`;

export function makeNumberedClip(file: string, { seconds = 4, rate = 25, changeAt = 2 } = {}) {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  const inputs = [
    '-f',
    'lavfi',
    '-i',
    numberedFrames(seconds, rate),
    '-f',
    'lavfi',
    '-i',
    changingTone(seconds, changeAt),
  ];
  ffmpeg(
    ...inputs,
    '-c:v',
    'libx264',
    '-preset',
    'veryfast',
    '-g',
    '30',
    '-pix_fmt',
    'yuv420p',
    '-c:a',
    'aac',
    '-b:a',
    '192k',
    `file:${file}`,
  );
  return file;
}

/** The number on every frame stored in the file, those that an edit list would hide included. */
export function frameNumbers(file: string) {
  const shrink = `scale=${NUMBER_BITS}:1:flags=area,format=gray`;
  const pixels = ffmpeg(
    ...(file.endsWith('.mp4') ? ['-ignore_editlist', '1'] : []),
    '-i',
    `file:${file}`,
    '-vf',
    `${shrink},setpts=N/TB`,
    '-fps_mode',
    'passthrough',
    '-f',
    'rawvideo',
    '-',
  );
  return Array.from({ length: pixels.length / NUMBER_BITS }, (_, frame) =>
    pixels
      .subarray(frame * NUMBER_BITS, (frame + 1) * NUMBER_BITS)
      .reduce((number, pixel, bit) => number + (pixel > 127 ? 2 ** bit : 0), 0),
  );
}

/** Mono samples at 48 kHz. With `hidden`, also those that an edit list would skip. */
export function soundOf(file: string, { hidden = true } = {}) {
  const bytes = ffmpeg(
    '-ignore_editlist',
    hidden ? '1' : '0',
    '-i',
    `file:${file}`,
    '-vn',
    '-ac',
    '1',
    '-ar',
    '48000',
    '-f',
    'f32le',
    '-',
  );
  return new Float32Array(new Uint8Array(bytes).buffer);
}

/** The greatest amplitude of one frequency in any 10 ms of the sound. */
export function peakOfTone(samples: Float32Array, hertz: number) {
  const span = 480;
  let peak = 0;
  for (let start = 0; start < samples.length; start += span / 2) {
    let [real, imaginary] = [0, 0];
    for (let index = 0; index < span; index++) {
      const tapered = (samples[start + index] ?? 0) * (1 - Math.cos((2 * Math.PI * index) / span));
      real += tapered * Math.cos((2 * Math.PI * hertz * index) / 48000);
      imaginary += tapered * Math.sin((2 * Math.PI * hertz * index) / 48000);
    }
    peak = Math.max(peak, (2 * Math.hypot(real, imaginary)) / span);
  }
  return peak;
}

export const range = (from: number, to: number) =>
  Array.from({ length: to - from }, (_, index) => from + index);

export function ffprobe(file: string, ...args: string[]) {
  const program = path.join(process.env.TURNPOINT_FFMPEG_DIR ?? '', 'ffprobe');
  return JSON.parse(
    execFileSync(program, ['-v', 'error', '-of', 'json', ...args, `file:${file}`], {
      encoding: 'utf8',
      maxBuffer: 1 << 28,
    }),
  );
}

/** When each decoded frame starts, in seconds on the file's own clock. */
export const decodedTimes = (file: string): number[] =>
  ffprobe(file, '-select_streams', 'v:0', '-show_entries', 'frame=best_effort_timestamp_time').frames.map(
    (frame: Record<string, string>) => Number(frame.best_effort_timestamp_time),
  );
