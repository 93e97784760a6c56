// Agreement among raters. A unit holds the values given to one thing; a missing value is simply left out.
import { mean, sum } from './descriptive.ts';
import { undefinedFor, type Estimate, type ConfidenceInterval } from './estimate.ts';
import { bootstrapOfTotals, type GiveWay } from './intervals.ts';

type Value = string | number;
type Level = 'nominal' | 'interval';

const DISTANCES: Record<Level, (one: Value, other: Value) => number> = {
  nominal: (one, other) => Number(one !== other),
  interval: (one, other) => (Number(one) - Number(other)) ** 2,
};

/** Every unordered pair of the members. */
export function pairsOf<Member>(members: Member[]): [Member, Member][] {
  return members.flatMap((one, index) =>
    members.slice(index + 1).map((other): [Member, Member] => [one, other]),
  );
}

const pairable = (units: Value[][]): Value[][] => units.filter((unit) => unit.length > 1);
const countOf = (values: Value[], wanted: Value): number => values.filter((value) => value === wanted).length;
const shareAlike = (pairs: [Value, Value][]): number =>
  mean(pairs.map(([one, other]) => Number(one === other)));
const meanShareAlike = (units: Value[][]): number => mean(units.map((unit) => shareAlike(pairsOf(unit))));

function coefficient(units: Value[][], compute: () => number): Estimate {
  if (units.length === 0) return undefinedFor('noSharedItems');
  return new Set(units.flat()).size === 1 ? undefinedFor('oneCategory') : { value: compute() };
}

/** Chance agreement is that of one value drawn from each side. */
function kappa(observed: number, ones: Value[], others: Value[]): number {
  const alike = sum([...new Set(ones)].map((value) => countOf(ones, value) * countOf(others, value)));
  const chance = alike / (ones.length * others.length);
  return (observed - chance) / (1 - chance);
}

/** The share of a unit's pairs of values that are equal, averaged over the units, in per cent. */
export function percentAgreement(units: Value[][]): Estimate {
  const shared = pairable(units);
  return shared.length === 0 ? undefinedFor('noSharedItems') : { value: 100 * meanShareAlike(shared) };
}

/** Every unit must have the same number of values. */
export function fleissKappa(units: Value[][]): Estimate {
  const shared = pairable(units);
  return coefficient(shared, () => kappa(meanShareAlike(shared), shared.flat(), shared.flat()));
}

export function cohenKappa(pairs: [Value, Value][]): Estimate {
  return coefficient(pairs, () =>
    kappa(
      shareAlike(pairs),
      pairs.map(([one]) => one),
      pairs.map(([, other]) => other),
    ),
  );
}

/** Alpha as a function of sums over the units: their disagreement, then each category's count. */
function alphaTerms(
  units: Value[][],
  level: Level,
): { terms: number[][]; alphaOf: (totals: number[]) => number } {
  const distance = DISTANCES[level];
  const categories = [...new Set(units.flat())];
  const disagreement = (unit: Value[]): number =>
    sum(pairsOf(unit).map((pair) => distance(...pair))) / (unit.length - 1);
  const categoryPairs = pairsOf([...categories.entries()]);
  return {
    terms: [
      units.map(disagreement),
      ...categories.map((category) => units.map((unit) => countOf(unit, category))),
    ],
    alphaOf([observed = NaN, ...counts]) {
      const expected = categoryPairs.map(
        ([[i, one], [j, other]]) => (counts[i] ?? 0) * (counts[j] ?? 0) * distance(one, other),
      );
      return 1 - ((sum(counts) - 1) * observed) / sum(expected);
    },
  };
}

export function krippendorffAlpha(units: Value[][], level: Level = 'nominal'): Estimate {
  const shared = pairable(units);
  const { terms, alphaOf } = alphaTerms(shared, level);
  return coefficient(shared, () => alphaOf(terms.map(sum)));
}

/** A percentile bootstrap over the units. Resamples with one category have no alpha, and are passed over. */
export async function alphaInterval(
  units: Value[][],
  giveWay: GiveWay,
): Promise<Estimate<ConfidenceInterval>> {
  const { reason } = krippendorffAlpha(units);
  if (reason) return undefinedFor(reason);
  await giveWay();
  // Sorted, so that the order of units and raters makes no difference.
  const shared = pairable(units)
    .map((unit) => unit.toSorted())
    .map((unit) => ({ unit, text: String(unit) }))
    .sort((one, other) => Number(one.text > other.text) - Number(one.text < other.text))
    .map(({ unit }) => unit);
  if (shared.length === 1) return undefinedFor('oneItem');
  await giveWay();
  const { terms, alphaOf } = alphaTerms(shared, 'nominal');
  return bootstrapOfTotals(terms, alphaOf, giveWay);
}
