// What passes between a window and the services, whatever carries it.
import type { MenuAction, OpenRequest, PageReport } from './desktop.ts';
import type { Progress } from './job.ts';
import type { Language } from './language.ts';
import type { Message } from './problem.ts';

export interface Call {
  id: string;
  name: string;
  input: unknown;
  /** The window's language. It comes with every call, so restarted services know it at once. */
  language?: Language;
}

export type Reply = { ok: true; value: unknown } | { ok: false; problem: Message };

export type AppEvent =
  | { type: 'progress'; callId: string; progress: Progress }
  | { type: 'open'; request: OpenRequest }
  | { type: 'menu'; action: MenuAction }
  /** Something in the project was written, by any client or job. */
  | { type: 'changed' }
  /** A job began, went on or ended. `running` counts those that have not ended. */
  | { type: 'jobs'; running: number }
  /** The services began again after a crash, or another client restored a backup, with the same project and person. */
  | { type: 'restarted' };

export interface Bridge {
  call: (call: Call) => Promise<Reply>;
  cancel: (callId: string) => void;
  /** Where a file that was dropped on the window is. */
  pathOf: (file: object) => string;
  report: (report: PageReport) => void;
  checksSound: boolean;
  subscribe: (listener: (event: AppEvent) => void) => () => void;
}

export const CHANNELS = {
  call: 'turnpoint:call',
  cancel: 'turnpoint:cancel',
  event: 'turnpoint:event',
  report: 'turnpoint:report',
};

/** The build writes this into the page, and each response swaps it for a fresh nonce. */
export const CSP_NONCE_PLACEHOLDER = '__CSP_NONCE__';

/** Media is served below this path, by a token that the services hand out. */
export const MEDIA_PATH = '/media/';
