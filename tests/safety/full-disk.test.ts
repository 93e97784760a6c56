import path from 'node:path';
import { expect, test, type TestContext } from 'vitest';
import { createProject, openProject } from '../../electron/services/project/project.ts';
import { scratchFolder } from '../support/files.ts';
import { everythingSaid, say, sayUntilRefused } from '../support/labelled-project.ts';
import { addItemsWithoutVideo } from '../support/returns.ts';
import { onSmallDisk } from '../support/small-disk.ts';

/** Runs a script of this folder, and returns what it printed. */
function runOnSmallDisk(
  { skip }: TestContext,
  disk: string,
  script: string,
  args: string[],
  ...variables: string[]
) {
  const trial = onSmallDisk(disk, 'true');
  skip(trial.status !== 0, `cannot mount a tmpfs here: ${trial.error?.message ?? trial.stderr}`);
  const child = onSmallDisk(
    disk,
    'env',
    ...variables,
    process.execPath,
    path.join(import.meta.dirname, script),
    ...args,
  );
  expect(child.status, child.stderr).toBe(0);
  return JSON.parse(child.stdout);
}

test('a really full disk refuses every write, loses nothing, and works again with room', (context) => {
  const disk = scratchFolder();
  const { confirmed, refusals, backupFiles, stored } = runOnSmallDisk(context, disk, 'full-disk-child.ts', [
    disk,
  ]);
  const full = 'system.diskFull';
  expect(refusals).toEqual({ save: full, filler: full, backup: full, merge: full, restore: full });
  expect(backupFiles).toBe(1);
  expect(confirmed.length).toBeGreaterThan(5);
  expect(stored).toEqual([...confirmed, 'with room', 'merged']);
});

test('a full temporary folder is named as the cause, and nothing is imported', (context) => {
  const [disk, ...folders] = [scratchFolder(), scratchFolder(), scratchFolder()];
  const result = runOnSmallDisk(context, disk, 'full-table-child.ts', folders, `SQLITE_TMPDIR=${disk}`);
  expect(result).toMatchObject({ refusal: 'system.temporaryFull', labels: 0 });
});

test('a table of labels that does not fit leaves the earlier one as it was', (context) => {
  const disk = scratchFolder();
  expect(runOnSmallDisk(context, disk, 'full-table-child.ts', [scratchFolder(), disk])).toEqual({
    refusal: 'system.diskFull',
    labels: 4000,
    files: ['labels.csv'],
    table: 'item,annotator,flag',
  });
});

test('a database that may not grow refuses the save, loses nothing, and works again with room', () => {
  const project = createProject(scratchFolder());
  addItemsWithoutVideo(project, ['0']);
  const { sqlite } = project.db;
  sqlite.pragma(`max_page_count = ${Number(sqlite.pragma('page_count', { simple: true })) + 4}`);
  const { confirmed, refusal } = sayUntilRefused(project);
  expect(refusal).toBe('system.diskFull');
  expect(confirmed.length).toBeGreaterThan(5);

  sqlite.pragma('max_page_count = 100000');
  say(project, 'with room');
  project.close();
  expect(everythingSaid(openProject(project.folder))).toEqual([...confirmed, 'with room']);
});
