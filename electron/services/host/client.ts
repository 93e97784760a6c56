import { idsWithPassphrase } from '../../../db/passphrases.ts';
import { listPeople } from '../../../db/people.ts';
import { readSettings } from '../../../db/settings.ts';
import type { PathRequest } from '../../../shared/commands/desktop.ts';
import type { Session } from '../../../shared/commands/project.ts';
import type { Language } from '../../../shared/language.ts';
import type { Actor, Role } from '../../../shared/people.ts';
import { message, Problem, type Message } from '../../../shared/problem.ts';
import type { KeyStore } from './key-store.ts';
import { MediaGrants } from './media-grants.ts';
import { BackupSchedule } from '../project/backup-schedule.ts';
import { locationWarning } from '../project/location.ts';
import { openProject, type Project } from '../project/project.ts';
import { recentProjects, rememberProject } from '../project/recent.ts';

export interface Dialogs {
  choosePath: (request: PathRequest) => Promise<string | null>;
  choosePaths: (request: PathRequest) => Promise<string[]>;
  showInFolder: (path: string) => Promise<void>;
}

/** What only the desktop can do for the services. */
export type Desktop = Dialogs & KeyStore;

export interface Folders {
  /** The app's own settings. */
  data: string;
  /** The default place for new projects. */
  projects: string;
  /** The usual place, if that has been passed over. Packs that were opened there stay there. */
  formerProjects?: string;
}

/** One window's state: the open project, who is signed in, and the media they may load. */
export class Workspace {
  readonly desktop: Desktop;
  readonly folders: Folders;
  readonly grants = new MediaGrants();
  /** The window's language as of its latest call. */
  language: Language = 'en';
  #project: Project | null = null;
  #signedIn: { personId: string; role: Role } | null = null;
  #backups: BackupSchedule | null = null;
  #notices: Message[] = [];
  #visit = new AbortController();

  constructor(desktop: Desktop, folders: Folders) {
    this.desktop = desktop;
    this.folders = folders;
  }

  get project(): Project | null {
    return this.#project;
  }

  /** Read anew each time, so a role that is taken away ends at once. */
  get actor(): Actor | null {
    if (!this.#project || !this.#signedIn) return null;
    const { personId, role } = this.#signedIn;
    const person = listPeople(this.#project.db).find(({ id }) => id === personId);
    return person?.roles.includes(role) ? { ...person, role } : null;
  }

  /** A new object for each sign-in. */
  get signedIn(): object | null {
    return this.#signedIn;
  }

  /**
   * Aborts when the person now signed in leaves or changes role, and when the project is opened again under them.
   * Whatever is kept or running for them must end with it.
   */
  get signedOut(): AbortSignal {
    return this.#visit.signal;
  }

  #endVisit(): void {
    this.grants.revokeAll();
    this.#visit.abort();
    this.#visit = new AbortController();
  }

  #hold(project: Project | null): void {
    this.#endVisit();
    this.#backups?.stop();
    this.#project?.close();
    this.#project = project;
    this.#backups = project && new BackupSchedule(project);
    const warning =
      project &&
      (project.db.isReadOnly
        ? message('project.readOnly', { folder: project.folder })
        : locationWarning(project.folder));
    this.#notices = warning ? [warning] : [];
  }

  /** Closes the project for `work` and opens it again, with the same person signed in. */
  whileClosed<Result>(work: () => Result): Result {
    if (!this.#project) throw new Problem('project.noneOpen');
    const { folder } = this.#project;
    this.#hold(null);
    try {
      return work();
    } finally {
      this.#hold(openProject(folder));
    }
  }

  /** Opens the same project in another folder, with the same person signed in. */
  moveTo(folder: string): void {
    // First, since two connections to one file must not meet under different names.
    this.#hold(null);
    this.#holdAndRemember(openProject(folder));
  }

  #holdAndRemember(project: Project | null): void {
    this.#hold(project);
    if (project)
      rememberProject(this.folders.data, { folder: project.folder, name: readSettings(project.db).name });
  }

  /** Adds a notice to the session until the project is closed. */
  announce(notice: Message): void {
    this.#notices.push(notice);
  }

  use(project: Project | null): void {
    this.signOut();
    if (project?.pack) this.#signedIn = { personId: project.pack.personId, role: 'annotator' };
    this.#holdAndRemember(project);
  }

  /** Asks for no passphrase, so that restarted services can carry on. A window's request is checked first. */
  signIn(personId: string, role: Role): void {
    if (!this.#project) throw new Problem('project.noneOpen');
    this.signOut();
    this.#signedIn = { personId, role };
    if (!this.actor) throw new Problem('project.unknownPerson');
  }

  signOut(): void {
    this.#signedIn = null;
    this.#endVisit();
  }

  session(): Session {
    const project = this.#project;
    const { name, isDemo, labelsNeeded } = project
      ? readSettings(project.db)
      : { name: '', isDemo: false, labelsNeeded: 0 };
    return {
      project: project && {
        folder: project.folder,
        name,
        isDemo,
        isPack: project.pack !== null,
        notices: [...this.#notices, this.#backups?.failure].filter((notice) => !!notice),
        labelsNeeded,
        people: listPeople(project.db),
      },
      actor: this.actor,
      guarded: project ? idsWithPassphrase(project.db) : [],
      recent: recentProjects(this.folders.data),
      projectsFolder: this.folders.projects,
    };
  }
}
