import Sqlite from 'better-sqlite3';
import { Problem } from '../shared/problem.ts';
import { CARRIED_OVER } from './carry-over.ts';
import { connect, Database } from './connection.ts';
import { formatOf, inspect, isDamage, isSound, verifyDatabase } from './inspection.ts';
import { migrate } from './migrate.ts';
import { MIGRATIONS } from './migrations/index.ts';
import { breakSeal, LARGE_BYTES } from './seal.ts';

/** Copies the database to a new file. A damaged one is refused, so that its copy never displaces a good backup. */
export function writeSnapshot(db: Database, file: string): void {
  if (!isSound(db.sqlite)) {
    breakSeal(db.sqlite.name);
    throw new Problem('database.damaged');
  }
  db.confirmWritable();
  db.copyTo(file);
}

export function isLarge(db: Database): boolean {
  return (
    db.count('SELECT page_count * page_size AS count FROM pragma_page_count, pragma_page_size') >= LARGE_BYTES
  );
}

/** Differs after any write, by this connection or another. */
export function changeMark(db: Database): string {
  return `${db.changeCount} ${db.sqlite.pragma('data_version', { simple: true })}`;
}

function unlessDamaged<Result>(work: () => Result): Result | null {
  try {
    return work();
  } catch (error) {
    if (isDamage(error)) return null;
    throw error;
  }
}

/** A newer or locked file is not damaged, and throws its own problem. */
export function isDamaged(file: string): boolean {
  return unlessDamaged(() => verifyDatabase(file, MIGRATIONS.length)) === null;
}

/** Null if the file is too damaged to read. */
export function labelIdsIn(file: string): string[] | null {
  return unlessDamaged(() =>
    inspect(file, (sqlite) => sqlite.prepare<[], string>('SELECT id FROM labels').pluck().all()),
  );
}

/** Null if the file is too damaged to read. */
export function projectIdIn(file: string): string | null {
  return unlessDamaged(() =>
    inspect(file, (sqlite) => sqlite.prepare<[], string>('SELECT id FROM project').pluck().get() ?? null),
  );
}

/** Migrates a copy of a backup to the latest format, and runs `work` on it. Null if the copy is damaged. */
export function withMigratedCopy<Result>(copy: string, work: (db: Database) => Result): Result | null {
  return unlessDamaged(() => {
    if (projectIdIn(copy) === null) return null;
    const db = connect(copy, 'open');
    try {
      if (formatOf(db.sqlite) < MIGRATIONS.length) migrate(db, MIGRATIONS);
      return work(db);
    } finally {
      db.sqlite.close();
    }
  });
}

/** Copies people and the record of what they were shown into a restored database, skipping damaged tables. */
export function carryOver(from: Database, into: Database): void {
  for (const carry of CARRIED_OVER) unlessDamaged(() => into.write(() => carry(from, into)));
}

/** Counts replaced labels too. Null if the file is too damaged to read. */
export function countLabelsIn(file: string): number | null {
  return unlessDamaged(() =>
    inspect(file, (sqlite) => sqlite.prepare('SELECT count(*) FROM labels').pluck().get() as number),
  );
}

/** Runs `work` with every other program shut out. Fails as busy if one has the file open, even idly. */
export function withSoleAccess<Result>(file: string, work: (db: Database) => Result): Result {
  const sqlite = new Sqlite(file, { fileMustExist: true });
  try {
    sqlite.pragma('locking_mode = EXCLUSIVE');
    sqlite.exec('BEGIN EXCLUSIVE; COMMIT');
    return work(new Database(sqlite));
  } finally {
    sqlite.close();
  }
}

/** Fails as busy if another program has the damaged file open. */
export function ensureUnused(file: string): void {
  unlessDamaged(() => withSoleAccess(file, () => {}));
}
