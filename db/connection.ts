import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import Sqlite from 'better-sqlite3';
import { messageOf, Problem } from '../shared/problem.ts';
import { copyWithLog, formatOf, fileIdentityOf, isDamage, isWritable, verifyDatabase } from './inspection.ts';
import { migrate } from './migrate.ts';
import { MIGRATIONS } from './migrations/index.ts';
import { breakSeal, isSealed, removeSeal, seal } from './seal.ts';

/**
 * SQLite compiles a statement again on every run if its planner has looked at a bound value, as it does beside
 * ORDER BY and in LIMIT. That can cost five times the query. A unary plus changes no value, and hides it.
 */
const withOpaqueParameters = (sql: string): string =>
  sql.replaceAll(/('[^']*')|\?|@\w+/g, (parameter, quoted?: string) => quoted ?? `+${parameter}`);

/** A project's database, with each statement prepared once. */
export class Database {
  readonly sqlite: Sqlite.Database;
  /** The project's file. If that is read-only, `sqlite` has a temporary copy open. */
  readonly file: string;
  readonly #identity: string | null;
  #hasLog: boolean;
  readonly #statements = new Map<string, Sqlite.Statement>();
  readonly #transaction: Sqlite.Transaction<(work: () => unknown) => unknown>;
  #writing = false;
  /** The connection of the long write that is under way. */
  #longWriter: Database | null = null;
  #changesOfLongWrites = 0;

  constructor(sqlite: Sqlite.Database, file = sqlite.name) {
    this.sqlite = sqlite;
    this.file = file;
    this.#identity = fileIdentityOf(sqlite.name);
    this.#hasLog = fs.existsSync(`${sqlite.name}-wal`);
    this.#transaction = sqlite.transaction((work) => work());
  }

  get isReadOnly(): boolean {
    return this.file !== this.sqlite.name;
  }

  /** While this holds, nothing else may write. */
  get hasLongWrite(): boolean {
    return this.#longWriter !== null;
  }

  /** The rows that were written since it was opened, apart from those of other programs. */
  get changeCount(): number {
    return this.count('SELECT total_changes() AS count') + this.#changesOfLongWrites;
  }

  /** Whether that name leads to the very file that is open, and not to a copy. */
  isAt(file: string): boolean {
    return fileIdentityOf(file) === this.#identity;
  }

  /** False once the file or its log is moved, deleted or replaced. SQLite would go on writing to them unawares. */
  isInPlace(): boolean {
    const hasLog = fs.existsSync(`${this.sqlite.name}-wal`);
    this.#hasLog ||= hasLog;
    return hasLog === this.#hasLog && this.isAt(this.sqlite.name);
  }

  confirmInPlace(): void {
    if (!this.isInPlace()) throw new Problem('project.moved', { folder: this.#folder });
  }

  get #folder(): string {
    return path.dirname(path.resolve(this.file));
  }

  confirmWritable(): void {
    if (this.isReadOnly) throw new Problem('project.readOnly', { folder: this.#folder });
    this.confirmInPlace();
  }

  #prepared(sql: string): Sqlite.Statement {
    const statement = this.#statements.get(sql) ?? this.sqlite.prepare(withOpaqueParameters(sql));
    this.#statements.set(sql, statement);
    // A transaction is checked once, as a whole.
    if (!this.#writing && !statement.readonly) {
      this.#confirmTurn();
      this.confirmWritable();
    }
    return statement;
  }

  #watchingForDamage<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      if (isDamage(error) && this.isInPlace()) breakSeal(this.sqlite.name);
      throw error;
    }
  }

  /** SQLite would block this thread waiting for the long write, which needs the thread to finish. */
  #confirmTurn(): void {
    if (this.#longWriter) throw new Error('A write went round the write queue');
  }

  get<Row>(sql: string, ...params: unknown[]): Row | undefined {
    return this.#watchingForDamage(() => this.#prepared(sql).get(...params)) as Row | undefined;
  }

  all<Row>(sql: string, ...params: unknown[]): Row[] {
    return this.#watchingForDamage(() => this.#prepared(sql).all(...params)) as Row[];
  }

  /** Runs a query that selects one number, named `count`. */
  count(sql: string, ...params: unknown[]): number {
    return this.get<{ count: number | null }>(sql, ...params)?.count ?? 0;
  }

  run(sql: string, ...params: unknown[]): Sqlite.RunResult {
    return this.#watchingForDamage(() => this.#prepared(sql).run(...params));
  }

  /** One durable transaction. It takes the write lock first, so what `work` reads cannot go stale. */
  write<Result>(work: () => Result): Result {
    this.#confirmTurn();
    if (this.#writing) return this.#transaction.immediate(work) as Result;
    this.confirmWritable();
    this.#writing = true;
    try {
      const result = this.#transaction.immediate(work) as Result;
      // The file may have gone while the transaction ran.
      this.confirmInPlace();
      return result;
    } finally {
      this.#writing = false;
    }
  }

  #begin(): void {
    this.#confirmTurn();
    this.#watchingForDamage(() => this.sqlite.exec('BEGIN IMMEDIATE'));
    this.#writing = true;
  }

  #rollBackIfOpen(): void {
    this.#writing = false;
    if (this.sqlite.inTransaction) this.sqlite.exec('ROLLBACK');
  }

  /**
   * One durable transaction that may wait, so that it can be cancelled. It gets a connection of its own, so this
   * one goes on reading what is committed.
   */
  async writeInSteps<Result>(
    work: (writer: Database) => Promise<Result>,
    { dryRun = false } = {},
  ): Promise<Result> {
    this.#confirmTurn();
    if (dryRun) this.confirmInPlace();
    else this.confirmWritable();
    const writer = connect(this.sqlite.name, 'open');
    this.#longWriter = writer;
    try {
      writer.#begin();
      const result = await work(writer);
      if (dryRun) return result;
      this.confirmInPlace();
      writer.sqlite.exec('COMMIT');
      this.#changesOfLongWrites += writer.changeCount;
      return result;
    } finally {
      this.#longWriter = null;
      // Closing rolls back whatever is open.
      writer.sqlite.close();
    }
  }

  /** Does `work` as `write` would, and then takes it all back. */
  rehearse<Result>(work: () => Result): Result {
    this.#begin();
    try {
      return work();
    } finally {
      this.#rollBackIfOpen();
    }
  }

  /** One consistent view, whatever another process writes meanwhile. */
  read<Result>(work: () => Result): Result {
    return this.#transaction.deferred(work) as Result;
  }

  /** The same for work that waits. It gets a connection of its own, so this one can go on writing. */
  async readInSteps<Result>(work: (snapshot: Database) => Promise<Result>): Promise<Result> {
    this.confirmInPlace();
    const snapshot = new Database(new Sqlite(this.sqlite.name, { readonly: true }), this.file);
    try {
      snapshot.run('BEGIN');
      return await work(snapshot);
    } finally {
      snapshot.close();
    }
  }

  /** Writes all that is open to a new file. It works even if the open one has been deleted. */
  copyTo(file: string): void {
    this.sqlite.prepare('VACUUM INTO ?').run(file);
  }

  close(): void {
    const wasOwner = this.sqlite.open && !this.sqlite.readonly;
    const wasInPlace = this.isInPlace();
    this.#longWriter?.sqlite.close();
    this.sqlite.close();
    if (!wasOwner) return;
    if (this.isReadOnly) fs.rmSync(path.dirname(this.sqlite.name), { recursive: true, force: true });
    else if (wasInPlace) seal(this.file);
  }
}

/** Checks nothing: for a file that is new, or that `openDatabase` has accepted. */
export function connect(file: string, mode: 'create' | 'open'): Database {
  const sqlite = new Sqlite(file, { fileMustExist: mode === 'open' });
  try {
    sqlite.pragma('journal_mode = WAL');
    // Under WAL the library's default is NORMAL, which can lose the last commits in a power cut.
    sqlite.pragma('synchronous = FULL');
    // On macOS a plain fsync stops at the drive's cache.
    sqlite.pragma('fullfsync = ON');
    sqlite.pragma('foreign_keys = ON');
    // Each statement that fires a trigger has a journal, and once one has overflowed into a file, all later ones go there.
    sqlite.pragma('temp_store = MEMORY');
    return new Database(sqlite);
  } catch (error) {
    sqlite.close();
    throw error;
  }
}

/** SQLite cannot read a database with a log unless it may write beside it, and an older one needs migrating. */
function openTemporaryCopy(file: string, migrations: typeof MIGRATIONS): Database {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'turnpoint-read-only-'));
  const copy = path.join(folder, path.basename(file));
  try {
    copyWithLog(file, copy);
    openDatabase(copy, 'open', migrations).close();
    return new Database(connect(copy, 'open').sqlite, file);
  } catch (error) {
    fs.rmSync(folder, { recursive: true, force: true });
    throw messageOf(error).code === 'system.diskFull' ? new Problem('system.temporaryFull') : error;
  }
}

/** A damaged or newer file is refused before anything is written to it. */
export function openDatabase(
  file: string,
  mode: 'create' | 'open',
  migrations = MIGRATIONS,
  beforeMigrating?: (db: Database) => void,
): Database {
  if (mode === 'open') {
    if (fs.existsSync(file) && !isWritable(file)) return openTemporaryCopy(file, migrations);
    const sealed = isSealed(file);
    verifyDatabase(file, migrations.length, sealed ? 'header' : 'whole');
    if (!sealed) removeSeal(file);
  }
  const db = connect(file, mode);
  try {
    if (formatOf(db.sqlite) < migrations.length) {
      beforeMigrating?.(db);
      migrate(db, migrations);
    }
    return db;
  } catch (error) {
    db.sqlite.close();
    throw error;
  }
}
