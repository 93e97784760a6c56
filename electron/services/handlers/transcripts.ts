import { hasPauseIn, hasTrack, tracksIn } from '../../../db/segments.ts';
import type { Suggestion, transcriptCommands } from '../../../shared/commands/transcripts.ts';
import type { TimeWindow } from '../../../shared/items.ts';
import { turnsIn } from '../../../shared/segments.ts';
import { suggestionsIn } from '../../../shared/suggestions/search.ts';
import { exposeSource } from '../sources/exposure.ts';
import { loudnessOf } from '../sources/loudness-cache.ts';
import { attachTranscript } from '../transcripts/attach.ts';
import { surroundingsAt } from '../transcripts/surroundings.ts';
import type { Handlers, SignedInContext } from './context.ts';

/** An item that pauses this near a suggestion was made from it. */
const SAME_PAUSE_MS = 100;

async function openSuggestions(
  context: SignedInContext,
  key: number,
  stretch: TimeWindow,
  direction?: 'later' | 'earlier',
): Promise<IteratorObject<Suggestion, undefined>> {
  const { db } = context.project;
  const levels = await loudnessOf(
    context.project,
    await exposeSource(context.project, context.actor.id, key),
    context.job,
  );
  return suggestionsIn(
    { levels, tracksIn: (around) => tracksIn(db, key, around) },
    stretch,
    direction,
  ).filter(
    ({ timeMs }) => !hasPauseIn(db, key, { startMs: timeMs - SAME_PAUSE_MS, endMs: timeMs + SAME_PAUSE_MS }),
  );
}

export const transcriptHandlers: Handlers<typeof transcriptCommands> = {
  'transcripts.attach': ({ key, file, encoding }, { project }) =>
    attachTranscript(project, key, file, encoding),

  'transcripts.stretch': async ({ key, ...stretch }, context) => {
    await exposeSource(context.project, context.actor.id, key);
    const { db } = context.project;
    const { transcript, turns } = tracksIn(db, key, stretch);
    return {
      transcript: transcript.map(({ startMs, endMs, voice, text }) => ({ startMs, endMs, voice, text })),
      turns: hasTrack(db, key, 'turns') ? turns : turnsIn(transcript),
    };
  },

  'transcripts.surroundings': async ({ key, ...moment }, context) =>
    surroundingsAt(
      context.project.db,
      (await exposeSource(context.project, context.actor.id, key)).key,
      moment,
    ),

  'suggestions.stretch': async ({ key, ...stretch }, context) => [
    ...(await openSuggestions(context, key, stretch)),
  ],

  'suggestions.next': async ({ key, fromMs, direction }, context) => {
    const stretch =
      direction === 'later' ? { startMs: fromMs + 1, endMs: Infinity } : { startMs: 0, endMs: fromMs - 1 };
    const [next = null] = await openSuggestions(context, key, stretch, direction);
    return next;
  },
};
