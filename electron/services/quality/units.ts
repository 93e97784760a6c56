// What agreement is computed from: for each question, the items on which at least two people answered it blind.
import { CLOSED_QUESTIONS, voteOn, type ClosedQuestion } from '../../../shared/consensus.ts';
import type { Judgement } from '../../../shared/labels.ts';
import type { LabelledItem, ListedItem } from './labelled-items.ts';

type Voted = Pick<LabelledItem, 'item' | 'cast' | 'labels'>;

interface Ballot {
  /** By person id. */
  votes: Map<string, string>;
  values: string[];
}

export interface Unit extends ListedItem {
  ballot: Ballot;
}

/** Casts differ from source to source, so a speaker is compared by place: the target, or the nth of the rest. */
function categoryOf(
  question: ClosedQuestion,
  said: Judgement,
  { item: { task }, cast }: Voted,
): string | null {
  if (question !== 'speaker' || task.kind !== 'turn' || said.kind !== 'turn' || said.speaker?.kind !== 'cast')
    return voteOn(question, said);
  const { id } = said.speaker;
  if (id === task.target) return 'target';
  return `cast:${cast.filter((member) => member.id !== task.target).findIndex((member) => member.id === id) + 1}`;
}

/** Numbers the people outside the cast by how many described them: `other` for the commonest, then the rest. */
function numberOthers(votes: [personId: string, category: string][]): void {
  const others = votes.filter(([, category]) => category.startsWith('other:'));
  if (others.length === 0) return;
  const groups = [...Map.groupBy(others, ([, category]) => category)];
  groups.sort(([one, ones], [other, rest]) => rest.length - ones.length || (one < other ? -1 : 1));
  for (const [place, [, same]] of groups.entries())
    for (const vote of same) vote[1] = place === 0 ? 'other' : `other:${place + 1}`;
}

export class Units {
  readonly #units = new Map<ClosedQuestion, Unit[]>(CLOSED_QUESTIONS.map((question) => [question, []]));
  /** Items with the same votes share one ballot, to save memory. */
  readonly #ballots = new Map<string, Ballot>();

  #ballotOf(votes: [personId: string, category: string][]): Ballot {
    const key = JSON.stringify(votes);
    const ballot = this.#ballots.get(key) ?? {
      votes: new Map(votes),
      values: votes.map(([, value]) => value),
    };
    this.#ballots.set(key, ballot);
    return ballot;
  }

  add(entry: Voted, withheld = false): void {
    for (const [question, units] of this.#units) {
      const votes: [string, string][] = [];
      for (const { personId, judgement, informed } of entry.labels) {
        const category = informed ? null : categoryOf(question, judgement, entry);
        if (category !== null) votes.push([personId, category]);
      }
      if (question === 'speaker') numberOthers(votes);
      if (votes.length > 1) units.push({ id: entry.item.id, withheld, ballot: this.#ballotOf(votes) });
    }
  }

  on(question: ClosedQuestion): Unit[] {
    return this.#units.get(question) ?? [];
  }
}
