import fs from 'node:fs';
import path from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { allItems } from '../../db/items.ts';
import { castOf } from '../../db/cast.ts';
import { getSource } from '../../db/sources.ts';
import { importFile } from '../../electron/services/importing/import-file.ts';
import { MAX_TEXT_MEGABYTES } from '../../electron/services/files/read-text.ts';
import { missingVideoNames } from '../../electron/services/media/on-disk.ts';
import { itemSummaries } from '../../electron/services/project/status.ts';
import { turnRow, whoRow } from '../support/benchmark-rows.ts';
import { cli, cliJson, runCli } from '../support/cli.ts';
import { makeNumberedClip } from '../support/clips.ts';
import { readJson, reference, REFERENCE_DIR, scratchFolder, writeJson } from '../support/files.ts';
import { startServices } from '../support/services.ts';

let clip: string;
beforeAll(() => {
  clip = makeNumberedClip(path.join(scratchFolder(), 'clip.mp4'), { seconds: 4 });
});

async function setUp() {
  const services = await startServices();
  const data = path.join(services.folder, 'data set');
  const file = path.join(data, 'rows.json');
  function addVideo(name: string, from = clip) {
    fs.mkdirSync(path.dirname(path.join(data, name)), { recursive: true });
    fs.copyFileSync(from, path.join(data, name));
  }
  const importRows = (rows: unknown, options = {}) =>
    services.call('import.file', { file: writeJson(file, rows), ...options });
  addVideo('videos/clip.mp4');
  return { ...services, db: services.project.db, data, file, addVideo, importRows };
}

test('rows of one video share a source and a cast, and importing twice adds nothing', async () => {
  const { importRows, addVideo, db } = await setUp();
  addVideo('copy.mp4');
  const rows = [
    turnRow('a'),
    turnRow('b', { video: 'copy.mp4', target: 'The Baker', timestamp: '4' }),
    whoRow(3),
  ];
  expect(await importRows(rows)).toEqual({ added: 3, known: 0, linked: 0, missingVideos: [] });
  expect(await importRows({ data: rows })).toEqual({ added: 0, known: 3, linked: 0, missingVideos: [] });
  expect(allItems(db).map((item) => [item.id, item.sourceKey, item.pauseMs])).toEqual([
    ['a', 1, 2000],
    ['b', 1, 4000],
    ['3', 1, 3000],
  ]);
  expect(castOf(db, { sourceKey: 1, pauseMs: 60_000 })).toEqual([{ id: 'baker', description: 'baker' }]);
});

test.each([
  [turnRow('x', { timestamp: '4.1' }), 'past the end'],
  [turnRow('a', { timestamp: '3' }), 'a different item with this id'],
  [turnRow('x', { video: '../rows.json' }), 'outside the videos folder'],
  [turnRow('x', { video: '..\\clip.mp4' }), 'outside the videos folder'],
  [turnRow('x', { video: '/clip.mp4' }), 'outside the videos folder'],
  [turnRow('x', { video: 'rows.json' }), 'rows.json (has no picture|cannot be read)'],
])('bad row %# stops the whole import', async (row, cause) => {
  const { importRows, db } = await setUp();
  await importRows([turnRow('a')]);
  await expect(importRows([turnRow('good'), row])).rejects.toThrow(
    new RegExp(`Row 2 \\(${row.video_id}\\)\\s.*${cause}`),
  );
  expect(allItems(db).map((item) => item.id)).toEqual(['a']);
});

test('another video under the same name is not taken for the first', async () => {
  const { importRows, data } = await setUp();
  await importRows([turnRow('a')]);
  makeNumberedClip(path.join(data, 'videos', 'clip.mp4'), { seconds: 3 });
  await expect(importRows([turnRow('a')])).rejects.toThrow('with a different video');
});

test('a missing video is linked later, joining the source that has its content', async () => {
  const { importRows, addVideo, db, project } = await setUp();
  const rows = [
    turnRow('a'),
    turnRow('b', { video: 'late.mp4', target: 'the guest' }),
    turnRow('c', { video: 'late.mp4' }),
  ];
  expect(await importRows(rows)).toMatchObject({ added: 3, missingVideos: ['late.mp4'] });
  expect(getSource(db, project.item('b').sourceKey)).toMatchObject({ hash: null, path: null });

  addVideo('videos/late.mp4');
  expect(await importRows(rows)).toEqual({ added: 0, known: 3, linked: 1, missingVideos: [] });
  expect(allItems(db).map((item) => item.sourceKey)).toEqual([1, 1, 1]);
  expect(castOf(db, { sourceKey: 1, pauseMs: 60_000 }).map((member) => member.id)).toEqual([
    'baker',
    'guest',
  ]);
  expect(missingVideoNames(db).length).toBe(0);
});

test('a video that has moved is linked from its new folder', async () => {
  const { importRows, data, db } = await setUp();
  await importRows([turnRow('a')]);
  const videos = path.join(data, 'moved');
  await expect(importRows([turnRow('a')], { videos })).rejects.toThrow('There is no folder');
  fs.renameSync(path.join(data, 'videos'), videos);
  expect(await importRows([turnRow('a')])).toMatchObject({ missingVideos: ['clip.mp4'] });
  expect(await importRows([turnRow('a')], { videos })).toMatchObject({ linked: 1 });
  expect(getSource(db, 1).path).toBe(path.join(videos, 'clip.mp4'));
});

test('a cancelled import adds nothing', async () => {
  const { project, file, db } = await setUp();
  const controller = new AbortController();
  const report = ({ done }: { done: number }) => done === 1 && controller.abort();
  writeJson(file, [turnRow('a')]);
  await expect(importFile(project, { file }, { signal: controller.signal, report })).rejects.toThrow(
    'aborted',
  );
  expect(allItems(db)).toEqual([]);
});

test('a file that cannot be read is refused with the cause', async () => {
  const { call, file, data } = await setUp();
  fs.writeFileSync(file, '[{"id": 1,');
  await expect(call('import.file', { file })).rejects.toThrow(`${file} is not valid JSON`);
  await expect(call('import.file', { file, encoding: 'morse' })).rejects.toThrow(
    'no encoding called "morse"',
  );
  await expect(call('import.file', { file: data })).rejects.toThrow('is not a file');
  fs.truncateSync(file, MAX_TEXT_MEGABYTES * 1_000_000 + 1);
  await expect(call('import.file', { file })).rejects.toThrow('larger than 200 MB');
});

test('the command line reads a byte-order mark, and another encoding once it is named', async () => {
  const { file, project } = await setUp();
  const json = (id: string) => `\uFEFF${JSON.stringify([turnRow(id, { target: 'the café owner' })])}`;
  fs.writeFileSync(file, json('a'));
  await cli('import', project.folder, file);
  fs.writeFileSync(file, json('b'), 'utf16le');
  expect(await runCli(['import', project.folder, file])).toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringContaining('--encoding'),
  });
  await cli('import', project.folder, file, '--encoding', 'utf-16le');
  expect(await cliJson('items', project.folder)).toMatchObject([
    { id: 'a', target: 'café owner' },
    { id: 'b', target: 'café owner' },
  ]);
});

describe.skipIf(!REFERENCE_DIR)("the benchmark's own files", () => {
  async function importReference(name: string) {
    const { call, project } = await startServices();
    await call('import.file', { file: reference('socialomni', name) });
    return itemSummaries(project);
  }

  test('level 2 gives 200 items, 128 of them proposed yes', async () => {
    const items = await importReference('annotations_200.json');
    expect(items).toHaveLength(200);
    expect(items.filter((item) => item.proposedAnswer === 'yes')).toHaveLength(128);
    expect(items[0]).toMatchObject({ id: 'video_0001', pause: 17 });
  });

  test('every row of level 1 gets its interval', async () => {
    const items = await importReference('level1_sample.json');
    const intervals = items.map(({ id, intervalStart, pause }) => [id, { start: intervalStart, end: pause }]);
    expect(Object.fromEntries(intervals)).toEqual(
      readJson(reference('socialomni', 'level1_sample_intervals.json')),
    );
  });
});
