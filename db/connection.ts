import Sqlite from 'better-sqlite3';
import { Problem } from '../shared/problem.ts';
import { formatOf, isDamage, verifyDatabase } from './inspection.ts';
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
  readonly #statements = new Map<string, Sqlite.Statement>();
  readonly #transaction: Sqlite.Transaction<(work: () => unknown) => unknown>;
  #betweenSteps = false;

  constructor(sqlite: Sqlite.Database) {
    this.sqlite = sqlite;
    this.#transaction = sqlite.transaction((work) => work());
  }

  #prepared(sql: string): Sqlite.Statement {
    const statement = this.#statements.get(sql) ?? this.sqlite.prepare(withOpaqueParameters(sql));
    this.#statements.set(sql, statement);
    return statement;
  }

  #watchingForDamage<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      if (isDamage(error)) breakSeal(this.sqlite.name);
      throw error;
    }
  }

  /** Such a write would join the long transaction, and be lost if that is rolled back. */
  #refuseBetweenSteps(): void {
    if (this.#betweenSteps) throw new Problem('import.running');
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
    this.#refuseBetweenSteps();
    return this.#watchingForDamage(() => this.#prepared(sql).run(...params));
  }

  /** One durable transaction. It takes the write lock first, so what `work` reads cannot go stale. */
  write<Result>(work: () => Result): Result {
    this.#refuseBetweenSteps();
    return this.#transaction.immediate(work) as Result;
  }

  /** One durable transaction that may wait, so that it can be cancelled. Until it ends, only its steps can write. */
  async writeInSteps<Result>(
    work: (step: <Part>(part: () => Part) => Part) => Promise<Result>,
    { dryRun = false } = {},
  ): Promise<Result> {
    this.run('BEGIN IMMEDIATE');
    this.#betweenSteps = true;
    try {
      const result = await work((part) => {
        this.#betweenSteps = false;
        try {
          return part();
        } finally {
          this.#betweenSteps = true;
        }
      });
      if (!dryRun) this.sqlite.exec('COMMIT');
      return result;
    } finally {
      this.#betweenSteps = false;
      if (this.sqlite.inTransaction) this.sqlite.exec('ROLLBACK');
    }
  }

  /** Does `work` as `write` would, and then takes it all back. */
  rehearse<Result>(work: () => Result): Result {
    this.run('BEGIN IMMEDIATE');
    try {
      return work();
    } finally {
      if (this.sqlite.inTransaction) this.sqlite.exec('ROLLBACK');
    }
  }

  /** One consistent view, whatever another process writes meanwhile. */
  read<Result>(work: () => Result): Result {
    return this.#transaction.deferred(work) as Result;
  }

  /** The same for work that waits. It gets a connection of its own, so this one can go on writing. */
  async readInSteps<Result>(work: (snapshot: Database) => Promise<Result>): Promise<Result> {
    const snapshot = new Database(new Sqlite(this.sqlite.name, { readonly: true }));
    try {
      snapshot.run('BEGIN');
      return await work(snapshot);
    } finally {
      snapshot.close();
    }
  }

  close(): void {
    const wasWriter = this.sqlite.open && !this.sqlite.readonly;
    this.sqlite.close();
    if (wasWriter) seal(this.sqlite.name);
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

/** A damaged or newer file is refused before anything is written to it. */
export function openDatabase(
  file: string,
  mode: 'create' | 'open',
  migrations = MIGRATIONS,
  beforeMigrating?: (db: Database) => void,
): Database {
  if (mode === 'open') {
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
