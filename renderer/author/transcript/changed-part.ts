const WORDS = new Intl.Segmenter(undefined, { granularity: 'word' });
const wordsOf = (text: string): string[] => Array.from(WORDS.segment(text), ({ segment }) => segment);

/** `text` in three: the words that `other` starts with too, those that differ, and those that both end with. */
export function changedPart(text: string, other: string): [string, string, string] {
  const [own, others] = [wordsOf(text), wordsOf(other)];
  const shortest = Math.min(own.length, others.length);
  let [head, tail] = [0, 0];
  while (head < shortest && own[head] === others[head]) head++;
  while (head + tail < shortest && own.at(-1 - tail) === others.at(-1 - tail)) tail++;
  const join = (from: number, to?: number): string => own.slice(from, to).join('');
  return [join(0, head), join(head, own.length - tail), join(own.length - tail)];
}
