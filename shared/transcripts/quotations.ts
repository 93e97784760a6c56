import { countWords, DISTINCT_WORDS, QUOTATION, spaced, wordsOf } from '../audit/words.ts';
import type { CastMember } from '../items.ts';
import { joinTexts, type Segment } from '../segments.ts';

/** A subtitle often stays up this long after its last word. */
const LINGER_MS = 500;
const BETWEEN_SENTENCES = /(?<=[.?!。？！])/;
/** For long words, and for scripts such as Thai in which a sentence looks like one word. */
const DISTINCT_LETTERS = 20;
/** One quoted word may come anywhere in a conversation, so it counts only as a sentence of its own. */
const QUOTED_WORDS = 2;
/** `QUOTATION` alone would miss a quotation that contains another. */
const QUOTATIONS = [QUOTATION, /“([^“”]+)”/g, /"([^"]+)"/g, /「([^「」]+)」/g];
/** A separator that is not a word, so that no match runs across it. */
const GAP = '|';

export interface LaterLine {
  line: string;
  /** When its last cue ends. */
  endMs: number;
}

function isDistinct(line: string): boolean {
  const words = wordsOf(line);
  return countWords(words) >= DISTINCT_WORDS || words.join('').length >= DISTINCT_LETTERS;
}

function hasEndedBy({ startMs, endMs, words }: Segment, pauseMs: number): boolean {
  if (startMs >= pauseMs) return false;
  if (words) return words.every((word) => word.endMs <= pauseMs || wordsOf(word.text).length === 0);
  return endMs - pauseMs <= Math.min(LINGER_MS, pauseMs - startMs);
}

/** Of a cue that runs across the pause with no word times, only the last word is sure to come later. */
function heardWords(cue: Segment, pauseMs: number): string[] {
  if (hasEndedBy(cue, pauseMs)) return wordsOf(cue.text);
  if (cue.startMs >= pauseMs) return [GAP];
  const begun = cue.words?.filter(({ endMs }) => endMs <= pauseMs).map(({ text }) => text);
  return [...(begun ? wordsOf(begun.join('')) : wordsOf(cue.text).slice(0, -1)), GAP];
}

/** Each unfinished cue, its sentences, and its join to the cue before, since subtitles break a sentence anywhere. */
function laterLines(cues: Segment[], pauseMs: number): string[] {
  return cues.flatMap((cue, index) =>
    hasEndedBy(cue, pauseMs)
      ? []
      : [cue.text, ...cue.text.split(BETWEEN_SENTENCES), joinTexts(cues[index - 1]?.text ?? '', cue.text)],
  );
}

/** The words of a text, where the name that opens a line of dialogue is not part of any speech. */
function writtenWords(text: string, names: string[]): string {
  const words = text.split('\n').flatMap((line) => {
    const name = names.find((known) => line.startsWith(`${known}:`));
    return name === undefined ? wordsOf(line) : [GAP, ...wordsOf(line.slice(name.length))];
  });
  return ` ${words.join(' ')} `;
}

/**
 * Speech that one of the texts quotes, and that ends only after the pause. A short line, or part of a line,
 * counts only between quotation marks. A speaker's name or description gives nothing away, whoever says it later.
 */
export function laterLineIn(
  texts: string[],
  cues: Segment[],
  pauseMs: number,
  cast: CastMember[],
): LaterLine | undefined {
  const voices = new Set(cues.flatMap(({ voice }) => voice ?? []));
  const names = [...cast.map(({ description }) => description), ...voices];
  const heard = cues.flatMap((cue) => heardWords(cue, pauseMs));
  const known = ` ${[...heard, ...names.flatMap((name) => [GAP, 'the', ...wordsOf(name)])].join(' ')} `;
  const written = texts.map((text) => writtenWords(text, names));
  const quotations = QUOTATIONS.flatMap((pattern) =>
    texts.flatMap((text) => [...text.matchAll(pattern)].map(([, inside = '']) => inside)),
  );
  const quoted = quotations.map(spaced);
  const isWritten = (line: string): boolean => {
    const words = spaced(line);
    return quoted.includes(words) || (written.some((text) => text.includes(words)) && isDistinct(line));
  };
  const suspects = [
    ...laterLines(cues, pauseMs).filter(isWritten),
    ...quotations.filter((quotation) => countWords(wordsOf(quotation)) >= QUOTED_WORDS),
  ];
  for (const line of suspects) {
    const words = spaced(line);
    if (words.trim() === '' || known.includes(words)) continue;
    let said = ' ';
    for (const { text, endMs } of cues) {
      said += spaced(text).trimStart();
      if (said.includes(words)) return { line: line.trim(), endMs };
    }
  }
  return undefined;
}
