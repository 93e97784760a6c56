// SRT and WebVTT. The library reads times and markup; its own loop over cues would skip a bad one in silence.
import { parseVTTTimestamp } from 'media-captions';
import type { TimeWindow } from '../items.ts';
import type { MessageCode } from '../messages/index.ts';
import { message, type Message } from '../problem.ts';
import { segmentsOfCues, type Cue } from './cue-text.ts';
import { linesOf, quoted, toMs, type ParsedTranscript } from './reading.ts';

const NOT_A_CUE = /^(WEBVTT|NOTE|STYLE|REGION)\b/;
/** Also matches a damaged timing line, so that its cue's words are not added to the cue before. */
const LIKE_A_TIMING = /^\d+[:.,]\S*\s*-+>|-+>\s*\d+:\d\d:|^\S+ --> \d+:|^\d+:\d\d(:\d\d)?[.,]\d+\W+\d+:\d\d/;

interface Block {
  firstLine: number;
  lines: string[];
}

function blocksOf(text: string): Block[] {
  const blocks: Block[] = [];
  linesOf(text).forEach((line, index, all) => {
    if (!line) return;
    if (all[index - 1]) blocks.at(-1)?.lines.push(line);
    else blocks.push({ firstLine: index + 1, lines: [line] });
  });
  return blocks;
}

const isTiming = (line: string): boolean => LIKE_A_TIMING.test(quoted(line));

function windowOf(timing: string): TimeWindow | null {
  const [, ...times] = /^(\S+?)\s*-->\s*(\S+)/.exec(quoted(timing)) ?? [];
  const [start = null, end = null] = times.map((time) => parseVTTTimestamp(time.replace(',', '.')));
  return start === null || end === null ? null : { startMs: toMs(start), endMs: toMs(end) };
}

export function readCaptions(text: string): ParsedTranscript {
  const cues: Cue[] = [];
  const faults: Message[] = [];
  for (const { firstLine, lines } of blocksOf(text)) {
    const fault = (code: MessageCode, index: number): number =>
      faults.push(message(code, { line: firstLine + index, value: quoted(lines[index] ?? '') }));
    const [timing, second] = lines.flatMap((line, index) => (isTiming(line) ? index : []));

    if (timing === undefined) {
      const [first = ''] = lines;
      const previous = cues.at(-1);
      if (NOT_A_CUE.test(first)) continue;
      // Automatic captions leave a line of one space between a cue's times and its words.
      if (previous?.lines.length === 0 && !/^\d/.test(first)) previous.lines = lines;
      else fault('transcript.untimedText', 0);
      continue;
    }

    const window = windowOf(lines[timing] ?? '');
    if (timing > 1 && !lines[0]?.startsWith('WEBVTT')) fault('transcript.joinedCue', timing);
    else if (second !== undefined) fault('transcript.joinedCue', second);
    else if (!window) fault('transcript.badTiming', timing);
    else if (window.endMs < window.startMs) fault('transcript.reversedCue', timing);
    else cues.push({ ...window, lines: lines.slice(timing + 1) });
  }
  return { segments: segmentsOfCues(cues), faults };
}
