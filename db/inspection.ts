// Looking at a database file without changing it.
import fs from 'node:fs';
import path from 'node:path';
import Sqlite from 'better-sqlite3';
import { Problem } from '../shared/problem.ts';

/** "TRNP": tells our files from other programs' SQLite files. */
export const APPLICATION_ID = 0x54524e50;

export function formatOf(sqlite: Sqlite.Database): number {
  return sqlite.pragma('user_version', { simple: true }) as number;
}

export function isDamage(error: unknown): boolean {
  if (error instanceof Problem) return error.data.code === 'project.damaged';
  return error instanceof Sqlite.SqliteError && /^SQLITE_(NOTADB|CORRUPT)/.test(error.code);
}

const sizeOf = (file: string): number => fs.statSync(file, { throwIfNoEntry: false })?.size ?? 0;

/** The file's device and inode, which survive a rename and differ for a copy. Null if the file cannot be reached. */
export function fileIdentityOf(file: string): string | null {
  try {
    const { dev, ino } = fs.statSync(file, { bigint: true });
    return `${dev} ${ino}`;
  } catch {
    return null;
  }
}

/** The folder must be writable too, since SQLite creates its write-ahead log there. */
export function isWritable(file: string): boolean {
  try {
    for (const place of [file, path.dirname(file)]) fs.accessSync(place, fs.constants.W_OK);
    // Windows applies its access lists only on opening. Elsewhere, closing a file would drop SQLite's locks on it.
    if (process.platform === 'win32') fs.closeSync(fs.openSync(file, 'r+'));
    return true;
  } catch (error) {
    return !['EACCES', 'EPERM', 'EROFS'].includes((error as NodeJS.ErrnoException).code ?? '');
  }
}

const COPY_ATTEMPTS = 5;

/** Makes a writable copy of a database and its log. Another program may be writing, so it retries if either changed. */
export function copyWithLog(file: string, copy: string): void {
  const suffixes = ['', '-wal'];
  const stamp = (): string =>
    suffixes
      .map((suffix) => fs.statSync(file + suffix, { throwIfNoEntry: false }))
      .map((stats) => `${stats?.size} ${stats?.mtimeMs}`)
      .join();
  for (let attempt = 0; attempt < COPY_ATTEMPTS; attempt++) {
    const before = stamp();
    for (const suffix of suffixes) {
      fs.rmSync(copy + suffix, { force: true });
      if (!fs.existsSync(file + suffix)) continue;
      fs.copyFileSync(file + suffix, copy + suffix, fs.constants.COPYFILE_FICLONE);
      fs.chmodSync(copy + suffix, 0o600);
    }
    if (stamp() === before) return;
  }
  throw new Problem('database.locked');
}

export function inspect<Result>(file: string, look: (sqlite: Sqlite.Database) => Result): Result {
  // SQLite takes an empty file for a new database, and would delete the log beside it.
  if (sizeOf(file) === 0) throw new Problem('project.damaged', { file });
  // Read-only if there is a log: closing a writer would fold it into the file. Otherwise a reader would leave an
  // empty log.
  const sqlite = new Sqlite(file, { fileMustExist: true, readonly: sizeOf(`${file}-wal`) > 0 });
  try {
    return look(sqlite);
  } catch (error) {
    throw isDamage(error) ? new Problem('project.damaged', { file }) : error;
  } finally {
    sqlite.close();
  }
}

/** Reads every page and index. */
export function isSound(sqlite: Sqlite.Database): boolean {
  try {
    return sqlite.pragma('integrity_check(1)', { simple: true }) === 'ok';
  } catch (error) {
    if (isDamage(error)) return false;
    throw error;
  }
}

/** Throws unless the file is a Turnpoint database of format `known` or older, with no damage in the part checked. */
export function verifyDatabase(file: string, known: number, extent: 'header' | 'whole' = 'whole'): void {
  inspect(file, (sqlite) => {
    const ours = sqlite.pragma('application_id', { simple: true }) === APPLICATION_ID;
    const found = formatOf(sqlite);
    if (ours && found > known) throw new Problem('project.newer', { found, known });
    if (!ours || (extent === 'whole' && !isSound(sqlite))) throw new Problem('project.damaged', { file });
  });
}
