import { valueAt } from '../benchmark/fields.ts';
import { descriptionKey } from '../items.ts';
import type { ImportedItem } from './item-row.ts';
import { straightened } from './words.ts';

/** What a row says about its item, the same for every spelling of it. Metadata is free text, and no part of it. */
export function meaningOf({ startMs, pauseMs, task, video, cast = [], importedRow }: ImportedItem): string {
  const said =
    task.kind === 'turn'
      ? [descriptionKey(task.target), task.proposal?.intervene, task.proposal?.reference]
      : [task.intervalStartMs, task.question, task.options, task.proposal?.answer];
  // Leading zeros are ignored, since a spreadsheet drops them from a video that is named by a number.
  const name = video.replaceAll('\\', '/').replace(/^0+/, '');
  const context = valueAt(importedRow, 'context');
  const parts = [name, startMs, pauseMs, cast.map(descriptionKey), context, ...said];
  return JSON.stringify(parts, (_, part) => (typeof part === 'string' ? straightened(part) : part));
}
