// Bilingual subtitles: which lines are in which language, and which language is read.
import { message, Problem, type Message } from '../problem.ts';
import type { Alternative } from './choices.ts';
import { labelOf } from './names.ts';
import { alternativeOf, countOf, endsSentence, namesOf, tally } from './reading.ts';
import type { Cue, Line } from './timed-text.ts';

/** Reads a file as it stands, where it only seems bilingual. */
const BOTH = 'both';
/** Latin comes last, because lines in every other script borrow words in it. */
const SCRIPTS = Object.entries({
  japanese: /[\p{sc=Hiragana}\p{sc=Katakana}]/u,
  hangul: /\p{sc=Hangul}/u,
  han: /\p{sc=Han}/u,
  cyrillic: /\p{sc=Cyrillic}/u,
  arabic: /\p{sc=Arabic}/u,
  hebrew: /\p{sc=Hebrew}/u,
  thai: /\p{sc=Thai}/u,
  devanagari: /\p{sc=Devanagari}/u,
  greek: /\p{sc=Greek}{2}/u,
  other: /[^\P{L}\p{sc=Latin}\p{sc=Greek}\p{sc=Common}]/u,
  latin: /\p{sc=Latin}/u,
});
const FEWEST_TO_JUDGE = 10;

interface Division {
  ids: [string, string];
  /** A line that is not here belongs to both. */
  sides: Map<Line, string>;
  preferred: string;
}

const scriptOf = (text: string): string | undefined =>
  // Most lines are plain English, and need not be tried against every script.
  /^[ -~]*$/.test(text)
    ? /[a-z]/i.test(text)
      ? 'latin'
      : undefined
    : SCRIPTS.find(([, letters]) => letters.test(text))?.[0];

const commonest = <Key>(keys: Key[]): [Key, number][] => [...tally(keys)].sort((a, b) => b[1] - a[1]);

/** Two styles whose cues start together. The original is usually typed first. */
function byStyle(cues: Cue[]): Division | null {
  const largest = commonest(cues.map(({ style }) => style)).map(([style]) => style);
  const pair = largest.slice(0, 2);
  const [first, second] = Map.groupBy(
    cues.filter(({ style }) => pair.includes(style)),
    ({ style }) => style,
  ).values();
  if (!first || !second) return null;
  const starts = new Set(first.map(({ startMs }) => startMs));
  if (countOf(second, ({ startMs }) => starts.has(startMs)) * 2 <= Math.max(first.length, second.length))
    return null;
  const lines = [first, second].map((some) => some.flatMap((cue) => cue.lines));
  const [a, b] = lines.map((some) => commonest(some.map(({ text }) => scriptOf(text)))[0]?.[0]);
  const ids: Division['ids'] = a && b && a !== b ? [a, b] : ['first', 'second'];
  const sides = new Map(ids.flatMap((id, side) => (lines[side] ?? []).map((line) => [line, id] as const)));
  return { ids, sides, preferred: ids[0] };
}

/** The translation is usually on top, so the lower language is taken as the spoken one. */
function byScript(screens: Line[][]): Division | null {
  const scripts = screens.map((lines) =>
    lines.map(({ text }) => (lines.length > 1 ? scriptOf(text) : undefined)),
  );
  const pairs = scripts.flatMap(([top, ...rest]) => {
    const lower = rest.find((script) => script && script !== top);
    return top && lower ? `${top} ${lower}` : [];
  });
  const [pair = '', count = 0] = commonest(pairs)[0] ?? [];
  if (count * 2 <= screens.length) return null;
  const [top = '', lower = ''] = pair.split(' ');
  const sides = new Map<Line, string>();
  for (const lines of screens) {
    const own = lines.map(({ text }) => scriptOf(text));
    // A translation may be only a borrowed word or a number, and is then known by its place.
    const isByPlace = lines.length === 2 && !(own.includes(top) && own.includes(lower)) && own[0] !== top;
    lines.forEach((line, row) => {
      const side = isByPlace || (lines.length === 2 && !own[row]) ? [top, lower][row] : own[row];
      if (side === top || side === lower) sides.set(line, side);
    });
  }
  return { ids: [top, lower], sides, preferred: lower };
}

/** In one script, a translation differs from a wrapped line in ending as its original does, and in its words. */
function byPlace(screens: Line[][], isAsked: boolean): Division | null {
  const pairs = screens.filter(
    ([top, lower, more]) =>
      lower &&
      !more &&
      top?.voice === lower.voice &&
      (isAsked || !(/^[-–—>]/.test(lower.text) || labelOf(lower.text))),
  );
  if (pairs.length * 5 < screens.length * 4 || pairs.length === 0) return null;
  const [tops = [], lowers = []] = [0, 1].map((row) => pairs.map((lines) => lines[row]?.text ?? ''));
  const ended = countOf(lowers, endsSentence);
  const alike = countOf(lowers, (text, at) => endsSentence(text) && endsSentence(tops[at] ?? ''));
  if (!isAsked && (alike < 2 || alike * 5 < ended * 4)) return null;
  const wordsIn = (texts: string[]): string[] =>
    texts
      .join(' ')
      .toLowerCase()
      .match(/\p{L}+/gu) ?? [];
  const [known, words] = [new Set(wordsIn(tops)), wordsIn(lowers)];
  const isSure =
    pairs.length >= FEWEST_TO_JUDGE && countOf(words, (word) => known.has(word)) * 4 < words.length;
  const sides = new Map(
    pairs.flatMap((lines) => lines.map((line, row) => [line, row ? 'second' : 'first'] as const)),
  );
  return { ids: ['first', 'second'], sides, preferred: isSure ? 'second' : BOTH };
}

export function inOneLanguage(
  cues: Cue[],
  file: string,
  asked?: string,
): { cues: Cue[]; languages: Alternative[]; notes: Message[] } {
  // Some files give each language a cue of its own, with the same times.
  const screens = [...Map.groupBy(cues, ({ startMs, endMs }) => `${startMs} ${endMs}`).values()].map(
    (shown) => shown.flatMap(({ lines }) => lines),
  );
  const division =
    byStyle(cues) ?? byScript(screens) ?? byPlace(screens, asked === 'first' || asked === 'second');
  if (!division) return { cues, languages: [], notes: asked ? [message('transcript.oneLanguage')] : [] };

  const ids = [...division.ids, BOTH];
  const language = asked ?? division.preferred;
  if (!ids.includes(language))
    throw new Problem('transcript.unknownLanguage', { file, language, languages: namesOf(ids) });
  const only = (id: string): Cue[] =>
    cues
      .map((cue) => ({
        ...cue,
        lines: cue.lines.filter((line) => id === BOTH || (division.sides.get(line) ?? id) === id),
      }))
      .filter(({ lines }) => lines.length > 0);
  const textOf = ({ lines }: Cue): string => lines.map(({ text }) => text).join(' ');
  const others = namesOf(ids.filter((id) => id !== language));
  return {
    cues: only(language),
    languages: ids.map((id) => alternativeOf(id, only(id).map(textOf), id === language)),
    notes: [message('transcript.languageRead', { language, others })],
  };
}
