import { describedSpeakers } from '../consensus.ts';
import { message } from '../problem.ts';
import type { AuditedItem, Fault } from './fault.ts';

/** "Someone else" is one vote however described, so labels that mean different people still validate an item. */
export function unsettledSpeaker({ item, standing: { outcome, labels } }: AuditedItem): Fault[] {
  if (outcome?.kind !== 'turn' || outcome.speaker?.kind !== 'other') return [];
  const { description } = outcome.speaker;
  if (describedSpeakers(labels.map(({ judgement }) => judgement)).includes(description)) return [];
  const said = message('audit.unsettledSpeaker', { description });
  return [{ rule: 'unsettled-speaker', severity: 'warning', items: [item.id], message: said }];
}
