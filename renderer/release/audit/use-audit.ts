import { useEffect, useEffectEvent, useState } from 'react';
import type { RuleSummary } from '../../../shared/commands/audit.ts';
import { call } from '../../common/api.ts';
import { useJob, type JobHandle } from '../../common/use-job.ts';

export interface Audit {
  job: JobHandle<'audit.run'>;
  /** From the last audit that finished since the screen opened. They stay while the next one runs. */
  summaries: RuleSummary[] | null;
  run: () => void;
  /** A waiver changes no item, so it needs no new audit. */
  recount: () => Promise<void>;
}

/** Asks for an audit whenever the screen opens. The services audit again only if something has changed. */
export function useAudit(): Audit {
  const job = useJob('audit.run');
  const [summaries, setSummaries] = useState<RuleSummary[] | null>(null);
  const run = (): void => void job.start(undefined).then((result) => result && setSummaries(result));

  const arrive = useEffectEvent(run);
  const leave = useEffectEvent(() => job.cancel());
  useEffect(() => {
    arrive();
    return () => leave();
  }, []);

  return { job, summaries, run, recount: () => call('audit.summaries', undefined).then(setSummaries) };
}

/** A release without media needs no videos. */
export function blockersOf({ summaries }: Audit, media: boolean): RuleSummary[] {
  return summaries?.filter(({ rule, blocking }) => blocking > 0 && (media || rule !== 'media-missing')) ?? [];
}

export const blockingIn = (blockers: RuleSummary[]): number =>
  blockers.reduce((sum, { blocking }) => sum + blocking, 0);
