// How the words that people type into cells are compared.

/** The form in which headings and fixed choices are compared: no case, width, spaces, joining marks or full stop. */
export const wordKey = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s\p{Cf}]|(?<=\p{L}\s*)[_-]/gu, '')
    .replace(/[.。]$/, '');

const YES = /^(?:yes|y|true|1(?:[.,]0+)?|是|是的|对|[√✓✔])$/;
const NO = /^(?:no|n|false|0(?:[.,]0+)?|否|不|不是|[×✗✘])$/;

/** Null if it is neither. */
export function yesOrNo(text: string): boolean | null {
  const key = wordKey(text);
  if (YES.test(key)) return true;
  return NO.test(key) ? false : null;
}

/** What R, pandas and databases write for a missing value, and nobody says. */
const MISSING = /^(?:NA|<NA>|NaN|nan|NaT|NULL|\\N)$/;
/** The same from people, Python, SAS and Stata, but these could be said, or be an option. */
const MISSING_OR_WORD = /^(?:N\/A|n\/a|None|null|\.)$/;

export const isMissingMark = (text: string, amongWords = false): boolean =>
  MISSING.test(text) || (!amongWords && MISSING_OR_WORD.test(text));

/** What is left of an id after a spreadsheet has taken it for a number, or someone has retyped it. */
export const looseId = (id: string): string =>
  id
    .normalize('NFKC')
    .toLowerCase()
    .replace(/^0*(0|[1-9]\d*)(?:[.,]0+)?$/, '$1');

/** For comparing: the quotation marks and dashes that a word processor replaces, as they were typed. */
export const straightened = (text: string): string =>
  text.replace(/[‘’]/g, "'").replace(/[“”]/g, '"').replace(/[–—]/g, '-').replaceAll('…', '...');

/** Text without the differences that nobody can see. */
export const plainText = (text: string): string =>
  text
    .normalize('NFC')
    .replace(/[\u00a0\u202f]/g, ' ')
    .replace(/[\u200b\ufeff]/g, '')
    .replace(/\r\n?/g, '\n')
    .trim();
