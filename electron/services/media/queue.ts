import os from 'node:os';
import type { Job, Progress } from '../../../shared/job.ts';

const URGENCIES = ['waiting', 'batch', 'ahead'] as const;

export interface WorkRequest extends Partial<Job> {
  /** `waiting`: someone is looking at a spinner. `batch`: an import, export or run. `ahead`: may be needed soon. */
  urgency: (typeof URGENCIES)[number];
}

interface QueuedTask {
  key: string | symbol;
  callers: Set<WorkRequest>;
  controller: AbortController;
  start: () => void;
  result: Promise<unknown>;
  progress?: Progress;
}

/** A task is as urgent as the most urgent caller that it still has. */
function hasUrgency({ callers }: QueuedTask, urgency: WorkRequest['urgency']): boolean {
  return [...callers].some((caller) => caller.urgency === urgency);
}

/** Runs the most urgent work first. Some slots are reserved for work that a user is waiting for. */
export class WorkQueue {
  readonly #slots: number;
  readonly #joinable = new Map<string | symbol, QueuedTask>();
  readonly #queued = new Set<QueuedTask>();
  readonly #running = new Set<QueuedTask>();

  constructor(slots: number) {
    this.#slots = slots;
  }

  /** Callers with the same key share one run, which stops only when the last of them cancels. */
  async run<Result>(
    work: (job: Job) => Promise<Result>,
    request: WorkRequest,
    key: string | symbol = Symbol(),
  ): Promise<Result> {
    const caller = { ...request };
    const { signal } = caller;
    signal?.throwIfAborted();
    const task = this.#joinable.get(key) ?? this.#add(work, key);
    const left = Promise.withResolvers<never>();
    const leave = (): void => {
      task.callers.delete(caller);
      if (task.callers.size > 0) left.reject(signal?.reason);
      else this.#cancel(task, signal?.reason);
      this.#fillSlots();
    };
    task.callers.add(caller);
    signal?.addEventListener('abort', leave);
    try {
      this.#fillSlots();
      if (task.progress) caller.report?.(task.progress);
      return (await Promise.race([task.result, left.promise])) as Result;
    } finally {
      signal?.removeEventListener('abort', leave);
    }
  }

  #add(work: (job: Job) => Promise<unknown>, key: string | symbol): QueuedTask {
    const turn = Promise.withResolvers<void>();
    const controller = new AbortController();
    const { signal } = controller;
    const report = (progress: Progress): void => {
      task.progress = progress;
      for (const caller of task.callers) caller.report?.(progress);
    };
    const result = turn.promise
      .then(() => {
        signal.throwIfAborted();
        return work({ signal, report });
      })
      .finally(() => {
        if (this.#joinable.get(key) === task) this.#joinable.delete(key);
        this.#running.delete(task);
        this.#fillSlots();
        signal.throwIfAborted();
      });
    const task: QueuedTask = { key, callers: new Set(), controller, start: turn.resolve, result };
    this.#joinable.set(key, task);
    this.#queued.add(task);
    return task;
  }

  /** The last caller's cancel settles only after the work has stopped, so that the caller can delete its files. */
  #cancel(task: QueuedTask, reason: unknown): void {
    this.#joinable.delete(task.key);
    this.#queued.delete(task);
    task.controller.abort(reason);
    task.start();
  }

  #fillSlots(): void {
    for (const urgency of URGENCIES) {
      for (const task of this.#queued) {
        const rivals = [...this.#running].filter(
          (other) => urgency !== 'waiting' || hasUrgency(other, urgency),
        );
        if (rivals.length >= this.#slots) break;
        if (!hasUrgency(task, urgency)) continue;
        this.#queued.delete(task);
        this.#running.add(task);
        task.start();
      }
    }
  }
}

/** All of this process's ffmpeg work. An encoder uses several cores itself, so there are fewer slots than cores. */
export const ffmpegQueue = new WorkQueue(Math.min(4, Math.max(2, Math.floor(os.availableParallelism() / 2))));
