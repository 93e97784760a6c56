import { listPeople } from '../../../db/people.ts';
import type { ratingCommands, RatingView } from '../../../shared/commands/rating.ts';
import { Problem } from '../../../shared/problem.ts';
import { discloseRunItem } from '../cases/disclose.ts';
import { gatherQueue, ratingOf, type RatingQueue } from '../rating/queue.ts';
import { tryUpdatingRaters } from '../rating/raters.ts';
import { RatingRecorder } from '../rating/record.ts';
import { runFoldersOf } from '../results/project-runs.ts';
import type { Handlers, SignedInContext } from './context.ts';
import { PerSignIn } from './per-sign-in.ts';

const opened = new PerSignIn<RatingQueue & { recorder: RatingRecorder }>('rating.notOpen');

/** The first unrated position from `start` on, going round; -1 if there is none. */
function nextUnrated({ responses }: RatingQueue, start: number): number {
  const unrated = responses.map((response) => ratingOf(response) === null);
  const ahead = unrated.indexOf(true, start);
  return ahead < 0 ? unrated.indexOf(true) : ahead;
}

async function viewAt(position: number, context: SignedInContext): Promise<RatingView> {
  const { responses, leftOut } = opened.get(context);
  const rated = responses.filter((response) => ratingOf(response) !== null).length;
  const progress = { total: responses.length, rated, leftOut };
  const queued = responses[position];
  if (!queued) return { ...progress, current: null };

  const { token, item, text: response } = queued;
  await discloseRunItem({ itemId: item.id, kind: 'turn', item }, context);
  const { context: dialogue = '', target = '', reference = '' } = item.forJudges;
  return {
    ...progress,
    current: { token, position, context: dialogue, target, reference, response, score: ratingOf(queued) },
  };
}

export const ratingHandlers: Handlers<typeof ratingCommands> = {
  async 'rating.open'(_, context) {
    const { project, actor } = context;
    const [folders, people] = [runFoldersOf(project), listPeople(project.db)];
    await tryUpdatingRaters(folders, people);
    const queue = await gatherQueue(folders, actor);
    const { recorder } = opened.keep(context, { ...queue, recorder: new RatingRecorder(actor, people) });
    await recorder.carryOver(queue.responses);
    return viewAt(nextUnrated(queue, 0), context);
  },

  'rating.show'({ position }, context) {
    const queue = opened.get(context);
    const exists = position !== null && position < queue.responses.length;
    return viewAt(exists ? position : nextUnrated(queue, 0), context);
  },

  async 'rating.save'({ token, score }, context) {
    const queue = opened.get(context);
    const position = queue.responses.findIndex((response) => response.token === token);
    const response = queue.responses[position];
    if (!response) throw new Problem('rating.notOpen');
    await queue.recorder.save(response, score);
    return viewAt(nextUnrated(queue, position + 1), context);
  },
};
