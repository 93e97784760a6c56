import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { BACKUPS_KEPT, type Backup, type BackupReason } from '../../../shared/backups.ts';
import { makeFolder } from '../files/folders.ts';
import { renamePatiently } from '../files/whole-file.ts';

const NAME = /^(\d+)-([a-z]+)-(\d{4}-\d\d-\d\d)T(\d\d)(\d\d)(\d\d)Z\.sqlite$/;
const PARTIAL = '.partial-';
const ABANDONED_AFTER_MS = 60 * 60_000;

export function backupPath(projectFolder: string, name = ''): string {
  return path.join(projectFolder, 'backups', name);
}

function parseName(name: string): Backup[] {
  const [, number, reason = '', day, ...time] = NAME.exec(name) ?? [];
  if (!Object.hasOwn(BACKUPS_KEPT, reason)) return [];
  return [
    { name, number: Number(number), reason: reason as BackupReason, madeAt: `${day}T${time.join(':')}Z` },
  ];
}

/** Newest first. */
export function listBackups(projectFolder: string): Backup[] {
  const folder = backupPath(projectFolder);
  const names = fs.existsSync(folder) ? fs.readdirSync(folder) : [];
  return names.flatMap(parseName).toSorted((a, b) => b.number - a.number);
}

function flush(target: string, flags: 'r' | 'r+'): void {
  const descriptor = fs.openSync(target, flags);
  try {
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

/** After a kill or a power cut, `to` is whole or as it was. */
export function moveDurably(from: string, to: string): void {
  flush(from, 'r+');
  renamePatiently(from, to);
  // Windows cannot flush a folder.
  if (process.platform !== 'win32') flush(path.dirname(to), 'r');
}

/** Lends a name that is never listed as a backup, and removes whatever is left under it. */
export function withPartialFile<Result>(projectFolder: string, work: (file: string) => Result): Result {
  makeFolder(backupPath(projectFolder));
  const file = backupPath(projectFolder, `${PARTIAL}${randomUUID()}`);
  try {
    return work(file);
  } finally {
    for (const suffix of ['', '-journal']) fs.rmSync(file + suffix, { force: true });
  }
}

function rotate(projectFolder: string, reason: BackupReason): void {
  const alike = listBackups(projectFolder).filter((backup) => backup.reason === reason);
  for (const { name } of alike.slice(BACKUPS_KEPT[reason]))
    fs.rmSync(backupPath(projectFolder, name), { force: true });
  for (const name of fs.readdirSync(backupPath(projectFolder))) {
    const file = backupPath(projectFolder, name);
    const stat = name.startsWith(PARTIAL) && fs.statSync(file, { throwIfNoEntry: false });
    if (stat && Date.now() - stat.ctimeMs > ABANDONED_AFTER_MS) fs.rmSync(file, { force: true });
  }
}

/** Makes a finished partial file the newest backup. Only then are older ones removed. */
export function keepAsBackup(projectFolder: string, partial: string, reason: BackupReason): Backup {
  const number = (listBackups(projectFolder)[0]?.number ?? 0) + 1;
  const madeAt = new Date().toISOString().replace(/\.\d+/, '');
  const name = `${String(number).padStart(4, '0')}-${reason}-${madeAt.replaceAll(':', '')}.sqlite`;
  moveDurably(partial, backupPath(projectFolder, name));
  rotate(projectFolder, reason);
  return { name, number, reason, madeAt };
}
