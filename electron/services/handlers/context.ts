import type { z } from 'zod';
import type { Command } from '../../../shared/commands/define.ts';
import type { Job } from '../../../shared/job.ts';
import type { Actor } from '../../../shared/people.ts';
import type { Project } from '../project/project.ts';
import type { Workspace } from '../host/client.ts';

export interface OpenContext {
  workspace: Workspace;
  job: Job;
}

export interface SignedInContext extends OpenContext {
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
