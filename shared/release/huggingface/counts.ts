// What the card and Croissant say of the items and their labels, from one reading of each.
import { CompositionTally, type Composition, type CompositionEntry } from '../composition.ts';
import { caveatsOf, type Release, type ReleasedItem, type Settlement, type Vote } from '../record.ts';
import { Tally } from '../tally.ts';

export interface Counts {
  composition: Composition;
  licences: Tally<string>;
  origins: Tally<string>;
  settled: Tally<Settlement['how'] | 'byAnnotator' | 'afterReveal'>;
  caveats: Tally<string>;
  /** The labels on released items, by where they came from and then by annotator. */
  labels: Map<Vote['origin'], Tally<string>>;
}

function entryOf(item: ReleasedItem): CompositionEntry {
  const { sha256, language } = item.source;
  return {
    answer: item.answer,
    visibility: item.kind === 'who' ? item.visibility : null,
    metadata: item.metadata,
    castSize: item.cast.length,
    source: { id: sha256 ?? '', name: sha256?.slice(0, 12) ?? '', language },
  };
}

function countLabels({ votes, exclusions }: Release): Counts['labels'] {
  const excluded = new Set(Array.from(exclusions, ({ id }) => id));
  const labels: Counts['labels'] = new Map();
  for (const { item, origin, annotator } of votes) {
    if (excluded.has(item)) continue;
    const given = labels.get(origin) ?? new Tally();
    labels.set(origin, given);
    given.add(annotator);
  }
  return labels;
}

export function countsOf(release: Release): Counts {
  const composition = new CompositionTally();
  const [licences, origins] = [new Tally<string>(), new Tally<string>()];
  const settled: Counts['settled'] = new Tally();
  const caveats = new Tally<string>();
  for (const item of release.items) {
    for (const caveat of caveatsOf(item.settled)) caveats.add(caveat);
    composition.add(entryOf(item));
    licences.add(item.source.licence);
    origins.add(item.source.origin);
    settled.add(item.settled.how);
    if (item.settled.by_annotator) settled.add('byAnnotator');
    if (item.settled.after_reveal) settled.add('afterReveal');
  }
  return {
    composition: composition.figures(),
    licences,
    origins,
    settled,
    caveats,
    labels: countLabels(release),
  };
}
