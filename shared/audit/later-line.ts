import { message } from '../problem.ts';
import { laterLineIn } from '../transcripts/quotations.ts';
import type { AuditedItem, Fault } from './fault.ts';

/** Authoring refuses these, but an item may be imported, or be older than its transcript. */
export function laterLine({ item: { id, task, pauseMs }, transcript }: AuditedItem): Fault[] {
  const line = task.kind === 'who' && laterLineIn([task.question, ...task.options], transcript, pauseMs);
  if (!line) return [];
  return [
    { rule: 'later-line', severity: 'error', items: [id], message: message('author.quotesLater', { line }) },
  ];
}
