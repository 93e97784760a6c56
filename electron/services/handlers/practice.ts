import { deletePracticeItem } from '../../../db/practice.ts';
import type { practiceCommands } from '../../../shared/commands/practice.ts';
import { pickPractice, planOf, setAside } from '../practice/planning.ts';
import { answerPractice, nextPracticeItem, roundOf } from '../practice/practising.ts';
import { queuedQuietly, queued, type Handlers } from './context.ts';
import { showPrefix } from './labelling.ts';

export const practiceHandlers: Handlers<typeof practiceCommands> = {
  'practice.plan': (_, { project }) => planOf(project),
  'practice.setAside': queued(({ id }, { project }) => setAside(project, id)),
  'practice.pick': queued(({ count }, { project }) => pickPractice(project, count)),
  'practice.remove': queued(({ id }, { project }) => deletePracticeItem(project.db, project.item(id))),

  'practice.round': queuedQuietly((input, { project, actor }) => roundOf(project, actor.id, input?.showing)),
  'practice.clip': ({ id }, context) =>
    showPrefix(nextPracticeItem(context.project, context.actor.id, id), context),
  'practice.answer': queued((input, { project, actor }) => answerPractice(project, actor.id, input)),
};
