import type { Job, Progress } from '../../../shared/job.ts';

/** Work that shares one limit, such as the calls to one server. */
export interface Lane<Input> {
  concurrency: number;
  inputs: Input[];
  work: (input: Input, signal: AbortSignal, index: number) => Promise<void>;
}

/** Runs the lanes side by side. The first failure stops the rest, and is thrown once they have all ended. */
export async function runAll<Input>(step: Progress['step'], lanes: Lane<Input>[], job: Job): Promise<void> {
  const failed = new AbortController();
  const { signal } = failed;
  const cancel = (): void => failed.abort(job.signal.reason);
  job.signal.throwIfAborted();
  job.signal.addEventListener('abort', cancel);
  // Each piece of work has a signal of its own, so that nothing piles up on the shared one.
  const running = new Set<AbortController>();
  signal.addEventListener('abort', () => running.forEach((controller) => controller.abort(signal.reason)));
  const total = lanes.reduce((count, { inputs }) => count + inputs.length, 0);
  let done = 0;
  if (total > 0) job.report({ step, done, total });

  const workers = lanes.flatMap(({ concurrency, inputs, work }) => {
    const waiting = inputs.entries();
    return Array.from({ length: concurrency }, async () => {
      try {
        for (const [index, input] of waiting) {
          signal.throwIfAborted();
          const controller = new AbortController();
          running.add(controller);
          await work(input, controller.signal, index);
          running.delete(controller);
          job.report({ step, done: ++done, total });
        }
      } catch (error) {
        failed.abort(error);
      }
    });
  });
  await Promise.all(workers);
  job.signal.removeEventListener('abort', cancel);
  signal.throwIfAborted();
}


const CONCURRENCY = 4;

/** Works on a few inputs at a time, reporting progress. A failure or a cancel stops the rest before it is thrown. */
export async function mapInParallel<Input, Output>(
  inputs: Input[],
  step: Progress['step'],
  job: Job,
  work: (input: Input, signal: AbortSignal) => Promise<Output>,
): Promise<Output[]> {
  const outputs: Output[] = Array.from({ length: inputs.length });
  const keepOutput = async (input: Input, signal: AbortSignal, index: number): Promise<void> => {
    outputs[index] = await work(input, signal);
  };
  await runAll(step, [{ concurrency: CONCURRENCY, inputs, work: keepOutput }], job);
  return outputs;
}
