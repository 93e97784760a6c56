import { setImmediate } from 'node:timers/promises';
import type { Job, Progress } from '../../../shared/job.ts';
import type { Project } from '../project/project.ts';

const STEP_MS = 50;

/** Works through many small inputs, stopping now and then to report progress and to hear a cancel. */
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

/** Returns what work of another shape awaits, as often as it likes, to stop as often as `inSteps` does. */
export function givingWay({ signal }: Job): () => Promise<void> {
  let nextStop = 0;
  return async () => {
    if (performance.now() < nextStop) return;
    await setImmediate();
    signal.throwIfAborted();
    nextStop = performance.now() + STEP_MS;
  };
}

// An edit is a generator that yields its progress, so that the same code serves one item and a whole project.

const ITEMS_A_STEP = 200;

export type Steps<Result> = Generator<Progress, Result>;

export function* stepsOver<Entry>(
  entries: Entry[],
  step: Progress['step'],
  work: (entry: Entry) => void,
): Steps<void> {
  for (const [done, entry] of entries.entries()) {
    if (done > 0 && done % ITEMS_A_STEP === 0) yield { step, done, total: entries.length };
    work(entry);
  }
}

/** Inside the caller's transaction. */
export function atOnce<Result>(steps: Steps<Result>): Result {
  let next = steps.next();
  while (!next.done) next = steps.next();
  return next.value;
}

/** In one transaction, which a cancel or a dry run takes back. */
export function carryOutInSteps<Result>(
  { db }: Project,
  dryRun: boolean,
  job: Job,
  steps: Steps<Result>,
): Promise<Result> {
  return db.writeInSteps(
    async (step) => {
      for (;;) {
        const next = step(() => steps.next());
        if (next.done) return next.value;
        job.report(next.value);
        await setImmediate();
        job.signal.throwIfAborted();
      }
    },
    { dryRun },
  );
}
