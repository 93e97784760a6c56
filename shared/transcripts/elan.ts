// ELAN's EAF: its tiers, with their annotations on the video's clock.
import { parseXml, XmlElement } from '@rgrove/parse-xml';
import type { TimeWindow } from '../items.ts';
import { message, Problem, type Message } from '../problem.ts';
import type { ReadChoices } from './choices.ts';
import {
  byStart,
  lateEnd,
  quoted,
  stemOf,
  tidy,
  type TranscriptFileNames,
  type ParsedTranscript,
} from './reading.ts';
import type { Span, Tier } from './tier-choice.ts';
import { readTiers } from './tiers.ts';
import { joined } from './timed-text.ts';

/** Tiers hang from each other a few deep. A longer chain is a loop. */
const DEEPEST = 20;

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

const annotationsOf = (tier: XmlElement): XmlElement[] =>
  childrenOf(tier, 'ANNOTATION').flatMap((annotation) => childrenOf(annotation));

/** An unaligned boundary moves out to the nearest aligned one of its tier, so that no word ends too early. */
function alignedWindows(root: XmlElement, tiers: XmlElement[][]): Map<XmlElement, TimeWindow> {
  const slots = new Map(
    childrenOf(childrenOf(root, 'TIME_ORDER')[0]).map(({ attributes: { TIME_SLOT_ID, TIME_VALUE } }) => [
      TIME_SLOT_ID,
      TIME_VALUE ? Number(TIME_VALUE) : null,
    ]),
  );
  const windows = new Map<XmlElement, TimeWindow>();
  for (const annotations of tiers) {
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

type Timing = (annotation: XmlElement) => TimeWindow | undefined;

/** Gives an annotation's times: its own, or those of the one it refers to. */
function timingOf(root: XmlElement): Timing {
  const tiers = childrenOf(root, 'TIER').map(annotationsOf);
  const windows = alignedWindows(root, tiers);
  const byId = new Map(tiers.flat().map((each) => [each.attributes.ANNOTATION_ID, each]));
  return (annotation) => {
    let current: XmlElement | undefined = annotation;
    for (let depth = 0; current && !windows.has(current) && depth < DEEPEST; depth++)
      current = byId.get(current.attributes.ANNOTATION_REF);
    const window = current && windows.get(current);
    return window && [window.startMs, window.endMs].every(Number.isSafeInteger) ? window : undefined;
  };
}

function spansOf(element: XmlElement, windowOf: Timing, origin: number): Pick<Tier, 'spans' | 'faults'> {
  const tier = element.attributes.TIER_ID ?? '';
  const faults: Message[] = [];
  // The words that subdivide one annotation share its times, and are joined again.
  const spans = [...Map.groupBy(annotationsOf(element), windowOf)].flatMap(
    ([window, annotations]): Span[] => {
      const values = annotations.map(({ text }) => ({ text: tidy(text) }));
      if (!window || Math.max(window.startMs, window.endMs) + origin < 0) {
        for (const { text } of values)
          faults.push(message('transcript.badAnnotation', { tier, value: quoted(text) }));
        return [];
      }
      const { text } = joined(values);
      const [startMs, endMs] = [Math.max(0, window.startMs + origin), window.endMs + origin];
      if (endMs < startMs)
        faults.push(message('transcript.reversedAnnotation', { tier, value: quoted(text) }));
      return [{ startMs, endMs: endMs < startMs ? lateEnd(startMs, text) : endMs, text }];
    },
  );
  return { spans: spans.sort(byStart), faults };
}

function tiersOf(root: XmlElement, origin: number): Tier[] {
  const codedTypes = new Set(
    childrenOf(root, 'LINGUISTIC_TYPE').flatMap(({ attributes }) =>
      attributes.CONTROLLED_VOCABULARY_REF ? attributes.LINGUISTIC_TYPE_ID : [],
    ),
  );
  const elements = new Map(childrenOf(root, 'TIER').map((tier) => [tier.attributes.TIER_ID ?? '', tier]));
  const windowOf = timingOf(root);
  return [...elements].map(([id, element]) => {
    const line = [element.attributes];
    for (let parent; line.length < DEEPEST && (parent = elements.get(line.at(-1)?.PARENT_REF ?? '\0'));)
      line.push(parent.attributes);
    const participants = line.map(({ PARTICIPANT = '' }) => tidy(PARTICIPANT));
    const type = element.attributes.LINGUISTIC_TYPE_REF ?? '';
    return {
      id,
      type,
      participant: participants.find((name) => !/^(\[none\]|unknown)?$/i.test(name)) ?? '',
      root: line.at(-1)?.TIER_ID ?? id,
      isCoded: codedTypes.has(type),
      ...spansOf(element, windowOf, origin),
    };
  });
}

export function readElan(text: string, names: TranscriptFileNames, choices: ReadChoices): ParsedTranscript {
  const root = rootOf(text, names.file);
  const [header] = childrenOf(root, 'HEADER');
  if (
    root?.name !== 'ANNOTATION_DOCUMENT' ||
    (header?.attributes.TIME_UNITS ?? 'milliseconds') !== 'milliseconds'
  )
    throw new Problem('transcript.notElan', { file: names.file });
  const tiers = tiersOf(root, originOf(header, names));
  return readTiers(
    tiers,
    names.file,
    choices,
    ({ participant, root: name }) => !participant && !name.includes('@'),
  );
}
