// The calls between the main process and the services' process.
import type { AppEvent, Call, Reply } from '../../shared/bridge.ts';
import type { Role } from '../../shared/people.ts';
import type { Dialogs } from '../services/host/client.ts';
import type { Cipher } from '../services/host/key-store.ts';

/** The open project and who is signed in, so that restarted services can restore both. */
export interface ResumeState {
  folder: string;
  signedIn: { personId: string; role: Role } | null;
}

export interface ServicesApi {
  call: (call: Call) => Promise<Reply>;
  cancel: (callId: string) => void;
  resolveMedia: (token: string) => string | null;
  /** The first call, whose answer shows that the services have started. */
  resume: (place: ResumeState | null) => Promise<void>;
  shutDown: () => Promise<void>;
}

export interface MainApi extends Dialogs, Cipher {
  emit: (event: AppEvent) => void;
  moved: (place: ResumeState | null) => void;
}
