import fs from 'node:fs';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { linesIn } from '../../electron/services/evaluation/transcripts.ts';
import { readTranscript } from '../../electron/services/transcripts/read-transcript.ts';
import { captionsOf } from '../../shared/release/captions.ts';
import { transcriptIn } from '../../shared/transcripts/formats.ts';
import { readReleaseCaptions } from '../../shared/transcripts/release-captions.ts';
import { surroundingsOf } from '../../shared/transcripts/surroundings.ts';
import { said, saved } from '../support/transcripts.ts';
import { DIALECTS, rttmOf, talkOf } from './dialects.ts';

const RUNS = {
  seed: Number(process.env.TURNPOINT_PROPERTY_SEED ?? 1),
  numRuns: Number(process.env.TURNPOINT_PROPERTY_RUNS ?? 25),
};

const word = fc.tuple(fc.constantFrom(0, 0, 4, 60), fc.integer({ min: 8, max: 70 }));
const line = fc.record({ speaker: fc.nat(2), words: fc.array(word, { minLength: 2, maxLength: 7 }) });
const talks = fc.array(line, { minLength: 2, maxLength: 30, size: 'max' }).map(talkOf);
/** A word, and how far from its start the pause is. */
const pauses = fc.array(
  fc.tuple(fc.nat(), fc.oneof(fc.constantFrom(-1, 0, 1), fc.integer({ min: -700, max: 700 }))),
  { minLength: 8 },
);

test.each(Object.entries(DIALECTS))(
  '%s gives the conversation back, and nothing from after a pause',
  async (_, dialect) => {
    const { write, voice = (name: string) => name, isByWord, choices } = dialect;
    const file = saved(dialect.file, '');
    const property = fc.asyncProperty(talks, pauses, async (talk, places) => {
      fs.writeFileSync(file, write(talk));
      const { segments } = await readTranscript(file, { name: 'a.mp4' }, choices);
      expect(segments.flatMap((cue) => cue.text.split(' ').map((text) => [cue.voice, text]))).toEqual(
        talk.flatMap((each) => each.words.map(({ text }) => [voice(each.voice), text])),
      );
      for (const { text, words } of segments)
        if (words) expect(words.map((each) => each.text).join('')).toBe(text);

      const words = talk.flatMap((each) =>
        each.words.map((one) => ({ ...one, overMs: isByWord ? one.endMs : each.endMs })),
      );
      for (const [index, offset] of places) {
        const pauseMs = words[index % words.length]!.startMs + offset;
        const { context } = surroundingsOf(
          { transcript: segments, turns: [] },
          { startMs: 0, pauseMs, target: null },
          new Map(),
        );
        for (const given of [context, linesIn({ startMs: 0, endMs: pauseMs }, segments)]) {
          const heard = new Set(given.split(/\s/));
          expect(words.filter(({ text, startMs }) => startMs >= pauseMs && heard.has(text))).toEqual([]);
          expect(words.filter(({ text, overMs }) => overMs <= pauseMs && !heard.has(text))).toEqual([]);
        }
      }
    });
    await fc.assert(property, RUNS);
  },
);

test('RTTM gives its turns back', () => {
  const property = fc.property(talks, (talk) => {
    const { segments } = transcriptIn(rttmOf(talk), { file: 'a.rttm', video: 'a.mp4' });
    expect(segments).toEqual(talk.map(({ startMs, endMs, voice }) => said(startMs, endMs, voice)));
  });
  fc.assert(property, RUNS);
});

test("a release's captions are read by the rules that stored runs were made with", () => {
  const reread = (voice: string | null, ...texts: string[]) => {
    const cues = texts.map((text, at) => said(at, at + 1, at === 0 ? voice : null, text));
    const written = captionsOf(cues, { startMs: 0, endMs: 99 }, (name) => name);
    return readReleaseCaptions(written)?.map((cue) => [cue.voice, cue.text]);
  };
  const texts = [
    '[door creaks]',
    '- Did you? - No.',
    'BEN: 2 < 3 &amp; <i>so</i>',
    '翻译：某某',
    '(speaker 0) ♪',
  ];
  expect(reread('the <host>', ...texts)).toEqual(
    texts.map((text, at) => [at === 0 ? 'the <host>' : null, text]),
  );
  expect(reread(null, 'ANA: One', 'two', 'Listen: three', '{\\an8}[music]', 'five')).toEqual([
    ['ANA', 'One'],
    [null, 'two'],
    [null, 'Listen: three'],
    [null, '[music]'],
    [null, 'five'],
  ]);
  expect(reread(null)).toEqual([]);
  expect(readReleaseCaptions('WEBVTT\n\n00:00:01.000 --> 00:00:02.000\n<u>So</u> then\n')).toBeNull();
});
