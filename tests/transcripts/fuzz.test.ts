import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { describeMessage, Problem } from '../../shared/problem.ts';
import { transcriptIn } from '../../shared/transcripts/formats.ts';
import { readReleaseCaptions } from '../../shared/transcripts/release-captions.ts';
import { DIALECTS, rttmOf, steadyTalk } from './dialects.ts';

const talk = steadyTalk(4);
const SAMPLES = [...Object.values(DIALECTS), { file: 'a.rttm', write: rttmOf }]
  .map(({ file, write }) => ({ file, text: write(talk) }))
  .filter((sample): sample is { file: string; text: string } => typeof sample.text === 'string');

const SPLINTERS = [
  ...'<>{}[]()"\\:,.-*♪：【好 \n\r\t\u00a0\ufeff\ufffd09'.split(''),
  ...'\ud83d|😀|\n\n|-->|>> |- |<v |</v>|<u>|</u>|<00:00:01.000>|<99:00.1>|&amp;|&#xD800;|&#10;'.split('|'),
  ...'{\\k9}|{\\p1}|\\N|ANA: |[Ben] | [laughs] |[SPEAKER_TURN]|null|1e999|99999999999|"IntervalTier"|'.split(
    '|',
  ),
];
const edit = fc.record({
  at: fc.nat(),
  removed: fc.constantFrom(0, 0, 0, 1, 1, 4, 40),
  /** A number copies a stretch from elsewhere in the file. */
  added: fc.oneof(
    { arbitrary: fc.constantFrom(...SPLINTERS), weight: 4 },
    { arbitrary: fc.nat(), weight: 1 },
  ),
});

test('a mangled file gives sound segments or a plain refusal', () => {
  const property = fc.property(
    fc.constantFrom(...SAMPLES),
    fc.array(edit, { minLength: 1, maxLength: 8 }),
    (sample, edits) => {
      const mangled = edits.reduce((text, { at, removed, added }) => {
        const place = at % (text.length + 1);
        const piece = typeof added === 'string' ? added : text.slice(added % text.length).slice(0, 60);
        return text.slice(0, place) + piece + text.slice(place + removed);
      }, sample.text);
      readReleaseCaptions(mangled);
      let read;
      try {
        read = transcriptIn(mangled, { file: sample.file, video: 'a.mp4' });
      } catch (error) {
        if (error instanceof Problem) return;
        throw error;
      }
      expect(read.notes.map(describeMessage).join()).not.toContain('undefined');
      const unsound = read.segments.filter((cue, at) => {
        const { startMs, endMs, voice, text, words = [cue] } = cue;
        const isTimed = words.every(
          (word) => startMs <= word.startMs && word.startMs <= word.endMs && word.endMs <= endMs,
        );
        const isInOrder =
          [startMs, endMs].every(Number.isSafeInteger) && startMs >= (read.segments[at - 1]?.startMs ?? 0);
        const isWhole =
          words.map((word) => word.text).join('') === text && words.every((word) => word.text.isWellFormed());
        return !(isTimed && isInOrder && isWhole && text === text.trim() && voice !== '');
      });
      expect(unsound).toEqual([]);
    },
  );
  fc.assert(property, {
    seed: Number(process.env.TURNPOINT_PROPERTY_SEED ?? 1),
    numRuns: Number(process.env.TURNPOINT_PROPERTY_RUNS ?? 40) * 100,
  });
});
