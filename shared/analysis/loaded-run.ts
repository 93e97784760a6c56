import type { CaseResults } from '../evaluation/case-results.ts';
import type { InputForm, RunManifest, Panel, RunSettings, Shard } from '../evaluation/run.ts';

export type PanelOutline = Pick<Panel, 'id' | 'kind'> & { judges: { name: string }[] };

/** One of our runs or a published one, as the analysis and the case viewer read it. */
export interface LoadedRun {
  /** Its folder's name. */
  name: string;
  model: string;
  /** Null for a published run. */
  manifest: RunManifest | null;
  /** Runs are ranked together only if these and the panel are equal, and their media do not differ. */
  conditions: {
    /** A digest of the items. */
    dataset: string;
    /** Set if the run holds only a part of the dataset. */
    shard: Shard | null;
    /** A digest; null if a published run does not record them. */
    prompts: string | null;
    input: InputForm;
  };
  /** Oldest first. */
  panels: PanelOutline[];
  /** The panel behind the run's headline figures. */
  primaryPanel: PanelOutline | null;
  outcomes: CaseResults;
}

/** Digests of media can be compared only if they cover the same items and the same kind of file. */
export function mediaDiffer(first: LoadedRun, second: LoadedRun): boolean {
  const [a, b] = [first.manifest?.settings, second.manifest?.settings];
  if (!a?.media || !b?.media) return false;
  const scopeOf = ({ dataset, tasks, shard, input }: RunSettings): string =>
    JSON.stringify([dataset, tasks, shard, input === 'transcript']);
  return scopeOf(a) === scopeOf(b) && a.media !== b.media;
}

/** Leaves out the judges' addresses and the names of their keys. */
export function outlineOf({ id, kind, judges }: PanelOutline): PanelOutline {
  return { id, kind, judges: judges.map(({ name }) => ({ name })) };
}
