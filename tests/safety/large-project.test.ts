// A large project is not read whole on opening, and is backed up on another thread.
import fs from 'node:fs';
import { expect, test } from 'vitest';
import { isSealed, LARGE_BYTES, seal } from '../../db/seal.ts';
import { backupsSettled } from '../../electron/services/project/backup-schedule.ts';
import { backUp, backUpAutomatically, describeBackups } from '../../electron/services/project/backups.ts';
import { createProject, databaseFileOf, openProject } from '../../electron/services/project/project.ts';
import { scratchFolder } from '../support/files.ts';
import { damage, everythingSaid, say, storedBytes } from '../support/labelled-project.ts';
import { addItemsWithoutVideo } from '../support/returns.ts';
import { startServices } from '../support/services.ts';

function largeProject() {
  const project = createProject(scratchFolder());
  addItemsWithoutVideo(project, ['0']);
  project.db.run(`INSERT INTO portraits VALUES (1, 'host', 0, zeroblob(?))`, LARGE_BYTES);
  say(project, 'early');
  backUp(project, 'manual');
  return project;
}

/** As a failing disk does it: the file's times do not tell. */
function decayed(tree: string) {
  const project = largeProject();
  damage(project, tree);
  seal(databaseFileOf(project.folder));
  return project.folder;
}

test('a clean close seals it, and one that was written to since is refused untouched', () => {
  const first = largeProject();
  const { folder } = first;
  expect(isSealed(databaseFileOf(folder))).toBe(false);
  first.close();
  expect(isSealed(databaseFileOf(folder))).toBe(true);
  damage(openProject(folder), 'drafts');
  const before = storedBytes(folder);
  expect(() => openProject(folder)).toThrow('is damaged');
  expect(storedBytes(folder)).toEqual(before);
});

test('silent damage is reported, displaces no backup, and is then refused and restored', async () => {
  const { call, client } = await startServices();
  const folder = decayed('labels_by_person');
  await call('project.open', { folder });
  await backupsSettled(folder);
  expect(client.session().project?.notices).toMatchObject([
    { code: 'backup.failed', details: [{ code: 'database.damaged' }] },
  ]);
  expect(describeBackups(folder)).toMatchObject([{ reason: 'manual' }]);
  await call('project.close');
  await expect(call('project.open', { folder })).rejects.toThrow('is damaged');
  await call('backups.recover', { folder });
  expect(everythingSaid(client.project!)).toEqual(['early']);
  await backupsSettled(folder);
  await call('project.close');
  expect(isSealed(databaseFileOf(folder))).toBe(true);
});

test('a recovery waits for the backup that still has the damaged file open', async () => {
  const { call, client } = await startServices();
  const folder = decayed('labels_by_person');
  // Loads the handlers now, so that the backup cannot end while they load.
  await call('backups.offer', { folder });
  await call('project.open', { folder });
  const order: string[] = [];
  void backupsSettled(folder).then(() => order.push('backup'));
  await call('project.close');
  await call('backups.recover', { folder });
  order.push('recovery');
  await backupsSettled(folder);
  expect(order).toEqual(['backup', 'recovery']);
  expect(everythingSaid(client.project!)).toEqual(['early']);
});

test('damage that a query meets is refused at the next opening', () => {
  const project = openProject(decayed('labels'));
  expect(() => everythingSaid(project)).toThrow('malformed');
  project.close();
  expect(() => openProject(project.folder)).toThrow('is damaged');
});

test('damage is reported as such even where the seal cannot be written', () => {
  const project = openProject(decayed('labels'));
  const sealFile = `${databaseFileOf(project.folder)}.seal`;
  fs.rmSync(sealFile);
  fs.mkdirSync(sealFile);
  expect(() => everythingSaid(project)).toThrow('malformed');
  expect(backUpAutomatically(project)).toMatchObject({ details: [{ code: 'database.damaged' }] });
});

test('a backup is kept only if it differs from the last, however far into the file', () => {
  const project = largeProject();
  const countAfterBackup = () => backUpAutomatically(project) ?? describeBackups(project.folder).length;
  expect(countAfterBackup()).toBe(1);
  const image = Buffer.alloc(LARGE_BYTES).fill(1, LARGE_BYTES - 1);
  project.db.run(`REPLACE INTO portraits VALUES (1, 'host', 0, ?)`, image);
  expect(countAfterBackup()).toBe(2);
  expect(countAfterBackup()).toBe(2);
});

test('opening does not wait for the backup, and a restore does', async () => {
  const { call, client, actAs } = await startServices();
  const project = largeProject();
  const { folder } = project;
  say(project, 'late');
  project.close();
  await call('project.open', { folder });
  expect(fs.readdirSync(`${folder}/backups`).filter((name) => name.includes('automatic'))).toEqual([]);
  await actAs('Lead', 'lead');
  await call('backups.restore', { name: '1' });
  expect(everythingSaid(client.project!)).toEqual(['early']);
  await backupsSettled(folder);
  expect(describeBackups(folder).slice(-3)).toMatchObject([
    { reason: 'restore', labels: 2 },
    { reason: 'automatic', labels: 2 },
    { reason: 'manual', labels: 1 },
  ]);
});
