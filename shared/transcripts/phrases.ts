// Aligners and some recognisers give only words. They are gathered into phrases, which keep the words' times.
import { joinTexts, type Segment } from '../segments.ts';
import { endsSentence } from './reading.ts';

const BREATH_MS = 300;
const LONGEST_PHRASE_MS = 10_000;
const MOST_WORDS = 60;

export function phrasesOf(words: Segment[]): Segment[] {
  const phrases: Required<Segment>[] = [];
  for (const { startMs, endMs, voice, text } of words) {
    const phrase = phrases.at(-1);
    const last = phrase?.words.at(-1)?.text ?? '';
    const goesOn =
      phrase?.voice === voice &&
      phrase.words.length < MOST_WORDS &&
      startMs - phrase.endMs < BREATH_MS &&
      endMs - phrase.startMs <= LONGEST_PHRASE_MS &&
      !endsSentence(last);
    if (!goesOn) {
      phrases.push({ startMs, endMs, voice, text, words: [{ startMs, endMs, text }] });
      continue;
    }
    const spaced = joinTexts(last, text).slice(last.length);
    phrase.words.push({ startMs, endMs, text: spaced });
    phrase.text += spaced;
    phrase.endMs = Math.max(phrase.endMs, endMs);
  }
  return phrases;
}
