import { z } from 'zod';
import type { BlindItem } from '../items.ts';
import type { Judgement } from '../labels.ts';
import { command, LEAD } from './define.ts';
import { pathSchema } from './project.ts';

/** What one return changes. The lists hold item ids. */
export interface Receipt {
  file: string;
  name: string;
  mergedAt: string;
  added: number;
  /** Labels that the project already had. */
  known: number;
  /** Labelled on a revision that has since been replaced: kept, but not counted. */
  outdated: string[];
  /** Where this person now has diverging labels. */
  forked: string[];
  /** Whose ruling these labels make stale. */
  stale: string[];
  /** Whose new label is informed. */
  informed: string[];
  /** Not taken in, because the project lacks the item or the form of it that was labelled. */
  unplaced: string[];
  /** Those of `unplaced` whose id and revision now mean another video, window or question. */
  mismatched: string[];
  /** Those of `unplaced` from a pack of format 1, where nothing on record says what that pack showed. */
  unverified: string[];
}

export interface Fork {
  item: string;
  personId: string;
  name: string;
  settled: boolean;
}

export interface ForkDetail {
  item: BlindItem;
  labels: { id: string; judgement: Judgement; inForce: boolean }[];
}

/** Each is a return, or a folder of them. */
const pathsSchema = z.object({ paths: z.array(pathSchema).min(1) });
const forkSchema = z.object({ item: z.string(), personId: z.string() });

export const mergeCommands = {
  'merge.preview': command(LEAD, pathsSchema).returns<Receipt[]>(),
  'merge.apply': command(LEAD, pathsSchema).returns<Receipt[]>(),
  'merge.history': command(LEAD, z.void()).returns<{ receipts: Receipt[]; forks: Fork[] }>(),
  /** Shows another's labels, so the caller can no longer label this item. */
  'forks.open': command(LEAD, forkSchema).returns<ForkDetail>(),
  'forks.choose': command(
    LEAD,
    forkSchema.extend({ labelId: z.string(), saw: z.array(z.string()) }),
  ).returns<void>(),
};
