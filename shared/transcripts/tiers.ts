// From the tiers of an ELAN or Praat file to segments.
import { Problem } from '../problem.ts';
import type { Segment } from '../segments.ts';
import type { ReadChoices } from './choices.ts';
import { phrasesOf } from './phrases.ts';
import { alternativeOf, namesOf, type ParsedTranscript } from './reading.ts';
import { namesSound } from './sounds.ts';
import {
  askedTiers,
  isWordless,
  isWordTier,
  middleOf,
  spanAt,
  SPEAKER_TIER,
  speakerOf,
  speechTiers,
  tierNotes,
  type Tier,
} from './tier-choice.ts';

/** What aligners write in a silence. */
const SILENCE = /^(sp|sil|spn|<p:?>|<sil>|<eps>|\{(sl|ns|br|lg)\}|#|_|\(\.+\))$/i;
/** Transcribers also bracket words that overlap, so only a known sound is left out. */
const isSound = (text: string): boolean =>
  /^[[(<{]+[^[\](){}<>]{1,40}[\])>}]+$/.test(text) && namesSound(text);

function segmentsOf(tier: Tier, speaker: string, labels?: Tier): Segment[] {
  const isTurns = isWordless(tier);
  const segments = tier.spans
    .filter(({ text }) => !SILENCE.test(text) && !isSound(text))
    .map((span) => ({
      ...span,
      voice: speaker || (labels && spanAt(labels.spans, middleOf(span))?.text) || null,
      text: isTurns || span.text === '0.' ? '' : span.text,
    }));
  return isWordTier(tier) && !isTurns ? phrasesOf(segments.filter(({ text }) => text)) : segments;
}

/** `isShared` says whether a tier that is read alone holds everyone's speech, whatever its name. */
export function readTiers(
  tiers: Tier[],
  file: string,
  choices: ReadChoices,
  isShared: (tier: Tier) => boolean = () => false,
): ParsedTranscript {
  const ids =
    askedTiers(
      tiers.map(({ id }) => id),
      file,
      choices,
    ) ?? speechTiers(tiers);
  const chosen = tiers.filter(({ id }) => ids.has(id));
  const offered = tiers
    .filter(({ id, spans }) => spans.length > 0 || ids.has(id))
    .map(({ id, spans }) =>
      alternativeOf(
        id,
        spans.map(({ text }) => text),
        ids.has(id),
      ),
    );
  if (chosen.length === 0 && offered.length > 0)
    throw new Problem('transcript.noSpeechTier', { file, tiers: namesOf(offered.map(({ id }) => id)) });

  const labels = tiers.find(({ id }) => SPEAKER_TIER.test(id) && !ids.has(id));
  const phrased = new Map(
    chosen.filter((tier) => !isWordTier(tier)).map((tier) => [speakerOf(tier), tier.spans]),
  );
  const withoutPhrased = (tier: Tier): Tier => {
    const phrases = isWordTier(tier) && phrased.get(speakerOf(tier));
    return phrases ? { ...tier, spans: tier.spans.filter((span) => !spanAt(phrases, middleOf(span))) } : tier;
  };
  const isAlone = chosen.length === 1 && (!choices.tiers || speechTiers(tiers).size < 2);
  return {
    segments: chosen.flatMap((tier) =>
      segmentsOf(withoutPhrased(tier), isAlone && isShared(tier) ? '' : speakerOf(tier), labels),
    ),
    faults: tiers.flatMap(({ id, spans, faults }) => (ids.has(id) || spans.length === 0 ? faults : [])),
    notes: tierNotes(offered),
    alternatives: { tiers: offered.length > 1 ? offered : [] },
  };
}
