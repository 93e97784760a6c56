// One person's queue of responses to rate, gathered from all the project's runs.
import { createHash } from 'node:crypto';
import type { Actor } from '../../../shared/people.ts';
import { judgeKey } from '../../../shared/evaluation/run.ts';
import { datasetReader, itemKey } from '../cases/run-dataset.ts';
import type { DatasetItem } from '../evaluation/dataset.ts';
import { loadRun } from '../results/load-run.ts';
import { PEOPLE_PANEL_ID } from './raters.ts';

/** A response, however many runs gave it. */
export interface QueuedResponse {
  token: string;
  item: DatasetItem;
  text: string;
  /** The rater's score in each of those runs, by its folder. */
  scores: Map<string, number | null>;
}

export interface RatingQueue {
  responses: QueuedResponse[];
  leftOut: number;
}

/** Null unless every run holds the same rating, so that one which was saved in part is asked for again. */
export function ratingOf({ scores }: QueuedResponse): number | null {
  const [first = null, ...others] = scores.values();
  return others.every((score) => score === first) ? first : null;
}

/** It depends on the rater and on what they read, and on nothing about a run. */
function tokenOf(rater: Actor, { id, forJudges }: DatasetItem, text: string): string {
  return createHash('sha256')
    .update(JSON.stringify([rater.id, id, forJudges, text]))
    .digest('hex');
}

export async function gatherQueue(folders: string[], rater: Actor): Promise<RatingQueue> {
  const datasetOf = datasetReader();
  const byToken = new Map<string, QueuedResponse>();
  const key = judgeKey(PEOPLE_PANEL_ID, rater.name);
  let leftOut = 0;
  for (const folder of folders) {
    // The cause would name the run, so the rater gets only a count.
    const run = await loadRun(folder).catch(() => null);
    const dataset = run && (await datasetOf(run).catch(() => null));
    if (!run || !dataset) {
      leftOut++;
      continue;
    }
    for (const { task, id, text, scores } of run.outcomes.responses()) {
      const item = dataset.get(itemKey(task, id));
      if (!item) continue;
      const token = tokenOf(rater, item, text.trim());
      const response = byToken.get(token) ?? { token, item, text: text.trim(), scores: new Map() };
      response.scores.set(folder, scores.get(key) ?? null);
      byToken.set(token, response);
    }
  }
  // Sorting by a digest shuffles, and keeps the order of the rest when a run is added.
  return { responses: [...byToken.values()].sort((a, b) => (a.token < b.token ? -1 : 1)), leftOut };
}
