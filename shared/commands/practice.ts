import { z } from 'zod';
import type { ClosedQuestion } from '../consensus.ts';
import type { BlindItem, ItemKind } from '../items.ts';
import { judgementSchema, type Judgement, type SettledAnswer } from '../labels.ts';
import { ANNOTATOR, command, LEAD } from './define.ts';
import { itemRefSchema, type Clip } from './items.ts';

export const MAX_PICKED = 50;

export interface Feedback {
  item: BlindItem;
  given: Judgement;
  settled: SettledAnswer;
  /** The item's closed questions. A continuation is wording, and is not marked. */
  marks: { question: ClosedQuestion; matched: boolean }[];
}

export function isFullMatch({ marks }: Feedback): boolean {
  return marks.every(({ matched }) => matched);
}

export interface PracticeRound {
  next: BlindItem | null;
  waiting: number;
  answered: Feedback[];
}

/** It holds no answer, so a lead who also annotates learns nothing from it. */
export interface PracticePlan {
  items: { id: string; kind: ItemKind; videoName: string; validated: boolean; spoils: string[] }[];
  /** The ids that can be set aside. */
  candidates: string[];
  people: { name: string; waiting: number; answered: number; matched: number }[];
}

export const practiceCommands = {
  'practice.plan': command(LEAD, z.void()).returns<PracticePlan>(),
  'practice.setAside': command(LEAD, itemRefSchema).returns<void>(),
  /** Sets aside up to `count` more, as a mix of yes, no and who items. Returns how many it found. */
  'practice.pick': command(LEAD, z.object({ count: z.int().min(1).max(MAX_PICKED) })).returns<number>(),
  'practice.remove': command(LEAD, itemRefSchema).returns<void>(),

  'practice.round': command(ANNOTATOR, z.object({ showing: z.boolean() }).optional())
    .remote()
    .returns<PracticeRound>(),
  /** Only for the caller's next practice item, as is `practice.answer`. */
  'practice.clip': command(ANNOTATOR, itemRefSchema).remote().returns<Clip>(),
  'practice.answer': command(
    ANNOTATOR,
    itemRefSchema.extend({ revision: z.int(), judgement: judgementSchema }),
  )
    .remote()
    .returns<Feedback>(),
};
