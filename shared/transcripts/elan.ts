// ELAN's EAF. A file has many tiers, of which one for each participant is taken as their speech.
import { parseXml, XmlElement } from '@rgrove/parse-xml';
import type { TimeWindow } from '../items.ts';
import { message, Problem, type Message } from '../problem.ts';
import { joinTexts, type Segment } from '../segments.ts';
import { quoted, stemOf, tidy, type TranscriptFileNames, type ParsedTranscript } from './reading.ts';

const SPEECH_TIER = /(^|[^a-z])(tx|txt|text|trs|orth[a-z]*|transcri[a-z]*|speech|utterances?)($|[^a-z])/i;
const OTHER_TIER =
  /(^|[^a-z])(ref|ft[a-z]?|translations?|gloss[a-z]*|comments?|notes?|gestures?|gaze|pos)($|[^a-z])/i;

interface Tier {
  id: string;
  voice: string;
  isDependent: boolean;
  /** Its values come from a controlled vocabulary. */
  isCoded: boolean;
  annotations: XmlElement[];
}

function childrenOf(parent: XmlElement | undefined, name?: string): XmlElement[] {
  return (parent?.children ?? []).filter(
    (child): child is XmlElement => child instanceof XmlElement && (!name || child.name === name),
  );
}

function rootOf(text: string, file: string): XmlElement | undefined {
  try {
    return parseXml(text.trimStart()).root ?? undefined;
  } catch (error) {
    throw new Problem('transcript.notXml', { file, cause: (error as Error).message.split('\n')[0] ?? '' });
  }
}

/** Where the annotations' time 0 lies in the video. */
function originOf(header: XmlElement | undefined, { file, video }: TranscriptFileNames): number {
  const media = childrenOf(header, 'MEDIA_DESCRIPTOR').map(({ attributes }) => attributes);
  const videos = media.filter(({ MIME_TYPE }) => !MIME_TYPE?.startsWith('audio'));
  const candidates = videos.length > 0 ? videos : media;
  const stems = [stemOf(video), encodeURI(stemOf(video)).toLowerCase()];
  const named = candidates.filter(({ MEDIA_URL = '' }) => stems.includes(stemOf(MEDIA_URL)));
  const [origin = 0, ...others] = new Set(
    (named.length > 0 ? named : candidates).map(({ TIME_ORIGIN = '0' }) => Number(TIME_ORIGIN)),
  );
  if (others.length > 0) throw new Problem('transcript.severalOrigins', { file });
  if (!Number.isSafeInteger(origin)) throw new Problem('transcript.notElan', { file });
  return origin;
}

function tiersOf(root: XmlElement): Tier[] {
  const codedTypes = childrenOf(root, 'LINGUISTIC_TYPE').flatMap(({ attributes }) =>
    attributes.CONTROLLED_VOCABULARY_REF ? attributes.LINGUISTIC_TYPE_ID : [],
  );
  const elements = new Map(childrenOf(root, 'TIER').map((tier) => [tier.attributes.TIER_ID ?? '', tier]));
  const voiceOf = (id: string, depth = 0): string => {
    const { PARTICIPANT = '', PARENT_REF } = elements.get(id)?.attributes ?? {};
    const inherits = PARENT_REF && depth < elements.size;
    return tidy(PARTICIPANT) || (inherits ? voiceOf(PARENT_REF, depth + 1) : id.replace(/^.*@(?=.)/, ''));
  };
  return [...elements].map(([id, tier]) => ({
    id,
    voice: voiceOf(id),
    isDependent: Boolean(tier.attributes.PARENT_REF),
    isCoded: codedTypes.includes(tier.attributes.LINGUISTIC_TYPE_REF),
    annotations: childrenOf(tier, 'ANNOTATION').flatMap((annotation) => childrenOf(annotation)),
  }));
}

/** How much text a tier has, not counting serial numbers. */
function lettersIn({ annotations }: Tier): number {
  return annotations.reduce((sum, { text }) => sum + (/^\S*\d$/.test(tidy(text)) ? 0 : tidy(text).length), 0);
}

/** For each participant: a tier with words, then one named as speech, then an independent one, then the fullest. */
function speechTiers(tiers: Tier[]): Tier[] {
  const ranked = tiers
    .filter(({ id, isCoded, annotations }) => annotations.length > 0 && !isCoded && !OTHER_TIER.test(id))
    .map((tier) => ({ tier, letters: lettersIn(tier), isNamed: SPEECH_TIER.test(tier.id) }))
    .sort(
      (a, b) =>
        Math.sign(b.letters) - Math.sign(a.letters) ||
        Number(b.isNamed) - Number(a.isNamed) ||
        Number(a.tier.isDependent) - Number(b.tier.isDependent) ||
        b.letters - a.letters,
    );
  const best = new Map(ranked.toReversed().map(({ tier }) => [tier.voice, tier]));
  return tiers.filter((tier) => best.get(tier.voice) === tier);
}

/** An unaligned boundary moves out to the nearest aligned one of its tier, so that no word ends too early. */
function alignedWindows(root: XmlElement, tiers: Tier[]): Map<XmlElement, TimeWindow> {
  const slots = new Map(
    childrenOf(childrenOf(root, 'TIME_ORDER')[0]).map(({ attributes: { TIME_SLOT_ID, TIME_VALUE } }) => [
      TIME_SLOT_ID,
      TIME_VALUE ? Number(TIME_VALUE) : null,
    ]),
  );
  const windows = new Map<XmlElement, TimeWindow>();
  for (const { annotations } of tiers) {
    let known = 0;
    let open: TimeWindow[] = [];
    const pass = (slot: string | undefined): void => {
      const time = slots.get(slot);
      if (time === null) return;
      known = time ?? NaN;
      for (const window of open) window.endMs = known;
      open = [];
    };
    for (const annotation of annotations.filter(({ name }) => name === 'ALIGNABLE_ANNOTATION')) {
      pass(annotation.attributes.TIME_SLOT_REF1);
      const window = { startMs: known, endMs: NaN };
      windows.set(annotation, window);
      open.push(window);
      pass(annotation.attributes.TIME_SLOT_REF2);
    }
  }
  return windows;
}

/** Gives an annotation's times: its own, or those of the one it refers to. */
function timingOf(root: XmlElement, tiers: Tier[]): (annotation: XmlElement) => TimeWindow | undefined {
  const windows = alignedWindows(root, tiers);
  const byId = new Map(
    tiers.flatMap(({ annotations }) => annotations.map((each) => [each.attributes.ANNOTATION_ID, each])),
  );
  return (annotation) => {
    let current: XmlElement | undefined = annotation;
    for (let depth = 0; current && !windows.has(current) && depth < tiers.length; depth++)
      current = byId.get(current.attributes.ANNOTATION_REF);
    const window = current && windows.get(current);
    const isWhole = window && [window.startMs, window.endMs - window.startMs].every(Number.isSafeInteger);
    return isWhole && window.startMs <= window.endMs ? window : undefined;
  };
}

export function readElan(text: string, names: TranscriptFileNames): ParsedTranscript {
  const root = rootOf(text, names.file);
  const [header] = childrenOf(root, 'HEADER');
  if (
    root?.name !== 'ANNOTATION_DOCUMENT' ||
    (header?.attributes.TIME_UNITS ?? 'milliseconds') !== 'milliseconds'
  )
    throw new Problem('transcript.notElan', { file: names.file });
  const origin = originOf(header, names);
  const tiers = tiersOf(root);
  const windowOf = timingOf(root, tiers);
  const chosen = speechTiers(tiers);

  const faults: Message[] = [];
  const segments = chosen.flatMap(({ id, voice, annotations }) => {
    // The words that subdivide one annotation share its times, and are joined again.
    const lines = new Map<TimeWindow, string>();
    for (const annotation of annotations) {
      const [window, value] = [windowOf(annotation), tidy(annotation.text)];
      if (window) lines.set(window, joinTexts(lines.get(window) ?? '', value));
      else faults.push(message('transcript.badAnnotation', { tier: id, value: quoted(value) }));
    }
    return [...lines].map(([{ startMs, endMs }, line]): Segment => ({
      startMs: startMs + origin,
      endMs: endMs + origin,
      // One tier with no participant holds everyone's speech.
      voice: chosen.length === 1 && voice === id ? null : voice,
      text: line,
    }));
  });
  const note = message('transcript.tiersRead', { tiers: chosen.map(({ id }) => id).join(', ') });
  return { segments, faults, note };
}
