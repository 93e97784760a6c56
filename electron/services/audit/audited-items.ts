import type { Database } from '../../../db/connection.ts';
import { listedCast } from '../../../db/item-records.ts';
import { hasTrack, segmentsIn } from '../../../db/segments.ts';
import { getSource } from '../../../db/sources.ts';
import type { AuditedItem } from '../../../shared/audit/rule-finding.ts';
import { describeCastMember, proposedAnswerOf, type Item } from '../../../shared/items.ts';
import type { Job } from '../../../shared/job.ts';
import type { SettledAnswer } from '../../../shared/labels.ts';
import { LOOK_AHEAD_MS } from '../../../shared/transcripts/surroundings.ts';
import { forEachConsensus, perSource } from '../labelling/consensus.ts';
import { isOnDisk } from '../media/on-disk.ts';

function answerOf({ task }: Item, outcome: SettledAnswer | null): Pick<AuditedItem, 'answer' | 'references'> {
  if (outcome?.kind === 'who') return { answer: outcome.answer, references: [] };
  const written = outcome
    ? [outcome.reference, ...(outcome.alternatives ?? [])]
    : [(task.kind === 'turn' && task.proposal?.reference) || ''];
  const references = written.filter((text) => text.trim());
  return { answer: outcome ? (outcome.intervene ? 'yes' : 'no') : proposedAnswerOf(task), references };
}

/** Calls `onItem` for every item that is neither withdrawn nor excluded. `db` should be a `readInSteps` snapshot. */
export function forEachAudited(
  db: Database,
  job: Job,
  onItem: (audited: AuditedItem) => void,
): Promise<void> {
  const sourceOf = perSource((key) => {
    const source = getSource(db, key);
    const { name, durationMs, hash, hasAudio } = source;
    // Nothing is known of the sound of a video that was never found.
    return { key, name, durationMs, onDisk: isOnDisk(source), isSilent: hash !== null && !hasAudio };
  });
  const isTranscribed = perSource((key) => hasTrack(db, key, 'transcript'));
  return forEachConsensus(db, job, (consensus, records) => {
    const { item } = records;
    const { sourceKey, task, state } = item;
    if (state === 'excluded') return;
    const { answer, references } = answerOf(item, consensus.outcome);
    const cast = listedCast(db, records);
    const target = task.kind === 'turn' ? describeCastMember(cast, task.target) : '';
    const stretch = { startMs: item.startMs, endMs: item.pauseMs + LOOK_AHEAD_MS };
    const transcript = isTranscribed(sourceKey) ? segmentsIn(db, sourceKey, 'transcript', stretch) : [];
    onItem({ item, consensus, source: sourceOf(sourceKey), cast, target, answer, references, transcript });
  });
}
