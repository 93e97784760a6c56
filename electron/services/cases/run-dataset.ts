// Loads a run's dataset, to show its items beside the model's replies.
import type { LoadedRun } from '../../../shared/analysis/loaded-run.ts';
import { TASKS, type Task } from '../../../shared/evaluation/run.ts';
import type { ItemKind } from '../../../shared/items.ts';
import { Problem } from '../../../shared/problem.ts';
import { readDataset, type DatasetItem } from '../evaluation/dataset.ts';

export const kindOf = (task: Task): ItemKind => (task === 'who' ? 'who' : 'turn');

/** The two levels of a dataset number their items separately. */
export const itemKey = (task: Task, id: string): string => `${kindOf(task)} ${id}`;

/** By `itemKey`. */
export type RunDataset = Map<string, DatasetItem>;

async function readIndexed(folder: string): Promise<{ digest: string; byKey: RunDataset }> {
  const { items, digest } = await readDataset(folder, [...TASKS]);
  const byKey = new Map(
    items.flatMap((item) => item.golds.map(({ task }) => [itemKey(task, item.id), item] as const)),
  );
  return { digest, byKey };
}

/** Reads each folder once. It refuses a dataset that has changed, whose texts would not be those of the run. */
export function datasetReader(): (run: LoadedRun) => Promise<RunDataset> {
  const readings = new Map<string, ReturnType<typeof readIndexed>>();
  return async ({ name: run, manifest }) => {
    if (!manifest) throw new Problem('cases.published', { run });
    const folder = manifest.request.dataset;
    const reading = readings.get(folder) ?? readIndexed(folder);
    readings.set(folder, reading);
    const { digest, byKey } = await reading.catch(() => {
      throw new Problem('cases.datasetUnreadable', { run, folder });
    });
    if (digest !== manifest.settings.dataset) throw new Problem('cases.datasetChanged', { run, folder });
    return byKey;
  };
}
