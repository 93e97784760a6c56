// Who says what in cues: by voice tags, by names in the text, and by marks that only say that the speaker changes.
import { message, type Message } from '../problem.ts';
import type { Segment } from '../segments.ts';
import { labelOf, namesAmong, type Label, type Names } from './names.ts';
import { countOf, endsSentence, hasWords, namesOf } from './reading.ts';
import { withoutSounds } from './sounds.ts';
import {
  joined,
  sliced,
  splitBy,
  tidied,
  wordsOf,
  type Cue,
  type Line,
  type TimedText,
} from './timed-text.ts';

/** A long dash before a small letter is punctuation. */
const CHANGE = /^(?:[-‐－](?![-—\d])|[–—](?![-—\d]| ?\p{Ll})|>{2,3}|\[SPEAKER[_ ]TURN\]) ?/u;
/** Where another speaker may start within a line. */
const WITHIN_LINE = /(?<= )(?=>>)|(?=\[SPEAKER[_ ]TURN\])|(?<=[-.?!\])] )(?=\p{Lu}[\p{Lu} ]{1,30}:(?: |$))/gu;
const SECOND_DASH = /(?<=[.?!…\])] |[。？！] ?)(?=[-–—－][^-—])|(?<=\p{Lo} )(?=[-－]\p{Lo})/gu;
const UNKNOWN = /^(?:unknown(?: speaker)?|speaker ?\?|none)$/i;

/** A stretch of a line in which the speaker cannot change. */
interface Piece extends Line {
  isChange: boolean;
  label: Label | null;
}

/** A long name can wrap before its end, as in "Jo Bell (North)" and "(Ind): Why?". */
function withWholeNames(lines: Line[]): Line[] {
  const [first, second] = lines;
  if (!first || !second || endsSentence(first.text) || !/^[^():]{0,30}\(?[^():]{1,30}\):/.test(second.text))
    return lines;
  const line = { ...joined([first, second]), voice: first.voice };
  const label = labelOf(line.text);
  return label && label.shape !== 'possible' && label.length > first.text.length
    ? [line, ...lines.slice(2)]
    : lines;
}

function piecesOf(cue: Cue): Piece[] {
  const lines = withWholeNames(cue.lines);
  // A wrapped line can start with a hyphen, as in "-ish" or "-RAT".
  const isHyphen = (line: Line, row: number): boolean =>
    row > 0 &&
    /^-[A-Za-z]/.test(line.text) &&
    /[\p{Ll},]$/u.test(lines[row - 1]?.text.slice(-1) ?? '') &&
    !CHANGE.test(lines[0]?.text ?? '');
  const pieces = lines.flatMap((line, row) =>
    (CHANGE.test(line.text) ? splitBy(line, SECOND_DASH) : [line])
      .flatMap((part) => splitBy(part, WITHIN_LINE))
      .map((part): Piece => {
        const mark = isHyphen(line, row) ? '' : (CHANGE.exec(part.text)?.[0] ?? '');
        const { text, times } = part === line && !mark ? line : tidied(sliced(part, mark.length));
        return {
          text,
          times,
          voice: line.voice,
          isChange: mark !== '',
          label: line.voice ? null : labelOf(text),
        };
      }),
  );
  // Brackets that nothing follows hold a sound.
  const last = pieces.at(-1);
  if (last?.label?.isBracketed && /[\])】）]$/.test(last.text) && last.label.length === last.text.length)
    last.label = null;
  return pieces;
}

function namesIn(cues: Piece[][]): Names {
  const isTagged = countOf(cues, (pieces) => pieces.some(({ voice }) => voice)) * 2 >= cues.length;
  if (isTagged) return { voices: new Map(), reach: 'cue' };
  const labels = cues.flatMap((pieces, cue) =>
    pieces.flatMap(({ label }, at) => (label ? { ...label, cue, opensCue: at === 0 } : [])),
  );
  const names = namesAmong(labels, cues.length);
  // Films mark a change only within a cue, and name only who is out of sight.
  const unnamed = countOf(cues, (pieces) =>
    pieces.some(({ isChange, label }, at) => at > 0 && isChange && !label),
  );
  const isFilm = unnamed > 0 && unnamed * 4 >= labels.length;
  return isFilm && names.reach === 'turn' ? { ...names, reach: 'sentence' } : names;
}

function segmentOf({ startMs, endMs }: Cue, voice: string | null, spoken: TimedText): Segment {
  const { text } = spoken;
  const words = wordsOf(spoken);
  if (words.length === 0) return { startMs, endMs, voice, text };
  return {
    startMs: words.reduce((least, word) => Math.min(least, word.startMs), Infinity),
    endMs: words.reduce((most, word) => Math.max(most, word.endMs), 0),
    voice,
    text,
    words,
  };
}

/** A name holds in the file's order, which keeps a turn together where people overlap. Each speaker in a cue gets a segment. */
export function segmentsBySpeaker(cues: Cue[]): { segments: Segment[]; notes: Message[] } {
  const pieces = cues.map(piecesOf);
  const { voices, reach } = namesIn(pieces);
  const segments: Segment[] = [];
  let held: string | null = null;
  let [sounds, changes] = [0, 0];

  cues.forEach((cue, index) => {
    const turns: { voice: string | null; parts: TimedText[] }[] = [];
    for (const piece of pieces[index] ?? []) {
      const name = piece.label && voices.get(piece.label.name);
      if (name || piece.isChange) held = name && !UNKNOWN.test(name) ? name : null;
      if (piece.isChange && !name && !piece.voice) changes++;
      const voice = piece.voice ?? held;
      if (name || piece.isChange || turns.at(-1)?.voice !== voice) turns.push({ voice, parts: [] });
      turns.at(-1)?.parts.push(name ? sliced(piece, piece.label?.length ?? 0) : piece);
    }
    let last = '';
    for (const { voice, parts } of turns) {
      const written = joined(parts);
      const spoken = withoutSounds(written);
      if (spoken !== written && written.text) sounds++;
      last = (spoken === written ? spoken.text : hasWords(spoken.text)) ? spoken.text : '';
      if (last) segments.push(segmentOf(cue, voice, spoken));
    }
    if (reach === 'cue' || (reach === 'sentence' && endsSentence(last))) held = null;
  });

  const merged = [...voices].flatMap(([short, full]) => (short === full ? [] : `${short} = ${full}`));
  const notes = [
    merged.length > 0 && message('transcript.namesJoined', { names: namesOf(merged) }),
    changes > 0 && message('transcript.unnamedChanges', { changes }),
    sounds > 0 && message('transcript.soundsLeftOut', { cues: sounds }),
  ];
  return { segments, notes: notes.filter((note) => note !== false) };
}
