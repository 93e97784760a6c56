import type { z } from 'zod';
import type { Command } from '../../../shared/commands/define.ts';
import type { Job } from '../../../shared/job.ts';
import type { Actor } from '../../../shared/people.ts';
import type { Client } from '../host/client.ts';
import type { ProjectHost } from '../host/project-host.ts';
import type { Project } from '../project/project.ts';

export interface OpenContext {
  client: Client;
  job: Job;
}

export interface SignedInContext extends OpenContext {
  host: ProjectHost;
  project: Project;
  actor: Actor;
}

/** The functions that serve one part of the command table. */
export type Handlers<Table> = {
  [Name in keyof Table]: Table[Name] extends Command<infer Allowed, infer Input, infer Output>
    ? (
        input: z.output<Input>,
        context: Allowed extends 'anyone' ? OpenContext : SignedInContext,
      ) => Output | Promise<Output>
    : never;
};

type Handler<Input, Output> = (input: Input, context: SignedInContext) => Output;

/** For a handler that writes and waits for nothing else. A sign-out does not take its write out of the queue. */
export function queued<Input, Output>(handler: Handler<Input, Output>): Handler<Input, Promise<Output>> {
  return (input, context) => context.project.writes.add(() => handler(input, context));
}

/** The same for one that writes only a draft or what was shown. */
export function queuedQuietly<Input, Output>(
  handler: Handler<Input, Output>,
): Handler<Input, Promise<Output>> {
  return (input, context) => context.project.writes.addQuietly(() => handler(input, context));
}
