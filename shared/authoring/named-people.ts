import { descriptionKey, type ListedMember } from '../items.ts';

/** Chinese has no spaces, so only letters of other scripts make a description part of a longer word. */
const WORD_PART = String.raw`[[\p{L}\p{N}]--\p{Script=Han}]`;

function wholePhrase(phrase: string): RegExp {
  const inWord = `(?<=${WORD_PART})(?=${WORD_PART})`;
  const escaped = phrase.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');
  return new RegExp(`(?!${inWord})${escaped}(?!${inWord})`, 'gv');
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
    const rest = unread.replace(wholePhrase(descriptionKey(member.description)), '\n');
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
