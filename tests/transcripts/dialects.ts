// Writes one conversation as each tool would.
import type { TimeWindow } from '../../shared/items.ts';
import { captionsOf } from '../../shared/release/captions.ts';
import type { ReadChoices } from '../../shared/transcripts/choices.ts';

export interface Span extends TimeWindow {
  text: string;
}

/** Times are whole hundredths, as in ASS. */
export interface Said extends Span {
  voice: string;
  words: Span[];
}

export interface Dialect {
  file: string;
  write: (talk: Said[]) => string | Buffer;
  /** The speaker that is read back, where it is not the name. */
  voice?: (name: string) => string | null;
  /** Keeps each word's time, so that a context holds every word that is safely over. */
  isByWord?: boolean;
  choices?: ReadChoices;
}

export const VOICES = ['Ana', 'Ben Ito', 'Chi'];
const numberOf = (name: string) => VOICES.indexOf(name);
const nobody = () => null;

const clock = (ms: number, point = '.') => new Date(ms).toISOString().slice(11, 23).replace('.', point);
const inSeconds = ({ startMs, endMs }: TimeWindow) => ({ start: startMs / 1000, end: endMs / 1000 });

export const srtOf = (cues: Span[]) =>
  cues
    .map(
      ({ startMs, endMs, text }, at) =>
        `${at + 1}\n${clock(startMs, ',')} --> ${clock(endMs, ',')}\n${text}\n\n`,
    )
    .join('');

export const vttOf = (cues: Span[], time: (ms: number) => string = clock) =>
  `WEBVTT\n${cues.map(({ startMs, endMs, text }) => `\n${time(startMs)} --> ${time(endMs)}\n${text}\n`).join('')}`;

export function assOf(cues: (Span & { voice?: string; style?: string })[], first = 'Layer') {
  const time = (ms: number) => clock(ms).slice(1, -1);
  const lines = cues.map(
    ({ startMs, endMs, voice = '', style = 'Default', text }) =>
      `Dialogue: ${first === 'Layer' ? 0 : 'Marked=0'},${time(startMs)},${time(endMs)},${style},${voice},0,0,0,,${text}`,
  );
  return `[Script Info]\n\n[Events]\nFormat: ${first}, Start, End, Style, Name, MarginL, MarginR, MarginV, Effect, Text\n${lines.join('\n')}\n`;
}

type Tiers = [name: string, spans: Span[]][];

export function textGridOf(tiers: Tiers, form: 'long' | 'short') {
  const field = (name: string, value: string | number) =>
    form === 'long' ? `  ${name} = ${value} \n` : `${value}\n`;
  const heading = (text: string) => (form === 'long' ? `${text}\n` : '');
  const extent = field('xmin', 0) + field('xmax', 9999);
  const interval = ({ startMs, endMs, text }: Span, at: number) =>
    heading(`intervals [${at + 1}]:`) +
    field('xmin', startMs / 1000) +
    field('xmax', endMs / 1000) +
    field('text', `"${text.replaceAll('"', '""')}"`);
  const items = tiers.map(
    ([name, spans], at) =>
      heading(`item [${at + 1}]:`) +
      field('class', '"IntervalTier"') +
      field('name', `"${name}"`) +
      extent +
      field('intervals: size', spans.length) +
      spans.map(interval).join(''),
  );
  return `File type = "ooTextFile"\nObject class = "TextGrid"\n\n${extent}<exists>\n${field('size', tiers.length)}${items.join('')}`;
}

/** With `isReferring`, the words hang from a tier of serial numbers, beside a translation. */
export function elanOf(tiers: Tiers, isReferring = false) {
  const slots: string[] = [];
  const slot = (ms: number) =>
    `t${slots.push(`<TIME_SLOT TIME_SLOT_ID="t${slots.length + 1}" TIME_VALUE="${ms}"/>`)}`;
  const annotation = (kind: string, attributes: string, text: string) =>
    `<ANNOTATION><${kind}_ANNOTATION ${attributes}><ANNOTATION_VALUE>${text}</ANNOTATION_VALUE></${kind}_ANNOTATION></ANNOTATION>`;
  const written = tiers.map(([name, spans]) => {
    const aligned = spans.map(({ startMs, endMs, text }, at) =>
      annotation(
        'ALIGNABLE',
        `ANNOTATION_ID="${name}${at}" TIME_SLOT_REF1="${slot(startMs)}" TIME_SLOT_REF2="${slot(endMs)}"`,
        isReferring ? `talk.${at}` : text,
      ),
    );
    if (!isReferring)
      return `<TIER TIER_ID="${name}" PARTICIPANT="${VOICES.includes(name) ? name : ''}">${aligned.join('')}</TIER>`;
    const child = (kind: string, more: string) =>
      `<TIER TIER_ID="${kind}@${name}" PARENT_REF="ref@${name}">${spans.map(({ text }, at) => annotation('REF', `ANNOTATION_ID="${kind}${name}${at}" ANNOTATION_REF="${name}${at}"`, text + more)).join('')}</TIER>`;
    return `<TIER TIER_ID="ref@${name}">${aligned.join('')}</TIER>${child('ft', ' translated')}${child('tx', '')}`;
  });
  return `<ANNOTATION_DOCUMENT><HEADER/><TIME_ORDER>${slots.join('')}</TIME_ORDER>${written.join('')}</ANNOTATION_DOCUMENT>`;
}

const each = (talk: Said[], text: (said: Said, isNew: boolean) => string) =>
  talk.map((said, at) => ({ ...said, text: text(said, said.voice !== talk[at - 1]?.voice) }));
const tagged = (talk: Said[]) => each(talk, ({ voice, text }) => `<v ${voice}>${text}</v>`);
const named = (talk: Said[]) => each(talk, ({ voice, text }) => `${voice}: ${text}`);
const tiersOf = (talk: Said[], spans = (said: Said): Span[] => [said], suffix = ''): Tiers =>
  [...Map.groupBy(talk, ({ voice }) => voice)].map(([voice, own]) => [voice + suffix, own.flatMap(spans)]);
const topic = (talk: Said[]): Tiers => [
  ['topic', [{ startMs: 0, endMs: talk.at(-1)!.endMs, text: 'gardens' }]],
];

/** A cue for each word and, with `fillsGaps`, an unstyled one for each gap. */
const highlighted = (
  talk: Said[],
  [open, close]: string[],
  lead: (said: Said) => string,
  fillsGaps = false,
) =>
  talk.flatMap((said) =>
    said.words.flatMap((word, at) => {
      const text = said.words
        .map((other) => (other === word ? open + word.text + close : other.text))
        .join(' ');
      const gap = {
        startMs: said.words[at - 1]?.endMs ?? word.startMs,
        endMs: word.startMs,
        text: said.text,
      };
      const cues = fillsGaps && gap.startMs < gap.endMs ? [gap, { ...word, text }] : [{ ...word, text }];
      return cues.map((cue) => ({ ...cue, voice: said.voice, text: lead(said) + cue.text }));
    }),
  );

const stamped = ({ words }: Said) =>
  words.map(({ startMs, text }, at) => (at ? `<${clock(startMs)}><c> ${text}</c>` : text)).join('');

const rolled = (talk: Said[], fresh: (said: Said) => string) =>
  talk.flatMap((said, at) => [
    { ...said, text: `${talk[at - 1]?.text ?? ' '}\n${fresh(said)}` },
    { startMs: said.endMs, endMs: said.endMs + 10, text: `${said.text}\n ` },
  ]);

const teamsClock = (ms: number) => clock(ms).replace(/\d+/g, (field) => String(Number(field)));
const json = (write: (talk: Said[]) => unknown) => (talk: Said[]) => JSON.stringify(write(talk), null, 1);
const whisper = (word: (word: Span, said: Said) => object, more: (said: Said) => object = () => ({})) =>
  json((talk) => ({
    segments: talk.map((said) => ({
      ...inSeconds(said),
      text: ` ${said.text}`,
      words: said.words.map((one) => word(one, said)),
      ...more(said),
    })),
  }));
const timestampsOf = ({ words }: Said) => words.map(({ startMs, endMs }) => [startMs, endMs]);
const sentences = (talk: Said[]) =>
  talk.map((said) => ({
    text: said.text,
    start: said.startMs,
    end: said.endMs,
    spk: numberOf(said.voice),
    timestamp: timestampsOf(said),
  }));
const numbered = (name: string) => `${numberOf(name)}`;
const upper = (name: string) => name.toUpperCase();

export const DIALECTS: Record<string, Dialect> = {
  'plain SRT': { file: 'a.srt', write: srtOf, voice: nobody },
  'SRT with a name on every cue': { file: 'a.srt', write: (talk) => srtOf(named(talk)) },
  'SRT from Windows in UTF-16': {
    file: 'a.SRT',
    write: (talk) => Buffer.from(`\ufeff${srtOf(named(talk)).replaceAll('\n', '\r\n')}`, 'utf16le'),
  },
  'SRT without empty lines': { file: 'a.srt', write: (talk) => srtOf(named(talk)).replaceAll('\n\n', '\n') },
  'a podcast that names each turn once': {
    file: 'a.srt',
    write: (talk) =>
      srtOf(each(talk, ({ voice, text }, isNew) => (isNew ? `${voice}: ` : '') + text.replace(' ', '\n'))),
  },
  'broadcast captions': {
    file: 'a.srt',
    voice: upper,
    write: (talk) =>
      srtOf(each(talk, ({ voice, text }, isNew) => (isNew ? `>> ${upper(voice)}:\n` : '') + text)),
  },
  'names in brackets, with sounds': {
    file: 'a.srt',
    write: (talk) =>
      srtOf(each(talk, ({ voice, text }, isNew) => `${isNew ? `- [${voice}] ` : ''}<i>${text}</i> [laughs]`)),
  },
  dashes: {
    file: 'a.srt',
    voice: nobody,
    write: (talk) => srtOf(each(talk, ({ text }, isNew) => (isNew ? '- ' : '') + text)),
  },
  'whisper.cpp with speakers': {
    file: 'a.srt',
    voice: (name) => `speaker ${numberOf(name)}`,
    write: (talk) => srtOf(each(talk, ({ voice, text }) => `(speaker ${numberOf(voice)}) ${text}`)),
  },
  'WhisperX with highlights': {
    file: 'a.srt',
    isByWord: true,
    write: (talk) => srtOf(highlighted(talk, ['<u>', '</u>'], ({ voice }) => `[${voice}]: `, true)),
  },
  'stable-ts with highlights': {
    file: 'a.srt',
    isByWord: true,
    voice: nobody,
    write: (talk) => srtOf(highlighted(talk, ['<font color="#00ff00">', '</font>'], () => '')),
  },
  'YouTube as SRT': {
    file: 'a.srt',
    voice: nobody,
    write: (talk) => srtOf(rolled(talk, ({ text }) => text)),
  },
  'YouTube as WebVTT': { file: 'a.vtt', voice: nobody, write: (talk) => vttOf(rolled(talk, stamped)) },
  'live captions that grow': {
    file: 'a.vtt',
    voice: nobody,
    write: (talk) =>
      vttOf(
        talk.flatMap(({ words }) =>
          words.map((word, at) => ({
            startMs: word.startMs,
            endMs: words[at + 1]?.startMs ?? word.endMs,
            text: words
              .slice(0, at + 1)
              .map(({ text }) => text)
              .join(' '),
          })),
        ),
      ),
  },
  'bilingual SRT': {
    file: 'a.srt',
    write: (talk) => srtOf(each(talk, ({ voice, text }) => `译文 OK\n${voice}: ${text}`)),
  },
  'bilingual SRT in one script': {
    file: 'a.srt',
    voice: nobody,
    choices: { language: 'first' },
    write: (talk) => srtOf(each(talk, ({ text }) => `${text}\nune traduction`)),
  },
  'WebVTT with voices': { file: 'a.vtt', write: (talk) => vttOf(tagged(talk)) },
  'WebVTT with word times': {
    file: 'a.vtt',
    write: (talk) => vttOf(each(talk, (said) => `<v ${said.voice}>${stamped(said)}`)),
  },
  Teams: { file: 'a.vtt', write: (talk) => vttOf(tagged(talk), teamsClock) },
  Zoom: {
    file: 'a.vtt',
    voice: (name) => `${name} (they/them)`,
    write: (talk) => vttOf(each(talk, ({ voice, text }) => `${voice} (they/them): ${text}`)),
  },
  'a release': {
    file: 'a.vtt',
    write: (talk) => captionsOf(talk, { startMs: 0, endMs: Infinity }, (voice) => voice),
  },
  'ASS with a sign': {
    file: 'a.ass',
    write: (talk) =>
      assOf([
        { ...talk[0]!, style: 'Sign', text: '{\\pos(1,2)}EXIT' },
        ...each(talk, ({ text }) => `{\\i1}${text.replace(' ', '\\N')}`),
      ]),
  },
  SSA: { file: 'a.ssa', write: (talk) => assOf(talk, 'Marked') },
  'ASS with a style for each language': {
    file: 'a.ass',
    write: (talk) => assOf([...talk, ...talk.map((said) => ({ ...said, style: 'CN', text: '译文' }))]),
  },
  'ASS with highlights': {
    file: 'a.ass',
    isByWord: true,
    write: (talk) => assOf(highlighted(talk, ['{\\1c&HFF00&}', '{\\r}'], () => '')),
  },
  'ASS karaoke': {
    file: 'a.ass',
    write: (talk) =>
      assOf(
        each(talk, ({ words }) =>
          words
            .map(
              (word, at) =>
                `{\\k${((words[at + 1]?.startMs ?? word.endMs) - word.startMs) / 10}}${word.text} `,
            )
            .join(''),
        ),
      ),
  },
  'ELAN with a topic': { file: 'a.eaf', write: (talk) => elanOf([...topic(talk), ...tiersOf(talk)]) },
  'ELAN as Toolbox lays it out': { file: 'a.eaf', write: (talk) => elanOf(tiersOf(talk), true) },
  'a long TextGrid with words': {
    file: 'a.TextGrid',
    write: (talk) =>
      textGridOf([...tiersOf(talk, ({ words }) => words, ' - words'), ...tiersOf(talk)], 'long'),
  },
  'a short TextGrid in UTF-16': {
    file: 'a.TextGrid',
    write: (talk) =>
      Buffer.from(`\ufeff${textGridOf([...tiersOf(talk), ...topic(talk)], 'short')}`, 'utf16le').swap16(),
  },
  "an aligner's TextGrid": {
    file: 'a.TextGrid',
    isByWord: true,
    write: (talk) =>
      textGridOf(
        [
          ...tiersOf(talk, ({ words }) => words, ' - words'),
          ...tiersOf(talk, ({ words }) => words, ' - phones'),
        ],
        'long',
      ),
  },
  'openai-whisper': {
    file: 'a.json',
    isByWord: true,
    voice: nobody,
    write: whisper((word) => ({ ...inSeconds(word), word: ` ${word.text}` })),
  },
  WhisperX: {
    file: 'a.json',
    isByWord: true,
    write: whisper(
      (word, { voice }) => ({ ...inSeconds(word), word: word.text, speaker: voice }),
      ({ voice }) => ({ speaker: voice }),
    ),
  },
  'whisper-timestamped': {
    file: 'a.json',
    isByWord: true,
    voice: nobody,
    write: whisper((word) => ({ ...inSeconds(word), text: word.text.replace('.', '') })),
  },
  'whisper.cpp': {
    file: 'a.json',
    voice: numbered,
    write: json((talk) => ({
      transcription: talk.map(({ startMs, endMs, voice, text }) => ({
        offsets: { from: startMs, to: endMs },
        text,
        speaker: numbered(voice),
      })),
    })),
  },
  transformers: {
    file: 'a.json',
    voice: nobody,
    write: json((talk) => ({
      chunks: talk.map(({ startMs, endMs, text }) => ({ timestamp: [startMs / 1000, endMs / 1000], text })),
    })),
  },
  FunASR: {
    file: 'a.json',
    isByWord: true,
    voice: numbered,
    write: json((talk) => [{ key: 'a', sentence_info: sentences(talk) }]),
  },
  "FunASR's sentences": { file: 'a.json', isByWord: true, voice: numbered, write: json(sentences) },
  'FunASR without sentences': {
    file: 'a.json',
    isByWord: true,
    voice: nobody,
    write: json((talk) => [
      { key: 'a', text: talk.map(({ text }) => text).join(' '), timestamp: talk.flatMap(timestampsOf) },
    ]),
  },
};

export const rttmOf = (talk: Said[]) =>
  talk
    .map(
      ({ startMs, endMs, voice }) =>
        `SPEAKER a 1 ${startMs / 1000} ${(endMs - startMs) / 1000} <NA> <NA> ${voice} <NA> <NA>\n`,
    )
    .join('');

export interface Plan {
  speaker: number;
  /** For each word, the gap before it and its length, in hundredths. */
  words: [number, number][];
}

/** Every word is different, so that it says when it was spoken. The first two lines are by different people. */
export function talkOf(plans: Plan[]): Said[] {
  let [ms, count] = [0, 0];
  return plans.map(({ speaker, words: lengths }, line) => {
    ms += 200;
    const words = lengths.map(([gap, length], at) => {
      const startMs = ms + gap * 10;
      ms = startMs + length * 10;
      const letters = String(count++).replace(/\d/g, (digit) => 'abcdefghij'[Number(digit)]!);
      return { startMs, endMs: ms, text: `wo${letters}${at === lengths.length - 1 ? '.' : ''}` };
    });
    const text = words.map((word) => word.text).join(' ');
    return { startMs: words[0]!.startMs, endMs: ms, voice: VOICES[line < 2 ? line : speaker]!, text, words };
  });
}

export const steadyTalk = (lines: number) =>
  talkOf(
    Array.from({ length: lines }, (_, at) => ({
      speaker: (at >> 1) % 3,
      words: [
        [0, 10],
        [2, 10],
        [0, 10],
      ],
    })),
  );
