import { formsOf } from '../../../db/forms.ts';
import { isRevisionInUse, unusedRevision } from '../../../db/revisions.ts';
import { moveRevision, sendBacksOfItem } from '../../../db/send-backs.ts';
import { asksTheSame } from '../../../shared/authoring/forms.ts';
import type { Item } from '../../../shared/items.ts';
import type { Grounds, ReasonTag } from '../../../shared/labels.ts';
import type { Person } from '../../../shared/people.ts';
import { Problem } from '../../../shared/problem.ts';
import type { Project } from '../project/project.ts';
import { refreshState } from './records.ts';

function move(project: Project, person: Person, item: Item, toRevision: number, grounds: Grounds): Item {
  moveRevision(project.db, item, {
    ...grounds,
    fromRevision: item.revision,
    toRevision,
    personId: person.id,
    createdAt: new Date().toISOString(),
  });
  refreshState(project, project.item(item.id));
  return project.item(item.id);
}

/** Starts a new revision, and returns the item at it. Older labels and decisions are kept but stop counting. */
export function sendBack(
  project: Project,
  person: Person,
  { id }: Item,
  reason: string,
  tags: ReasonTag[] = [],
): Item {
  return project.db.write(() => {
    const item = project.item(id);
    return move(project, person, item, unusedRevision(project.db, item), {
      reason,
      tags: [...new Set(tags)],
    });
  });
}

/** Returns to the revision that the item was sent back from, unless it has been labelled or packed since. */
export function undoSendBack(project: Project, person: Person, item: Item): Item {
  const { db } = project;
  return db.write(() => {
    const sent = sendBacksOfItem(db, item.key).find(
      ({ fromRevision, toRevision }) => toRevision === item.revision && fromRevision < toRevision,
    );
    if (!sent) throw new Problem('decision.nothingToUndo', { id: item.id });
    if (isRevisionInUse(db, item)) throw new Problem('sendBack.relabelled', { id: item.id });
    const earlier = formsOf(db, item, sent.fromRevision).at(-1);
    if (earlier && !asksTheSame(earlier, item)) throw new Problem('sendBack.edited', { id: item.id });
    return move(project, person, item, sent.fromRevision, { reason: '', tags: [] });
  });
}
