// What a dataset is made of, as counts of its items.
import { LETTERS, type Letter, type Metadata } from '../items.ts';
import { VISIBILITIES, type Visibility } from '../labels.ts';
import { Tally } from './tally.ts';

export const COMPOSITION_ASPECTS = [
  'intervene',
  'answer',
  'visibility',
  'people',
  'language',
  'source',
] as const;
export type CompositionAspect = (typeof COMPOSITION_ASPECTS)[number];

/** The counts of `values`, `others` and `unknown` add up to `total`. */
export interface Breakdown {
  /** Turn items for `intervene`, who items for `answer` and `visibility`, and otherwise all. */
  total: number;
  /** Every choice of a closed question in its usual order, or else the commonest values. */
  values: { value: string; count: number }[];
  others: number;
  unknown: number;
}

export type Composition = Record<CompositionAspect, Breakdown>;

export interface CompositionEntry {
  answer: 'yes' | 'no' | Letter;
  visibility: Visibility | null;
  metadata: Metadata;
  castSize: number;
  /** Two sources may share a name, so `id` tells them apart. */
  source: { id: string | number; name: string; language: string };
}

const MAX_VALUES = 6;
const PEOPLE_KEYS = ['num_people', 'people_count'];

/** Code points, so that the order is the same on every computer. */
const inOrder = (a: string, b: string): number => Number(a > b) - Number(a < b);

function plain(value: unknown): string {
  return typeof value === 'string' || typeof value === 'number' ? String(value).normalize('NFKC').trim() : '';
}

const isTurn = (answer: string): boolean => answer === 'yes' || answer === 'no';

function peopleIn({ metadata, castSize, answer }: CompositionEntry): string {
  const stated = PEOPLE_KEYS.map((key) => plain(metadata[key])).find((text) => /^\d+(?:\.0+)?$/.test(text));
  if (stated) return String(Number(stated));
  // An imported turn item's cast may be just its target, which says nothing about how many people there are.
  return castSize > (isTurn(answer) ? 1 : 0) ? String(castSize) : '';
}

function closed(choices: readonly string[], given: Tally<string | null>): Breakdown {
  const values = choices.map((value) => ({ value, count: given.of(value) }));
  return { total: given.total, values, others: 0, unknown: given.of(null) };
}

/** Values that share a key count as the first of them. An empty value is unknown. */
class OpenValues {
  readonly #known = new Map<string | number, Breakdown['values'][number]>();
  #total = 0;
  #unknown = 0;

  add(value: string, key: string | number = value.toLowerCase()): void {
    this.#total++;
    const same = this.#known.get(key);
    if (!value) this.#unknown++;
    else if (same) same.count++;
    else this.#known.set(key, { value, count: 1 });
  }

  commonest(): Breakdown {
    const values = [...this.#known.values()]
      .sort((a, b) => b.count - a.count || inOrder(a.value, b.value))
      .slice(0, MAX_VALUES);
    const others = values.reduce((rest, { count }) => rest - count, this.#total - this.#unknown);
    return { total: this.#total, values, others, unknown: this.#unknown };
  }
}

export class CompositionTally {
  readonly #intervene = new Tally<string>();
  readonly #answer = new Tally<string>();
  readonly #visibility = new Tally<string | null>();
  readonly #people = new OpenValues();
  readonly #language = new OpenValues();
  readonly #source = new OpenValues();

  add(entry: CompositionEntry): void {
    const { answer, visibility, source, metadata } = entry;
    if (isTurn(answer)) this.#intervene.add(answer);
    else {
      this.#answer.add(answer);
      this.#visibility.add(visibility);
    }
    this.#people.add(peopleIn(entry));
    this.#language.add(plain(source.language) || plain(metadata.language));
    this.#source.add(source.name, source.id);
  }

  figures(): Composition {
    const people = this.#people.commonest();
    people.values.sort((a, b) => Number(a.value) - Number(b.value));
    return {
      intervene: closed(['yes', 'no'], this.#intervene),
      answer: closed(LETTERS, this.#answer),
      visibility: closed(VISIBILITIES, this.#visibility),
      people,
      language: this.#language.commonest(),
      source: this.#source.commonest(),
    };
  }
}
