// Telling the lead which items are stranded, or would be by an act, and why.
import type { Database } from '../../../db/connection.ts';
import { barriersTo, strandedIds } from '../../../db/stranding.ts';
import { firstFew, message, Problem, type Message } from '../../../shared/problem.ts';

const MAX_CAUSES = 12;

export function explainStranding(
  db: Database,
  ids: string[],
  code: 'repair.stranded' | 'repair.wouldStrand',
): Message | null {
  if (ids.length === 0) return null;
  const causes = barriersTo(db, ids)
    .slice(0, MAX_CAUSES)
    .map(({ name, cause, items }) => {
      const said = message(`repair.${cause}`, { name });
      return items === ids.length ? said : message(`repair.${cause}OfSome`, { name, items });
    });
  const named = firstFew(ids);
  return message(
    code,
    { items: ids.length, named },
    causes.length > 0 ? causes : [message('repair.teamTooSmall')],
  );
}

/**
 * Call it before an act, in its transaction. It returns what lists the items that have been stranded since.
 * `recordingKeys` is asked each time, as an import can join recordings.
 */
export function watchStranding(db: Database, recordingKeys: () => number[]): () => string[] {
  const before = new Set(strandedIds(db, recordingKeys()));
  return () => strandedIds(db, recordingKeys()).filter((id) => !before.has(id));
}

/** Takes back the transaction that it is called in, so that the window can ask first. */
export function refuseStranding(db: Database, ids: string[]): void {
  const warning = explainStranding(db, ids, 'repair.wouldStrand');
  if (warning) throw new Problem(warning.code, warning.params, warning.details);
}
