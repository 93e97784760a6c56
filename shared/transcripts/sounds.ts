// What subtitles hold besides speech: sounds, music and their makers' credits.
import { concatenated, joined, splitBy, tidied, type TimedText } from './timed-text.ts';

const SOUND_STEMS =
  `music laugh chuckl giggl applau clap cheer sigh gasp groan grunt cough sniff sob scream shout yell
  whisper whistl breath exhal inhal throat silen noise static beep buzz knock thud crash click footstep gunshot
  explosion chatter crosstalk inaudible indistinct unintelligible unclear foreign blank_audio pause playing singing
  ringing speaking crying bleep censored sound`.split(/\s+/);
const SOUND = new RegExp(
  String.raw`\b(?:${SOUND_STEMS.join('|')})(?:e|ce|se|t|ter|ing|ping|bing)?s?\b|\b(?:musique|m[uú]sica|musik|rires|risas|lachen|aplausos|applaus\w*)\b|[音声聲笑咳哭叹嘆]|拍手|鼓掌|음악|웃음|박수|музыка|смех|аплодисменты`,
  'i',
);
/** A bracket that touches a word, as in "list[0]", is part of it, unless it holds a known sound. */
const BRACKETED =
  /(?<![A-Za-z\d\])])(?:\[[^[\]]{1,120}\]|\[[^[\]]{1,30}$|\([^()]{1,120}\)|\*[^*]{1,40}\*)|【[^【】]{1,60}】|（[^（）]{1,60}）|[♪♫][^♪♫]*[♪♫]*/g;
/** Also the second half of a sound that runs over from the cue before. */
const TOUCHING = /\[[^[\]]{1,120}\]|^[^[\]]{1,30}\]/g;
const ALL_BRACKETED = /^(?:\([^()]*\)|（[^（）]*）|\*[^*]*\*)$/;

const CREDIT_ROLE =
  /^(?:(?:翻[译譯]|校[对對]|[时時][间間][轴軸]|字幕|[压壓]制|[后後]期|特效|[听聽][译譯写寫]|[监監]制|片源)[组組&/、 ]?){1,3}[:：]|^(?:translat(?:or|ion)|transcriber|reviewer|subtitles?|timing|sync) ?:/i;
const CREDIT_LINE =
  /^(?:Subtitle[sd]|Caption(?:s|ed|ing)|Sync(?:ed|hronized)?|Translated|Transcribed|Ripped)(?:,? (?:and|&) \w+| provided)? [Bb]y\b/;

export const namesSound = (text: string): boolean => SOUND.test(text);

/** An interpreter can be labelled with a credit's word, but then says a sentence. */
export function isCredit(text: string): boolean {
  if (text.length > 80) return false;
  return CREDIT_LINE.test(text) || (CREDIT_ROLE.test(text) && !/[.?!,。？！，]/.test(text));
}

/** Round brackets also hold spoken asides, and "[? word ?]" is a word that the captioner was unsure of. */
function isSound(match: string): boolean {
  if (/^[[【♪♫]/.test(match)) return !match.startsWith('[? ');
  return namesSound(match) || (match.startsWith('(') && /^\P{Ll}*\p{Lu}{3}\P{Ll}* \P{Ll}*$/u.test(match));
}

export function withoutSounds(whole: TimedText): TimedText {
  if (ALL_BRACKETED.test(whole.text)) return { text: '' };
  const pieces = splitBy(whole, BRACKETED, isSound).flatMap((piece) => splitBy(piece, TOUCHING, namesSound));
  if (pieces.length === 1) return whole;
  // What followed the sound may be the full stop of the words before it.
  return concatenated(splitBy(joined(pieces.map(tidied)), / (?=[.,](?: |$))/g));
}
