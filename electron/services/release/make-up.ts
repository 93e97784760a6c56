import type { Database } from '../../../db/connection.ts';
import { listedCast } from '../../../db/item-records.ts';
import { sourcesByKey } from '../../../db/make-up.ts';
import type { Job } from '../../../shared/job.ts';
import { MakeUpTally, type MakeUp, type MakeUpEntry } from '../../../shared/release/make-up.ts';
import { forEachStanding } from '../labelling/standings.ts';

export async function readMakeUp(db: Database, job: Job): Promise<MakeUp> {
  const sources = sourcesByKey(db);
  const tally = new MakeUpTally();
  await forEachStanding(
    db,
    job,
    ({ outcome }, records) => {
      const { sourceKey, metadata } = records.item;
      const source = sources.get(sourceKey);
      if (!outcome || !source) return;
      const settled: Pick<MakeUpEntry, 'answer' | 'visibility'> =
        outcome.kind === 'who' ? outcome : { answer: outcome.intervene ? 'yes' : 'no', visibility: null };
      tally.add({ ...settled, metadata, castSize: listedCast(db, records).length, source });
    },
    'validated',
  );
  return tally.figures();
}
