import fs from 'node:fs';
import path from 'node:path';
import Sqlite from 'better-sqlite3';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { MIGRATIONS } from '../../db/migrations/index.ts';
import { backupPath, listBackups } from '../../electron/services/project/backup-folder.ts';
import { BACKUP_INTERVAL_MS } from '../../electron/services/project/backup-schedule.ts';
import { backUp, describeBackups } from '../../electron/services/project/backups.ts';
import { warningForPlace } from '../../electron/services/project/location.ts';
import { createProject, databaseFileOf, openProject } from '../../electron/services/project/project.ts';
import { restoreBackup } from '../../electron/services/project/restore.ts';
import { cli, cliJson, runCli } from '../support/cli.ts';
import { scratchFolder } from '../support/files.ts';
import { damage, everythingSaid, say, storedBytes } from '../support/labelled-project.ts';
import { addItemsWithoutVideo } from '../support/returns.ts';
import { startServices } from '../support/services.ts';

/** An open project with the label "early" in its one backup, and "late" saved since. */
function backedUpProject(folder = scratchFolder()) {
  const project = createProject(folder);
  addItemsWithoutVideo(project, ['0']);
  say(project, 'early');
  backUp(project, 'manual');
  say(project, 'late');
  return project;
}

function saidIn(folder: string) {
  const project = openProject(folder);
  const said = everythingSaid(project);
  project.close();
  return said;
}

/** A copy of an open project is what a crash leaves: its last commits are only in the log. */
function crashedCopy(folder: string) {
  const copy = scratchFolder();
  fs.cpSync(folder, copy, { recursive: true });
  return copy;
}

const reasons = (folder: string) => listBackups(folder).map(({ reason }) => reason);

describe('making backups', () => {
  test('each reason rotates on its own, whatever the clock says', () => {
    vi.useFakeTimers({ toFake: ['Date'] });
    onTestFinished(() => void vi.useRealTimers());
    const project = backedUpProject();
    backUp(project, 'merge');
    for (let year = 2020; year > 2008; year--) {
      vi.setSystemTime(new Date(year, 0));
      backUp(project, 'automatic');
    }
    expect(listBackups(project.folder).map(({ number }) => number)).toEqual([
      14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 2, 1,
    ]);
    expect(fs.readdirSync(backupPath(project.folder))).toHaveLength(12);
  });

  test('the app backs up on opening and at intervals, but only after a change', async () => {
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
    onTestFinished(() => void vi.useRealTimers());
    const { project, call } = await startServices();
    const { folder } = project;
    const labelCounts = () => describeBackups(folder).map(({ labels }) => labels);
    vi.advanceTimersByTime(BACKUP_INTERVAL_MS);
    expect(labelCounts()).toEqual([0]);
    addItemsWithoutVideo(project, ['0']);
    say(project, 'one');
    vi.advanceTimersByTime(3 * BACKUP_INTERVAL_MS);
    await call('project.close');
    await call('project.open', { folder });
    expect(labelCounts()).toEqual([1, 0]);

    const other = openProject(folder);
    say(other, 'two');
    vi.advanceTimersByTime(BACKUP_INTERVAL_MS);
    await call('project.close');
    say(other, 'three');
    await call('project.open', { folder });
    expect(labelCounts()).toEqual([3, 2, 1, 0]);
  });

  test('a migration is preceded by a backup in the old format, and does not run without one', () => {
    const project = backedUpProject();
    const { folder } = project;
    project.close();
    const next = [...MIGRATIONS, (sqlite) => sqlite.exec('CREATE TABLE extra (a)')];
    const blocked = crashedCopy(folder);
    fs.rmSync(backupPath(blocked), { recursive: true });
    fs.writeFileSync(backupPath(blocked), '');
    expect(() => openProject(blocked, next)).toThrow('EEXIST');
    expect(saidIn(blocked)).toEqual(['early', 'late']);

    for (let opening = 0; opening < 2; opening++) openProject(folder, next).close();
    expect(reasons(folder)).toEqual(['migration', 'manual']);
    fs.copyFileSync(backupPath(folder, listBackups(folder)[0]!.name), databaseFileOf(folder));
    expect(saidIn(folder)).toEqual(['early', 'late']);
  });

  test('a project opens with a warning when it cannot be backed up', async () => {
    const { call } = await startServices();
    const { folder } = createProject(scratchFolder());
    fs.writeFileSync(backupPath(folder), '');
    expect((await call('project.open', { folder })).project?.notices).toMatchObject([
      { code: 'backup.failed' },
    ]);
  });
});

describe('restoring', () => {
  test('the lead restores, is told what is left behind, and can undo it', async () => {
    const { project, call, client, actAs } = await startServices();
    addItemsWithoutVideo(project, ['0']);
    const { name } = await call('backups.make');
    say(project, 'one');
    say(project, 'two');
    const session = await call('backups.restore', { name });
    expect(session.actor?.role).toBe('lead');
    const { keptAs, labelsBeyond } = session.project!.notices[0]!.params;
    expect([labelsBeyond, everythingSaid(client.project!)]).toEqual([2, []]);

    await expect(call('backups.restore', { name: '../project.sqlite' })).rejects.toThrow('no backup');
    await call('backups.restore', { name: String(keptAs) });
    expect(everythingSaid(client.project!)).toEqual(['one', 'two']);
    await actAs('Annotator 1', 'annotator');
    await expect(call('backups.recover', { folder: project.folder })).rejects.toThrow('may not');
  });

  test('labels that a crash left in the log are kept, even beside an emptied file', () => {
    const { folder } = backedUpProject();
    const crashed = crashedCopy(folder);
    const { keptAs, labelsBeyond } = restoreBackup(crashed);
    expect([labelsBeyond, saidIn(crashed)]).toEqual([1, ['early']]);
    restoreBackup(crashed, keptAs);
    expect(saidIn(crashed)).toEqual(['early', 'late']);

    const emptied = crashedCopy(folder);
    fs.truncateSync(databaseFileOf(emptied));
    const log = fs.readFileSync(`${databaseFileOf(emptied)}-wal`);
    expect(() => openProject(emptied)).toThrow('is damaged');
    const kept = restoreBackup(emptied);
    expect([kept.labelsBeyond, saidIn(emptied)]).toEqual([null, ['early']]);
    expect(fs.readFileSync(backupPath(emptied, `${kept.keptAs}-wal`)).equals(log)).toBe(true);
  });

  test('a damaged backup is refused by name, and passed over otherwise', () => {
    const project = backedUpProject();
    const { folder } = project;
    const { name } = backUp(project, 'merge');
    project.close();
    fs.truncateSync(backupPath(folder, name), 9000);
    expect(() => restoreBackup(folder, name)).toThrow('is damaged, so nothing was changed');
    expect(restoreBackup(folder).restored).toMatch(/^0001-manual/);
  });

  test('the command line offers a backup of a damaged project, and keeps the damaged bytes', async () => {
    const project = backedUpProject();
    const { folder } = project;
    const made = path.basename((await cli('backup', folder)).trim());
    say(project, 'last');
    damage(project, 'items');
    const damaged = fs.readFileSync(databaseFileOf(folder));
    expect((await runCli(['status', folder])).stderr).toMatch(/is damaged.*\n.*turnpoint restore/);
    expect(await cliJson('backups', folder)).toMatchObject([{ name: made, labels: 2 }, { labels: 1 }]);
    const { keptAs, ...rest } = await cliJson('restore', folder);
    expect(rest).toEqual({ restored: made, labelsBeyond: 1 });
    expect(fs.readFileSync(backupPath(folder, keptAs)).equals(damaged)).toBe(true);
    expect(saidIn(folder)).toEqual(['early', 'late']);
  });
});

describe('a project that is refused stays byte for byte', () => {
  function expectRefused(folder: string, cause: string, attempt: (folder: string) => unknown = openProject) {
    const before = storedBytes(folder);
    expect(() => attempt(folder)).toThrow(cause);
    expect(storedBytes(folder)).toEqual(before);
    expect(reasons(folder)).toEqual(['manual']);
  }

  test.each(['labels', 'labels_by_person', 'drafts'])('damaged in %s', (tree) => {
    const project = backedUpProject();
    damage(project, tree);
    expectRefused(project.folder, 'is damaged');
  });

  test('damaged, with the log of a crash', () => {
    const first = backedUpProject();
    const page = first.db.count(`SELECT rootpage AS count FROM sqlite_schema WHERE name = 'drafts'`);
    first.db.sqlite.pragma('wal_checkpoint(TRUNCATE)');
    say(first, 'only in the log');
    const folder = crashedCopy(first.folder);
    const file = databaseFileOf(folder);
    fs.writeFileSync(file, fs.readFileSync(file).fill(0, (page - 1) * 4096, page * 4096));
    expectRefused(folder, 'is damaged');
    expect(restoreBackup(folder).labelsBeyond).toBe(2);
  });

  test('newer, closed or crashed', () => {
    const project = backedUpProject();
    project.db.sqlite.pragma('user_version = 999');
    const crashed = crashedCopy(project.folder);
    project.close();
    for (const folder of [project.folder, crashed]) {
      expectRefused(folder, 'newer Turnpoint');
      expectRefused(folder, 'newer Turnpoint', restoreBackup);
    }
  });

  test('locked on opening, or open elsewhere during a restore', async () => {
    const { folder } = backedUpProject();
    const stored = [crashedCopy(folder), crashedCopy(folder)];
    const before = stored.map(storedBytes);
    // Reading a file drops this process's locks on it, so they are taken after that.
    const holders = stored.map((copy) => new Sqlite(databaseFileOf(copy)));
    holders[0]!.exec('PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE');
    holders[1]!.exec('SELECT * FROM labels');
    const results = await Promise.all([runCli(['status', stored[0]!]), runCli(['restore', stored[1]!])]);
    for (const result of results)
      expect(result).toMatchObject({ code: 1, stderr: expect.stringContaining('Another program is using') });
    expect(stored.map(storedBytes)).toEqual(before);
    for (const holder of holders) holder.close();
  });

  test('locked later: the save is refused, and works once the lock is gone', async () => {
    const { project, call } = await startServices();
    project.db.sqlite.pragma('busy_timeout = 10');
    const other = new Sqlite(databaseFileOf(project.folder)).exec('BEGIN IMMEDIATE');
    const save = () => call('project.setLabelsNeeded', { labelsNeeded: 2 });
    await expect(save()).rejects.toThrow('Another program is using');
    other.close();
    expect((await save()).project?.labelsNeeded).toBe(2);
  });
});

describe('where a project sits', () => {
  const EXT4 = 0xef53;
  test.each([
    [String.raw`\\server\share\study`, null, 'location.network'],
    [String.raw`\\?\UNC\server\share\study`, null, 'location.network'],
    [String.raw`\\?\C:\study`, null, undefined],
    ['/mnt/lab/study', 0x6969, 'location.network'],
    ['/mnt/lab/study', 0xfe534d42, 'location.network'],
    ['/home/a/study', EXT4, undefined],
    ['/home/a/Dropbox study', EXT4, undefined],
    [String.raw`C:\Users\a\OneDrive - University\study`, null, 'location.synced'],
    ['/Users/a/Library/CloudStorage/GoogleDrive-a/study', null, 'location.synced'],
    ['/Users/a/Library/Mobile Documents/com~apple~CloudDocs/study', null, 'location.synced'],
  ])('%s on file system %s', (folder, type, code) => {
    expect(warningForPlace(folder, type)?.code).toBe(code);
  });

  test('the app and the command line warn of a synced folder, also behind a link', async () => {
    const { folder } = createProject(path.join(scratchFolder(), 'Dropbox', 'study'));
    const link = path.join(scratchFolder(), 'link');
    fs.symlinkSync(folder, link, 'junction');
    const { code, stdout, stderr } = await runCli(['status', link, '--json']);
    expect([code, JSON.parse(stdout).items]).toEqual([0, 0]);
    expect(stderr).toMatch(/^Warning: .* Dropbox syncs/);
    const { call } = await startServices();
    expect((await call('project.open', { folder: link })).project?.notices).toMatchObject([
      { params: { service: 'Dropbox' } },
    ]);
  });
});
