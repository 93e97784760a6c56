import type { ActInput, ItemReview, Queue, UndoInput } from '../../shared/commands/adjudication.ts';
import type { Grounds, Ruling } from '../../shared/labels.ts';
import { call } from '../common/api.ts';

/** The adjudicator's last ruling or edit, with what is needed to undo it. */
export type LastAction = { id: string } & (
  | { what: 'accepted' | 'excluded' | 'sentBack'; undo: UndoInput }
  | { what: 'edited' | 'revised'; queue: Queue | null }
);

function actOn({ item, labels, replaces }: ItemReview, grounds: Grounds): ActInput {
  return { id: item.id, revision: item.revision, saw: labels.map(({ id }) => id), replaces, ...grounds };
}

export async function sendRuling(current: ItemReview, ruling: Ruling, grounds: Grounds): Promise<LastAction> {
  const { item, replaces } = await call('adjudicate.rule', { ...actOn(current, grounds), ruling });
  return {
    id: item.id,
    what: ruling.kind === 'exclude' ? 'excluded' : 'accepted',
    undo: { id: item.id, revision: item.revision, replaces },
  };
}

export async function sendBack(
  current: ItemReview,
  grounds: Grounds,
  unlessStranding: boolean,
): Promise<LastAction> {
  return {
    id: current.item.id,
    what: 'sentBack',
    undo: await call('adjudicate.sendBack', { ...actOn(current, grounds), unlessStranding }),
  };
}
