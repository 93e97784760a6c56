// From subtitles as they are shown to speech as it was said.
import { message } from '../problem.ts';
import { joinHighlights } from './highlights.ts';
import { inOneLanguage } from './languages.ts';
import { readMarkup, type WrittenCue } from './markup.ts';
import { lateEnd, namesOf, type ParsedTranscript } from './reading.ts';
import { withoutRepeats } from './rolling.ts';
import { isCredit } from './sounds.ts';
import { segmentsBySpeaker } from './speaker-marks.ts';

function withEnd(cue: WrittenCue, next?: WrittenCue): WrittenCue {
  if (cue.endMs >= cue.startMs) return cue;
  return { ...cue, endMs: lateEnd(cue.startMs, cue.markup.replace(/<[^<>]*>/g, ''), next?.startMs) };
}

/** Takes cues in the file's order. One that ends before it starts gets a late end. */
export function speechIn(
  written: WrittenCue[],
  file: string,
  language?: string,
): Omit<ParsedTranscript, 'faults'> {
  const shown = withoutRepeats(
    joinHighlights(written.map((cue, at) => readMarkup(withEnd(cue, written[at + 1])))),
  );
  const credits = shown.flatMap(({ lines }) => lines.map(({ text }) => text).filter(isCredit));
  const spoken = shown
    .map((cue) =>
      credits.length > 0 ? { ...cue, lines: cue.lines.filter(({ text }) => !isCredit(text)) } : cue,
    )
    .filter(({ lines }) => lines.length > 0);
  const { cues, languages, notes } = inOneLanguage(spoken, file, language);
  if (credits.length > 0) notes.push(message('transcript.creditsLeftOut', { credits: namesOf(credits) }));
  const read = segmentsBySpeaker(cues);
  return { segments: read.segments, notes: [...notes, ...read.notes], alternatives: { languages } };
}
