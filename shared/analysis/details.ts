// The details of a run that do not depend on its judges.
import { parseStrict } from '../evaluation/answers.ts';
import type { CaseResult } from '../evaluation/case-results.ts';
import { classify, scoreOutcomes, type Scores } from '../evaluation/metrics.ts';
import { TASKS, type InputForm, type RunManifest, type Task } from '../evaluation/run.ts';
import { quantile, sum } from '../statistics/descriptive.ts';
import { wilson } from '../statistics/intervals.ts';
import type { MetricValue } from './cohorts.ts';
import type { LabelledRun } from './labels.ts';
import { outlineOf, type PanelOutline } from './loaded-run.ts';
import { isRight } from './observations.ts';

export interface Usage {
  task: Task;
  replies: number;
  /** Totals over the replies whose server counted them. */
  inputTokens: number | null;
  outputTokens: number | null;
  medianSeconds: number | null;
  p95Seconds: number | null;
}

/** The who items that share a field's value, which is null where they lack the field. */
export interface Slice {
  field: string;
  value: string | null;
  n: number;
  accuracy: MetricValue;
  macroF1: number | null;
}

interface Origin {
  provider: string;
  createdAt: string;
  /** Null if no video was sent. */
  delivery: string | null;
  /** Null if none was sent. */
  temperature: number | null;
}

export interface RunDetails {
  name: string;
  label: string;
  input: InputForm;
  /** Null for a published run. */
  origin: Origin | null;
  primaryPanel: PanelOutline | null;
  /** Without judges. */
  scores: Scores;
  /** By the right answer, then the model's. */
  confusion: Record<'YES' | 'NO', { yes: number; no: number; neither: number }>;
  slices: Slice[];
  usage: Usage[];
}

function confusionRow(rows: CaseResult[], gold: string): RunDetails['confusion']['YES'] {
  const said = rows.filter((row) => row.gold === gold).map(({ text }) => parseStrict('when', text));
  const count = (wanted: string | null): number => said.filter((label) => label === wanted).length;
  return { yes: count('YES'), no: count('NO'), neither: count(null) };
}

export function fieldOf({ metadata }: CaseResult, field: string): string | null {
  return (Object.hasOwn(metadata, field) && metadata[field]) || null;
}

function slicesOf(rows: CaseResult[], field: string): Slice[] {
  const groups = [...Map.groupBy(rows, (row) => fieldOf(row, field))];
  if (groups.every(([value]) => value === null)) return [];
  return groups
    .sort(([a], [b]) => (a ?? '').localeCompare(b ?? '', 'en', { numeric: true }))
    .map(([value, own]) => {
      const { n, accuracy, macroF1 } = classify('who', own);
      const interval = wilson(own.filter((row) => isRight('who', row)).length, n);
      const figure: MetricValue =
        accuracy === null ? { value: null, gap: 'unfinished' } : { value: accuracy, interval };
      return { field, value, n, accuracy: figure, macroF1 };
    });
}

function usageOf(task: Task, rows: CaseResult[]): Usage {
  // A failed call's time is that of its retries, and says nothing about the model.
  const replied = rows.filter(({ status, fault }) => status !== 'pending' && fault !== 'failed');
  const tokens = replied.flatMap((row) => row.tokens ?? []);
  const seconds = replied.flatMap(({ latencyMs }) => (latencyMs === undefined ? [] : latencyMs / 1000));
  const total = (side: 'input' | 'output'): number | null =>
    tokens.length > 0 ? sum(tokens.map((counts) => counts[side])) : null;
  return {
    task,
    replies: replied.length,
    inputTokens: total('input'),
    outputTokens: total('output'),
    medianSeconds: quantile(seconds, 0.5),
    p95Seconds: quantile(seconds, 0.95),
  };
}

/** A manifest has every setting, also those that its provider has no use for. */
function originOf({ createdAt, settings: { provider, input, delivery, sampling } }: RunManifest): Origin {
  const isBaseline = provider === 'baseline';
  return {
    provider,
    createdAt,
    delivery: isBaseline || input === 'audio' || input === 'transcript' ? null : delivery,
    temperature: isBaseline || provider === 'socialomni-server' ? null : sampling.temperature,
  };
}

export function detailsOf(run: LabelledRun, fields: string[]): RunDetails {
  const { name, label, manifest, conditions, primaryPanel, outcomes } = run;
  const [who, when] = [outcomes.of('who'), outcomes.of('when')];
  return {
    name,
    label,
    input: conditions.input,
    origin: manifest && originOf(manifest),
    primaryPanel: primaryPanel && outlineOf(primaryPanel),
    scores: scoreOutcomes(outcomes, []),
    confusion: { YES: confusionRow(when, 'YES'), NO: confusionRow(when, 'NO') },
    slices: fields.flatMap((field) => slicesOf(who, field)),
    usage: TASKS.map((task) => usageOf(task, outcomes.of(task))).filter(({ replies }) => replies > 0),
  };
}
