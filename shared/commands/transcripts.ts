import { z } from 'zod';
import type { Message } from '../problem.ts';
import type { Segment, Tracks } from '../segments.ts';
import { command, LEAD } from './define.ts';
import { pathSchema } from './project.ts';
import { sourceRefSchema, stretchSchema, timeSchema } from './sources.ts';

export interface Attached {
  track: keyof Tracks;
  segments: number;
  /** Which tiers of an ELAN file were read. */
  note: Message | null;
}

export const TRANSCRIPT_EXTENSIONS = ['srt', 'vtt', 'ass', 'ssa', 'eaf', 'textgrid', 'json', 'rttm'];

export interface Suggestion {
  timeMs: number;
  reason: 'speaker-change' | 'silence' | 'mid-turn';
  /** Where a window that ends here could start. */
  startMs: number;
  /** Who speaks next or, in mid-turn, someone who is listening. */
  voice: string | null;
  intervene: boolean;
}

/** What the transcript says about a pause. */
export interface Surroundings {
  context: string;
  /** Cues that run across the pause, and so are kept out of the context. */
  straddling: Segment[];
  /** The target's next line. */
  reference: string;
  targetIsSpeaking: boolean;
}

export const transcriptCommands = {
  /** Replaces the source's transcript or its turns, whichever the file holds. */
  'transcripts.attach': command(
    LEAD,
    sourceRefSchema.extend({ file: pathSchema, encoding: z.string().trim().min(1).optional() }),
  ).returns<Attached>(),
  /** The segments that touch a stretch. */
  'transcripts.stretch': command(LEAD, stretchSchema).returns<Tracks>(),
  /** `target` is a cast member's id. */
  'transcripts.surroundings': command(
    LEAD,
    sourceRefSchema.extend({ startMs: timeSchema, pauseMs: timeSchema, target: z.string().nullable() }),
  ).returns<Surroundings>(),
  /** Those in a stretch, without any where an item already pauses. */
  'suggestions.stretch': command(LEAD, stretchSchema).returns<Suggestion[]>(),
  'suggestions.next': command(
    LEAD,
    sourceRefSchema.extend({ fromMs: z.int(), direction: z.enum(['later', 'earlier']) }),
  ).returns<Suggestion | null>(),
};
