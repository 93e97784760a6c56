import fs from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { writeTables } from '../../electron/services/results/exports.ts';
import { loadRun } from '../../electron/services/results/load-run.ts';
import { renamePatiently, writeWhole, writeWholeSync } from '../../electron/services/files/whole-file.ts';
import { TABLE_FORMATS, TABLE_NAMES } from '../../shared/analysis/options.ts';
import { cli, runCli } from '../support/cli.ts';
import { ROOT, scratchFolder } from '../support/files.ts';

test("neither a table nor a prefix is written over a project's database or backup", async () => {
  const folder = scratchFolder();
  for (const name of ['project.sqlite', 'project.sqlite-wal', 'backups/1-manual.sqlite'])
    expect(() => writeTables([], path.join(folder, name), { format: 'csv' })).toThrow(
      'must not be overwritten',
    );
  const { stderr } = await runCli([
    'cut',
    'talk.mp4',
    '--end',
    '1',
    '--out',
    path.join(folder, 'project.sqlite'),
  ]);
  expect(stderr).toContain('must not be overwritten');
  expect(fs.readdirSync(folder)).toEqual([]);
});

test('a write that fails halfway leaves the earlier file, and nothing else', async () => {
  const file = path.join(scratchFolder(), 'new', 'list.json');
  const failHalfway = (partial: string) => {
    fs.writeFileSync(partial, 'half');
    throw new Error('full');
  };
  writeWholeSync(file, (partial) => fs.writeFileSync(partial, 'whole'));
  expect(() => writeWholeSync(file, failHalfway)).toThrow('full');
  await expect(writeWhole(file, async (partial) => failHalfway(partial))).rejects.toThrow('full');
  expect(fs.readdirSync(path.dirname(file))).toEqual(['list.json']);
  expect(fs.readFileSync(file, 'utf8')).toBe('whole');
});

function storedFiles() {
  const folder = scratchFolder();
  fs.cpSync(path.join(ROOT, 'tests/fixtures/format-1'), folder, { recursive: true });
  return (name: string) => path.join(folder, name);
}

test('each command replaces its own kind of file, under any name, and no other', async () => {
  const at = storedFiles();
  await cli('pack', 'open', at('work.tppack'), at('opened'));
  const commands = {
    'labels.txt': ['labels', 'export', at('project')],
    'report.html': ['report', at('run')],
    'tables.csv': ['tables', at('run'), '--format', 'csv'],
    'work.tppack': ['pack', 'create', at('project'), '--annotator', 'Ann'],
    'work.tpreturn': ['pack', 'return', at('opened')],
  };
  for (const [own, command] of Object.entries(commands)) {
    await cli(...command, '--out', at(own));
    await cli(...command, '--out', at(own));
  }
  fs.symlinkSync(at('project/videos/clip.mp4'), at('link.csv'));
  for (const [own, command] of Object.entries(commands))
    for (const other of ['link.csv', ...Object.keys(commands).filter((name) => name !== own)]) {
      const before = fs.readFileSync(at(other));
      const { code, stderr } = await runCli([...command, '--out', at(other)]);
      expect([code, stderr], `${own} over ${other}`).toEqual([1, expect.stringContaining('already exists')]);
      expect(fs.readFileSync(at(other)).equals(before)).toBe(true);
    }
});

test('tables replace tables in every format and language, but not a paper, notes or items', async () => {
  const at = storedFiles();
  const runs = [await loadRun(at('run'))];
  // As a script's mktemp leaves it.
  fs.writeFileSync(at('tables'), '');
  for (const format of TABLE_FORMATS)
    for (const language of ['en', 'zh'] as const)
      for (const table of [undefined, ...TABLE_NAMES])
        expect(() => writeTables(runs, at('tables'), { format, language, table })).not.toThrow();
  for (const text of [
    '% Paper\n\\documentclass{article}\n',
    '## Notes\n\nTo do.\n\n## Done\n',
    '\uFEFFvideo,id,pause\r\n',
  ]) {
    fs.writeFileSync(at('mine'), text);
    expect(() => writeTables(runs, at('mine'), { format: 'csv' })).toThrow('not a table of results');
  }
});

test('a file where a folder is to be written is named as the cause', async () => {
  const at = storedFiles();
  const file = at('work.tpreturn');
  const evaluation = ['eval', at('release'), '--provider', 'baseline', '--model', 'silence'];
  await cli(...evaluation, '--shard', '1/1', '--out', at('shard'));
  for (const args of [
    [...evaluation, '--out', file],
    [...evaluation, '--dry-run', '--out', file],
    ['merge', at('shard'), '--out', file],
    ['export', at('project'), '--out', file],
    ['pack', 'open', at('work.tppack'), file],
    ['init', file],
  ])
    expect((await runCli(args)).stderr, args[0]).toContain(`${file} is a file, where a folder is needed`);
});

test('a rename waits for another program to let go, and names it if it never does', () => {
  const [from, to] = [path.join(scratchFolder(), 'a'), path.join(scratchFolder(), 'b')];
  fs.writeFileSync(from, 'whole');
  const busy = () => {
    throw Object.assign(new Error('locked'), { code: 'EBUSY' });
  };
  onTestFinished(() => void vi.restoreAllMocks());
  vi.spyOn(Atomics, 'wait').mockReturnValue('timed-out');
  const rename = vi.spyOn(fs, 'renameSync').mockImplementationOnce(busy).mockImplementationOnce(busy);
  renamePatiently(from, to);
  expect(fs.readFileSync(to, 'utf8')).toBe('whole');
  expect(() => renamePatiently(from, to)).toThrow('ENOENT');
  expect(rename).toHaveBeenCalledTimes(4);
  rename.mockImplementation(busy);
  expect(() => renamePatiently(to, from)).toThrow('another program holds it');
});
