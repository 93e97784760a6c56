// Lists too long for memory. Each is a nameless SQLite file, which the system removes even after a kill.
import Sqlite from 'better-sqlite3';
import { Problem } from '../shared/problem.ts';

/** Becomes a Problem only on leaving `withSpools`, because an import would blame a Problem on the current row. */
class SpoolFailure extends Error {}

const failureOf = (error: unknown): unknown =>
  error instanceof Sqlite.SqliteError ? new SpoolFailure(error.message) : error;

/** Rows are stored as JSON, and can be read any number of times. */
export class Spool<Row> {
  length = 0;
  readonly #sqlite = new Sqlite('');
  readonly #insert: Sqlite.Statement<[number, string]>;
  #isRanked = false;

  constructor() {
    // The transaction is never committed, so only what overflows the cache reaches the disk.
    this.#sqlite.exec('PRAGMA cache_size = -2000; BEGIN; CREATE TABLE spool (rank INTEGER, json TEXT)');
    this.#insert = this.#sqlite.prepare('INSERT INTO spool (rank, json) VALUES (?, ?)');
  }

  /** Rows are read by rank, and within a rank in the order they came. */
  push(row: Row, rank = 0): void {
    try {
      this.#insert.run(rank, JSON.stringify(row));
    } catch (error) {
      throw failureOf(error);
    }
    this.#isRanked ||= rank !== 0;
    this.length++;
  }

  *[Symbol.iterator](): Generator<Row> {
    const sql = `SELECT json FROM spool ORDER BY ${this.#isRanked ? 'rank, rowid' : 'rowid'}`;
    try {
      for (const json of this.#sqlite.prepare<[], string>(sql).pluck().iterate()) yield JSON.parse(json);
    } catch (error) {
      throw failureOf(error);
    }
  }

  close(): void {
    this.#sqlite.close();
  }
}

export type NewSpool = <Row>() => Spool<Row>;

/** Closes the spools that `work` made when it ends. */
export async function withSpools<Result>(work: (newSpool: NewSpool) => Promise<Result>): Promise<Result> {
  const made: Spool<unknown>[] = [];
  try {
    return await work(<Row>() => {
      const spool = new Spool<Row>();
      made.push(spool);
      return spool;
    });
  } catch (error) {
    throw error instanceof SpoolFailure ? new Problem('system.temporaryFull') : error;
  } finally {
    for (const spool of made) spool.close();
  }
}
