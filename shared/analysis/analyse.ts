// The one analysis behind the Results screen, the report and the exported tables.
import { Problem } from '../problem.ts';
import { agreementOf, type JudgeAgreement } from './agreement.ts';
import { cohortsOf, type Cohort } from './cohorts.ts';
import { compareRuns, type RunComparison } from './comparison.ts';
import { detailsOf, fieldOf, type RunDetails } from './details.ts';
import { labelRuns } from './labels.ts';
import type { LoadedRun } from './loaded-run.ts';

/** Our releases have both; the benchmark has only the second. */
export const VISIBILITY_FIELDS = ['visibility', 'consistency'];
const MAX_VALUES_UNASKED = 12;

export interface Analysis {
  runs: RunDetails[];
  cohorts: Cohort[];
  comparisons: RunComparison[];
  agreement: JudgeAgreement;
  /** Every metadata field of the who items. */
  fields: string[];
}

export interface AnalysisOptions {
  /** The field to break Who down by. Without it: each one that looks like a category. */
  by?: string;
  /** Compare the first run with each of the others. */
  compare?: boolean;
}

export function analyse(loaded: LoadedRun[], { by, compare }: AnalysisOptions = {}): Analysis {
  const runs = labelRuns(loaded);
  const who = runs.flatMap(({ outcomes }) => outcomes.of('who'));
  const present = new Set(who.flatMap(({ metadata }) => Object.keys(metadata)));
  const fields = [...new Set([...VISIBILITY_FIELDS, ...[...present].sort()])].filter((name) =>
    present.has(name),
  );
  if (by !== undefined && !present.has(by))
    throw new Problem(present.size > 0 ? 'results.unknownField' : 'results.noFields', {
      by,
      fields: fields.join(', '),
    });
  const isCategory = (field: string): boolean => {
    const values = [...new Set(who.map((row) => fieldOf(row, field)))];
    // Paths and addresses stay out of what is published, unless asked for.
    return values.length <= MAX_VALUES_UNASKED && !values.some((value) => /^~?\/|:\/\/|\\/.test(value ?? ''));
  };
  const shown = by === undefined ? fields.filter(isCategory) : [by];
  const [first, ...others] = runs;
  return {
    runs: runs.map((run) => detailsOf(run, shown)),
    cohorts: cohortsOf(runs),
    comparisons: compare && first ? others.map((other) => compareRuns(first, other)) : [],
    agreement: agreementOf(runs),
    fields,
  };
}
