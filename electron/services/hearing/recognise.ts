// The words in a recording's speech, as the model times them.
import type { TimeWindow } from '../../../shared/items.ts';
import type { Job } from '../../../shared/job.ts';
import { clockOf, excerptsOf, lengthOf, samplesOf, unionOf, type Excerpt } from './excerpts.ts';
import { LanguageTally } from './language.ts';
import type { Sound } from './sound.ts';
import type { Whisper } from './whisper/model.ts';
import { Pass } from './whisper/pass.ts';
import { wordingOf } from './whisper/wording.ts';
import { wordsOf, type RecognisedWord } from './whisper/words.ts';
import { endsClause } from './word-times.ts';

const BEAMS = 3;
/** After talk like this, the model keeps more of the short words that subtitles leave out. */
const ENGLISH_LEAD_IN = ' Oh, yes? Well, I mean, that is fine. So what now?';
/** The model sometimes leaves out a sentence. Speech this long in which no word ends is heard again alone. */
const SKIPPED_MS = 1500;
/** The word after it can be stretched over it, and is really spoken within this much of its end. */
const LONG_WORD_MS = 500;
/** Less speech than this is only what is left of a word that was heard already. */
const WORD_TAIL_MS = 200;
/** Up to this many words after a skipped sentence can be timed before it. */
const MOST_MISPLACED_WORDS = 3;
/** A shorter excerpt in which the model loops is not tried again in halves. */
const SHORTEST_HALVED_MS = 6000;

export interface Recording {
  sound: Sound;
  levels: Uint8Array;
  /** Where someone speaks, in order of start. */
  speech: TimeWindow[];
}

const within = (speech: TimeWindow[], windows: TimeWindow[]): TimeWindow[] =>
  windows.flatMap(({ startMs, endMs }) =>
    speech
      .map((each) => ({ startMs: Math.max(startMs, each.startMs), endMs: Math.min(endMs, each.endMs) }))
      .filter((each) => each.startMs < each.endMs),
  );

const lettersOf = (words: RecognisedWord[]): string =>
  words.map(({ text }) => text.toLowerCase().replace(/\P{L}/gu, '')).join('');

function opensOrCloses(part: RecognisedWord[], whole: RecognisedWord[]): boolean {
  return lettersOf(whole).startsWith(lettersOf(part)) || lettersOf(whole).endsWith(lettersOf(part));
}

export class Recogniser {
  readonly languages: LanguageTally;
  private readonly whisper: Whisper;
  private readonly recording: Recording;

  constructor(whisper: Whisper, recording: Recording, language: string | undefined) {
    this.whisper = whisper;
    this.recording = { ...recording, speech: unionOf(recording.speech) };
    this.languages = new LanguageTally(whisper.settings.lang_to_id, language);
  }

  async words({ signal, report }: Job): Promise<RecognisedWord[]> {
    const { speech, levels } = this.recording;
    const excerpts = excerptsOf(speech, levels);
    const words: RecognisedWord[] = [];
    for (const [done, excerpt] of excerpts.entries()) {
      signal.throwIfAborted();
      report({ step: 'listening', done, total: excerpts.length });
      words.push(...(await this.withSkipped(excerpt, await this.wordsIn(excerpt))));
    }
    return words;
  }

  private async wordsIn(excerpt: Excerpt, hasLeadIn = true): Promise<RecognisedWord[]> {
    const { settings, tokenizer } = this.whisper;
    const { sound, levels, speech } = this.recording;
    const durationMs = lengthOf(excerpt);
    const pass = await Pass.over(this.whisper, samplesOf(excerpt, sound));
    const opening = await pass.readRow([settings.decoder_start_token_id]);
    const language = this.languages.choose(opening.next, durationMs);
    const task = [
      settings.lang_to_id[`<|${language}|>`]!,
      settings.task_to_id.transcribe,
      settings.no_timestamps_token_id,
    ];
    const { ids } = tokenizer.encode(ENGLISH_LEAD_IN, { add_special_tokens: false });
    const start =
      language === 'en' && hasLeadIn
        ? await pass.readRow([settings.prev_sot_token_id, ...ids, settings.decoder_start_token_id, ...task])
        : await pass.readRow(task, opening.read);
    const { tokens, isLoop } = await wordingOf(this.whisper, pass, start, BEAMS);

    if (isLoop && durationMs >= SHORTEST_HALVED_MS) {
      const words: RecognisedWord[] = [];
      for (const part of excerptsOf(within(speech, excerpt), levels, Math.round(durationMs * 0.6)))
        words.push(...(await this.wordsIn(part, hasLeadIn)));
      return words;
    }
    // The token before the one for "no timestamps" means "no speech".
    const isSilent = opening.next[settings.no_timestamps_token_id - 1]! > Math.log(0.6);
    const isGuess = tokens.reduce((sum, { logProbability }) => sum + logProbability, 0) < -tokens.length;
    if (isSilent && isGuess) return [];
    return wordsOf(this.whisper, tokens, language, durationMs).map((word) => ({
      ...word,
      startMs: clockOf(excerpt, word.startMs),
      endMs: clockOf(excerpt, word.endMs),
      probability: isLoop ? 0 : word.probability,
    }));
  }

  /** The words of the speech in a window, without those that only its margins hold. */
  private async wordsBetween(spoken: TimeWindow[], window: TimeWindow): Promise<RecognisedWord[]> {
    const words: RecognisedWord[] = [];
    const speech = within(spoken, [window]).filter((stretch) => lengthOf([stretch]) > WORD_TAIL_MS);
    // Speech that the model has skipped once can make it repeat the lead-in instead.
    for (const part of excerptsOf(speech, this.recording.levels))
      words.push(...(await this.wordsIn(part, false)));
    return words.filter(
      ({ startMs, endMs }) => endMs > window.startMs + WORD_TAIL_MS && startMs < window.endMs,
    );
  }

  private async withSkipped(excerpt: Excerpt, words: RecognisedWord[]): Promise<RecognisedWord[]> {
    if (words.length === 0) return words;
    const spoken = within(this.recording.speech, excerpt);
    const all: RecognisedWord[] = [];
    for (const next of [...words, undefined]) {
      const wordless = { startMs: all.at(-1)?.endMs ?? 0, endMs: next?.endMs ?? Infinity };
      if (lengthOf(within(spoken, [wordless])) < SKIPPED_MS) {
        if (next) all.push(next);
        continue;
      }
      const openWords = all.length - 1 - all.findLastIndex(endsClause);
      const opening = all.splice(all.length - (openWords <= MOST_MISPLACED_WORDS ? openWords : 0));
      const endMs = next ? Math.max(next.startMs, next.endMs - LONG_WORD_MS) : Infinity;
      const found = await this.wordsBetween(spoken, { startMs: all.at(-1)?.endMs ?? 0, endMs });
      if (found.length <= opening.length) all.push(...opening);
      else if (!next || opensOrCloses(opening, found)) all.push(...found);
      else all.push(...found, ...opening.map((word) => ({ ...word, startMs: endMs, endMs })));
      if (next) all.push({ ...next, startMs: endMs });
    }
    return all;
  }
}
