import type { MessageCode } from '../../../shared/messages/index.ts';
import { Problem } from '../../../shared/problem.ts';
import type { OpenContext } from './context.ts';

/** What a screen has opened. It is kept for the person signed in, and forgotten when they leave or restore a backup. */
export class PerSignIn<Value> {
  readonly #values = new WeakMap<AbortSignal, Value>();
  readonly #notOpen: MessageCode;

  constructor(notOpen: MessageCode) {
    this.#notOpen = notOpen;
  }

  keep({ client, job }: OpenContext, value: Value): Value {
    // A reading that was given up must not replace a later one, nor reach the next person.
    job.signal.throwIfAborted();
    this.#values.set(client.untilSignOut, value);
    return value;
  }

  find({ client }: OpenContext): Value | undefined {
    return this.#values.get(client.untilSignOut);
  }

  get(context: OpenContext): Value {
    const value = this.find(context);
    if (!value) throw new Problem(this.#notOpen);
    return value;
  }
}
