import type { Cohort } from './cohorts.ts';
import { publicName } from './labels.ts';
import type { PanelOutline } from './loaded-run.ts';
import type { Say } from './table.ts';

const short = (digest: string): string => digest.slice(0, 6);

export function describePanel(say: Say, panel: PanelOutline | null): string {
  if (!panel) return say('results.panel.none');
  const judges = panel.judges.map(({ name }) => publicName(name)).join(say('results.betweenNames'));
  return say(`results.panel.${panel.kind}`, { judges, id: short(panel.id) });
}

export function describeConditions(say: Say, { conditions, datasetName, media }: Cohort): string {
  const name = datasetName ?? say('results.published');
  const common = say('results.conditions', {
    dataset: conditions.shard ? say('results.shardOf', { ...conditions.shard, name }) : name,
    digest: short(conditions.dataset),
    input: say(`results.input.${conditions.input}`),
    prompts: conditions.prompts ? short(conditions.prompts) : say('results.notRecorded'),
  });
  return media ? `${common} · ${say('results.media', { digest: short(media) })}` : common;
}

export function cohortTitle(say: Say, { number, panel }: Cohort): string {
  return `${say('results.cohort', { number })} · ${describePanel(say, panel)}`;
}

export function describeCohort(say: Say, cohort: Cohort): string {
  return `${cohortTitle(say, cohort)} · ${describeConditions(say, cohort)}`;
}

/** Marks a name whose figures come from the proxy judge, so that a copied row still says so. */
export function marked(say: Say, name: string, panel: PanelOutline | null): string {
  return panel?.kind === 'proxy' ? say('results.asProxy', { name }) : name;
}
