import { diffArrays } from 'diff';

export interface DiffPart {
  text: string;
  change: 'same' | 'added' | 'removed';
}

/** It finds words by dictionary in scripts that put no spaces between them. */
const segmenter = new Intl.Segmenter('und', { granularity: 'word' });
const wordsOf = (text: string): string[] => Array.from(segmenter.segment(text), ({ segment }) => segment);

/**
 * `text` in stretches, marked against `base`. What it leaves out is included only where the two are mostly
 * alike, since otherwise that would repeat the whole of `base`.
 */
export function wordDifferences(base: string, text: string): DiffPart[] {
  const stretches = diffArrays(wordsOf(base), wordsOf(text)).map(({ value, added, removed }): DiffPart => ({
    text: value.join(''),
    change: added ? 'added' : removed ? 'removed' : 'same',
  }));
  const letters = (words: string): number => words.replace(/\s/g, '').length;
  const shared = stretches.filter(({ change }) => change === 'same').map((stretch) => stretch.text);
  const isAlike = letters(shared.join('')) * 2 >= Math.min(letters(base), letters(text));
  return isAlike ? stretches : stretches.filter(({ change }) => change !== 'removed');
}
