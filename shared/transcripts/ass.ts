// ASS and SSA. Their styles are offered as tiers, and their override codes are put as WebVTT would put them.
import { message, type Message } from '../problem.ts';
import type { ReadChoices } from './choices.ts';
import { clockMs } from './clock.ts';
import { speechIn } from './cue-text.ts';
import { readMarkup, type WrittenCue } from './markup.ts';
import {
  alternativeOf,
  countOf,
  linesOf,
  quoted,
  tidy,
  type ParsedTranscript,
  type TranscriptFileNames,
} from './reading.ts';
import { askedTiers, tierNotes } from './tier-choice.ts';

const USUAL_FIELDS = 'layer start end style name marginl marginr marginv effect text'.split(' ');
const NOT_DIALOGUE =
  /(^|[^a-z])(signs?|titles?|staff|credits?|op|ed|opening|ending|songs?|lyrics?|karaoke|romaji|notes?|comments?|logo)($|[^a-z])|注释|註釋|标题|標題|歌词|歌詞|片头|片尾|屏幕/i;
const TYPESET = /\\(pos|move|fade?|i?clip|fr[xyz]?)[(\d-]/;
/** Chinese subtitle editors fill the name in with this. */
const NOBODY = /^(NTP)?$/;

interface Event extends WrittenCue {
  style: string;
  isTypeset: boolean;
}

const timeTag = (ms: number): string =>
  `<${Math.floor(ms / 60_000)}:${((ms % 60_000) / 1000).toFixed(3).padStart(6, '0')}>`;

function markupOf(text: string, startMs: number): string {
  let [sungMs, isDrawing, isStyled] = [startMs, false, false];
  const tokens = text.split(/(\{[^{}]*\})/);
  const written = tokens.map((token, at) => {
    if (at % 2 === 0) {
      const escaped = token.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
      return isDrawing ? '' : escaped.replace(/\\n/gi, '\n').replaceAll('\\h', ' ');
    }
    const drawing = /\\p(\d)/.exec(token)?.[1];
    if (drawing) isDrawing = drawing !== '0';
    const lengths = [...token.matchAll(/\\(?:k[fo]?|K)(\d{1,6})/g)].map(
      ([, hundredths]) => Number(hundredths) * 10,
    );
    if (lengths.length > 0) {
      sungMs += lengths.reduce((sum, length) => sum + length);
      return timeTag(sungMs - (lengths.at(-1) ?? 0));
    }
    // A code that directly follows styled words ends their styling.
    const tag = isStyled && /\S/.test(tokens[at - 1]?.slice(-1) ?? '') ? '</c>' : '<c>';
    isStyled = true;
    return tag;
  });
  return written.join('');
}

function eventsIn(text: string, faults: Message[]): Event[] {
  let fields = USUAL_FIELDS;
  const seen = new Set<string>();
  return linesOf(text).flatMap((line, index) => {
    if (/^Format:.*Text$/i.test(line) && line.length < 300)
      fields = line.slice(7).toLowerCase().replace('actor', 'name').split(',').map(tidy);
    if (!/^Dialogue:/i.test(line)) return [];
    const values = line.slice(9).split(',');
    const field = (name: string): string => tidy(values[fields.indexOf(name)] ?? '');
    const [startMs = null, endMs = null] = ['start', 'end'].map((name) => clockMs(field(name)));
    const place = { line: index + 1, value: quoted(line) };
    if (startMs === null || endMs === null || values.length < fields.length) {
      faults.push(message('transcript.badDialogue', place));
      return [];
    }
    if (endMs < startMs) faults.push(message('transcript.reversedCue', place));
    const written = values.slice(fields.length - 1).join(',');
    const markup = markupOf(written, startMs);
    const voice = NOBODY.test(field('name')) ? null : field('name');
    // Outlines and shadows are drawn by showing a line again on another layer.
    const key = `${startMs} ${endMs} ${voice} ${markup.replace(/<\/?c>/g, '')}`;
    if (seen.has(key)) return [];
    seen.add(key);
    const style = field('style').replace(/^\*/, '') || 'Default';
    return { startMs, endMs, voice, markup, style, isTypeset: TYPESET.test(written) };
  });
}

/** Signs, songs and credits are known by their style's name, or by being few and placed or faded by hand. */
function dialogueStyles(styles: Map<string, Event[]>, total: number): Set<string> {
  const spoken = [...styles].filter(([style, events]) => {
    const isTypeset = countOf(events, (event) => event.isTypeset) * 2 > events.length;
    return !NOT_DIALOGUE.test(style) && !(isTypeset && events.length * 5 < total);
  });
  return new Set((spoken.length > 0 ? new Map(spoken) : styles).keys());
}

export function readAss(text: string, { file }: TranscriptFileNames, choices: ReadChoices): ParsedTranscript {
  const faults: Message[] = [];
  const events = eventsIn(text, faults);
  const styles = Map.groupBy(events, ({ style }) => style);
  const chosen = askedTiers([...styles.keys()], file, choices) ?? dialogueStyles(styles, events.length);
  const speech = speechIn(
    events.filter(({ style }) => chosen.has(style)),
    file,
    choices.language,
  );
  const textOf = (event: Event): string =>
    readMarkup(event)
      .lines.map((line) => line.text)
      .join(' ');
  const tiers = [...styles].map(([style, own]) => ({
    ...alternativeOf(style, own.slice(0, 12).map(textOf), chosen.has(style)),
    cues: own.length,
  }));
  if (tiers.length < 2) return { ...speech, faults };
  const notes = [...tierNotes(tiers), ...(speech.notes ?? [])];
  return { segments: speech.segments, faults, notes, alternatives: { ...speech.alternatives, tiers } };
}
