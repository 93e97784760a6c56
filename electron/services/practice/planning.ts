// The lead's side of the practice round.
import { listPeople } from '../../../db/people.ts';
import { candidateIds, idsGivenAwayBy, insertPracticeItem, setAsideIds } from '../../../db/practice.ts';
import { getSource } from '../../../db/sources.ts';
import { isFullMatch, type PracticePlan } from '../../../shared/commands/practice.ts';
import { voteOn } from '../../../shared/consensus.ts';
import type { Item } from '../../../shared/items.ts';
import { Problem } from '../../../shared/problem.ts';
import type { Project } from '../project/project.ts';
import { roundOf, settledAnswerOf } from './practising.ts';

export function planOf(project: Project): PracticePlan {
  const { db } = project;
  const items = setAsideIds(db).map((id) => project.item(id));
  const annotators = listPeople(db).filter(({ roles }) => roles.includes('annotator'));
  return {
    items: items.map((item) => ({
      id: item.id,
      kind: item.task.kind,
      videoName: getSource(db, item.sourceKey).name,
      validated: item.state === 'validated',
      spoils: idsGivenAwayBy(db, item),
    })),
    candidates: candidateIds(db),
    people: annotators.map(({ id, name }) => {
      const { waiting, answered } = roundOf(project, id);
      return { name, waiting, answered: answered.length, matched: answered.filter(isFullMatch).length };
    }),
  };
}

export function setAside(project: Project, id: string): void {
  const { db } = project;
  db.write(() => {
    const item = project.item(id);
    if (item.withdrawn) throw new Problem('edit.withdrawn', { id });
    if (item.state !== 'validated') throw new Problem('practice.notValidated', { id });
    const others = idsGivenAwayBy(db, item);
    if (others.length > 0) throw new Problem('practice.wouldSpoil', { id, others: others.join(', ') });
    insertPracticeItem(db, item);
  });
}

/** Adds, one at a time, an item of whichever of yes, no and who the round has fewest of. */
export function pickPractice(project: Project, count: number): number {
  const { db } = project;
  const sortOf = (item: Item): string => voteOn('intervene', settledAnswerOf(project, item)) ?? 'who';
  const usable = (ids: string[]): { item: Item; sort: string }[] =>
    ids
      .map((id) => project.item(id))
      .filter((item) => item.state === 'validated' && project.canShow(item))
      .map((item) => ({ item, sort: sortOf(item) }));

  return db.write(() => {
    const round = usable(setAsideIds(db));
    const pools = Map.groupBy(usable(candidateIds(db)), ({ sort }) => sort);
    const held = (sort: string): number => round.filter((entry) => entry.sort === sort).length;
    let picked = 0;
    while (picked < count) {
      const [rarest] = [...pools].filter(([, pool]) => pool.length > 0).sort(([a], [b]) => held(a) - held(b));
      const entry = rarest?.[1].shift();
      if (!entry) break;
      const { recordingKey, offsetMs, pauseMs } = entry.item;
      // Of two items with one pause, the first one's answer would spoil the second.
      if (
        round.some(
          ({ item }) =>
            item.recordingKey === recordingKey && item.offsetMs + item.pauseMs === offsetMs + pauseMs,
        )
      )
        continue;
      insertPracticeItem(db, entry.item);
      round.push(entry);
      picked++;
    }
    if (picked === 0) throw new Problem('practice.nothingToPick');
    return picked;
  });
}
