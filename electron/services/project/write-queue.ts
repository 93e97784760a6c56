import { EventEmitter } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import PQueue from 'p-queue';
import type { Database } from '../../../db/connection.ts';

/** Every write to a hosted project waits its turn here, because SQLite has one writer at a time. Reads never wait. */
export class WriteQueue extends EventEmitter<{ changed: [] }> {
  readonly #queue = new PQueue({ concurrency: 1 });
  readonly #db: Database;
  readonly #closing: AbortSignal;

  constructor(db: Database, closing: AbortSignal) {
    super();
    this.#db = db;
    this.#closing = closing;
  }

  /** `work` makes its own transaction, and must not wait for anything. */
  add<Result>(work: () => Result): Promise<Result> {
    return this.addQuietly(() => {
      const before = this.#db.changeCount;
      const result = work();
      if (this.#db.changeCount !== before) this.emit('changed');
      return result;
    });
  }

  /** For drafts, caches and the record of what was shown. No screen reloads for these. */
  addQuietly<Result>(work: () => Result): Promise<Result> {
    return this.#queue.add(async () => {
      this.#closing.throwIfAborted();
      return work();
    });
  }

  /** See `Database.writeInSteps`. */
  async addLong<Result>(work: (writer: Database) => Promise<Result>, dryRun: boolean): Promise<Result> {
    const result = await this.addQuietly(() =>
      // A long commit is followed by the reads that it held up, and only then by the next write.
      this.#db.writeInSteps(work, { dryRun }).finally(() => setImmediate()),
    );
    if (!dryRun) this.emit('changed');
    return result;
  }
}
