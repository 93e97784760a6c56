import { message } from '../problem.ts';
import { laterLineIn } from '../transcripts/quotations.ts';
import type { AuditedItem, Fault } from './fault.ts';

/** Authoring refuses these, but an item may be imported, or be older than its transcript. */
export function laterLine({ item, transcript, cast }: AuditedItem): Fault[] {
  const { id, task, context, pauseMs } = item;
  if (transcript.length === 0) return [];
  const isWho = task.kind === 'who';
  const later = laterLineIn(isWho ? [task.question, ...task.options] : [context], transcript, pauseMs, cast);
  if (!later) return [];
  const said = message(isWho ? 'author.quotesLater' : 'author.contextQuotesLater', { line: later.line });
  return [{ rule: 'later-line', severity: 'error', items: [id], message: said, tellsUntilMs: later.endMs }];
}
