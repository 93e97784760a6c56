import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { cutPrefix } from '../../electron/services/media/cut.ts';
import { refuseOutdated } from '../../electron/services/media/ffmpeg.ts';
import { probeVideo } from '../../electron/services/media/probe.ts';
import { cli, cliJson, runCli, startCli } from '../support/cli.ts';
import {
  changingTone,
  decodedTimes,
  ffmpeg,
  ffmpegOfVersion,
  ffprobe,
  frameNumbers,
  makeNumberedClip,
  numberedFrames,
  peakOfTone,
  range,
  shimmedFfmpeg,
  soundOf,
} from '../support/clips.ts';
import { reference, REFERENCE_DIR, scratchFolder } from '../support/files.ts';
import { FOOTAGE, makeFootage } from '../support/footage.ts';

const clip = makeNumberedClip(path.join(scratchFolder(), 'clip.mp4'));
const newFile = (name = 'prefix.mp4') => path.join(scratchFolder(), name);

async function expectRefusal(video: string, end: string, cause: RegExp) {
  const out = newFile();
  const { code, stderr } = await runCli(['cut', video, '--end', end, '--out', out]);
  expect(code).toBe(1);
  expect(stderr).toContain(path.basename(video));
  expect(stderr).toMatch(cause);
  expect(fs.readdirSync(path.dirname(out))).toEqual([]);
}

test.each(['访谈 #1 50% é.mp4', '-dash [a]|b.mp4', 'take%03d.mp4'])('cuts a file named %s', async (name) => {
  const [video, out] = [newFile(name), newFile(name)];
  fs.copyFileSync(clip, video);
  await cli('cut', video, '--start', '0,5', '--end', '1.9', '--out', out);
  expect(frameNumbers(out)).toEqual(range(13, 48));
});

test("a prefix holds none of the source's tags, chapters, subtitles or encoder notes", async () => {
  const [video, chapters, subtitles, out] = [
    newFile('rich.mkv'),
    newFile('chapters.txt'),
    newFile('words.srt'),
    newFile(),
  ];
  fs.writeFileSync(
    chapters,
    ';FFMETADATA1\ntitle=SPOILER\n[CHAPTER]\nTIMEBASE=1/1\nSTART=0\nEND=3\ntitle=SPOILER\n',
  );
  fs.writeFileSync(subtitles, '1\n00:00:00,000 --> 00:00:03,000\nSPOILER\n');
  const note = 'h264_metadata=sei_user_data=00000000000000000000000000000000+SPOILER';
  ffmpeg(
    '-i',
    clip,
    '-i',
    chapters,
    '-i',
    subtitles,
    '-map',
    '0',
    '-map',
    '2',
    '-map_metadata',
    '1',
    '-c',
    'copy',
    '-bsf:v',
    note,
    video,
  );
  expect(fs.readFileSync(video, 'latin1').match(/SPOILER/g)!.length).toBeGreaterThanOrEqual(4);
  expect((await cliJson('cut', video, '--end', '2', '--out', out)).copiedFrames).toBeGreaterThan(40);
  expect(fs.readFileSync(out).includes('SPOILER')).toBe(false);
  expect(ffprobe(out, '-show_streams').streams).toHaveLength(2);
});

test('frames that an edit list hides in the source stay out of the prefix', async () => {
  const [video, out] = [newFile('trimmed.mp4'), newFile()];
  ffmpeg('-ss', '0.6', '-i', clip, '-c', 'copy', video);
  await cutPrefix(video, { startMs: 0, endMs: 2000 }, out);
  expect(frameNumbers(out)).toEqual(range(15, 65));
});

test('a prefix can be cut again, and to its full length needs no encoding', async () => {
  const [first, second] = [newFile(), newFile()];
  await cutPrefix(clip, { startMs: 500, endMs: 3010 }, first);
  expect((await cutPrefix(first, { startMs: 0, endMs: 2510 }, second)).copiedFrames).toBe(63);
  expect(frameNumbers(second)).toEqual(range(13, 76));
});

test('a window that ends before the sound begins is silent, and one inside a still shows it', async () => {
  const [video, out] = [newFile('slides.mkv'), newFile()];
  ffmpeg(
    '-copyts',
    '-i',
    clip,
    '-vf',
    "select='not(between(n,10,80))'",
    '-af',
    'atrim=start=3',
    '-fps_mode',
    'passthrough',
    '-c:a',
    'flac',
    video,
  );
  expect((await cutPrefix(video, { startMs: 1000, endMs: 2000 }, out)).hasAudio).toBe(false);
  expect(frameNumbers(out)).toEqual([9]);
});

function joined(name: string, ...pieces: string[][]) {
  const file = newFile(name);
  for (const args of pieces) fs.appendFileSync(file, ffmpeg(...args, '-'));
  return file;
}

test('recordings joined with a restarting clock are refused, since a seek could land in the later one', async () => {
  const piece = ['-i', clip, '-c', 'copy', '-f', 'mpegts'];
  await expectRefusal(joined('joined.ts', piece, piece), '2', /clock restarts/);
});

test('sound stays in step when its layout changes midway', async () => {
  const tone = (hertz: number, channels: number) => [
    '-f',
    'lavfi',
    '-i',
    `sine=${hertz}:d=1.6:r=48000`,
    '-ac',
    `${channels}`,
    '-f',
    'ac3',
  ];
  const [video, out] = [newFile('broadcast.ts'), newFile()];
  ffmpeg(
    '-i',
    clip,
    '-i',
    joined('sound.ac3', tone(440, 2), tone(3000, 6)),
    '-map',
    '0:v',
    '-map',
    '1',
    '-c',
    'copy',
    video,
  );
  await cutPrefix(video, { startMs: 0, endMs: 3000 }, out);
  const sound = soundOf(out);
  expect(peakOfTone(sound.subarray(0, 1.5 * 48_000), 3000)).toBeLessThan(0.01);
  expect(peakOfTone(sound.subarray(1.7 * 48_000, 1.8 * 48_000), 3000)).toBeGreaterThan(0.03);
});

test('a capture that starts long before a keyframe, with an empty sound track, is cut from that keyframe', async () => {
  const [whole, capture, out] = [newFile('whole.ts'), newFile('capture.ts'), newFile()];
  const inputs = [
    '-f',
    'lavfi',
    '-i',
    numberedFrames(10, 25),
    '-f',
    'lavfi',
    '-i',
    'sine=d=1',
    '-af',
    'aselect=0',
  ];
  ffmpeg(
    ...inputs,
    ...'-c:v libx264 -pix_fmt yuv420p -g 225 -sc_threshold 0 -bf 0 -c:a mp2'.split(' '),
    whole,
  );
  fs.writeFileSync(capture, fs.readFileSync(whole).subarray(188 * 30));
  const { hasAudio } = await cutPrefix(
    capture,
    { startMs: 0, endMs: (await probeVideo(capture)).durationMs },
    out,
  );
  expect([hasAudio, frameNumbers(out)]).toEqual([false, range(225, 250)]);
});

test('of two frames with one time, the first is kept', async () => {
  const [video, out] = [newFile('screen.webm'), newFile()];
  ffmpeg(
    '-i',
    clip,
    '-an',
    '-vf',
    "setpts='if(eq(N,10),PREV_INPTS,PTS)'",
    '-fps_mode',
    'passthrough',
    '-c:v',
    'libvpx',
    '-auto-alt-ref',
    '0',
    video,
  );
  await cutPrefix(video, { startMs: 0, endMs: 1000 }, out);
  expect(frameNumbers(out)).toEqual([...range(0, 10), ...range(11, 25)]);
});

test('no sound is a warning', async () => {
  const video = newFile('silent.mp4');
  ffmpeg('-i', clip, '-an', '-c', 'copy', video);
  expect(await runCli(['cut', video, '--end', '1', '--out', newFile()])).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('silent.mp4 has no sound'),
  });
});

test('a late pause, no picture, a text file and a playlist are refused, and leave no output', async () => {
  await expectRefusal(clip, '4.2', /past the end/);
  const [sound, text, playlist] = [
    newFile('radio.mp4'),
    newFile('notes.mp4'),
    path.join(path.dirname(clip), 'list.mp4'),
  ];
  ffmpeg('-i', clip, '-vn', '-c', 'copy', sound);
  await expectRefusal(sound, '1', /no picture/);
  fs.writeFileSync(text, 'not a video');
  await expectRefusal(text, '1', /cannot be read/);
  fs.writeFileSync(playlist, 'ffconcat version 1.0\nfile clip.mp4\n');
  await expectRefusal(playlist, '1', /cannot be read/);
});

test('the output must be named as an MP4, and replaces only an MP4 that is not the source', async () => {
  const folder = scratchFolder();
  const at = (name: string) => path.join(folder, name);
  fs.copyFileSync(clip, at('source.mp4'));
  fs.linkSync(at('source.mp4'), at('link.mp4'));
  fs.writeFileSync(at('notes.mp4'), 'not a video');
  ffmpeg('-i', clip, '-c', 'copy', '-f', 'mov', at('quicktime.mp4'));
  const contents = () => fs.readdirSync(folder).map((name) => [name, fs.readFileSync(at(name), 'latin1')]);
  const before = contents();
  for (const [name, cause] of [
    ['new/x.wav', 'ends in .mp4'],
    ['source.mp4', 'is the source itself'],
    ['link.mp4', 'is the source itself'],
    ['notes.mp4', 'is not an MP4'],
    ['quicktime.mp4', 'is not an MP4'],
  ] as const) {
    const result = await runCli(['cut', at('source.mp4'), '--end', '1', '--out', at(name)]);
    expect(result).toMatchObject({ code: 1, stderr: expect.stringContaining(cause) });
  }
  expect(contents()).toEqual(before);

  fs.writeFileSync(at('prefix.MP4'), '');
  for (const end of ['1', '2']) await cli('cut', clip, '--end', end, '--out', at('prefix.MP4'));
  expect(frameNumbers(at('prefix.MP4'))).toEqual(range(0, 50));
});

test.skipIf(process.platform === 'win32').each([
  ['4.4.2-0ubuntu0.22.04.1', true],
  ['n5.0.3', true],
  ['N-104465-g08a501946f\nlibavformat    59.  8.100 / 59.  8.100', true],
  ['5.1', false],
  ['10.0.1', false],
  ['2025-01-08-git-d2096679d5\nlibavformat    61.  9.106 / 61.  9.106', false],
])('ffmpeg %j is named as too old: %s', async (version, isOld) => {
  const env = { TURNPOINT_FFMPEG_DIR: ffmpegOfVersion(version) };
  const { code, stderr } = await runCli(['cut', clip, '--end', '1', '--out', newFile()], env);
  const complaint = `is version ${version.split('\n')[0]}, and Turnpoint needs ffmpeg 5.1`;
  expect([code, stderr.includes(complaint)]).toEqual([Number(isOld), isOld]);
});

test('an old ffmpeg is refused even if the work that began its check is cancelled', async () => {
  const program = path.join(ffmpegOfVersion('4.4.2'), 'ffmpeg');
  const first = new AbortController();
  const cancelled = refuseOutdated(program, first.signal);
  const second = refuseOutdated(program);
  first.abort();
  await cancelled;
  await expect(second).rejects.toThrow(/is version 4.4.2/);
});

test.each([
  { ...FOOTAGE['H.264 in MP4']!, muxing: '-movflags +faststart' },
  FOOTAGE['23.976 fps in MKV, AC-3 5.1']!,
  FOOTAGE['MPEG-4 in AVI, MP3']!,
])('a truncated $extension file is refused', async (footage) => {
  const video = makeFootage(scratchFolder(), footage, changingTone(5, 2));
  fs.truncateSync(video, Math.floor(fs.statSync(video).size * 0.6));
  await expectRefusal(video, '1', /is truncated/);
});

describe.skipIf(process.platform === 'win32')('a cut that is stopped', () => {
  const processesOn = (video: string) =>
    execFileSync('ps', ['-Aww', '-o', 'args'], { encoding: 'utf8' })
      .split('\n')
      .filter((line) => line.includes(`file:${video}`));
  const long = newFile('long.mkv');
  const second = newFile('second.mkv');
  ffmpeg('-f', 'lavfi', '-i', 'testsrc2=s=1280x720:d=2', '-c:v', 'mpeg4', '-q:v', '20', second);
  ffmpeg('-stream_loop', '200', '-i', second, '-c', 'copy', long);

  test.each(['SIGINT', 'SIGKILL'] as const)('by %s leaves no process and no file', async (signal) => {
    const [out, env] = [newFile(), { TMPDIR: scratchFolder() }];
    const { child, finished } = startCli(['cut', long, '--end', '400', '--out', out], env);
    const written = () => fs.globSync(path.join(env.TMPDIR, '*', 'whole.h264'));
    await vi.waitFor(() => expect(written()).toHaveLength(1), { timeout: 60_000 });
    expect(processesOn(long)).toHaveLength(1);
    child.kill(signal);
    expect((await finished).code).not.toBe(0);
    await vi.waitFor(() => expect(processesOn(long)).toEqual([]), { timeout: 20_000, interval: 200 });
    expect(fs.readdirSync(path.dirname(out))).toEqual([]);
    await runCli(['cut', clip, '--end', '1', '--out', out], env);
    expect(written()).toEqual([]);
  });

  async function expectStall(pipe: string, env: NodeJS.ProcessEnv = {}) {
    execFileSync('mkfifo', [pipe]);
    const args = ['cut', pipe, '--end', '1', '--out', newFile()];
    const { stderr } = await runCli(args, { TURNPOINT_STALL_SECONDS: '1', ...env });
    expect(stderr).toContain('made no progress');
  }

  test.each([
    ['directly', () => ({})],
    ['by a shim', () => ({ TURNPOINT_FFMPEG_DIR: shimmedFfmpeg('"$REAL" "$@"; exit $?') })],
  ])('by a file that never answers ends an ffmpeg that was started %s', async (_, environment) => {
    const pipe = newFile('stuck.mp4');
    await expectStall(pipe, environment());
    expect(processesOn(pipe)).toEqual([]);
  });

  test('does not wait for an ffmpeg that its shim has let go', async () => {
    const pipe = newFile('stuck.mp4');
    await expectStall(pipe, { TURNPOINT_FFMPEG_DIR: shimmedFfmpeg('"$REAL" "$@" &') });
    expect(processesOn(pipe)).toHaveLength(1);
    fs.writeFileSync(pipe, '');
    await vi.waitFor(() => expect(processesOn(pipe)).toEqual([]), { timeout: 20_000, interval: 200 });
  });
});

describe.skipIf(!REFERENCE_DIR)('real files', () => {
  test.each([
    ['conversation.mp4', 640, 360, 7.3, 21.7],
    ['cursed-vfr.mp4', 3026, 1386, 0, 3.1],
    ['edts.mp4', 854, 480, 0, 6.5],
    ['rotate-buck-bunny.mp4', 1080, 1920, 0, 0.7],
    ['sar_2x1.mp4', 1280, 360, 1, 2.5],
    ['video-h265.mp4', 1920, 1080, 0.2, 0.9],
    ['annex-b-avc.mkv', 1920, 1080, 0, 1.5],
  ])('%s is cut to the same pictures', async (name, width, height, start, end) => {
    const [video, out] = [reference('media', name), newFile()];
    await cli('cut', video, '--start', `${start}`, '--end', `${end}`, '--out', out);
    expect(ffprobe(out, '-show_streams').streams[0]).toMatchObject({
      codec_name: 'h264',
      pix_fmt: 'yuv420p',
      width,
      height,
    });
    const thumbnails = (file: string, trim = 'null') =>
      ffmpeg(
        '-i',
        file,
        '-an',
        '-vf',
        `${trim},scale=16:16:flags=area,format=gray`,
        '-fps_mode',
        'passthrough',
        '-f',
        'rawvideo',
        '-',
      );
    const [expected, found] = [thumbnails(video, `trim=${start}:${end}`), thumbnails(out)];
    expect(found.length).toBe(expected.length);
    expect(
      found.reduce((worst, pixel, index) => Math.max(worst, Math.abs(pixel - expected[index]!)), 0),
    ).toBeLessThan(8);
    expect(decodedTimes(out).at(-1)).toBeLessThan(end - start);
  });

  test('multiple-aac-tracks.mp4 is refused', () =>
    expectRefusal(reference('media', 'multiple-aac-tracks.mp4'), '1', /no picture/));
});
