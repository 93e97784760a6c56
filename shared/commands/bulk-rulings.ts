// Adjudication for volume: the fast queue of unanimous yeses, and accepting the majority.
import { z } from 'zod';
import type { Letter } from '../items.ts';
import { textSchema } from '../labels.ts';
import type { LeftReason } from '../majority.ts';
import { actInputSchema, type ItemReview, type UndoInput } from './adjudication.ts';
import { command, REVIEWERS } from './define.ts';
import type { Clip } from './items.ts';

export interface FastQueueView {
  /** Null when no item needs a reference, or others have all of those open. */
  review: ItemReview | null;
  /** The name of someone else who has this item open. */
  heldBy: string | null;
  /** The prefix, if it was cut ahead. */
  clip: Clip | null;
  /** How many need a reference, the open one included. */
  waiting: number;
  earlierId: string | null;
  /** After the last item come any that were skipped. */
  laterId: string | null;
}

const keepInputSchema = actInputSchema
  .omit({ reason: true, tags: true })
  .extend({ reference: textSchema.min(1) });
export type KeepInput = z.infer<typeof keepInputSchema>;

const majoritySelectionSchema = z.object({
  /** Null for every disputed item. */
  ids: z.array(z.string()).nullable(),
  except: z.array(z.string()).default([]),
});
export type MajoritySelection = z.infer<typeof majoritySelectionSchema>;

export interface MajorityRow {
  id: string;
  answer: 'no' | Letter;
  /** How many of its labels gave that answer. */
  votes: number;
  labels: number;
  againstProposal: boolean;
  /** The item's second question, if its labels differ on that: how many gave the answer that it gets. */
  alsoSplit?: { question: 'speaker' | 'visibility'; votes: number };
}

/** The window gets only the head of each list, with its total. */
export interface MajorityOutcome {
  accepted: { total: number; againstProposal: number; rows: MajorityRow[] };
  left: { reason: LeftReason; total: number; ids: string[] }[];
}

/** The rulings that one "Accept the majority" made. */
export interface MajorityBatch {
  batch: number;
  name: string;
  createdAt: string;
  total: number;
  /** Those that have not been undone, ruled on again or given a new revision. */
  inForce: number;
}

export interface MajorityUndo {
  undone: number;
  /** Those that were no longer in force, and are as they were. */
  untouched: number;
}

export const bulkRulingCommands = {
  /** Opens that item or, if it needs no reference, the next that does and that nobody else has open. */
  'fastQueue.open': command(REVIEWERS, z.object({ id: z.string().nullable() }))
    .remote()
    .returns<FastQueueView>(),
  /** Accepts the item as its labels agree, with this reference, and opens the next. */
  'fastQueue.keep': command(REVIEWERS, keepInputSchema)
    .remote()
    .returns<{ undo: UndoInput; next: FastQueueView }>(),
  /** The clip of the item after this one, unless it gives this one away. */
  'fastQueue.preload': command(REVIEWERS, z.object({ after: z.string() }))
    .remote()
    .returns<Clip | null>(),

  /** Tells how the labels fell, so the caller can no longer label those items. */
  'majority.preview': command(REVIEWERS, majoritySelectionSchema)
    .remote()
    .returns<MajorityOutcome & { previewId: string }>(),
  /** Rules as the preview said, except on items that have changed since. */
  'majority.accept': command(REVIEWERS, z.object({ previewId: z.string(), reason: textSchema }))
    .remote()
    .returns<MajorityOutcome & { batch: number | null }>(),
  /** Those with a ruling in force, the latest first. */
  'majority.batches': command(REVIEWERS, z.void()).remote().returns<MajorityBatch[]>(),
  'majority.undo': command(REVIEWERS, z.object({ batch: z.int() }))
    .remote()
    .returns<MajorityUndo>(),
};
