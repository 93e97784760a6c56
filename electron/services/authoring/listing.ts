// An item makes its target known from its pause, so undoing it must not leave them listed that early.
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

/** A time that has been changed since stays. */
export function relistTarget(db: Database, { sourceKey, task, pauseMs }: Item, was: TargetWas): void {
  if (was === null || was <= pauseMs) return;
  const member = targetOf(db, sourceKey, task);
  if (member?.knownFromMs === pauseMs) updateCastMember(db, sourceKey, { ...member, knownFromMs: was });
}
