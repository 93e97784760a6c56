import fs from 'node:fs';
import { countLabelsIn, withMigratedCopy, writeSnapshot } from '../../../db/backups.ts';
import type { Database } from '../../../db/connection.ts';
import type { Backup, BackupReason, BackupSummary } from '../../../shared/backups.ts';
import { message, messageOf, type Message } from '../../../shared/problem.ts';
import { backupPath, keepAsBackup, listBackups, withPartialFile } from './backup-folder.ts';

const CHUNK_BYTES = 1 << 20;

export interface OpenProject {
  folder: string;
  db: Database;
}

/** Call it outside any transaction. */
export function backUp({ folder, db }: OpenProject, reason: BackupReason): Backup {
  return withPartialFile(folder, (partial) => {
    writeSnapshot(db, partial);
    return keepAsBackup(folder, partial, reason);
  });
}

function chunkOf(file: string, position: number, buffer: Buffer): Buffer {
  const descriptor = fs.openSync(file, 'r');
  try {
    return buffer.subarray(0, fs.readSync(descriptor, buffer, { position }));
  } finally {
    fs.closeSync(descriptor);
  }
}

export function haveSameBytes(one: string, other: string): boolean {
  const { size } = fs.statSync(one);
  if (size !== fs.statSync(other).size) return false;
  const [ours, theirs] = [Buffer.alloc(CHUNK_BYTES), Buffer.alloc(CHUNK_BYTES)];
  for (let position = 0; position < size; position += CHUNK_BYTES)
    if (!chunkOf(one, position, ours).equals(chunkOf(other, position, theirs))) return false;
  return true;
}

/** Keeps no copy of the newest backup, or opening a project often would push out the older ones. Returns why it failed. */
export function backUpAutomatically({ folder, db }: OpenProject): Message | null {
  try {
    withPartialFile(folder, (partial) => {
      writeSnapshot(db, partial);
      const [newest] = listBackups(folder);
      if (!newest || !haveSameBytes(partial, backupPath(folder, newest.name)))
        keepAsBackup(folder, partial, 'automatic');
    });
    return null;
  } catch (error) {
    return message('backup.failed', {}, [messageOf(error)]);
  }
}

export type BackupOrder = BackupReason | 'if-changed';

export interface BackupResult {
  backup?: Backup;
  failure: Message | null;
}

/** Throws nothing, so that its outcome can pass between threads. */
export function attemptBackup(project: OpenProject, order: BackupOrder): BackupResult {
  if (order === 'if-changed') return { failure: backUpAutomatically(project) };
  try {
    return { backup: backUp(project, order), failure: null };
  } catch (error) {
    return { failure: messageOf(error) };
  }
}

/** For a command that is about to close the project. Returns why the backup failed, if it did. */
export function backUpOwnChanges(project: OpenProject): Message | null {
  return project.db.changeCount > 0 ? backUpAutomatically(project) : null;
}

/** Newest first. It needs no open project. */
export function describeBackups(folder: string): BackupSummary[] {
  return listBackups(folder).map((backup) => {
    const file = backupPath(folder, backup.name);
    return { ...backup, bytes: fs.statSync(file).size, labels: countLabelsIn(file) };
  });
}

/** Reads a backup as a database of the latest format, and leaves it as it is. Null if it is too damaged. */
export function readBackup<Result>(
  folder: string,
  name: string,
  read: (db: Database) => Result,
): Result | null {
  return withPartialFile(folder, (copy) => {
    const [file, log] = [backupPath(folder, name), backupPath(folder, `${name}-wal`)];
    fs.copyFileSync(file, copy);
    try {
      if (fs.existsSync(log)) fs.copyFileSync(log, `${copy}-wal`);
      return withMigratedCopy(copy, read);
    } finally {
      for (const suffix of ['-wal', '-shm']) fs.rmSync(copy + suffix, { force: true });
    }
  });
}
