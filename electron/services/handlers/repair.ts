import { countStranded } from '../../../db/stranding.ts';
import type { repairCommands } from '../../../shared/commands/repair.ts';
import { repairStranded, surveyStranded, undoRepair } from '../repair/ways-on.ts';
import { runSteps } from '../work/steps.ts';
import type { Handlers } from './context.ts';
import { withWholeList } from './kept-lists.ts';

export const repairHandlers: Handlers<typeof repairCommands> = {
  'repair.count': (_, { project }) => countStranded(project.db),
  'repair.survey': ({ match }, context) => surveyStranded(context.project, withWholeList(context, match)),
  'repair.apply'({ match, way }, context) {
    const { project, actor, job } = context;
    const whole = withWholeList(context, match);
    return project.writeInSteps((writing) => runSteps(repairStranded(writing, actor, whole, way), job));
  },
  'repair.undo': (done, { project, actor, job }) =>
    project.writeInSteps((writing) => runSteps(undoRepair(writing, actor, done), job)),
};
