// SRT and WebVTT, which are read line by line: parsers for players skip a flawed cue in silence.
import type { MessageCode } from '../messages/index.ts';
import { message, type Message } from '../problem.ts';
import type { ReadChoices } from './choices.ts';
import { clockMs } from './clock.ts';
import { speechIn } from './cue-text.ts';
import type { WrittenCue } from './markup.ts';
import { linesOf, quoted, type ParsedTranscript, type TranscriptFileNames } from './reading.ts';

const NOT_A_CUE = /^(WEBVTT|NOTE|STYLE|REGION)\b/;
/** Also matches a damaged timing line, so that its cue's words are not added to the cue before. */
const LIKE_A_TIMING =
  /^-?\d+[:.,]\S*\s*[-–—]+ ?>|-+>\s*\d+:\d\d:|^\S+ --> \d+:|^\d+:\d\d(:\d\d)?[.,]\d+\W+\d+:\d\d|^\d+:\d\d:\d\d[.,]\d{3}\b/;
const TIMING = /^(?:\d+ )?([\d:.,，]+)\s*(?:[-–—]+ ?>|[-–—→])\s*([\d:.,，]+)(?:\s|$)/;
const UNPADDED = /^\d+:(\d:\d\d?|\d\d?:\d)\./;
const NUMBER = /^\d+$/;

const isTiming = (line = ''): boolean => LIKE_A_TIMING.test(quoted(line));

/** What lies between two timing lines, as runs of lines without an empty one. */
function blocksIn(lines: string[], from: number, to: number): { start: number; lines: string[] }[] {
  const blocks: { start: number; lines: string[] }[] = [];
  for (let at = from; at < to; at++) {
    const line = lines[at];
    if (!line) continue;
    if (at === from || !lines[at - 1]) blocks.push({ start: at, lines: [] });
    blocks.at(-1)?.lines.push(line);
  }
  return blocks;
}

export function readCaptions(
  text: string,
  { file }: TranscriptFileNames,
  choices: ReadChoices,
): ParsedTranscript {
  const lines = linesOf(text);
  const timings = lines.flatMap((line, at) => (isTiming(line) ? at : []));
  const isUnpadded = timings.some((at) => UNPADDED.test(lines[at] ?? ''));
  const faults: Message[] = [];
  const fault = (code: MessageCode, at: number): number =>
    faults.push(message(code, { line: at + 1, value: quoted(lines[at] ?? '') }));

  /** Where a cue begins: at its number or name, if it has one. */
  const headOf = (timing: number): number => {
    const [above = '', twoAbove, threeAbove] = [1, 2, 3].map((up) => lines[timing - up]);
    if (!above)
      return NUMBER.test(twoAbove ?? '') && !threeAbove && !isTiming(lines[timing - 4]) ? timing - 2 : timing;
    const isId = NUMBER.test(above) || (!twoAbove && !isTiming(above));
    return isId ? timing - 1 : timing;
  };
  const dropUntimed = (blocks: ReturnType<typeof blocksIn>): void => {
    for (const block of blocks)
      if (!NOT_A_CUE.test(block.lines[0] ?? '')) fault('transcript.untimedText', block.start);
  };

  const cues: WrittenCue[] = [];
  const [first] = timings;
  dropUntimed(blocksIn(lines, 0, first === undefined ? lines.length : headOf(first)));
  timings.forEach((at, index) => {
    const next = timings[index + 1];
    const end = next === undefined ? lines.length : headOf(next);
    const blocks = blocksIn(lines, at + 1, end);
    // Automatic captions leave a line of one space between a cue's times and its words.
    const [own] = blocks;
    const hasText =
      own && (own.start === at + 1 || (own.start === at + 2 && !NOT_A_CUE.test(own.lines[0] ?? '')));
    let words = hasText ? (blocks.shift()?.lines ?? []) : [];
    // A cue that has lost its timing line still has its number, and its words are later ones.
    const following = String(Number(lines[at - 1] || NaN) + 1);
    const lost = lines[end] === following ? -1 : words.slice(0, -1).indexOf(following);
    if (own && lost >= 0) {
      blocks.unshift({ start: own.start + lost, lines: words.slice(lost) });
      words = words.slice(0, lost);
    }

    const [, ...clocks] = TIMING.exec(quoted(lines[at] ?? '').replace(/(?<=\d[:,]) (?=\d)/g, '')) ?? [];
    const [startMs = null, endMs = null] = clocks.map((clock) => clockMs(clock, isUnpadded));
    if (index > 0 && lines[headOf(at) - 1]) fault('transcript.joinedCue', at);
    if (startMs === null || endMs === null) fault('transcript.badTiming', at);
    else {
      if (endMs < startMs) fault('transcript.reversedCue', at);
      cues.push({ startMs, endMs, markup: words.join('\n') });
    }
    dropUntimed(blocks);
  });
  return { ...speechIn(cues, file, choices.language), faults };
}
