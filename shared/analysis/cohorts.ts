import {
  figureOf,
  METRICS,
  scoreOutcomes,
  type UndefinedReason,
  type Metric,
  type Scores,
} from '../evaluation/metrics.ts';
import { judgeKeysOf } from '../evaluation/run.ts';
import type { Estimate, ConfidenceInterval } from '../statistics/estimate.ts';
import { bootstrap, wilson } from '../statistics/intervals.ts';
import { lastPartOf, type LabelledRun } from './labels.ts';
import { mediaDiffer, outlineOf, type LoadedRun, type PanelOutline } from './loaded-run.ts';
import { isRate, observationsOf } from './observations.ts';

export interface MetricValue {
  value: number | null;
  /** Why there is no value. */
  gap?: UndefinedReason;
  interval?: Estimate<ConfidenceInterval>;
}

/** One run under one panel. */
export interface LeaderboardEntry {
  label: string;
  figures: Record<Metric, MetricValue>;
  remaining: Scores['remaining'];
}

/** Runs that may be ranked together. */
export interface Cohort {
  number: number;
  conditions: LoadedRun['conditions'];
  /** Null for published runs. */
  datasetName: string | null;
  /** A digest of its videos or transcripts, if they are what sets it apart from another cohort. */
  media: string | null;
  panel: PanelOutline | null;
  entries: LeaderboardEntry[];
}

/** A panel of people has the same id whoever is on it, so its identity includes the judges. */
export function panelIdentity(panel: PanelOutline | null): string {
  return JSON.stringify([panel?.kind, judgeKeysOf(panel).sort()]);
}

/** The best evidence first. */
export function panelOrder(panel: PanelOutline | null): number {
  return ['models', 'people', undefined, 'proxy'].indexOf(panel?.kind);
}

function entryOf({ label, outcomes }: LabelledRun, panel: PanelOutline | null): LeaderboardEntry {
  const judges = judgeKeysOf(panel);
  const scores = scoreOutcomes(outcomes, judges);
  const figure = (metric: Metric): MetricValue => {
    const value = figureOf(scores, metric);
    if (value === null) return { value, gap: scores.undefinedBecause[metric] };
    const items = [...observationsOf(outcomes, metric, judges).values()];
    const hits = items.filter((item) => item.value > 0).length;
    return { value, interval: isRate(metric) ? wilson(hits, items.length) : bootstrap(items) };
  };
  const figures = Object.fromEntries(
    METRICS.map((metric) => [metric, figure(metric)]),
  ) as LeaderboardEntry['figures'];
  return { label, figures, remaining: scores.remaining };
}

/** Highest first, and undefined last. */
export function rankedBy(metric: Metric, entries: LeaderboardEntry[]): LeaderboardEntry[] {
  return entries.toSorted((a, b) => (b.figures[metric].value ?? -1) - (a.figures[metric].value ?? -1));
}

interface Group {
  key: string;
  panel: PanelOutline | null;
  members: [LabelledRun, ...LabelledRun[]];
}

function groupsOf(runs: LabelledRun[]): Group[] {
  const groups: Group[] = [];
  for (const run of runs)
    for (const panel of run.panels.length > 0 ? run.panels : [null]) {
      const key = JSON.stringify([run.conditions, panelIdentity(panel)]);
      const group = groups.find(
        (one) => one.key === key && !one.members.some((other) => mediaDiffer(run, other)),
      );
      if (group) group.members.push(run);
      else groups.push({ key, panel, members: [run] });
    }
  return groups;
}

export function cohortsOf(runs: LabelledRun[]): Cohort[] {
  const groups = groupsOf(runs).sort((a, b) => panelOrder(a.panel) - panelOrder(b.panel));
  return groups.map(({ key, panel, members }, index) => {
    const [{ conditions, manifest }] = members;
    const rivals = groups.flatMap((other) => (other.key === key ? other.members : []));
    const apart = members.find((run) => rivals.some((rival) => mediaDiffer(run, rival)));
    return {
      number: index + 1,
      conditions,
      datasetName: manifest && lastPartOf(manifest.request.dataset),
      media: apart?.manifest?.settings.media ?? null,
      panel: panel && outlineOf(panel),
      entries: rankedBy(
        'when',
        members.map((run) => entryOf(run, panel)),
      ),
    };
  });
}
