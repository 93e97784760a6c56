import { itemKindSchema } from '../items.ts';
import { fewerLabels, informedLabels } from './bent-rules.ts';
import { duplicateItems, duplicateOptions } from './duplicates.ts';
import type { AuditedItem, Fault, ItemFacts } from './fault.ts';
import { imbalance } from './imbalance.ts';
import { referenceOnNo, targetMismatch, timeMismatch } from './imported-rows.ts';
import { laterLine } from './later-line.ts';
import { mediaMissing, noAudio, pauseOutOfRange } from './media.ts';
import { referenceLeak, referenceMissing } from './references.ts';
import { shortcuts } from './shortcut.ts';

export const ITEM_RULES: ((audited: AuditedItem) => Fault[])[] = [
  referenceOnNo,
  referenceMissing,
  timeMismatch,
  targetMismatch,
  duplicateOptions,
  pauseOutOfRange,
  referenceLeak,
  laterLine,
  informedLabels,
  fewerLabels,
];

const ANSWER_RULES = [imbalance, shortcuts].flatMap((rule) =>
  itemKindSchema.options.map((kind) => (items: ItemFacts[]): Fault[] => {
    const answered = items.filter((item) => item.kind === kind && item.answer !== null);
    return rule(kind, answered);
  }),
);

export const DATASET_RULES: ((items: ItemFacts[]) => Fault[])[] = [
  duplicateItems,
  mediaMissing,
  noAudio,
  ...ANSWER_RULES,
];
