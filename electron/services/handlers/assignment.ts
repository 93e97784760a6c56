import { openItems, workloads } from '../../../db/assignments.ts';
import type { assignmentCommands } from '../../../shared/commands/assignment.ts';
import type { Handlers } from './context.ts';
import { assign, reassign } from '../assignment/assign.ts';

export const assignmentHandlers: Handlers<typeof assignmentCommands> = {
  'assignment.overview': (_, { project: { db } }) => ({
    workloads: workloads(db),
    openItems: openItems(db).length,
  }),
  'assignment.assign': (request, { project }) => assign(project, request),
  'assignment.reassign': (request, { project }) => reassign(project, request),
};
