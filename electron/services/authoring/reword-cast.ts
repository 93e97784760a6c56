import { wholeCast } from '../../../db/cast.ts';
import { itemsOfSource } from '../../../db/items.ts';
import { redescribed, redescribedContext } from '../../../shared/authoring/named-people.ts';
import type { MemberChange } from '../../../shared/commands/cast.ts';
import type { Item } from '../../../shared/items.ts';
import { saveMember } from '../cast/members.ts';
import type { Project } from '../project/project.ts';
import { editEach } from './edit.ts';

/** Saves a member, and carries a new description into the items that use the old one. They keep their labels. */
export function saveAndReword(project: Project, personId: string, change: MemberChange): string {
  const { db } = project;
  return db.write(() => {
    const cast = wholeCast(db, change.key);
    const id = saveMember(db, change);
    const [was, now] = [cast.find((member) => member.id === id)?.description, change.description];
    if (was === undefined || now === undefined || was === now) return id;

    const others = cast.filter((member) => member.id !== id).map(({ description }) => description);
    const reword = (text: string): string => redescribed(text, was, now, others);
    const reworded = ({ task, context }: Item): Partial<Item> =>
      task.kind === 'who'
        ? { task: { ...task, question: reword(task.question), options: task.options.map(reword) } }
        : { context: redescribedContext(context, was, now, others) };
    editEach(project, personId, new Map(itemsOfSource(db, change.key).map((item) => [item, reworded(item)])));
    return id;
  });
}
