import type { LoadedRun } from './loaded-run.ts';

export interface LabelledRun extends LoadedRun {
  /** Unique among the runs analysed together, and fit to publish. */
  label: string;
}

export const lastPartOf = (path: string): string => path.split(/[\\/]/).findLast(Boolean) ?? '';

/** A local server often names a model by its path, which should not be published. */
export function publicName(name: string): string {
  if (name.includes('://')) return lastPartOf(name.replace(/^.*?:\/\/[^/]*|[?#].*/g, '')) || 'model';
  return /^([\\/~]|\.+[\\/]|[a-z]:[\\/])/i.test(name) ? lastPartOf(name) : name;
}

/** Labels each run by its model, adding its folder name and then a number if that is not unique. */
export function labelRuns(runs: LoadedRun[]): LabelledRun[] {
  const taken = new Set<string>();
  return runs.map((run) => {
    const model = publicName(run.model);
    const isShared = runs.some((other) => other !== run && publicName(other.model) === model);
    // The app names a run's folder after its model, so if the model is a path, the folder name is left out too.
    const stem = isShared && model === run.model && run.name !== model ? `${model} (${run.name})` : model;
    let label = stem;
    for (let number = 2; taken.has(label); number++) label = `${stem} (${number})`;
    taken.add(label);
    return { ...run, label };
  });
}
