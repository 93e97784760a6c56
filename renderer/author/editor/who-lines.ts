import type { CastEntry } from '../../../shared/commands/cast.ts';
import type { CastMember, TimeWindow } from '../../../shared/items.ts';
import type { Segment, Tracks } from '../../../shared/segments.ts';
import { voicedCues } from '../../../shared/transcripts/speakers.ts';
import type { WhoField } from './draft.ts';
import { membersByVoice } from './voices.ts';

const DEFAULT_INTERVAL_MS = 3000;

export interface WhoLines extends Record<WhoField, string> {
  intervalStartMs: number;
  /** A voice of these lines that nobody in the cast has yet. */
  unknownVoice: string | null;
}

/**
 * The line that fills most of the interval, and the latest other line, by someone else if there is one.
 * Annotators read them, so neither comes from a cue that runs past the pause, nor names someone who comes later.
 */
export function whoLines(
  tracks: Tracks,
  cast: CastEntry[],
  window: TimeWindow,
  markedStartMs: number | null,
): WhoLines {
  const memberOf = membersByVoice(tracks, cast);
  const lines = voicedCues(tracks)
    .filter(({ endMs }) => endMs > window.startMs && endMs <= window.endMs)
    .map((cue) => ({ ...cue, member: memberOf(cue.voice) }));
  const intervalStartMs =
    markedStartMs ?? Math.max(window.startMs, lines.at(-1)?.startMs ?? window.endMs - DEFAULT_INTERVAL_MS);
  const inInterval = ({ startMs, endMs }: Segment): number => endMs - Math.max(startMs, intervalStartMs);
  const [right] = lines.filter((line) => inInterval(line) > 0).sort((a, b) => inInterval(b) - inInterval(a));
  const others = lines.filter(({ text }) => text !== right?.text);
  const byAnother = others.findLast(
    ({ member, voice }) => (member ?? voice) !== (right?.member ?? right?.voice),
  );
  const listed = cast.filter(({ knownFromMs }) => knownFromMs <= window.endMs);
  const describe = (member?: CastMember): string => listed.find((one) => one === member)?.description ?? '';
  const otherMember = byAnother
    ? byAnother.member
    : listed.find((member) => right?.member && member !== right.member);
  return {
    intervalStartMs,
    speaker: describe(right?.member),
    statement: right?.text ?? '',
    otherSpeaker: describe(otherMember),
    otherStatement: (byAnother ?? others.at(-1))?.text ?? '',
    unknownVoice: [right, byAnother].find((line) => line?.voice && !line.member)?.voice ?? null,
  };
}
