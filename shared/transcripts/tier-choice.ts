// Which tiers of an ELAN or Praat file hold speech, and whose. The others hold topics, gestures, words or translations.
import type { TimeWindow } from '../items.ts';
import { message, Problem, type Message } from '../problem.ts';
import type { Alternative, ReadChoices } from './choices.ts';
import { countOf, namesOf, tidy } from './reading.ts';

export interface Span extends TimeWindow {
  text: string;
}

export interface Tier {
  id: string;
  /** ELAN's linguistic type, which often says more than the name. */
  type: string;
  participant: string;
  /** The independent tier that it hangs from, or its own id. */
  root: string;
  /** Its values come from a controlled vocabulary. */
  isCoded: boolean;
  /** In order of time. */
  spans: Span[];
  faults: Message[];
}

const anyOf = (words: string): RegExp =>
  new RegExp(String.raw`(?<!\p{L})(?:${words.trim().split(/\s+/).join('|')})(?!\p{L})`, 'iu');

const SPEECH = anyOf(
  'tx txt text trs orth\\p{L}* transcri\\p{L}* speech spch utt utterances? sentences? phrases? äußerung 转写',
);
const WORDS = anyOf('words? wort wörter mots ort tokens?');
const OTHER =
  anyOf(`ref ft[a-z]? trans translations? übersetzung traduction gloss\\p{L}* comments? notes? gest\\p{L}* gaze pos
  topics? noises? markers? annotations? events? emotions? languages? entity disfluency codes? context tones?
  phones? phonemes? phonetic ipa kan mau segments syllables? morph\\p{L}* 翻译 注释 备注 手势 话题`);
/** Its values say who speaks on the other tiers. */
export const SPEAKER_TIER = /^(speakers?|turns?)( \(\d+\))?$/i;
/** A serial number, or the "0." with which child-language corpora mark speech that they did not write down. */
const NO_WORDS = /^(\S*\d|0\.)?$/;
/** Nobody talks this slowly, so such a tier labels stretches. */
const LABEL_MS_PER_CHARACTER = 800;
/** Tiers are compared with at most this many others, so that time stays linear. */
const COMPARED = 8;

export function isWordTier({ id, type, spans }: Tier): boolean {
  const short = countOf(spans, ({ startMs, endMs, text }) => endMs - startMs < 1000 && !text.includes(' '));
  return WORDS.test(id) || WORDS.test(type) || short > Math.max(50, spans.length * 0.9);
}

export const isWordless = ({ spans }: Tier): boolean => spans.every(({ text }) => NO_WORDS.test(text));

/** The participant, or what is left of "tx@Ana" or "Ana - words". Empty for a tier that is only named for its kind. */
export function speakerOf({ participant, root }: Tier): string {
  const name = tidy(
    root
      .slice(0, 200)
      .replace(/^.*@(?=.)/, '')
      .replace(SPEECH, '')
      .replace(WORDS, '')
      .replace(/\(\d*\)/, ''),
  );
  return participant || name.replace(/^[-_: ]+|[-_: ]+$/g, '').replace(/^default$/i, '');
}

const durationOf = (spans: Span[]): number => spans.reduce((sum, span) => sum + span.endMs - span.startMs, 0);

function mayBeSpeech(tier: Tier): boolean {
  const { id, type, participant, isCoded, spans } = tier;
  if (spans.length === 0 || isCoded || OTHER.test(id) || OTHER.test(type)) return false;
  if (isWordless(tier)) return true;
  const worded = spans.filter(({ text }) => !NO_WORDS.test(text));
  const characters = worded.reduce((sum, { text }) => sum + text.length, 0);
  const values = new Set(worded.map(({ text }) => text)).size;
  const isCodes = worded.length >= 20 && values <= 3 && !worded.some(({ text }) => text.includes(' '));
  const slowness = durationOf(worded) / characters / LABEL_MS_PER_CHARACTER;
  // A tier that is given to a person has the benefit of the doubt.
  return participant ? slowness <= 4 : slowness <= 1 && !isCodes;
}

/** Best first: with words, not sparse, in phrases, named as speech, independent, and fullest. */
function ranked(tiers: Tier[]): Tier[] {
  const longest = tiers.reduce(
    (most, tier) => Math.max(most, isWordless(tier) ? 0 : durationOf(tier.spans)),
    0,
  );
  const scored = tiers.map((tier) => {
    const merits = [
      !isWordless(tier),
      durationOf(tier.spans) * 2 >= longest,
      !isWordTier(tier),
      SPEECH.test(tier.id),
      tier.root === tier.id,
    ];
    const merit = merits.reduce((sum, has) => sum * 2 + Number(has), 0);
    return { tier, merit, letters: tier.spans.reduce((sum, { text }) => sum + text.length, 0) };
  });
  return scored.sort((a, b) => b.merit - a.merit || b.letters - a.letters).map(({ tier }) => tier);
}

/** The span that a moment lies in, by bisection. */
export function spanAt(spans: Span[], ms: number): Span | undefined {
  let [low, high] = [0, spans.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((spans[middle]?.startMs ?? 0) <= ms) low = middle + 1;
    else high = middle;
  }
  const span = spans[low - 1];
  return span && ms <= span.endMs ? span : undefined;
}

export const middleOf = ({ startMs, endMs }: TimeWindow): number => (startMs + endMs) / 2;

const liesWithin = ({ spans }: Tier, others: Tier[]): boolean =>
  countOf(spans, (span) => others.some((other) => spanAt(other.spans, middleOf(span)))) * 2 > spans.length;

/** The best of a speaker's tiers, and those of the rest that cover other stretches. */
function withoutDoubles(tiers: Tier[]): Tier[] {
  const kept: Tier[] = [];
  for (const tier of ranked(tiers)) if (!liesWithin(tier, kept.slice(0, COMPARED))) kept.push(tier);
  return kept;
}

export function speechTiers(tiers: Tier[]): Set<string> {
  const filled = tiers.filter(({ spans }) => spans.length > 0);
  const labelsOthers = ({ id, spans }: Tier): boolean =>
    filled.length > 1 && SPEAKER_TIER.test(id) && spans.every(({ text }) => text.split(' ').length <= 3);
  const candidates = filled.filter((tier) => mayBeSpeech(tier) && !labelsOthers(tier));
  // A tier that is alone and only slow is still the best there is.
  if (candidates.length === 0 && filled.length === 1)
    return new Set(filled.filter(({ id }) => !OTHER.test(id)).map(({ id }) => id));

  // A dependent tier says again what its parent says.
  const ofFamilies = [...Map.groupBy(candidates, ({ root }) => root).values()].flatMap(
    (family) => ranked(family)[0] ?? [],
  );
  const best = [...Map.groupBy(ofFamilies, speakerOf).values()].flatMap(withoutDoubles);
  const named = best.filter((tier) => speakerOf(tier) && !isWordless(tier)).slice(0, COMPARED);
  const hasWords = !best.every(isWordless);
  const chosen = best.filter((tier) => {
    if (!hasWords) return true;
    if (!isWordless(tier)) return speakerOf(tier) || !isWordTier(tier) || !liesWithin(tier, named);
    return (
      tier.spans.some(({ text }) => text === '0.') ||
      (tier.participant && tier.spans.every(({ text }) => !text))
    );
  });
  return new Set(chosen.map(({ id }) => id));
}

/** The tiers that the user named, if they did. */
export function askedTiers(ids: string[], file: string, { tiers }: ReadChoices): Set<string> | undefined {
  const known = new Set(ids);
  const tier = tiers?.find((id) => !known.has(id));
  if (tier !== undefined) throw new Problem('transcript.unknownTier', { file, tier, tiers: namesOf(ids) });
  return tiers && new Set(tiers);
}

export function tierNotes(tiers: Alternative[]): Message[] {
  const [read, others] = [true, false].map((is) =>
    namesOf(tiers.filter(({ isChosen }) => isChosen === is).map(({ id }) => id)),
  );
  const details = others ? [message('transcript.tiersLeftOut', { tiers: others })] : [];
  return [message('transcript.tiersRead', { tiers: read ?? '' }, details)];
}
