import { LETTERS, type ItemKind } from '../items.ts';
import { message } from '../problem.ts';
import { binomialTail } from '../statistics/binomial.ts';
import { percentOf, roughShare, type Answer, type RuleFinding, type ItemFacts } from './rule-finding.ts';

export const ANSWERS: Record<ItemKind, readonly Answer[]> = { turn: ['yes', 'no'], who: LETTERS };
/** The chance of a false alarm that each rule about the whole dataset allows itself, for each kind of item. */
export const FALSE_ALARMS = 0.01;
/** How far an answer's share must be from an even one. */
const LEAST_SKEW = 0.1;

export function imbalance(kind: ItemKind, answered: ItemFacts[]): RuleFinding[] {
  const total = answered.length;
  const tallies = ANSWERS[kind].map((answer) => ({
    answer,
    count: answered.filter((facts) => facts.answer === answer).length,
  }));
  const even = 1 / tallies.length;
  const isSkewed = tallies.some(({ count }) => {
    const tail = Math.min(binomialTail(count, total, even), binomialTail(total - count, total, 1 - even));
    // For turn items, too many yes is the same test as too few no.
    const tests = kind === 'turn' ? 2 : 2 * tallies.length;
    return Math.abs(count - total * even) >= total * LEAST_SKEW && tail * tests < FALSE_ALARMS;
  });
  if (!isSkewed) return [];
  const said = message(`audit.imbalance.${kind}`, {
    ...Object.fromEntries(tallies.map(({ answer, count }) => [answer, count])),
    total,
    percent: percentOf(Math.max(...tallies.map(({ count }) => count)), total),
  });
  const identity = [kind, tallies.map(({ count }) => roughShare(count, total))];
  return [{ rule: 'imbalance', severity: 'warning', items: [], message: said, identity }];
}
