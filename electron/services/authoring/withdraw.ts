// Withdrawing deletes nothing: the item keeps its revision and labels, which count again when it is restored.
import { itemsOfSource, matchingItems } from '../../../db/items.ts';
import { getSource } from '../../../db/sources.ts';
import { setRemoved } from '../../../db/withdrawal.ts';
import { formOf } from '../../../shared/authoring/forms.ts';
import type { EditEffect } from '../../../shared/commands/authoring.ts';
import type { ItemMatch } from '../../../shared/commands/items.ts';
import { WITHDRAWN, type Item } from '../../../shared/items.ts';
import type { Project } from '../project/project.ts';
import { stepsOver, type Steps } from '../work/steps.ts';
import { applyChanges } from './changes.ts';

function mark(
  project: Project,
  personId: string,
  items: Item[],
  withdrawn: Item['withdrawn'],
): Steps<EditEffect> {
  return applyChanges(
    project,
    { kind: withdrawn ? 'withdraw' : 'restore', personId, undoes: null },
    items.map((item) => ({ item, form: { ...formOf(item), withdrawn } })),
  );
}

export function* withdrawItems(project: Project, personId: string, match: ItemMatch): Steps<EditEffect> {
  return yield* mark(
    project,
    personId,
    matchingItems(project.db, { ...match, withdrawn: false }),
    WITHDRAWN.alone,
  );
}

export function* restoreItems(project: Project, personId: string, match: ItemMatch): Steps<EditEffect> {
  return yield* mark(
    project,
    personId,
    matchingItems(project.db, { ...match, withdrawn: true }),
    WITHDRAWN.no,
  );
}

/** Restoring a source does not restore the items that were withdrawn before it was removed. */
export function* setSourcesRemoved(
  project: Project,
  personId: string,
  keys: number[],
  removed: boolean,
): Steps<EditEffect> {
  const { db } = project;
  const [from, to] = removed ? [WITHDRAWN.no, WITHDRAWN.withSource] : [WITHDRAWN.withSource, WITHDRAWN.no];
  const items: Item[][] = [];
  yield* stepsOver([...new Set(keys)], 'checking', (key) => {
    items.push(itemsOfSource(db, getSource(db, key).key).filter(({ withdrawn }) => withdrawn === from));
    setRemoved(db, key, removed);
  });
  return yield* mark(project, personId, items.flat(), to);
}
