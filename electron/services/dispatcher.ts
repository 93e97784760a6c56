import { z } from 'zod';
import { en, zhCN } from 'zod/locales';
import type { Call, Reply } from '../../shared/bridge.ts';
import { brokenTextIn } from '../../shared/broken-text.ts';
import { commands, type CommandName } from '../../shared/commands/index.ts';
import type { Progress } from '../../shared/job.ts';
import { languageSchema } from '../../shared/language.ts';
import { messageOf, Problem } from '../../shared/problem.ts';
import { projectHandlers } from './handlers/project.ts';
import type { Workspace } from './host/client.ts';

type Handler = (input: unknown, context: unknown) => unknown;

/** The one door to the services: it checks each call's role and input against the command table. */
export class Dispatcher {
  readonly #workspace: Workspace;
  readonly #onProgress: (callId: string, progress: Progress) => void;
  readonly #onUnexpected: (name: string, error: unknown) => void;
  readonly #running = new Map<string, AbortController>();

  /** Enough for the first screen. The others load when one is first called. */
  #handlers: Partial<Record<CommandName, unknown>> = projectHandlers;
  #loading: Promise<void> | null = null;

  constructor(
    workspace: Workspace,
    onProgress: (callId: string, progress: Progress) => void,
    onUnexpected: (name: string, error: unknown) => void = console.error,
  ) {
    this.#onUnexpected = onUnexpected;
    this.#workspace = workspace;
    this.#onProgress = onProgress;
  }

  async call(call: Call): Promise<Reply> {
    const controller = new AbortController();
    this.#running.set(call.id, controller);
    try {
      return { ok: true, value: await this.#run(call, controller.signal) };
    } catch (error) {
      const problem = messageOf(error);
      if (problem.code === 'system.unexpected') this.#onUnexpected(call.name, error);
      return { ok: false, problem };
    } finally {
      this.#running.delete(call.id);
    }
  }

  cancel(callId: string): void {
    this.#running.get(callId)?.abort();
  }

  async #loadHandlers(): Promise<void> {
    try {
      this.#handlers = (await import('./handlers/index.ts')).handlers;
    } finally {
      this.#loading = null;
    }
  }

  async #run({ id, name, input, language }: Call, signal: AbortSignal): Promise<unknown> {
    if (!Object.hasOwn(commands, name)) throw new Problem('system.unknownCommand', { name });
    if (!Object.hasOwn(this.#handlers, name)) this.#loading ??= this.#loadHandlers();
    // Every call waits, and before its role is checked, so that none overtakes another or outlives a sign-out.
    if (this.#loading) await this.#loading;
    const command = commands[name as CommandName];
    const workspace = this.#workspace;
    if (language && language !== workspace.language) {
      workspace.language = languageSchema.parse(language);
      // What zod finds wrong with an input or a file is quoted in messages.
      z.config({ en, zh: zhCN }[workspace.language]());
    }
    const { project, actor, signedIn } = workspace;
    const access: 'anyone' | readonly string[] = command.access;
    if (access !== 'anyone' && !(actor && access.includes(actor.role)))
      throw new Problem(project?.pack && actor ? 'pack.leadOnly' : 'system.forbidden');
    // Before the handler, which would blame a missing video or run.
    if (access !== 'anyone') project?.db.confirmInPlace();
    const parsed = command.input.safeParse(input);
    if (!parsed.success) throw new Problem('system.invalidInput', { cause: z.prettifyError(parsed.error) });
    const broken = brokenTextIn(parsed.data);
    if (broken) throw new Problem(broken.code, broken.params);

    const handler = this.#handlers[name as CommandName] as Handler;
    const leaving = access === 'anyone' ? null : workspace.signedOut;
    const job = {
      signal: leaving ? AbortSignal.any([signal, leaving]) : signal,
      report: (progress: Progress) => this.#onProgress(id, progress),
    };
    const value = await handler(parsed.data, { workspace, project, actor, job });
    // A slow call must not hand its result to whoever has signed in since.
    if (workspace.signedIn !== signedIn) leaving?.throwIfAborted();
    return value;
  }
}
