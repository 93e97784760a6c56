import { isAcceptedOnFewer } from '../consensus.ts';
import { itemKindSchema } from '../items.ts';
import { message } from '../problem.ts';
import { laterLineIn } from '../transcripts/quotations.ts';
import { duplicateItems, duplicateOptions } from './duplicates.ts';
import { imbalance } from './imbalance.ts';
import { referenceOnNo, targetMismatch, timeMismatch } from './imported-rows.ts';
import { mediaMissing, noAudio, pauseOutOfRange } from './media.ts';
import { referenceLeak, referenceMissing } from './references.ts';
import type { AuditedItem, RuleFinding, ItemFacts } from './rule-finding.ts';
import { shortcuts } from './shortcut.ts';

/** Authoring refuses these, but an item may be imported, or be older than its transcript. */
function laterLine({ item, transcript, cast }: AuditedItem): RuleFinding[] {
  const { id, task, context, pauseMs } = item;
  if (transcript.length === 0) return [];
  const isWho = task.kind === 'who';
  const later = laterLineIn(isWho ? [task.question, ...task.options] : [context], transcript, pauseMs, cast);
  if (!later) return [];
  const said = message(isWho ? 'author.quotesLater' : 'author.contextQuotesLater', { line: later.line });
  return [{ rule: 'later-line', severity: 'error', items: [id], message: said, tellsUntilMs: later.endMs }];
}

/** A release reports informed labels, and items accepted on fewer labels, even if these findings are waived. */
function informedLabels({ item, consensus: { labels } }: AuditedItem): RuleFinding[] {
  const informed = labels.filter((label) => label.informed).length;
  if (informed === 0) return [];
  const said = message('audit.informedLabels', { informed, labels: labels.length });
  return [{ rule: 'informed-labels', severity: 'warning', items: [item.id], message: said }];
}

function fewerLabels({ item, consensus: { labels, decision, outcome } }: AuditedItem): RuleFinding[] {
  if (!outcome || !isAcceptedOnFewer(decision)) return [];
  const said = message('audit.fewerLabels', { labels: labels.length });
  return [{ rule: 'fewer-labels', severity: 'warning', items: [item.id], message: said }];
}

export const ITEM_RULES: ((audited: AuditedItem) => RuleFinding[])[] = [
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
  itemKindSchema.options.map((kind) => (items: ItemFacts[]): RuleFinding[] => {
    const answered = items.filter((item) => item.kind === kind && item.answer !== null);
    return rule(kind, answered);
  }),
);

export const DATASET_RULES: ((items: ItemFacts[]) => RuleFinding[])[] = [
  duplicateItems,
  mediaMissing,
  noAudio,
  ...ANSWER_RULES,
];
