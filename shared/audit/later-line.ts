import { message } from '../problem.ts';
import { laterLineIn } from '../transcripts/quotations.ts';
import type { AuditedItem, Fault } from './fault.ts';

/** Authoring refuses these, but an item may be imported, or be older than its transcript. */
export function laterLine({ item: { id, task, context, pauseMs }, transcript }: AuditedItem): Fault[] {
  if (transcript.length === 0) return [];
  const isWho = task.kind === 'who';
  const line = laterLineIn(isWho ? [task.question, ...task.options] : [context], transcript, pauseMs);
  if (line === undefined) return [];
  const said = message(isWho ? 'author.quotesLater' : 'author.contextQuotesLater', { line });
  return [{ rule: 'later-line', severity: 'error', items: [id], message: said }];
}
