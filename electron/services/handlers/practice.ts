import { deletePracticeItem } from '../../../db/practice.ts';
import type { practiceCommands } from '../../../shared/commands/practice.ts';
import type { Handlers } from './context.ts';
import { showPrefix } from './labelling.ts';
import { pickPractice, planOf, setAside } from '../practice/planning.ts';
import { answerPractice, nextPracticeItem, roundOf } from '../practice/practising.ts';

export const practiceHandlers: Handlers<typeof practiceCommands> = {
  'practice.plan': (_, { project }) => planOf(project),
  'practice.setAside': ({ id }, { project }) => setAside(project, id),
  'practice.pick': ({ count }, { project }) => pickPractice(project, count),
  'practice.remove': ({ id }, { project }) => deletePracticeItem(project.db, project.item(id)),

  'practice.round': (input, { project, actor }) => roundOf(project, actor.id, input?.showing),
  'practice.clip': ({ id }, context) =>
    showPrefix(nextPracticeItem(context.project, context.actor.id, id), context),
  'practice.answer': (input, { project, actor }) => answerPractice(project, actor.id, input),
};
