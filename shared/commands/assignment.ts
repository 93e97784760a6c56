import { z } from 'zod';
import type { AssignmentPlan, Workload } from '../assignment.ts';
import { command, LEAD } from './define.ts';

const choice = {
  annotators: z.array(z.string()),
  /** Says what would happen, and changes nothing. */
  preview: z.boolean(),
};

export const assignmentCommands = {
  'assignment.overview': command(LEAD, z.void()).returns<{ workloads: Workload[]; openItems: number }>(),
  'assignment.assign': command(
    LEAD,
    z.object({ ...choice, batch: z.int().min(1).nullable() }),
  ).returns<AssignmentPlan>(),
  'assignment.reassign': command(LEAD, z.object({ ...choice, from: z.string() })).returns<AssignmentPlan>(),
};
