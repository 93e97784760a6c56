// The WebVTT that releases write. Stored runs resume by a digest of what is read here, so these rules must not change.
import type { Segment } from '../segments.ts';
import { clockMs } from './clock.ts';
import { byStart, tally, tidy } from './reading.ts';

const HEADER = 'WEBVTT\n';
const CUE = /\n(\d\d+:\d\d:\d\d\.\d{3}) --> (\d\d+:\d\d:\d\d\.\d{3})\n((?:<v [^<>\n]*>)?[^<>\r\n]+)\n/gy;
const NAME_WORD = String.raw`[\p{Lu}\p{Lo}][\p{L}\p{M}\d_.'’-]{0,19}`;
const NAMED_LINE = new RegExp(
  String.raw`^(?:- ?|>> ?)?\[?(${NAME_WORD}(?: (?:${NAME_WORD}|\d+)){0,2})\]?(?:: |：|:$)(.*)`,
  'u',
);

const plain = (text: string): string =>
  tidy(text.replaceAll('&lt;', '<').replaceAll('&gt;', '>').replaceAll('&amp;', '&'));

/** In a file without voices, a word before a colon is a name if it is in capitals, recurs, or most cues have one. */
function withNames(cues: Segment[]): Segment[] {
  if (cues.some(({ voice, text }) => voice && text)) return cues;
  const names = cues.flatMap(({ text }) => NAMED_LINE.exec(text)?.[1] ?? []);
  const counts = tally(names);
  return cues.map((cue) => {
    const [, name, rest = ''] = NAMED_LINE.exec(cue.text) ?? [];
    const isName =
      name && (names.length * 2 > cues.length || /^\p{Lu}\P{Ll}+$/u.test(name) || counts.get(name) !== 1);
    return isName ? { ...cue, voice: name, text: rest.trim() } : cue;
  });
}

/** Null if a release could not have written the text. */
export function readReleaseCaptions(text: string): Segment[] | null {
  if (!text.startsWith(HEADER)) return null;
  const cues: Segment[] = [];
  let length = HEADER.length;
  for (const [whole, start = '', end = '', line = ''] of text.slice(length).matchAll(CUE)) {
    const [startMs, endMs] = [clockMs(start), clockMs(end)];
    if (startMs === null || endMs === null || endMs < startMs || /&(?!amp;|lt;|gt;)/.test(whole)) return null;
    const [, voice = '', words = ''] = /^(?:<v ([^>]*)>)?(.*)/s.exec(line.replace(/\{\\[^{}]*\}/g, '')) ?? [];
    cues.push({ startMs, endMs, voice: plain(voice) || null, text: plain(words) });
    length += whole.length;
  }
  if (length < text.length) return null;
  return withNames(cues)
    .filter((cue) => cue.text)
    .sort(byStart);
}
