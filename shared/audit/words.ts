import { straightened } from '../tables/words.ts';

const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]`;
const WORD = new RegExp(String.raw`${UNSPACED}|(?:(?!${UNSPACED})[\p{L}\p{N}\p{M}])+`, 'gu');
const UNSPACED_WORD = new RegExp(UNSPACED, 'u');

/** Shorter lines, such as "I don't know", come twice in many a conversation. */
export const DISTINCT_WORDS = 4;
export const QUOTATION = /["“「]([^"“”「」]+)["”」]/g;

const folded = (text: string): string => straightened(text).normalize('NFKC').toLowerCase();

/** Without case or punctuation. Chinese and Japanese are taken a character at a time. */
export const wordsOf = (text: string): string[] => folded(text).replaceAll("'", '').match(WORD) ?? [];

/** The words with a space on each side, so that `includes` matches only whole words. */
export const spaced = (text: string): string => ` ${wordsOf(text).join(' ')} `;

/** Two characters of Chinese or Japanese say about as much as one word. */
export const countWords = (words: string[]): number =>
  words.length - words.filter((word) => UNSPACED_WORD.test(word)).length / 2;

/** The same for texts that differ only in case, spacing, quotation marks or a final full stop. */
export const wordingKey = (text: string): string =>
  folded(text)
    .replace(/["「」\s\p{Cf}]+/gu, '')
    .replace(/[.。]$/, '');
