import type { MessageCode } from '../../../shared/messages/index.ts';
import { Problem } from '../../../shared/problem.ts';
import type { OpenContext } from './context.ts';

/** What a screen has opened. It is kept for the person signed in, and forgotten when they leave or restore a backup. */
export class PerVisit<Value> {
  readonly #values = new WeakMap<AbortSignal, Value>();
  readonly #notOpen: MessageCode;

  constructor(notOpen: MessageCode) {
    this.#notOpen = notOpen;
  }

  keep({ workspace, job }: OpenContext, value: Value): Value {
    // A reading that was given up must not replace a later one, nor reach the next person.
    job.signal.throwIfAborted();
    this.#values.set(workspace.signedOut, value);
    return value;
  }

  find({ workspace }: OpenContext): Value | undefined {
    return this.#values.get(workspace.signedOut);
  }

  get(context: OpenContext): Value {
    const value = this.find(context);
    if (!value) throw new Problem(this.#notOpen);
    return value;
  }
}
