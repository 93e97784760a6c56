// The annotator's side of the practice round. A settled answer is given only in return for their own.
import { recordDisclosure, recordExposure } from '../../../db/blindness.ts';
import { insertPracticeAnswer, practiceAnswersOf, waitingIds } from '../../../db/practice.ts';
import { castOf } from '../../../db/cast.ts';
import type { Feedback, PracticeRound } from '../../../shared/commands/practice.ts';
import { CLOSED_QUESTIONS, choiceOn } from '../../../shared/consensus.ts';
import { blindItem, type BlindItem, type Item } from '../../../shared/items.ts';
import type { Judgement, Outcome } from '../../../shared/labels.ts';
import { Problem } from '../../../shared/problem.ts';
import { portrayedItem } from '../cast/portraits.ts';
import { fittedTo, standingOfItem } from '../labelling/records.ts';
import type { Project } from '../project/project.ts';

export function settledAnswerOf(project: Project, item: Item): Outcome {
  const { outcome } = standingOfItem(project, item);
  if (!outcome) throw new Problem('practice.notValidated', { id: item.id });
  return outcome;
}

function feedbackOn(project: Project, item: Item, given: Judgement): Feedback {
  const settled = settledAnswerOf(project, item);
  const marks = CLOSED_QUESTIONS.filter((question) => choiceOn(question, settled) !== null).map(
    (question) => ({
      question,
      matched: choiceOn(question, given) === choiceOn(question, settled),
    }),
  );
  return { item: blindItem(item, castOf(project.db, item)), given, settled, marks };
}

function waitingItems(project: Project, personId: string): Item[] {
  return waitingIds(project.db, personId)
    .map((id) => project.item(id))
    .filter((item) => project.canShow(item));
}

/** Portraits count as seen, so they come only when the next item is about to be shown. */
export function roundOf(project: Project, personId: string, showing = false): PracticeRound {
  const { db } = project;
  const shown = (item: Item): BlindItem =>
    showing ? portrayedItem(db, personId, item) : blindItem(item, castOf(db, item));
  return db.write(() => {
    const waiting = waitingItems(project, personId);
    const [next] = waiting;
    return {
      next: next ? shown(next) : null,
      waiting: waiting.length,
      answered: practiceAnswersOf(db, personId).map(({ id, judgement }) =>
        feedbackOn(project, project.item(id), judgement),
      ),
    };
  });
}

/** Any other id gets the same refusal, whether or not there is such an item. */
export function nextPracticeItem(project: Project, personId: string, id: string): Item {
  const [next] = waitingItems(project, personId);
  if (next?.id !== id) throw new Problem('practice.notOffered', { id });
  return next;
}

export function answerPractice(
  project: Project,
  personId: string,
  { id, revision, judgement }: { id: string; revision: number; judgement: Judgement },
): Feedback {
  const { db } = project;
  return db.write(() => {
    const item = nextPracticeItem(project, personId, id);
    if (item.revision !== revision) throw new Problem('label.outdated', { id });
    const given = fittedTo(project, item, judgement);
    insertPracticeAnswer(db, personId, item, given);
    recordDisclosure(db, personId, item);
    // Reaching past the pause also rules out an item that ends at the same moment.
    recordExposure(db, personId, item.sourceKey, { startMs: item.startMs, endMs: item.pauseMs + 1 });
    return feedbackOn(project, item, given);
  });
}
