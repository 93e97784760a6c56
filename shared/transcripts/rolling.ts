// Live and automatic captions show again what is already on screen: whole lines that roll up, or a line that grows.
import { countOf } from './reading.ts';
import { sliced, tidied, type Cue, type Line } from './timed-text.ts';

const TOUCHING_MS = 100;
/** YouTube joins its cues with one of 10 ms. */
const FLASH_MS = 50;
/** How many lines may be kept, in the order tried. */
const ROWS = [4, 3, 2, 1];

const isSame = (a: Line, b?: Line): boolean => a.text === b?.text && a.voice === b.voice;

/** How many of a cue's first lines were the last of the cue before. A cue that can add a line does. */
function rolledLines(cue: Cue, before: Cue): number {
  const fits = ROWS.filter(
    (rows) =>
      rows <= cue.lines.length &&
      cue.lines
        .slice(0, rows)
        .every((line, row) => isSame(line, before.lines[before.lines.length - rows + row])),
  );
  const isTouching = cue.startMs - before.endMs <= TOUCHING_MS;
  return fits.find((rows) => rows < cue.lines.length) ?? (isTouching ? (fits[0] ?? 0) : 0);
}

/** What a cue adds to the last line of the cue before, or null if it does not go on with it. */
function grownLines(cue: Cue, before: Cue): Line[] | null {
  const last = before.lines.at(-1);
  if (!last || cue.startMs - before.endMs > TOUCHING_MS) return null;
  const row = cue.lines.findIndex(
    ({ text, voice }) => voice === last.voice && text.length > last.text.length && text.startsWith(last.text),
  );
  const line = cue.lines[row];
  if (!line || !/[ \p{Lo}]/u.test(line.text.charAt(last.text.length))) return null;
  if (!cue.lines.slice(0, row).every((kept, at) => isSame(kept, before.lines.at(at - row - 1)))) return null;
  return [{ ...line, ...tidied(sliced(line, last.text.length)) }, ...cue.lines.slice(row + 1)];
}

/** People repeat themselves too, so a file counts only if much of it is written this way. */
export function withoutRepeats(cues: Cue[]): Cue[] {
  const steps = cues.map((cue, index) => {
    const before = cues[index - 1];
    return { cue, rolled: before ? rolledLines(cue, before) : 0, grown: before && grownLines(cue, before) };
  });
  const isCommon = countOf(steps, ({ rolled, grown }) => rolled || grown) * 3 >= cues.length;
  const rolls = steps.some(
    ({ cue, rolled }) => rolled && (rolled < cue.lines.length || cue.endMs - cue.startMs <= FLASH_MS),
  );
  const grows = countOf(steps, ({ grown }) => grown) * 4 >= Math.max(8, cues.length);
  if (!isCommon || !(rolls || grows)) return cues;
  return steps.map(({ cue, rolled, grown }) => ({
    ...cue,
    lines: grows && grown ? grown : cue.lines.slice(rolled),
  }));
}
