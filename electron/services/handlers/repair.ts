import { countStranded } from '../../../db/stranding.ts';
import type { repairCommands } from '../../../shared/commands/repair.ts';
import { carryOutInSteps } from '../work/steps.ts';
import type { Handlers } from './context.ts';
import { withWholeList } from './kept-lists.ts';
import { repairStranded, surveyStranded, undoRepair } from '../repair/ways-on.ts';

export const repairHandlers: Handlers<typeof repairCommands> = {
  'repair.count': (_, { project }) => countStranded(project.db),
  'repair.survey': ({ match }, context) => surveyStranded(context.project, withWholeList(context, match)),
  'repair.apply'({ match, way }, context) {
    const { project, actor, job } = context;
    return carryOutInSteps(
      project,
      false,
      job,
      repairStranded(project, actor, withWholeList(context, match), way),
    );
  },
  'repair.undo': (done, { project, actor, job }) =>
    carryOutInSteps(project, false, job, undoRepair(project, actor, done)),
};
