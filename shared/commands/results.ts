import { z } from 'zod';
import type { Analysis } from '../analysis/analyse.ts';
import { ITEM_FORMATS, TABLE_FORMATS, TABLE_NAMES } from '../analysis/options.ts';
import { TASKS } from '../evaluation/options.ts';
import type { Message } from '../problem.ts';
import { command, LEAD } from './define.ts';

/** `runs` are names within the project's runs. None means all of them, oldest first. */
const selectionSchema = z.object({
  runs: z.array(z.string()).default([]),
  by: z.string().optional(),
  /** Where published runs take their metadata from. */
  dataset: z.string().min(1).optional(),
});
export type Selection = z.infer<typeof selectionSchema>;

export const MAX_DISPLAY_NAME = 200;

const fileSchema = z.string().min(1);

export interface ProjectResults {
  analysis: Analysis;
  /** By run name. */
  folders: Record<string, string>;
  /** Why any other folder among the runs could not be read. */
  unreadable: Message[];
  /** Which runs are on a release that the project has since replaced. */
  notes: Message[];
}

export const resultsCommands = {
  'results.analyse': command(
    LEAD,
    selectionSchema.extend({ compare: z.boolean().optional(), tasks: z.array(z.enum(TASKS)).optional() }),
  ).returns<ProjectResults>(),
  /** Copies a published run into the project, and returns its name there. */
  'results.importPublished': command(LEAD, z.object({ folder: fileSchema })).returns<string>(),
  /** An empty name gives the run back the one that it came with. */
  'results.rename': command(
    LEAD,
    z.object({ run: z.string(), displayName: z.string().trim().max(MAX_DISPLAY_NAME) }),
  ).returns<void>(),
  'results.writeItems': command(
    LEAD,
    selectionSchema.extend({ file: fileSchema, format: z.enum(ITEM_FORMATS) }),
  ).returns<void>(),
  'results.writeReport': command(LEAD, selectionSchema.extend({ file: fileSchema })).returns<void>(),
  'results.writeTable': command(
    LEAD,
    selectionSchema.extend({ file: fileSchema, table: z.enum(TABLE_NAMES), format: z.enum(TABLE_FORMATS) }),
  ).returns<void>(),
};
