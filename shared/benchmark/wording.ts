// The benchmark keeps a Who item's interval and a turn item's target only in the wording of a question.
import { LETTERS } from '../items.ts';
import { Problem } from '../problem.ts';
import { formatMinutesSeconds, parseBenchmarkTime } from '../time.ts';

export interface Interval {
  /** Null when the question names a moment. */
  startMs: number | null;
  endMs: number;
}

interface NamedTime extends Interval {
  index: number;
  length: number;
}

const NUMBER = String.raw`\d+(?:[:：]\d+){0,2}(?:\.\d+)?`;
const TIME = String.raw`(?:the\s+)?(?:seconds?\s+|timestamp\s+)?(${NUMBER})(?:st|nd|rd|th)?(?:\s*(?:seconds?|secs?|s))?(?!\w|[:：.,]\d)`;
const RANGE = new RegExp(
  String.raw`\b(?:from|between|at)\s+${TIME}\s*(?:to|and|until|[-–—~])\s*${TIME}`,
  'gi',
);
const MOMENT = new RegExp(String.raw`\bat\s+${TIME}`, 'gi');
/** Tells "from 2 to 4 seconds" from "between 2 and 4 people". */
const TIME_MARK = /\d(?:[:：]|st|nd|rd|th|\s*s\b)|sec|timestamp/i;
const QUOTATION = /"[^"]*"|“[^“”]*”/g;

function mentionsOf(pattern: RegExp, text: string): NamedTime[] {
  return [...text.matchAll(pattern)].flatMap(({ 0: phrase, 1: first = '', 2: second, index }) => {
    const [startMs, endMs] = [parseBenchmarkTime(first), parseBenchmarkTime(second ?? first)];
    if (startMs === null || endMs === null || !TIME_MARK.test(phrase)) return [];
    return { startMs: second === undefined ? null : startMs, endMs, index, length: phrase.length };
  });
}

/** The intervals that a question names; failing those, the moments. A time inside a quotation is speech. */
export function findIntervals(question: string): NamedTime[] {
  const text = question
    .replace(QUOTATION, (quotation) => '"'.repeat(quotation.length))
    .replace(/[０-９]/g, (digit) => digit.normalize('NFKC'));
  const ranges = mentionsOf(RANGE, text);
  return ranges.length > 0 ? ranges : mentionsOf(MOMENT, text);
}

/** The question with its interval in the one wording that every runner of the benchmark reads. */
export function withInterval(question: string, { startMs, endMs }: Interval): string {
  const end = formatMinutesSeconds(endMs);
  const phrase = startMs === null ? `at ${end}` : `from ${formatMinutesSeconds(startMs)} to ${end}`;
  const mentions = findIntervals(question);
  if (mentions.length === 0) return question.replace(/[?？.]?$/, (mark) => ` ${phrase}${mark}`);
  return mentions.reduceRight(
    (text, { index, length }) => text.slice(0, index) + phrase + text.slice(index + length),
    question,
  );
}

const OPTION_LETTER = /^[(（]?([a-dＡ-Ｄ])\s?[.):．）：、]\s*/i;

/** Four options without the letters that may lead them, which must be in order. */
export function withoutLetters(options: string[]): string[] {
  return LETTERS.map((letter, index) => {
    const option = options[index] ?? '';
    const written = OPTION_LETTER.exec(option)?.[1]?.normalize('NFKC').toUpperCase() ?? letter;
    if (written !== letter) throw new Problem('import.optionOrder', { letter, written });
    const text = option.replace(OPTION_LETTER, '');
    if (text === '') throw new Problem('import.emptyOption', { letter });
    return text;
  });
}

/** Prefixes its letter to an option that seems to start with one, so that `withoutLetters` removes only the prefix. */
export function guardedOption(option: string, index: number): string {
  return OPTION_LETTER.test(option) ? `${LETTERS[index]}. ${option}` : option;
}

/** The description in "What should the … say?", or null if the question has another form. */
export function findTarget(question: string): string | null {
  const words = question.trim().replace(/\s+/g, ' ');
  return /^what should (?:the )?(.+) say ?[?？.]?$/i.exec(words)?.[1] ?? null;
}

/** A description as the subject of a sentence. A name, or one that has its own article, gets no "the". */
export function asSubject(description: string): string {
  return /^(?:\p{Lu}|(?:the|an?|his|her|their|someone)\s)/u.test(description)
    ? description
    : `the ${description}`;
}

export function targetQuestion(description: string): string {
  return `What should ${asSubject(description)} say?`;
}
