import type { Cast, CastEntry } from '../../../shared/commands/cast.ts';
import type { CastMember } from '../../../shared/items.ts';
import type { Tracks } from '../../../shared/segments.ts';
import { matchSpeakers } from '../../../shared/transcripts/speakers.ts';

/** Finds who has a voice, under the transcript's name for it or the turns'. */
export function membersByVoice(
  tracks: Tracks,
  cast: CastEntry[],
): (voice: string | null) => CastMember | undefined {
  const known = new Map(cast.flatMap((member) => member.voices.map((voice) => [voice, member] as const)));
  const speakers = matchSpeakers(tracks, known);
  return (voice) => (voice === null ? undefined : speakers.get(voice));
}

/** What to call a voice that nobody has yet: as the transcript does, if the turns' name has a partner there. */
export function voiceName({ firstLines }: Cast, voice: string): string {
  return firstLines.find(({ alias }) => alias === voice)?.voice ?? voice;
}
