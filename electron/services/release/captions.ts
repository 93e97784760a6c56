import { castOf, memberOfVoice } from '../../../db/cast.ts';
import type { Database } from '../../../db/connection.ts';
import { hasTrack, tracksIn } from '../../../db/segments.ts';
import { windowOf, type Item } from '../../../shared/items.ts';
import { captionsOf } from '../../../shared/release/captions.ts';
import { voicedCues } from '../../../shared/transcripts/speakers.ts';

/** The WebVTT file to go beside an item's prefix, or null if its source has no timed transcript. */
export function captionsOfItem(db: Database, item: Item): string | null {
  if (!hasTrack(db, item.sourceKey, 'transcript')) return null;
  // Who items get no speaker descriptions, which would give away the answer.
  const cast = item.task.kind === 'turn' ? castOf(db, item) : [];
  return captionsOf(voicedCues(tracksIn(db, item.sourceKey, windowOf(item))), windowOf(item), (voice) => {
    const member = memberOfVoice(db, item.sourceKey, voice);
    return cast.find(({ id }) => id === member)?.description;
  });
}
