// Long work on the one thread stops now and then, so that other calls are served and a cancel is heard.
import { setImmediate } from 'node:timers/promises';
import type { Job, Progress } from '../../../shared/job.ts';

const STEP_MS = 50;

/** Works through many small inputs, reporting progress at each stop. */
export async function inSteps<Input>(
  inputs: Iterable<Input> & { length: number },
  step: Progress['step'],
  job: Job,
  work: (input: Input, index: number) => void,
): Promise<void> {
  let nextStop = 0;
  let done = 0;
  for (const input of inputs) {
    if (performance.now() >= nextStop) {
      job.report({ step, done, total: inputs.length });
      await setImmediate();
      job.signal.throwIfAborted();
      nextStop = performance.now() + STEP_MS;
    }
    work(input, done++);
  }
}

/** For a loop of another shape. It can await the result as often as it likes, and stops as often as `inSteps`. */
export function givingWay({ signal }: Job): () => Promise<void> {
  let nextStop = 0;
  return async () => {
    if (performance.now() < nextStop) return;
    await setImmediate();
    signal.throwIfAborted();
    nextStop = performance.now() + STEP_MS;
  };
}

const ENTRIES_A_STEP = 200;

/** Work as a generator that yields its progress, so that the same code serves one item and a whole project. */
export type Steps<Result> = Generator<Progress, Result>;

export function* stepsOver<Entry>(
  entries: Entry[],
  step: Progress['step'],
  work: (entry: Entry) => void,
): Steps<void> {
  for (const [done, entry] of entries.entries()) {
    if (done > 0 && done % ENTRIES_A_STEP === 0) yield { step, done, total: entries.length };
    work(entry);
  }
}

/** Runs all the steps without stopping. */
export function atOnce<Result>(steps: Steps<Result>): Result {
  let next = steps.next();
  while (!next.done) next = steps.next();
  return next.value;
}

/** Stops after each step. */
export async function runSteps<Result>(steps: Steps<Result>, job: Job): Promise<Result> {
  for (;;) {
    job.signal.throwIfAborted();
    const next = steps.next();
    if (next.done) return next.value;
    job.report(next.value);
    await setImmediate();
  }
}
