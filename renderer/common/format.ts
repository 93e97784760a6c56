import i18next from 'i18next';

/** Minutes, seconds and tenths, such as 0:27.0. */
export function clock(milliseconds: number): string {
  const tenths = Math.round(milliseconds / 100);
  return `${Math.floor(tenths / 600)}:${((tenths % 600) / 10).toFixed(1).padStart(4, '0')}`;
}

export function dateAndTime(moment: string | number): string {
  return new Date(moment).toLocaleString(i18next.language, { dateStyle: 'medium', timeStyle: 'short' });
}

export function numeral(value: number, options?: Intl.NumberFormatOptions): string {
  return value.toLocaleString(i18next.language, options);
}

export function fileSize(bytes: number): string {
  return `${numeral(bytes / 1e6, { maximumFractionDigits: bytes < 1e6 ? 1 : 0 })} MB`;
}

/** In the one unit that suits it, such as 40 sec, 12 min or 2.5 hr. */
export function roughTime(seconds: number): string {
  const inUnit = (value: number, unit: string, maximumFractionDigits = 0): string =>
    numeral(value, { style: 'unit', unit, maximumFractionDigits });
  if (seconds < 90) return inUnit(Math.max(1, seconds), 'second');
  return seconds < 5400 ? inUnit(seconds / 60, 'minute') : inUnit(seconds / 3600, 'hour', 1);
}

/** A source's language is free text. What is not a code stays as it was typed. */
export function languageName(code: string): string {
  // Chromium has no names for these two.
  if (code === 'ba' || code === 'bo') return i18next.t(`listening.languages.${code}`);
  try {
    return new Intl.DisplayNames(i18next.language, { type: 'language', fallback: 'none' }).of(code) ?? code;
  } catch {
    return code;
  }
}

/** Names with the language's own comma between them. */
export function listOf(names: readonly string[]): string {
  return names.join(i18next.t('common.between.names'));
}

/** A text that is kept for a while, and so is put into the language of the moment whenever it is shown. */
export type LiveText = () => string;

/** Sentences one after another. Full-width punctuation brings its own space. */
export function runOn(sentences: readonly (string | false | null | undefined)[]): string {
  return sentences
    .filter((sentence) => typeof sentence === 'string')
    .reduce((text, next) => (/^$|[。？！：]$/.test(text) ? text + next : `${text} ${next}`), '');
}
