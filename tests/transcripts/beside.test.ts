import fs from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { findFiles } from '../../electron/services/sources/find-files.ts';
import { transcriptsBeside } from '../../electron/services/transcripts/beside.ts';
import { cli, cliJson } from '../support/cli.ts';
import { ROOT, scratchFolder } from '../support/files.ts';

const FIXTURES = path.join(ROOT, 'tests/fixtures/transcripts');
const names = (files: string[]) => files.map((file) => path.basename(file));

function folderOf(files: string[]) {
  const folder = scratchFolder();
  for (const name of files) fs.writeFileSync(path.join(folder, name), '');
  return folder;
}

test.each([
  [
    'Talk [a1].mp4',
    ['Talk [a1].en-orig.vtt'],
    ['Talk [a1].en.srt', 'Talk [a1].de.vtt'],
    ['Talk [a1].info.json'],
  ],
  ['Talk.f137.mp4', ['talk.zh-Hans.SRT'], [], []],
  ['G_Recording_gallery_1280x720.mp4', ['G_Recording.transcript.vtt'], ['G_Recording.cc.vtt'], []],
  ['Meeting v1.2.mp4', ['Meeting v1.2-en-US.vtt'], [], []],
  ['Café.mkv', ['Cafe\u0301 (English).srt'], ['Café.en.forced.srt'], []],
  ['a.mp4', ['a.TextGrid', 'a_diarization.rttm'], ['a.chs&eng.ass', 'a.wav.words.json'], []],
  ['a.mp4', [], ['a.part2.srt'], ['a.2.mp4', 'a.2.srt', 'ab.srt', '._a.srt']],
])('beside %s, %j is chosen', (video, chosen, others, rest) => {
  const found = transcriptsBeside(path.join(folderOf([video, ...chosen, ...others, ...rest]), video));
  expect([names(found.chosen).map((name) => name.normalize()), names(found.others)]).toEqual([
    chosen.map((name) => name.normalize()),
    others,
  ]);
});

test('a folder is listed once for all its videos, and a file that the user picked comes first', async () => {
  const folder = folderOf(
    [...Array(200).keys()].flatMap((at) => [`${at}.mp4`, `${at}.en.srt`, `${at}.fr.srt`]),
  );
  const listings = vi.spyOn(fs, 'readdirSync');
  onTestFinished(() => listings.mockRestore());
  const { beside } = await findFiles(
    [folder, path.join(folder, '7.fr.srt')],
    path.join(folder, 'cache'),
    new AbortController().signal,
  );
  expect(listings).toHaveBeenCalledTimes(1);
  expect(names([6, 7].flatMap((at) => beside.get(path.join(folder, `${at}.mp4`))!.chosen))).toEqual([
    '6.en.srt',
    '7.fr.srt',
  ]);
});

test("add attaches yt-dlp's and Zoom's subtitles, takes an encoding, and names every file that it leaves", async () => {
  const [project, folder] = [scratchFolder(), scratchFolder()];
  await cli('init', project);
  expect(await cliJson('add', project, path.join(FIXTURES, 'beside'))).toMatchObject({
    transcripts: 2,
    refused: [],
  });

  const other = scratchFolder();
  await cli('init', other);
  fs.copyFileSync(path.join(FIXTURES, 'beside/Talk [abc123].mp4'), path.join(folder, 'talk.mp4'));
  const left = ['talk.zh.ass', 'talk.sbv', 'talk.txt', 'lost.vtt', 'result.json'];
  for (const name of ['talk.srt', ...left])
    fs.copyFileSync(path.join(FIXTURES, 'gbk.srt'), path.join(folder, name));
  const first = await cliJson('add', other, folder);
  expect(first.transcripts).toBe(0);
  expect(first.notes[0]).toContain('--encoding');
  const { transcripts, notes } = await cliJson('add', other, folder, '--encoding', 'gbk');
  expect(transcripts).toBe(1);
  for (const name of left)
    expect(notes.filter((note: string) => note.startsWith(path.join(folder, name)))).toHaveLength(1);
});
