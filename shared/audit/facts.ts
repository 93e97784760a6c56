import { contentOf, questionOf } from './duplicates.ts';
import type { AuditedItem, ItemFacts } from './rule-finding.ts';

/** `digest` must be a hash that is free of collisions in practice. */
export function factsOf(audited: AuditedItem, digest: (text: string) => string): ItemFacts {
  const { item, source, target, answer } = audited;
  const { id, task, startMs, pauseMs, metadata } = item;
  const content = contentOf(audited);
  return {
    id,
    kind: task.kind,
    startMs,
    pauseMs,
    metadata,
    source,
    target,
    answer,
    who:
      task.kind === 'who'
        ? { question: task.question, optionLengths: task.options.map(({ length }) => length) }
        : null,
    questionKey: digest(questionOf(audited)),
    contentKey: content && digest(content),
  };
}
