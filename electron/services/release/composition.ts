import { sourcesByKey } from '../../../db/composition.ts';
import type { Database } from '../../../db/connection.ts';
import { listedCast } from '../../../db/item-records.ts';
import type { Job } from '../../../shared/job.ts';
import {
  CompositionTally,
  type Composition,
  type CompositionEntry,
} from '../../../shared/release/composition.ts';
import { forEachConsensus } from '../labelling/consensus.ts';

export async function readComposition(db: Database, job: Job): Promise<Composition> {
  const sources = sourcesByKey(db);
  const tally = new CompositionTally();
  await forEachConsensus(
    db,
    job,
    ({ outcome }, records) => {
      const { sourceKey, metadata } = records.item;
      const source = sources.get(sourceKey);
      if (!outcome || !source) return;
      const settled: Pick<CompositionEntry, 'answer' | 'visibility'> =
        outcome.kind === 'who' ? outcome : { answer: outcome.intervene ? 'yes' : 'no', visibility: null };
      tally.add({ ...settled, metadata, castSize: listedCast(db, records).length, source });
    },
    'validated',
  );
  return tally.figures();
}
