// An item's context when its pause moves.
import type { Database } from '../../../db/connection.ts';
import type { ItemDraft } from '../../../shared/commands/authoring.ts';
import type { Item } from '../../../shared/items.ts';
import { surroundingsAt } from '../transcripts/surroundings.ts';

function fromTranscript(db: Database, sourceKey: number, { startMs, pauseMs }: ItemDraft): string {
  return surroundingsAt(db, sourceKey, { startMs, pauseMs, target: null }).context;
}

/**
 * If the pause moves earlier, the context is rebuilt from the transcript (or emptied), since its untimed words may
 * now follow the pause. After other moves it is rebuilt only if it came from the transcript unedited.
 */
export function contextAfterEdit(db: Database, item: Item, draft: ItemDraft): string {
  if (item.context === '' || draft.context === '') return draft.context;
  if (draft.pauseMs < item.pauseMs) return fromTranscript(db, item.sourceKey, draft);
  const hasMoved = draft.pauseMs !== item.pauseMs || draft.startMs !== item.startMs;
  const follows =
    hasMoved && draft.context === item.context && item.context === fromTranscript(db, item.sourceKey, item);
  return follows ? fromTranscript(db, item.sourceKey, draft) : draft.context;
}
