// A subtitle's markup: voice tags, times within the text, and styling, which may mark the word being said.
import { decodeHTMLStrict } from 'entities/decode';
import type { TimeWindow } from '../items.ts';
import { clockMs } from './clock.ts';
import { lateEnd, tidy } from './reading.ts';
import { concatenated, tidied, timedAs, type Cue, type Line, type TimedText } from './timed-text.ts';

export interface WrittenCue extends TimeWindow, Pick<Cue, 'style'> {
  markup: string;
  /** The speaker, where the format has a field for one. */
  voice?: string | null;
}

export interface StyledCue extends Cue {
  markup: string;
  /** How many characters, spaces aside, come before the end of the first styled stretch. 0 if there is none. */
  styledTo: number;
}

/** Other angle brackets are text, as in "2 < 3" or a transcriber's "<hm>". */
const TAG =
  /(\n|<\/?(?:font|lang|ruby|span|strong|mark|em|br|[vibuscp])(?:[\s./][^<>]*)?>|<\d[\d:]{3,9}[.,]\d{1,3}>)/i;
const UNSPOKEN = /<rt>[^<]*(?:<\/rt>)?|\{\\[^{}]*\}/gi;
/** Direction marks, zero-width spaces and the byte-order marks of files that were joined. */
const INVISIBLE = /[\u200b\u200e\u200f\u202a-\u202e\ufeff]/g;

const plain = (text: string): string => decodeHTMLStrict(text).replace(INVISIBLE, '');

const lengthWithoutSpaces = (text: string): number => text.replace(/\s/g, '').length;

const isTime = (tag: string): boolean => /^<\d/.test(tag);

/** A tag without a name is known by its class. */
function voiceIn(tag: string): string | null {
  const inside = tag.slice(2, -1);
  const space = inside.search(/\s|$/);
  return tidy(plain(inside.slice(space))) || inside.slice(1, space) || null;
}

/** The stretches that the times within a cue divide it into, or none if they are out of order. */
function stretchesOf({ startMs, endMs }: TimeWindow, times: number[]): TimeWindow[] {
  const starts = [startMs, ...times];
  const stretches = starts.map((start, index) => ({ startMs: start, endMs: times[index] ?? endMs }));
  return times.length > 0 && stretches.every((each) => each.startMs <= each.endMs) ? stretches : [];
}

export function readMarkup(written: WrittenCue): StyledCue {
  const { startMs, markup, style } = written;
  // Text and tags take turns.
  const tokens = markup.replace(UNSPOKEN, '').split(TAG);
  const times = tokens
    .filter((tag, at) => at % 2 && isTime(tag))
    .map((tag) => clockMs(tag.slice(1, -1)) ?? -1);
  const latest = times.reduce((a, b) => Math.max(a, b), 0);
  const endMs = latest > written.endMs ? lateEnd(latest, '') : written.endMs;
  const stretches = stretchesOf({ startMs, endMs }, times);

  const lines: Line[] = [];
  let parts: TimedText[] = [];
  let voice = written.voice ?? null;
  let [stretch, length, styledTo] = [0, 0, 0];
  const endLine = (): void => {
    const line = parts.length > 0 && tidied(concatenated(parts));
    if (line && line.text) lines.push({ text: line.text, times: line.times, voice });
    parts = [];
  };
  tokens.forEach((token, at) => {
    if (!token) return;
    if (at % 2 === 0) {
      const text = plain(token);
      parts.push(timedAs(text, stretches[stretch]));
      if (tokens.length > 1) length += lengthWithoutSpaces(text);
    } else if (isTime(token)) stretch++;
    else if (/^(\n|<\/?br|<\/v)/i.test(token)) endLine();
    else if (/^<v/i.test(token)) {
      endLine();
      voice = voiceIn(token);
    } else if (token.startsWith('</')) styledTo ||= length;
  });
  endLine();
  return { startMs, endMs, style, lines, markup, styledTo };
}
