import { isMissingMark } from './tables/words.ts';

/** Text that a spreadsheet would run as a formula. It matches after apostrophes too, so that `unguarded` is exact. */
const FORMULA = /^'*(?:\s*[=+\-@＝＋－＠]|[\t\r])/;

export function csvField(text: string): string {
  const inert = FORMULA.test(text) ? `'${text}` : text;
  // Quoted for semicolons and tabs too, which some spreadsheets split on, and for text that reads as a missing value.
  return /[",;\t\r\n]/.test(inert) || isMissingMark(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

/** Takes off the apostrophe that `csvField` puts before a formula. */
export function unguarded(field: string): string {
  return field.startsWith("'") && FORMULA.test(field) ? field.slice(1) : field;
}
