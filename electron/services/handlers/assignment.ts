import { openItems, workloads } from '../../../db/assignments.ts';
import type { assignmentCommands } from '../../../shared/commands/assignment.ts';
import { assign, reassign } from '../assignment/assign.ts';
import { queued, type Handlers } from './context.ts';

export const assignmentHandlers: Handlers<typeof assignmentCommands> = {
  'assignment.overview': (_, { project: { db } }) => ({
    workloads: workloads(db),
    openItems: openItems(db).length,
  }),
  'assignment.assign': queued((request, { project }) => assign(project, request)),
  'assignment.reassign': queued((request, { project }) => reassign(project, request)),
};
