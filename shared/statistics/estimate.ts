/** Why a statistic is undefined. Each is a message code after `results.reason.`. */
export type Reason =
  | 'noData'
  | 'tooFew'
  | 'oneSource'
  | 'noVariation'
  | 'noSharedItems'
  | 'oneCategory'
  | 'oneItem';

export type Estimate<Value = number> = { value: Value; reason?: undefined } | { value: null; reason: Reason };

/** The bounds of a 95% interval. */
export type ConfidenceInterval = [low: number, high: number];

export const undefinedFor = (reason: Reason): Estimate<never> => ({ value: null, reason });
