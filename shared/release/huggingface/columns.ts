// The columns of metadata.jsonl. The `datasets` library guesses each one's type from the first rows and fails on
// a later row that differs, so no value is null, a list that may be empty is JSON text, and times have decimals.
import type { ItemKind } from '../../items.ts';
import {
  caveatsOf,
  ofKind,
  type Release,
  type ReleasedItem,
  type ReleasedTurn,
  type ReleasedWho,
} from '../record.ts';

type Value = string | number | string[];

export interface Column<Item> {
  name: string;
  type: 'text' | 'seconds' | 'texts';
  meaning: string;
  of: (item: Item) => Value;
}

const column =
  <Type extends Value>(type: Column<never>['type']) =>
  <Item>(name: string, meaning: string, of: (item: Item) => Type): Column<Item> => ({
    name,
    type,
    meaning,
    of,
  });
const text = column<string>('text');
const seconds = column<number>('seconds');
const texts = column<string[]>('texts');

const LEADING: Column<ReleasedItem>[] = [
  text('id', 'The id of the item', ({ id }) => id),
  seconds('pause', 'Seconds from the start of the video to the pause, where it ends', ({ pause }) => pause),
];

const TURN: Column<ReleasedTurn>[] = [
  text('target', 'The person who may speak next', ({ target }) => target),
  text('speaker', 'Who was speaking just before the pause, if known', ({ speaker }) => speaker ?? ''),
  text('answer', 'Whether the target should speak now: yes or no', ({ answer }) => answer),
  text('reference', 'With yes, what the target could say', ({ reference }) => reference),
  text('alternative_references', 'Other good continuations, as a JSON list', (item) =>
    JSON.stringify(item.alternative_references),
  ),
  text('context', 'The dialogue before the pause, for judges only', ({ context }) => context),
];

const WHO: Column<ReleasedWho>[] = [
  text('question', 'The question', ({ question }) => question),
  seconds(
    'interval_start',
    'Where the interval starts; the pause itself for a moment',
    (item) => item.interval_start ?? item.pause,
  ),
  texts('options', 'The options A to D', ({ options }) => options),
  text('answer', 'The letter of the right option', ({ answer }) => answer),
  text('visibility', 'How the speaker is seen, if known', ({ visibility }) => visibility ?? ''),
];

const TRAILING: Column<ReleasedItem>[] = [
  text('settled', 'How the item was settled', ({ settled }) => settled.how),
  text('caveats', 'Any of informed-labels, fewer-labels and minor-edit, as a JSON list', ({ settled }) =>
    JSON.stringify(caveatsOf(settled)),
  ),
  text('source_sha256', 'The SHA-256 of the source video', ({ source }) => source.sha256 ?? ''),
  seconds('source_start', 'Where the video starts in its source, in seconds', ({ window }) => window.start),
  seconds('source_end', 'Where it ends in its source, in seconds', ({ window }) => window.end),
  text('origin', 'Where the source came from', ({ source }) => source.origin),
  text('licence', 'The licence of the source', ({ source }) => source.licence),
  text('language', 'The language of the source', ({ source }) => source.language),
  text('metadata', 'Further fields, as a JSON object', ({ metadata }) => JSON.stringify(metadata)),
];

export const SPLIT = 'test';
export const folderOf = (kind: ItemKind): string => `${kind}/${SPLIT}`;

/** The items of one kind, which the library calls a configuration. */
export interface Subset {
  kind: ItemKind;
  size: number;
  file: string;
  columns: Omit<Column<never>, 'of'>[];
  lines: () => Iterable<string>;
}

function jsonOf(value: Value): string {
  if (typeof value === 'number') return value.toFixed(3);
  // Arrow refuses half of a surrogate pair.
  return typeof value === 'string'
    ? JSON.stringify(value.toWellFormed())
    : `[${value.map(jsonOf).join(',')}]`;
}

function subsetOf<Kind extends ItemKind>(
  release: Release,
  kind: Kind,
  own: Column<ReleasedItem & { kind: Kind }>[],
): Subset {
  const video = release.media ? [text('file_name', 'The video, beside this file', release.videoName)] : [];
  const columns = [...video, ...LEADING, ...own, ...TRAILING];
  return {
    kind,
    size: release.counts[kind],
    file: `${folderOf(kind)}/metadata.jsonl`,
    columns,
    *lines() {
      for (const item of ofKind(release.items, kind))
        yield `{${columns.map(({ name, of }) => `"${name}":${jsonOf(of(item))}`).join(',')}}\n`;
    },
  };
}

/** A kind without items is left out, since the library refuses an empty configuration. */
export function subsetsOf(release: Release): Subset[] {
  return [subsetOf(release, 'turn', TURN), subsetOf(release, 'who', WHO)].filter(({ size }) => size > 0);
}
