// Where reading a transcript is a judgement, the reader says what it could have chosen, and the user can overrule it.
import { z } from 'zod';

/** What is left out is the reader's to choose. */
export const readChoicesSchema = z.object({
  encoding: z.string().trim().min(1).optional(),
  /** The names of the tiers or styles that hold speech. */
  tiers: z.array(z.string()).min(1).optional(),
  /** The id of one of a bilingual file's languages. */
  language: z.string().min(1).optional(),
});
export type ReadChoices = z.infer<typeof readChoicesSchema>;

export interface Alternative {
  id: string;
  cues: number;
  /** Its first words. */
  sample: string;
  isChosen: boolean;
}

/** Each is empty where there was nothing to choose. */
export interface Alternatives {
  tiers: Alternative[];
  languages: Alternative[];
}
