// Assignment for the command line, which knows people by name.
import { listPeople } from '../../../db/people.ts';
import { readSettings } from '../../../db/settings.ts';
import { usualAnnotators, type AssignmentPlan } from '../../../shared/assignment.ts';
import { personNameSchema } from '../../../shared/people.ts';
import { Problem } from '../../../shared/problem.ts';
import { findPersonNamed, personNamed, savePerson } from '../project/people.ts';
import type { Project } from '../project/project.ts';
import { assign, reassign } from './assign.ts';

export interface NamedRequest {
  annotators?: string[];
  batch?: number;
  /** Whose work to pass on; without it, open items are assigned. */
  from?: string;
}

/** A new name is added as an annotator, and listed in `added`. */
export function assignByName(project: Project, request: NamedRequest): AssignmentPlan & { added: string[] } {
  const { db } = project;
  const added: string[] = [];
  function idOf(typed: string): string {
    const { data: name } = personNameSchema.safeParse(typed);
    if (!name) throw new Problem('assignment.badName', { name: typed });
    const known = findPersonNamed(project, name);
    if (!known) added.push(name);
    return (known ?? savePerson(project, { name, roles: ['annotator'] })).id;
  }
  return db.write(() => {
    const from = request.from === undefined ? null : personNamed(project, request.from).id;
    const annotators =
      request.annotators?.map(idOf) ??
      usualAnnotators(listPeople(db), readSettings(db).labelsNeeded).map(({ id }) => id);
    const choice = { annotators, preview: false };
    const plan = from
      ? reassign(project, { ...choice, from })
      : assign(project, { ...choice, batch: request.batch ?? null });
    return { ...plan, added };
  });
}
