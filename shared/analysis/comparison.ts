import {
  figureOf,
  METRICS,
  scoreOutcomes,
  type UndefinedReason,
  type Metric,
} from '../evaluation/metrics.ts';
import { judgeKeysOf } from '../evaluation/run.ts';
import type { Estimate, ConfidenceInterval } from '../statistics/estimate.ts';
import { pairedBootstrap } from '../statistics/intervals.ts';
import { mcnemar } from '../statistics/mcnemar.ts';
import { panelIdentity, panelOrder } from './cohorts.ts';
import type { LabelledRun } from './labels.ts';
import { mediaDiffer, outlineOf, type LoadedRun, type PanelOutline } from './loaded-run.ts';
import { isRate, observationsOf, taskOf } from './observations.ts';

export interface Difference {
  first: number;
  second: number;
  /** The interval of the first run's figure minus the second's. */
  interval: Estimate<ConfidenceInterval>;
  /** For a rate: the items that only one of the two got, and McNemar's p. */
  test: { onlyFirst: number; onlySecond: number; p: number } | null;
}

export interface RunComparison {
  first: string;
  second: string;
  /** The best panel that has judged both. */
  panel: PanelOutline | null;
  /** What differs apart from the model. */
  differing: ('dataset' | 'input' | 'prompts' | 'media')[];
  /** Each metric's difference, or why it cannot be compared. */
  metrics: Record<Metric, Difference | UndefinedReason | 'otherItems' | 'noSharedPanel'>;
}

function sharedPanel(first: LoadedRun, second: LoadedRun): PanelOutline | null {
  const theirs = new Set(second.panels.map(panelIdentity));
  const shared = first.panels.filter((panel) => theirs.has(panelIdentity(panel)));
  return shared.reverse().sort((a, b) => panelOrder(a) - panelOrder(b))[0] ?? null;
}

/** A published run has no dataset digest, so only its ids and right answers can be compared. */
function haveSameItems(first: LoadedRun, second: LoadedRun, metric: Metric): boolean {
  if (first.manifest && second.manifest && first.conditions.dataset !== second.conditions.dataset)
    return false;
  const rows = first.outcomes.of(taskOf(metric));
  return (
    rows.length === second.outcomes.of(taskOf(metric)).length &&
    rows.every(({ task, id, gold }) => second.outcomes.find(task, id)?.gold === gold)
  );
}

export function compareRuns(first: LabelledRun, second: LabelledRun): RunComparison {
  const panel = sharedPanel(first, second);
  const judges = judgeKeysOf(panel);
  const [ofFirst, ofSecond] = [scoreOutcomes(first.outcomes, judges), scoreOutcomes(second.outcomes, judges)];

  function compare(metric: Metric): RunComparison['metrics'][Metric] {
    const [firstValue, secondValue] = [figureOf(ofFirst, metric), figureOf(ofSecond, metric)];
    if (firstValue === null || secondValue === null) {
      const gap = ofFirst.undefinedBecause[metric] ?? ofSecond.undefinedBecause[metric] ?? 'notAsked';
      return gap === 'noJudges' ? 'noSharedPanel' : gap;
    }
    if (!haveSameItems(first, second, metric)) return 'otherItems';
    const theirs = observationsOf(second.outcomes, metric, judges);
    const pairs = [...observationsOf(first.outcomes, metric, judges)].flatMap(([id, a]) => {
      const b = theirs.get(id);
      // A published run does not know its items' sources.
      const source = second.manifest && b ? b.source : a.source;
      return b ? [{ a: { ...a, source }, b: { ...b, source } }] : [];
    });
    const onlyFirst = pairs.filter(({ a, b }) => a.value > b.value).length;
    const onlySecond = pairs.filter(({ a, b }) => a.value < b.value).length;
    return {
      first: firstValue,
      second: secondValue,
      interval: pairedBootstrap(
        pairs.map(({ a }) => a),
        pairs.map(({ b }) => b),
      ),
      test: isRate(metric) ? { onlyFirst, onlySecond, p: mcnemar(onlyFirst, onlySecond) } : null,
    };
  }

  return {
    first: first.label,
    second: second.label,
    panel: panel && outlineOf(panel),
    differing: (['dataset', 'input', 'prompts', 'media'] as const).filter((name) =>
      name === 'media' ? mediaDiffer(first, second) : first.conditions[name] !== second.conditions[name],
    ),
    metrics: Object.fromEntries(
      METRICS.map((metric) => [metric, compare(metric)]),
    ) as RunComparison['metrics'],
  };
}
