import { z } from 'zod';
import { textSchema } from '../labels.ts';
import { personNameSchema } from '../people.ts';
import type { Message } from '../problem.ts';
import { command, LEAD, REVIEWERS } from './define.ts';
import { itemMatchSchema } from './items.ts';

/** With it, an act that would strand items fails with `repair.wouldStrand`, so that the window can ask first. */
export const strandingGuard = { unlessStranding: z.boolean().optional() };

export const waySchema = z.discriminatedUnion('kind', [
  /** A new name is added. They are assigned the items that they can label blind. */
  z.object({ kind: z.literal('person'), name: personNameSchema }),
  z.object({ kind: z.literal('informed') }),
  /** Accepts each item whose labels agree and that needs no reference. */
  z.object({ kind: z.literal('rule'), reason: textSchema.min(1) }),
  z.object({ kind: z.literal('exclude'), reason: textSchema }),
]);
export type WayOn = z.infer<typeof waySchema>;

const repairUndoSchema = z.object({
  permits: z.array(z.string()),
  rulings: z.array(z.object({ id: z.string(), revision: z.int(), replaces: z.string().nullable() })),
});
export type RepairUndo = z.infer<typeof repairUndoSchema>;

export interface StrandedSurvey {
  items: number;
  /** Those that have a label, and so can be ruled on. */
  withLabels: number;
  /** Who may not label them, and why. Null if none is stranded. */
  causes: Message | null;
}

export interface Repair {
  /** Items that are no longer stranded. */
  repaired: number;
  left: number;
  /** What was done, and what to do about those left. */
  report: Message;
  /** Null if there is nothing to take back here. A person's work is passed on under Team. */
  undo: RepairUndo | null;
}

const matchSchema = z.object({ match: itemMatchSchema });

export const repairCommands = {
  'repair.count': command(REVIEWERS, z.void()).remote().returns<number>(),
  /** These two act on the stranded ones among the items that match. */
  'repair.survey': command(LEAD, matchSchema).returns<StrandedSurvey>(),
  'repair.apply': command(LEAD, matchSchema.extend({ way: waySchema })).returns<Repair>(),
  /** Informed labels that were given meanwhile stay. */
  'repair.undo': command(LEAD, repairUndoSchema).returns<void>(),
};
