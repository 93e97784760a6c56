import { countWords, DISTINCT_WORDS, QUOTATION, spaced, wordsOf } from '../audit/words.ts';
import type { Segment } from '../segments.ts';

/** A subtitle often stays up this long after its last word. */
const LINGER_MS = 500;
const BETWEEN_SENTENCES = /(?<=[.?!。？！])/;

const isDistinct = (line: string): boolean => countWords(wordsOf(line)) >= DISTINCT_WORDS;

function hasEndedBy({ startMs, endMs, words }: Segment, pauseMs: number): boolean {
  if (startMs >= pauseMs) return false;
  if (words) return words.every((word) => word.endMs <= pauseMs || wordsOf(word.text).length === 0);
  return endMs - pauseMs <= Math.min(LINGER_MS, pauseMs - startMs);
}

/** Of a cue that runs across the pause, only the whole is sure to hold something later. */
function linesOf({ startMs, text }: Segment, pauseMs: number): string[] {
  return [text, ...(startMs < pauseMs ? [] : text.split(BETWEEN_SENTENCES).filter(isDistinct))];
}

/** A line that one of the texts quotes, and that ends only after the pause. A short one counts only between quotation marks. */
export function laterLineIn(texts: string[], cues: Segment[], pauseMs: number): string | undefined {
  const { before = [], after = [] } = Object.groupBy(cues, (cue) =>
    hasEndedBy(cue, pauseMs) ? 'before' : 'after',
  );
  const begun = after.flatMap(({ words = [] }) => words.filter(({ endMs }) => endMs <= pauseMs));
  const heard = spaced([...before, ...begun].map(({ text }) => text).join(' '));
  const written = texts.map(spaced);
  const quoted = texts.flatMap((text) => text.match(QUOTATION) ?? []).map(spaced);
  const isQuoted = (line: string): boolean => {
    const words = spaced(line);
    if (words.trim() === '' || heard.includes(words)) return false;
    return isDistinct(line) ? written.some((text) => text.includes(words)) : quoted.includes(words);
  };
  return after
    .flatMap((cue) => linesOf(cue, pauseMs))
    .find(isQuoted)
    ?.trim();
}
