// Making someone an item's target lists them in the cast from its pause. Undo has to move that time back.
import { updateCastMember, wholeCast } from '../../../db/cast.ts';
import type { Database } from '../../../db/connection.ts';
import type { TargetWas } from '../../../db/edits.ts';
import type { Item, ListedMember } from '../../../shared/items.ts';

function targetOf(db: Database, sourceKey: number, task: Item['task']): ListedMember | undefined {
  return task.kind === 'turn' ? wholeCast(db, sourceKey).find(({ id }) => id === task.target) : undefined;
}

export function targetKnownFrom(db: Database, sourceKey: number, task: Item['task']): TargetWas {
  return targetOf(db, sourceKey, task)?.knownFromMs ?? null;
}

/** Restores the time from which the target was listed, unless it has been changed again since the edit. */
export function relistTarget(db: Database, { sourceKey, task, pauseMs }: Item, was: TargetWas): void {
  if (was === null || was <= pauseMs) return;
  const member = targetOf(db, sourceKey, task);
  if (member?.knownFromMs === pauseMs) updateCastMember(db, sourceKey, { ...member, knownFromMs: was });
}
