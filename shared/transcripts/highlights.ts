// Whisper, WhisperX, stable-ts and others repeat a sentence once for each word, with that word styled.
import type { TimeWindow } from '../items.ts';
import type { StyledCue } from './markup.ts';
import { countOf, hasWords, lateEnd } from './reading.ts';
import type { Cue } from './timed-text.ts';

const TOUCHING_MS = 100;
const LONGEST_GAP_MS = 30_000;

/** The showings of one sentence. */
interface Run {
  text: string;
  cues: StyledCue[];
  styled: StyledCue[];
  endMs: number;
}

/** YouTube styles words too, but gives their times. */
const isTimed = (cue?: Cue): boolean => cue?.lines[0]?.times !== undefined;

function goesOn({ text, cues, styled, endMs }: Run, cue: StyledCue): boolean {
  const [first, last] = [styled[0], styled.at(-1)];
  const gap = cue.startMs - endMs;
  if (cue.startMs < (cues[0]?.startMs ?? 0) || isTimed(cue) || isTimed(cues[0])) return false;
  // Unstyled cues that are alike are a line said twice. So is a sentence whose styling starts again.
  if (!last) return cue.styledTo > 0 && gap <= TOUCHING_MS;
  if (cue.markup === first?.markup && (last !== first || first.styledTo === text.length)) return false;
  const advances = cue.styledTo > last.styledTo;
  return gap <= (advances ? LONGEST_GAP_MS : TOUCHING_MS);
}

/** A time for each character but spaces, or null if the styling does not move forward through the sentence. */
function timesOf({ text, styled, endMs }: Run): TimeWindow[] | null {
  const times: TimeWindow[] = [];
  for (const cue of styled) {
    if (cue.styledTo <= times.length) return null;
    const time = { startMs: cue.startMs, endMs: cue.endMs };
    while (times.length < cue.styledTo) times.push(time);
  }
  // WhisperX never styles a number, so one at the end is said after the last cue.
  const rest = text.slice(times.length);
  const last = (!hasWords(rest) && times.at(-1)) || { startMs: endMs, endMs: lateEnd(endMs, rest) };
  while (times.length < text.length) times.push(last);
  return times;
}

function sentenceOf(run: Run, isUsual: boolean): Cue[] {
  const [first, second] = run.cues;
  // Where sentences are usually shown word by word, a lone styled word is the only one that was timed.
  if (!first || !(second || (isUsual && first.styledTo > 0 && !isTimed(first)))) return run.cues;
  const times = timesOf(run);
  let at = 0;
  const lines = first.lines.map(({ text, voice }) => ({
    text,
    voice,
    times: times
      ? text.split('').map((character) => times[character === ' ' ? at : at++] ?? first)
      : undefined,
  }));
  return [{ startMs: first.startMs, endMs: run.endMs, style: first.style, lines }];
}

/** Gives each such sentence once, with its words' times. Two people's sentences may be interleaved. */
export function joinHighlights(cues: StyledCue[]): Cue[] {
  if (!cues.some(({ styledTo }) => styledTo)) return cues;
  const runs: Run[] = [];
  const latest = new Map<string, Run>();
  for (const cue of cues) {
    const text = cue.lines.map((line) => line.text.replaceAll(' ', '')).join('');
    const key = `${cue.lines[0]?.voice}\n${text}`;
    let run = latest.get(key);
    if (!run || !goesOn(run, cue)) {
      run = { text, cues: [], styled: [], endMs: 0 };
      runs.push(run);
      latest.set(key, run);
    }
    run.cues.push(cue);
    if (cue.styledTo > 0) run.styled.push(cue);
    run.endMs = Math.max(run.endMs, cue.endMs);
  }
  const isUsual = countOf(runs, (run) => run.cues.length > 1) * 3 >= runs.length;
  return runs.flatMap((run) => sentenceOf(run, isUsual));
}
