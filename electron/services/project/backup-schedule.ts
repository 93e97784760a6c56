import { once } from 'node:events';
import path from 'node:path';
import { Worker } from 'node:worker_threads';
import { changeMark, isLarge } from '../../../db/backups.ts';
import { messageOf, type Message } from '../../../shared/problem.ts';
import { backUpAutomatically, type OpenProject } from './backups.ts';

export const BACKUP_INTERVAL_MS = 10 * 60_000;

/** Beside this file, both in the source and in the bundle. */
const WORKER = path.join(import.meta.dirname, `backup-worker${path.extname(import.meta.filename)}`);

/** By folder, since a backup can outlast the opening that began it. */
const underWay = new Map<string, Promise<void>>();

/** Resolves once no backup of the project is being made on another thread. */
export async function backupsSettled(folder: string): Promise<void> {
  await underWay.get(folder);
}

async function backUpOnThread({ folder, db }: OpenProject): Promise<Message | null> {
  try {
    const [failure] = await once(
      new Worker(WORKER, { workerData: { folder, file: db.sqlite.name } }),
      'message',
    );
    return failure;
  } catch (error) {
    // A backup that holds up the work is better than none.
    console.error(error);
    return db.sqlite.open ? backUpAutomatically({ folder, db }) : null;
  }
}

/** Backs up a project now, and then at intervals in which it changed. A failure stops no work. */
export class BackupSchedule {
  failure: Message | null = null;
  readonly #project: OpenProject;
  readonly #timer = setInterval(() => this.#run(), BACKUP_INTERVAL_MS).unref();
  #backedUp = '';

  constructor(project: OpenProject) {
    this.#project = project;
    this.#run();
  }

  #run(): void {
    const { folder, db } = this.#project;
    if (db.isReadOnly) return;
    try {
      db.confirmInPlace();
      const mark = changeMark(db);
      // An import that is under way is backed up the next time.
      if (mark === this.#backedUp || db.sqlite.inTransaction || underWay.has(folder)) return;
      const finish = (failure: Message | null): void => {
        underWay.delete(folder);
        this.failure = failure;
        if (!failure) this.#backedUp = mark;
      };
      if (isLarge(db)) underWay.set(folder, backUpOnThread(this.#project).then(finish));
      else finish(backUpAutomatically(this.#project));
    } catch (error) {
      this.failure = messageOf(error);
    }
  }

  stop(): void {
    clearInterval(this.#timer);
  }
}
