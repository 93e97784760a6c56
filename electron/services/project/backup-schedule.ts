import { once } from 'node:events';
import path from 'node:path';
import { Worker } from 'node:worker_threads';
import { changeMark, isLarge } from '../../../db/backups.ts';
import type { Backup, BackupReason } from '../../../shared/backups.ts';
import { message, messageOf, Problem, type Message } from '../../../shared/problem.ts';
import { attemptBackup, backUp, type BackupOrder, type BackupResult, type OpenProject } from './backups.ts';

export const BACKUP_INTERVAL_MS = 10 * 60_000;

/** Beside this file, both in the source and in the bundle. */
const WORKER = path.join(import.meta.dirname, `backup-worker${path.extname(import.meta.filename)}`);

/** By folder, since a backup can outlast the opening that began it. */
const underWay = new Map<string, Promise<unknown>>();

/** Resolves once no backup of the project is being made on another thread. */
export async function backupsSettled(folder: string): Promise<void> {
  while (underWay.has(folder)) await underWay.get(folder);
}

/** Call it only when none is under way. */
function onThread(project: OpenProject, order: BackupOrder): Promise<BackupResult> {
  const { folder, db } = project;
  const outcome = once(new Worker(WORKER, { workerData: { folder, file: db.sqlite.name, order } }), 'message')
    .then(
      ([sent]) => sent as BackupResult,
      (error: unknown) => {
        // A backup that holds up the work is better than none.
        console.error(error);
        return attemptBackup(project, order);
      },
    )
    .finally(() => underWay.delete(folder));
  underWay.set(folder, outcome);
  return outcome;
}

/** As `backUp`, but a large project is copied on another thread, so that its clients do not wait. */
export async function backUpInBackground(project: OpenProject, reason: BackupReason): Promise<Backup> {
  // Not `backupsSettled`, after whose await another backup could begin first.
  while (underWay.has(project.folder)) await underWay.get(project.folder);
  if (!isLarge(project.db)) return backUp(project, reason);
  project.db.confirmWritable();
  const { backup, failure } = await onThread(project, reason);
  if (backup) return backup;
  const { code, params, details } = failure ?? message('system.cancelled');
  throw new Problem(code, params, details);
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
      if (mark === this.#backedUp || underWay.has(folder)) return;
      const finish = ({ failure }: BackupResult): void => {
        this.failure = failure;
        if (!failure) this.#backedUp = mark;
      };
      if (isLarge(db)) void onThread(this.#project, 'if-changed').then(finish);
      else finish(attemptBackup(this.#project, 'if-changed'));
    } catch (error) {
      this.failure = messageOf(error);
    }
  }

  stop(): void {
    clearInterval(this.#timer);
  }
}
