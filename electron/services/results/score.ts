import path from 'node:path';
import { outlineOf, type LoadedRun, type PanelOutline } from '../../../shared/analysis/loaded-run.ts';
import type { RunSummary } from '../../../shared/commands/evaluation.ts';
import { scoreOutcomes, type Scores } from '../../../shared/evaluation/metrics.ts';
import { primaryPanel } from '../../../shared/evaluation/primary-panel.ts';
import { judgeKeysOf } from '../../../shared/evaluation/run.ts';
import { message, Problem } from '../../../shared/problem.ts';
import { readRunAsShown } from '../evaluation/run-folder.ts';
import { loadRun } from './load-run.ts';

export async function summarizeRun(folder: string): Promise<RunSummary> {
  const { manifest, outcomes } = await readRunAsShown(folder);
  const { createdAt, request } = manifest;
  const panel = primaryPanel(manifest.panels, outcomes);
  const judges = panel?.judges.map(({ name }) => name) ?? [];
  return {
    name: path.basename(folder),
    folder,
    createdAt,
    request,
    judges,
    scores: scoreOutcomes(outcomes, judgeKeysOf(panel)),
  };
}

export interface RunScores extends Scores {
  /** The panel behind the quality figures. */
  panel: PanelOutline | null;
  /** Every panel that has judged the run. */
  panels: PanelOutline[];
}

function findPanel({ panels }: LoadedRun, wanted: string): PanelOutline {
  const panel = panels.findLast(({ id, kind }) => id === wanted || kind === wanted);
  if (panel) return panel;
  const details = panels.map(({ id, kind, judges }) =>
    message('results.panelChoice', { id, kind, judges: judges.map(({ name }) => name).join(', ') }),
  );
  throw new Problem('results.unknownPanel', { wanted, panels: panels.length }, details);
}

/** Scores one of our runs or a published one. `wanted` is a panel's id or kind. */
export async function scoreRun(folder: string, wanted?: string): Promise<RunScores> {
  const run = await loadRun(folder);
  const panel = wanted === undefined ? run.primaryPanel : findPanel(run, wanted);
  return {
    ...scoreOutcomes(run.outcomes, judgeKeysOf(panel)),
    panel: panel && outlineOf(panel),
    panels: run.panels.map(outlineOf),
  };
}
