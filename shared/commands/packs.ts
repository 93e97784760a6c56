import { z } from 'zod';
import { personNameSchema } from '../people.ts';
import type { Message } from '../problem.ts';
import { ANNOTATOR, command, LEAD } from './define.ts';
import { pathSchema, type Session } from './project.ts';

interface PackOutline {
  name: string;
  items: number;
  /** Its items are all in an earlier pack of the same person. */
  repeats: boolean;
}

export interface PackPlan {
  /** What a pack made now would hold for each. */
  annotators: PackOutline[];
  suggestedFolder: string;
}

export interface CreatedPack extends PackOutline {
  file: string;
  bytes: number;
}

export interface CreatedPacks {
  packs: CreatedPack[];
  problems: { name: string; problem: Message }[];
}

export interface PackProgress {
  labelled: number;
  items: number;
  /** The id of an item whose correction was begun and not saved, and so is in no return. */
  unsavedCorrection: string | null;
  suggestedFile: string;
}

export type WrittenReturn = Omit<PackProgress, 'suggestedFile'> & { file: string };

const fileSchema = z.object({ file: pathSchema });

export const packCommands = {
  'pack.plan': command(LEAD, z.void()).returns<PackPlan>(),
  'pack.create': command(
    LEAD,
    z.object({ names: z.array(personNameSchema).min(1), folder: pathSchema }),
  ).returns<CreatedPacks>(),
  'pack.open': command('anyone', fileSchema).returns<Session>(),
  'pack.progress': command(ANNOTATOR, z.void()).returns<PackProgress>(),
  'pack.return': command(ANNOTATOR, fileSchema).returns<WrittenReturn>(),
  'pack.showReturn': command(ANNOTATOR, fileSchema).returns<void>(),
};
