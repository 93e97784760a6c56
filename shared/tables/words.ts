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

/** Marks that R, pandas and databases write for a missing value, and that are never speech. */
const MISSING = /^(?:NA|<NA>|NaN|nan|NaT|NULL|\\N)$/;
/** Missing-value marks from people, Python, SAS and Stata, which could also be speech or an option. */
const MISSING_OR_WORD = /^(?:N\/A|n\/a|None|null|\.)$/;

export const isMissingMark = (text: string, amongWords = false): boolean =>
  MISSING.test(text) || (!amongWords && MISSING_OR_WORD.test(text));

/** What is left of an id after a spreadsheet has taken it for a number, or someone has retyped it. */
export const looseId = (id: string): string =>
  id
    .normalize('NFKC')
    .toLowerCase()
    .replace(/^0*(0|[1-9]\d*)(?:[.,]0+)?$/, '$1');

/** Turns curly quotation marks and long dashes back into plain ones, for comparing. */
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
