import { create } from 'zustand';
import type { Queue } from '../../shared/commands/adjudication.ts';
import type { AuditRule } from '../../shared/commands/audit.ts';
import type { KeptList } from '../../shared/commands/lists.ts';
import type { Session } from '../../shared/commands/project.ts';
import type { ItemState } from '../../shared/items.ts';
import type { Person, Role } from '../../shared/people.ts';
import { messageOf, type Message } from '../../shared/problem.ts';
import { bridge, call } from './api.ts';
import type { LiveText } from './format.ts';
import { carryOnAfterRestart } from './restarts.ts';
import { forgetJobs } from './use-job.ts';

export type Route =
  | { screen: 'overview' | 'annotate' | 'team' | 'results' | 'rate' }
  | { screen: 'packs'; returns?: string[] }
  | { screen: 'release'; rule?: AuditRule; finding?: number }
  | {
      screen: 'items';
      state?: ItemState;
      stranded?: boolean;
      importing?: boolean;
      file?: string;
      only?: { title: LiveText; ids: string[]; whole?: KeptList };
    }
  | { screen: 'author'; selected?: number; adding?: string[] }
  | { screen: 'source'; key: number; itemId?: string }
  | { screen: 'quality' }
  | { screen: 'adjudicate'; queue?: Queue; id?: string }
  | { screen: 'guidelines' | 'practice' }
  | { screen: 'evaluate'; dataset?: string }
  | { screen: 'return' }
  | { screen: 'settings' }
  | { screen: 'cases'; runs: string[] };

export interface Seat {
  person: Person;
  role: Role;
}

interface SessionState {
  /** The sign-in that waits for its passphrase. */
  asking: Seat | null;
  session: Session | null;
  /** The folder of the project that is being opened. */
  opening: string | null;
  route: Route;
  /** Where a detour returns to. */
  back: Route | null;
  /** Changes whenever the screens must start afresh. */
  visit: number;
  /** Why a project that was dropped, chosen in a menu or named at start-up did not open. */
  startProblem: Message | null;
}

export const useSession = create<SessionState>(() => ({
  asking: null,
  session: null,
  opening: null,
  route: { screen: 'overview' },
  back: null,
  visit: 0,
  startProblem: null,
}));

export function navigate(route: Route, back: Route | null = null): void {
  useSession.setState(({ visit }) => ({ route, back, visit: visit + 1 }));
}

/** Takes in a changed session whose person is the same. */
export function updateSession(session: Session): void {
  useSession.setState({ session });
}

/** Takes in a session with another project, person or role. */
export function enterSession(session: Session, route?: Route): void {
  forgetJobs();
  const home: Route = { screen: session.actor?.role === 'annotator' ? 'annotate' : 'overview' };
  useSession.setState(({ visit }) => ({
    session,
    opening: null,
    asking: null,
    route: route ?? home,
    back: null,
    visit: visit + 1,
    startProblem: null,
  }));
}

/** Every way of opening a project comes here, so that the wait is always shown. */
export async function enterProject(folder: string): Promise<void> {
  useSession.setState({ opening: folder });
  try {
    enterSession(await call('project.open', { folder }));
  } finally {
    useSession.setState({ opening: null });
  }
}

/** Signs in, first asking for the passphrase if the services want one. */
export async function signInAs(person: Person, role: Role): Promise<void> {
  try {
    enterSession(await call('session.signIn', { personId: person.id, role }));
  } catch (error) {
    if (messageOf(error).code !== 'passphrase.needed') throw error;
    useSession.setState({ asking: { person, role } });
  }
}

export async function startSession(): Promise<void> {
  bridge.subscribe((event) => {
    if (event.type !== 'restarted') return;
    void call('session.get', undefined).then((session) => {
      const step = session.actor && carryOnAfterRestart() ? 0 : 1;
      useSession.setState(({ visit }) => ({ session, visit: visit + step }));
    });
  });
  const folder = new URLSearchParams(location.search).get('open');
  history.replaceState(null, '', '/');
  const startProblem = folder ? await enterProject(folder).then(() => null, messageOf) : null;
  if (!folder || startProblem) enterSession(await call('session.get', undefined));
  useSession.setState({ startProblem });
}
