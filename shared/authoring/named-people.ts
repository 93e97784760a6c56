import { asSubject } from '../benchmark/wording.ts';
import { descriptionKey, type ListedMember } from '../items.ts';

/** Chinese has no spaces, so only letters of other scripts make a description part of a longer word. */
const WORD_PART = String.raw`[[\p{L}\p{N}]--\p{Script=Han}]`;

const IN_WORD = `(?<=${WORD_PART})(?=${WORD_PART})`;

function wholePhrase(phrase: string): string {
  const escaped = phrase.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');
  return `(?!${IN_WORD})${escaped}(?!${IN_WORD})`;
}

export function peopleNamedIn<Member extends { description: string }>(
  texts: string[],
  cast: Member[],
): Member[] {
  let unread = texts.map(descriptionKey).join('\n');
  const named: Member[] = [];
  const lengthOf = ({ description }: Member): number => descriptionKey(description).length;
  // The longest first, so that "man in the suit" does not also name "man".
  for (const member of cast.toSorted((a, b) => lengthOf(b) - lengthOf(a))) {
    const rest = unread.replace(new RegExp(wholePhrase(descriptionKey(member.description)), 'gv'), '\n');
    if (rest !== unread) named.push(member);
    unread = rest;
  }
  return named;
}

/** The descriptions in these texts of people who are listed only from after the pause. */
export function laterPeopleIn(texts: string[], cast: ListedMember[], pauseMs: number): string[] {
  return peopleNamedIn(texts, cast)
    .filter(({ knownFromMs }) => knownFromMs > pauseMs)
    .map(({ description }) => description);
}

const QUOTATION = '"[^"]*"|“[^“”]*”|「[^「」]*」';
const isChinese = (text: string): boolean => /\p{Script=Han}/u.test(text);

/**
 * The text with a person's old description replaced by the new. Quotations are speech and stay as they are, and
 * so do the descriptions of `others`, which may contain the old words.
 */
export function redescribed(text: string, was: string, now: string, others: string[]): string {
  const phraseOf = (description: string): string =>
    wholePhrase(descriptionKey(description)).replaceAll(' ', '\\s+').replaceAll("'", "['’]");
  const longer = others.filter((other) => descriptionKey(other).length > descriptionKey(was).length);
  const article = `(?!${IN_WORD})the\\s+`;
  const kept = [QUOTATION, ...longer.map((other) => `(?:${article})?${phraseOf(other)}`)].join('|');
  const pattern = new RegExp(`(${kept})|(${article})?${phraseOf(was)}`, 'giv');
  return text.replace(
    pattern,
    (found: string, unchanged: string | undefined, the: string | undefined, at: number) => {
      if (unchanged) return found;
      const isSubject =
        the !== undefined || (asSubject(was) === was && !/^[:：]/.test(text.slice(at + found.length)));
      const words = isSubject && !isChinese(now) ? asSubject(now) : now;
      const opensSentence = /^\p{Lu}/u.test(found) && /(?:^|[.?!\n])\s*$/.test(text.slice(0, at));
      return opensSentence ? words.replace(/^./u, (letter) => letter.toUpperCase()) : words;
    },
  );
}

/** In a context, only the name before a line is a description. The rest is speech. */
export function redescribedContext(context: string, was: string, now: string, others: string[]): string {
  return context.replace(/^[^:：\n]+[:：]/gm, (name) => redescribed(name, was, now, others));
}
