import type { AppEvent } from '../../../shared/bridge.ts';
import { message, Problem, type Message } from '../../../shared/problem.ts';
import { BackupSchedule } from '../project/backup-schedule.ts';
import { locationWarning } from '../project/location.ts';
import { openProject, type Project } from '../project/project.ts';
import { Jobs } from './jobs.ts';

/** What a host needs of a client. */
export interface Listener {
  emit: (event: AppEvent) => void;
  /** Cancels the client's calls and drops what is kept for it, but leaves its person signed in. */
  startAfresh: () => void;
}

interface Opening {
  project: Project;
  backups: BackupSchedule;
  notices: Message[];
}

/** Owns an open project for all its clients: the database, backups, jobs and events. */
export class ProjectHost {
  readonly jobs: Jobs = new Jobs(() => this.broadcast({ type: 'jobs', running: this.jobs.running }));
  readonly #clients = new Set<Listener>();
  /** Null only if the project was closed, or could not be opened again. */
  #opening: Opening | null = null;

  constructor(project: Project) {
    this.#take(project);
  }

  get project(): Project | null {
    return this.#opening?.project ?? null;
  }

  get notices(): Message[] {
    const { notices = [], backups } = this.#opening ?? {};
    return backups?.failure ? [...notices, backups.failure] : notices;
  }

  /** Every client's session has it until the project is closed. */
  addNotice(notice: Message): void {
    this.#opening?.notices.push(notice);
  }

  broadcast(event: AppEvent): void {
    for (const client of this.#clients) client.emit(event);
  }

  #take(project: Project): void {
    const { db, folder } = project;
    const warning = db.isReadOnly ? message('project.readOnly', { folder }) : locationWarning(folder);
    this.#opening = { project, backups: new BackupSchedule(project), notices: warning ? [warning] : [] };
    project.writes.on('changed', () => this.broadcast({ type: 'changed' }));
  }

  /** Cancels the jobs, lets the waiting writes finish, and closes the project. `next` runs before any other call can. */
  #close<Result>(next: (closed: Project) => Result): Promise<Result> {
    const opening = this.#opening;
    if (!opening) throw new Problem('project.noneOpen');
    this.jobs.cancelAll();
    return opening.project.writes.addQuietly(() => {
      this.jobs.cancelAll();
      for (const client of this.#clients) client.startAfresh();
      this.#opening = null;
      opening.backups.stop();
      opening.project.close();
      return next(opening.project);
    });
  }

  /** Closes the project for `work` and opens it again, perhaps in another folder. Everyone stays signed in. */
  reopen<Result>(askedBy: Listener, work: () => Result, folder?: string): Promise<Result> {
    return this.#close((closed) => {
      try {
        return work();
      } finally {
        this.#take(openProject(folder ?? closed.folder));
        for (const client of this.#clients) if (client !== askedBy) client.emit({ type: 'restarted' });
      }
    });
  }

  admit(client: Listener): void {
    this.#clients.add(client);
  }

  /** The project closes when its last client leaves. */
  async release(client: Listener): Promise<void> {
    this.#clients.delete(client);
    if (this.#clients.size === 0 && this.#opening) await this.#close(() => {});
  }
}
