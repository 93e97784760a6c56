import { messageOfCallError } from '../../../shared/evaluation/call-errors.ts';
import type { Completion } from '../../../shared/evaluation/run.ts';
import { Problem } from '../../../shared/problem.ts';

const FAILURES_BEFORE_GIVING_UP = 10;

/** Returns a function to call with each result. It stops the run if the first calls all fail. */
export function failureWatch(
  model: string,
  calls: number,
  hasReplied: boolean,
): (result: Completion) => void {
  let allowed = hasReplied ? Infinity : Math.min(calls, FAILURES_BEFORE_GIVING_UP);
  return ({ error, fault = 'failed' }) => {
    if (error === undefined || fault !== 'failed') allowed = Infinity;
    else if (--allowed <= 0)
      throw new Problem('evaluation.allFailed', { model }, [messageOfCallError(error)]);
  };
}
