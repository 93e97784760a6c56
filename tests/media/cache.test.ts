import fs from 'node:fs';
import path from 'node:path';
import { afterEach, beforeAll, expect, test, vi } from 'vitest';
import { measureVideo } from '../../electron/services/media/measure.ts';
import { PrefixCache } from '../../electron/services/media/prefix-cache.ts';
import { frameNumbers, makeNumberedClip, range } from '../support/clips.ts';
import { scratchFolder } from '../support/files.ts';

let source;
beforeAll(async () => {
  source = {
    name: 'clip.mp4',
    ...(await measureVideo(makeNumberedClip(path.join(scratchFolder(), 'clip.mp4')))),
  };
});
afterEach(() => vi.unstubAllEnvs());

function open(folder = path.join(scratchFolder(), 'cache')) {
  const cache = new PrefixCache(folder);
  const get = async (endMs, urgency = 'batch') =>
    (await cache.get(source, { startMs: 0, endMs }, { urgency })).file;
  return { folder, get };
}

function age(file, minutes) {
  const then = new Date(Date.now() - minutes * 60_000);
  fs.utimesSync(file, then, then);
}

test('a hit needs no ffmpeg', async () => {
  const { folder, get } = open();
  const file = await get(1000);
  vi.stubEnv('TURNPOINT_FFMPEG_DIR', folder);
  expect(await open(folder).get(1000)).toBe(file);
  await expect(get(2000)).rejects.toThrow('ffmpeg was not found');
});

test.each([
  ['no sidecar', (file) => fs.rmSync(`${file}.json`)],
  ['half a sidecar', (file) => fs.truncateSync(`${file}.json`, 20)],
  ['half a video', (file) => fs.truncateSync(file, 500)],
  ['no folder', (file) => fs.rmSync(path.dirname(file), { recursive: true })],
])('an entry with %s is cut again', async (_, damage) => {
  const { get } = open();
  const file = await get(1000);
  damage(file);
  expect(frameNumbers(await get(1000))).toEqual(range(0, 25));
  expect(JSON.parse(fs.readFileSync(`${file}.json`, 'utf8')).info.frameTimes).toHaveLength(25);
});

test('a prefix of the first format, which could lack frames, is cut again', async () => {
  const { folder, get } = open(scratchFolder());
  const old = path.join(folder, `${source.hash}-0-1000-v1.mp4`);
  fs.writeFileSync(old, 'x');
  fs.writeFileSync(`${old}.json`, JSON.stringify({ size: 1, info: { frameTimes: [0] } }));
  expect(frameNumbers(await get(1000))).toEqual(range(0, 25));
});

test('deleting the folder during a cut does no harm', async () => {
  const { folder, get } = open();
  const cutting = get(1000);
  await vi.waitFor(() => fs.statSync(folder), { interval: 1 });
  fs.rmSync(folder, { recursive: true });
  expect(frameNumbers(await cutting)).toEqual(range(0, 25));
});

test('old leftovers are swept, but not fresh ones or files of other kinds', async () => {
  const folder = scratchFolder();
  const leftovers = ['0-1-v1.mp4', '0-2-v1.mp4.json', '0-3-v1.mp4.x.partial'].map(
    (end) => `${source.hash}-${end}`,
  );
  for (const name of [...leftovers, 'notes.txt', 'fresh.partial']) {
    fs.writeFileSync(path.join(folder, name), 'x');
    if (name !== 'fresh.partial') age(path.join(folder, name), 5);
  }
  const made = path.basename(await open(folder).get(1000));
  expect(fs.readdirSync(folder).sort()).toEqual([made, `${made}.json`, 'fresh.partial', 'notes.txt']);
});

test('the least recently used goes first, also after a restart', async () => {
  const { folder, get } = open();
  // The same frames, so about the same size.
  const files = [await get(997), await get(998), await get(999)];
  files.forEach((file, index) => age(file, 30 - index));
  await get(997);
  age(files[0], 5);
  const each = fs.statSync(files[0]).size + fs.statSync(`${files[0]}.json`).size;
  vi.stubEnv('TURNPOINT_CACHE_MB', String((3.5 * each) / 1e6));
  await open(folder).get(1000);
  expect(files.map((file) => fs.existsSync(file))).toEqual([true, false, true]);
});

test('what was just handed out or may be playing outlasts the limit', async () => {
  vi.stubEnv('TURNPOINT_CACHE_MB', '0');
  const { get } = open();
  const files = [await get(400, 'waiting'), await get(600), await get(800)];
  for (const file of files.slice(0, 2)) age(file, 60);
  files.push(await get(1000));
  expect(files.map((file) => fs.existsSync(file))).toEqual([true, false, true, true]);
  vi.stubEnv('TURNPOINT_CACHE_MB', '5 GB');
  await expect(get(1200)).rejects.toThrow('TURNPOINT_CACHE_MB is "5 GB"');
});
