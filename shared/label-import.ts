import type { LabelImportResult, LabelRef } from './commands/quality.ts';
import { message, type Message } from './problem.ts';

const MAX_LISTED = 50;

function listed(labels: LabelRef[]): Message[] {
  const more = labels.length - MAX_LISTED;
  return [
    ...labels.slice(0, MAX_LISTED).map((label) => message('labels.label', { ...label })),
    ...(more > 0 ? [message('labels.moreLabels', { more })] : []),
  ];
}

/** The counts, then whatever else the importer should know. */
export function describeLabelImport(result: LabelImportResult): Message[] {
  const { added, replaced, unchanged, ignoredNotes, replacedLabels, superseded, informed } = result;
  const lists = (['newAnnotators', 'ignoredColumns'] as const).filter((list) => result[list].length > 0);
  return [
    message('labels.imported', { added, replaced, unchanged }),
    ...(replaced > 0 ? [message('labels.replaced', {}, listed(replacedLabels))] : []),
    ...(superseded.length > 0 ? [message('labels.superseded', {}, listed(superseded))] : []),
    ...(informed > 0 ? [message('labels.informed', { informed })] : []),
    ...lists.map((list) => message(`labels.${list}`, { names: result[list].join(', ') })),
    ...(ignoredNotes > 0 ? [message('labels.ignoredNotes', { notes: ignoredNotes })] : []),
  ];
}
