// The cases of several runs side by side: one row for each item.
import type { LoadedRun } from '../../../shared/analysis/loaded-run.ts';
import { findIntervals } from '../../../shared/benchmark/wording.ts';
import {
  CASE_FILTERS,
  type CaseDetail,
  type CaseEntry,
  type CaseFilter,
  type CaseMaterial,
  type CaseReply,
  type RunOnCase,
} from '../../../shared/commands/cases.ts';
import { parseStrict } from '../../../shared/evaluation/answers.ts';
import { replyKind, type CaseResult } from '../../../shared/evaluation/case-results.ts';
import { judgeKey, judgeKeysOf } from '../../../shared/evaluation/run.ts';
import { messageOf, type Message } from '../../../shared/problem.ts';
import type { DatasetItem } from '../evaluation/dataset.ts';
import { datasetReader, itemKey, kindOf, type RunDataset } from './run-dataset.ts';

const SPLIT_POINTS = 50;

export interface CaseRow extends CaseEntry {
  gold: string;
  item: DatasetItem | null;
  outcomes: { run: LoadedRun; outcome: CaseResult }[];
}

export interface CaseBook {
  /** A row's id is its place in `all`. */
  rows: Record<CaseFilter, CaseRow[]>;
  notes: Message[];
}

const saidWrongly = (label: string, { task, gold, text }: CaseResult): boolean =>
  task === 'when' && gold !== label && parseStrict(task, text) === label;

function splitsAPanel({ scores }: CaseResult, { panels }: LoadedRun): boolean {
  return (
    scores.size > 1 &&
    panels.some((panel) => {
      const given = judgeKeysOf(panel).flatMap((key) => scores.get(key) ?? []);
      return Math.max(...given) - Math.min(...given) >= SPLIT_POINTS;
    })
  );
}

const MATCHES: Record<CaseFilter, (outcome: CaseResult, run: LoadedRun) => boolean> = {
  all: () => true,
  missed: (outcome) => saidWrongly('NO', outcome),
  interrupted: (outcome) => saidWrongly('YES', outcome),
  unreadable: (outcome) => replyKind(outcome) === 'unreadable',
  split: splitsAPanel,
};

const contentOf = ({ window, forModel, forJudges }: DatasetItem): string =>
  JSON.stringify([window, forModel, forJudges]);

/** Two datasets may use one id for different items. Without a dataset, only the right answer can tell them apart. */
function isSameItem(row: CaseRow, gold: string, item: DatasetItem | null): boolean {
  return (
    row.gold === gold && (!row.item || !item || row.item === item || contentOf(row.item) === contentOf(item))
  );
}

export async function readCaseBook(runs: LoadedRun[]): Promise<CaseBook> {
  const datasetOf = datasetReader();
  const notes: Message[] = [];
  const all: CaseRow[] = [];
  const namesakes = new Map<string, CaseRow[]>();
  for (const run of runs) {
    const dataset = await datasetOf(run).catch((error): RunDataset => {
      notes.push(messageOf(error));
      return new Map();
    });
    for (const outcome of run.outcomes.all()) {
      const { task, id: itemId, gold } = outcome;
      const key = itemKey(task, itemId);
      const item = dataset.get(key) ?? null;
      const known = namesakes.get(key) ?? [];
      let row = known.find((other) => isSameItem(other, gold, item));
      if (!row) {
        row = { id: String(all.length), itemId, kind: kindOf(task), gold, item, outcomes: [] };
        all.push(row);
        namesakes.set(key, [...known, row]);
      }
      row.item ??= item;
      row.outcomes.push({ run, outcome });
    }
  }
  const rows = CASE_FILTERS.map((filter) => [
    filter,
    all.filter((row) => row.outcomes.some(({ outcome, run }) => MATCHES[filter](outcome, run))),
  ]);
  return { rows: Object.fromEntries(rows), notes };
}

function materialOf({ window, forModel, forJudges }: DatasetItem): CaseMaterial {
  const { question = '', options = '', target = '' } = forModel;
  const { context = '', reference = '' } = forJudges;
  const intervalStartMs = findIntervals(question)[0]?.startMs ?? null;
  return {
    durationMs: window.endMs - window.startMs,
    intervalStartMs,
    question,
    options,
    target,
    context,
    reference,
  };
}

function replyOf(outcome: CaseResult): CaseReply {
  const { task, status, gold, text, partialText, error = null } = outcome;
  const correct = task === 'how' || status === 'pending' ? null : parseStrict(task, text) === gold;
  return { task, kind: replyKind(outcome), text: partialText ?? text, error, correct };
}

function runOnCase({ name, model, panels }: LoadedRun, outcomes: CaseResult[]): RunOnCase {
  const response = outcomes.find(({ task, text }) => task === 'how' && text.trim() !== '');
  const scored = panels.map(({ id, kind, judges }) => ({
    kind,
    scores: judges.map(({ name: judge }) => ({
      judge,
      score: response?.scores.get(judgeKey(id, judge)) ?? null,
    })),
  }));
  return { name, model, replies: outcomes.map(replyOf), panels: response ? scored : [] };
}

export function detailOf({ item, outcomes, ...entry }: CaseRow): CaseDetail {
  const runs = [...new Set(outcomes.map(({ run }) => run))].map((run) =>
    runOnCase(
      run,
      outcomes.flatMap((found) => (found.run === run ? found.outcome : [])),
    ),
  );
  return { ...entry, material: item && materialOf(item), runs };
}
