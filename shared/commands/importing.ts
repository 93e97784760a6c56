import { z } from 'zod';
import { command, LEAD } from './define.ts';
import { pathSchema } from './project.ts';
import { strandingGuard } from './repair.ts';
import { tableRequestSchema, type TablePreview } from './tables.ts';

const importRequestSchema = tableRequestSchema.extend({ videos: pathSchema.optional(), ...strandingGuard });
export type ImportRequest = z.infer<typeof importRequestSchema>;

export interface ImportResult {
  added: number;
  /** Items that the project already had. */
  known: number;
  /** Videos that were missing or had moved, and have now been found. */
  linked: number;
  /** The names of the videos that are still missing. */
  missingVideos: string[];
  /** The ids of the items that the import has stranded, where there are any. */
  stranded?: string[];
}

export const importCommands = {
  'import.file': command(LEAD, importRequestSchema).returns<ImportResult>(),
  /** Null for one of the benchmark's JSON files, which has no columns to map. */
  'import.preview': command(
    LEAD,
    tableRequestSchema.extend({ of: z.enum(['items', 'labels']) }),
  ).returns<TablePreview | null>(),
};
