import { expect, test } from 'vitest';
import {
  emptyDraft,
  mustReviewContext,
  suggestedDraft,
  windowOfDraft,
  withMark,
} from '../../renderer/author/editor/draft.ts';
import { whoLines } from '../../renderer/author/editor/who-lines.ts';

const suggested = suggestedDraft(
  { timeMs: 40_000, startMs: 31_000, reason: 'speaker-change', voice: 'B', intervene: true },
  'turn',
);

test('a nudged pause keeps its suggestion, and one marked far away takes nothing from it', () => {
  const nudged = withMark(suggested, 'pauseMs', 39_500);
  expect([windowOfDraft(nudged), nudged.intervene]).toEqual([{ startMs: 31_000, endMs: 39_500 }, 'yes']);
  const far = withMark(suggested, 'pauseMs', 600_000);
  expect([windowOfDraft(far), far.intervene]).toEqual([{ startMs: 580_000, endMs: 600_000 }, 'none']);
});

test.each([
  ['startMs', 2000, [2000, 2000, 3000]],
  ['startMs', 2500, [2500, null, 3000]],
  ['startMs', 3000, [3000, null, null]],
  ['intervalStartMs', 500, [null, 500, 3000]],
  ['pauseMs', 2000, [1000, null, 2000]],
  ['pauseMs', 1000, [null, null, 1000]],
] as const)('marking %s at %i drops the marks that it puts out of order', (mark, timeMs, expected) => {
  const marked = { ...emptyDraft('who'), startMs: 1000, intervalStartMs: 2000, pauseMs: 3000 };
  const { startMs, intervalStartMs, pauseMs } = withMark(marked, mark, timeMs);
  expect([startMs, intervalStartMs, pauseMs]).toEqual(expected);
});

test('the statements of a who item never come from a cue that runs past the pause', () => {
  const transcript = [
    { startMs: 0, endMs: 900, voice: 'A', text: 'First.' },
    { startMs: 1000, endMs: 1900, voice: 'B', text: 'Second.' },
    { startMs: 2000, endMs: 9000, voice: 'A', text: 'A secret.' },
  ];
  const cast = [{ id: 'b', description: 'guest', voices: ['B'], knownFromMs: 0, portraits: [] }];
  expect(whoLines({ transcript, turns: [] }, cast, { startMs: 0, endMs: 8000 }, 1000)).toEqual({
    intervalStartMs: 1000,
    speaker: 'guest',
    statement: 'Second.',
    otherSpeaker: '',
    otherStatement: 'First.',
    unknownVoice: 'A',
  });
});

test.each([
  ['a new item', null, true],
  ['a saved item that had no context', { pauseMs: 5000, context: '' }, true],
  ['a saved item that is back at its own pause', { pauseMs: 3000, context: 'Hi.' }, true],
  ['a saved item whose context will be rebuilt', { pauseMs: 5000, context: 'Hi.' }, false],
])('a context typed for a later pause of %s must be gone over: %j, %s', (_, item, expected) => {
  const draft = { ...emptyDraft(), item, texts: { context: { text: 'It was the butler.', pauseMs: 5000 } } };
  expect([mustReviewContext(draft, 3000), mustReviewContext(draft, 5000)]).toEqual([expected, false]);
});
