// Cross-validates rules that predict the answer from one feature. It works on counts, so items are read only once.
import { sum } from '../statistics/descriptive.ts';

const FOLDS = 5;
const SEED = 0x811c9dc5;

/** An item's fold follows from its id, so that other items and their order do not change it. */
export function foldOf(id: string): number {
  let hash = SEED;
  for (const letter of id) {
    hash = Math.imul(hash ^ (letter.codePointAt(0) ?? 0), 0x5bd1e995);
    hash ^= hash >>> 15;
  }
  return (hash >>> 0) % FOLDS;
}

/** An item reduced to its fold and its answer. Answers are numbered from 0. */
export interface Example {
  fold: number;
  answer: number;
}

/** How many items have each answer. */
type Counts = number[];

/** Takes the counts of each group and of all items. Returns each group's answer, then that of all other items. */
export type Learner = (groups: Counts[], all: Counts) => number[];

const commonest = (counts: Counts): number => counts.indexOf(Math.max(...counts));
const minus = (all: Counts, part: Counts): Counts => all.map((count, index) => count - (part[index] ?? 0));

/** Predicts each group's commonest answer. A tie goes to the commonest answer overall. */
export const byGroup: Learner = (groups, all) => {
  const usual = commonest(all);
  return [...groups, groups.reduce(minus, all)].map((counts) =>
    counts[usual] === Math.max(...counts) ? usual : commonest(counts),
  );
};

/** Splits the ordered groups at the best threshold, and predicts one answer on each side. */
export const byThreshold: Learner = (groups, all) => {
  let best = { hits: 0, last: -1, low: 0, high: commonest(all) };
  let above = all;
  for (const [last, counts] of groups.entries()) {
    above = minus(above, counts);
    const below = minus(all, above);
    const hits = Math.max(...below) + Math.max(...above);
    if (hits > best.hits) best = { hits, last, low: commonest(below), high: commonest(above) };
  }
  return [...groups.map((_, index) => (index <= best.last ? best.low : best.high)), best.high];
};

function countAnswers(examples: Example[], answers: number, withoutFold = -1): Counts {
  const counts = Array<number>(answers).fill(0);
  for (const { fold, answer } of examples)
    if (fold !== withoutFold) counts[answer] = (counts[answer] ?? 0) + 1;
  return counts;
}

export class CrossValidation {
  readonly counts: Counts;
  readonly #training: Counts[];

  constructor(examples: Example[], answers: number) {
    this.counts = countAnswers(examples, answers);
    this.#training = Array.from({ length: FOLDS }, (_, fold) => countAnswers(examples, answers, fold));
  }

  #countsOf(groups: Example[][], withoutFold?: number): Counts[] {
    return groups.map((group) => countAnswers(group, this.counts.length, withoutFold));
  }

  /** How many items are answered rightly by a rule that was learned without their fold. */
  hits(learn: Learner, groups: Example[][]): number {
    const whole = this.#countsOf(groups);
    const hitsByFold = this.#training.map((all, fold) => {
      const training = this.#countsOf(groups, fold);
      const tested = whole.map((counts, index) => minus(counts, training[index] ?? []));
      tested.push(tested.reduce(minus, minus(this.counts, all)));
      return sum(learn(training, all).map((answer, index) => tested[index]?.[answer] ?? 0));
    });
    return sum(hitsByFold);
  }

  /** The rule learned from all the items, with no fold held out. */
  rule(learn: Learner, groups: Example[][]): number[] {
    return learn(this.#countsOf(groups), this.counts);
  }
}
