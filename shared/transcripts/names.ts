// Which of the labels that open a line are speakers' names. "Listen: …" and "[Music] …" name nobody.
import { countOf, tally } from './reading.ts';
import { namesSound } from './sounds.ts';

/** `sure` can only be a name, `likely` is written like one, and `possible` is whatever a meeting's guest may type. */
type Shape = 'sure' | 'likely' | 'possible';

export interface Label {
  name: string;
  /** How much of the line it takes. */
  length: number;
  shape: Shape;
  isBracketed: boolean;
  /** What follows goes on in lower case, as after a heading. */
  runsOn: boolean;
}

/** A label, and the number of the cue that it is in. */
export interface PlacedLabel extends Label {
  cue: number;
  opensCue: boolean;
}

export interface Names {
  /** The voice that a label stands for. */
  voices: Map<string, string>;
  /** Whether a name holds until the next, or is only for the words that it opens. */
  reach: 'turn' | 'sentence' | 'cue';
}

const BEFORE_COLON = /^([^:：]{1,60}?) ?(?::(?: |$|(?=\p{Lo}|\p{Lu}\p{Ll}))|： ?)/u;
const IN_BRACKETS = /^[[(【（] ?([^[\]()【】（）]{1,40}?) ?[\])】）]([:：]?) ?/;
const NUMBERED =
  /^(?:(?:speaker|spk|spkr|voice|s)[ _-]?(?:\d{1,3}|\?)|speaker[ _-][a-z]|(?:说话人|說話人|发言人|話者) ?\d{1,3})$/i;
const ROLE =
  /^(?:man|woman|boy|girl|child|narrator|announcer|reporter|host|interviewer|both|all)(?: #?\d)?$/i;
const CAPITALISED =
  /^(?:\p{Lu}[\p{L}\p{M}\d_.'’-]*,?|#?\d+|van|von|de[rnl]?|d[aiu]|l[ae]|bin|al|of|the|and|&)$/u;
const CASELESS =
  /^(?:[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}ー·・]{1,6}[A-Z\d]?|(?:[^\P{Lo}\p{sc=Han}\p{sc=Hira}\p{sc=Kana}]|[\p{M} ]){2,20})$/u;
const HEADING =
  /^(?:by|from|to|title|source|note|listen|look|remember|warning|example|for example|question|answer|first|second|third|finally|one|two|three|ok|okay|so|well|yes|no|and|but|again|ps|tip|https?|(?:step|part|chapter|rule|number|lesson) \S+)$|^[我你他她它这這那第]|[说說是问問道如的了为為下有意]$/i;

function shapeOf(name: string): Shape | null {
  if (NUMBERED.test(name)) return 'sure';
  if (!/\p{L}/u.test(name) || HEADING.test(name) || /[?!"“。，？！[\]]|^[(（]/.test(name)) return null;
  const bare = name.replace(/(?: ?[(（][^()（）]*[)）])+$/, '');
  const words = bare.split(' ');
  if (words.length > 7) return null;
  if (CASELESS.test(bare)) return 'likely';
  if (words.length > 4 || !/^\p{Lu}/u.test(bare) || !words.every((word) => CAPITALISED.test(word)))
    return 'possible';
  return /^\p{Lu}\P{Ll}+$/u.test(bare) ? 'sure' : 'likely';
}

/** Without a colon, brackets more often hold a sound. */
function shapeInBrackets(name: string, isRound: boolean): Shape | null {
  if (NUMBERED.test(name) || ROLE.test(name)) return 'sure';
  const shape = namesSound(name) ? null : shapeOf(name);
  if (shape === 'sure') return /^\S+$/.test(name) && !/(ING|S)$/.test(name) ? 'likely' : null;
  if (shape !== 'likely' || / \S+ing$/.test(name)) return null;
  return isRound ? 'likely' : 'sure';
}

export function labelOf(text: string): Label | null {
  const bracketed = IN_BRACKETS.exec(text);
  const [whole, written = '', colon] = bracketed ?? BEFORE_COLON.exec(text) ?? [];
  if (!whole) return null;
  // How someone speaks is no part of their name: "[Ben, softly]", "BEN (V.O.):".
  const name = bracketed ? written.replace(/, \p{Ll}.*/u, '') : written.replace(/(?<=^\P{Ll}+) ?[([].*/u, '');
  const shape = !bracketed ? shapeOf(name) : colon ? 'sure' : shapeInBrackets(name, /^[(（]/.test(text));
  const runsOn = /\p{Ll}/u.test(text.charAt(whole.length));
  return shape && { name, length: whole.length, shape, isBracketed: Boolean(bracketed), runsOn };
}

/** Podcasts and parliaments give a name in full once, and from then on its start. Capitals vary too. */
function withFullNames(names: string[]): Map<string, string> {
  const spellings = new Map(names.toReversed().map((name) => [name.toLowerCase(), name]));
  const startOf = (name: string): string | undefined =>
    /^(.+?) \(.*\)$/.exec(name)?.[1] ??
    (/ (and|&) /.test(name) ? undefined : /^(\S+)( [^\s\d,'’]+)+$/.exec(name)?.[1]);
  const byStart = Map.groupBy(spellings.keys(), startOf);
  return new Map(
    names.map((name) => {
      const own = name.toLowerCase();
      const [only = own, other] = ROLE.test(name) ? [] : (byStart.get(own) ?? []);
      return [name, spellings.get(other ? own : only) ?? name];
    }),
  );
}

export function namesAmong(labels: PlacedLabel[], cues: number): Names {
  const counts = tally(labels.map(({ name }) => name));
  const isRepeated = ({ name }: Label): boolean => (counts.get(name) ?? 0) > 1;
  const distinct = (some: Label[]): string[] => [...new Set(some.map(({ name }) => name))];
  const shaped = labels.filter(({ shape }) => shape !== 'possible');

  // Meeting tools and diarizers label every cue, so one without a label is by nobody they know.
  const opening = labels.filter(({ opensCue }) => opensCue);
  if (opening.length * 3 > cues * 2 && (shaped.length > 0 || opening.length > 1)) {
    const repeats = countOf(opening, ({ name }, at) => name === opening[at - 1]?.name);
    const voices = new Map(distinct([...opening, ...shaped]).map((name) => [name, name]));
    return { voices, reach: repeats * 10 > opening.length ? 'cue' : 'turn' };
  }

  // A name that holds claims much speech, so the file must name its speakers from the start or throughout.
  const firm = shaped.filter((label) => label.shape === 'sure' || isRepeated(label));
  const isEarly = ({ cue }: PlacedLabel): boolean => cue < Math.max(3, cues / 20);
  const namesSpeakers =
    firm.some(isEarly) ||
    ((shaped[0]?.cue ?? 3) < 3 && distinct(shaped).length > 1) ||
    (distinct(firm).length > 1 && firm.length >= Math.max(4, cues / 200));
  if (!namesSpeakers) {
    const sure = distinct(shaped.filter(({ shape }) => shape === 'sure'));
    return { voices: withFullNames(sure), reach: 'sentence' };
  }
  // Someone named only once is told from a heading by a capital after the name, if the file uses capitals.
  const isLowerCase = countOf(shaped, ({ runsOn }) => runsOn) * 2 > shaped.length;
  const isGuest = ({ name, opensCue, runsOn, isBracketed }: PlacedLabel): boolean =>
    opensCue &&
    (isLowerCase || !runsOn) &&
    name.replace(/ \(.*/, '').split(' ').length <= 3 &&
    (labels.length < 10 || (!isBracketed && /\p{Ll}/u.test(name)));
  const frequent = opening.filter(({ name }) => (counts.get(name) ?? 0) >= Math.max(3, labels.length / 10));
  return {
    voices: withFullNames(distinct([...firm, ...frequent, ...shaped.filter(isGuest)])),
    reach: 'turn',
  };
}
