import { mean, sum } from './descriptive.ts';
import { undefinedFor, type Estimate } from './estimate.ts';

export interface Intraclass {
  /** ICC(2,1): how far one rater can be relied on. */
  single: Estimate;
  /** ICC(2,k): how far the mean of all of them can. */
  average: Estimate;
}

/** Two-way random effects, absolute agreement. Each row has every rater's score of one thing. */
export function intraclassCorrelation(rows: number[][]): Intraclass {
  const [n, k] = [rows.length, rows[0]?.length ?? 0];
  if (n < 2 || k < 2) return { single: undefinedFor('tooFew'), average: undefinedFor('tooFew') };
  const grand = mean(rows.flat());
  const squares = (values: number[]): number => sum(values.map((value) => (value - grand) ** 2));
  const columns = Array.from({ length: k }, (_, rater) => rows.map((row) => row[rater] ?? NaN));
  const [ofRows, ofRaters] = [k * squares(rows.map(mean)), n * squares(columns.map(mean))];
  const between = ofRows / (n - 1);
  const error = (squares(rows.flat()) - ofRows - ofRaters) / ((n - 1) * (k - 1));
  const bias = (ofRaters / (k - 1) - error) / n;
  // The threshold allows for rounding, which can leave a tiny variance where there is none.
  const over = (variance: number): Estimate =>
    variance > 1e-9 ? { value: (between - error) / variance } : undefinedFor('noVariation');
  return { single: over(between + (k - 1) * error + k * bias), average: over(between + bias) };
}
