// What an annotator sends back from a pack: every label they ever saved there, replaced ones included.
import { z } from 'zod';
import { judgementSchema } from '../labels.ts';
import { personNameSchema } from '../people.ts';

export const RETURN_KIND = { format: 'turnpoint-return', version: 2 };

const idSchema = z.string().min(1);

export const returnSchema = z.object({
  homeProjectId: idSchema,
  packId: idSchema,
  personId: idSchema,
  personName: personNameSchema,
  /** Tells apart two openings of one pack, as on two computers. Format 1 has none. */
  copyId: idSchema.optional(),
  /** The items that the person has been shown. Format 1 has no fingerprints, and may leave out labelled items. */
  opened: z.array(z.object({ item: idSchema, revision: z.int().min(1), fingerprint: idSchema.nullish() })),
  /** Each after the one that it replaces. */
  labels: z.array(
    z.object({
      id: idSchema,
      item: idSchema,
      revision: z.int().min(1),
      replaces: idSchema.nullable(),
      judgement: judgementSchema,
      origin: z.enum(['app', 'imported', 'model']),
      informed: z.boolean().default(false),
      activeMs: z.int().min(0).nullable(),
      /** Kept for the record. Nothing is decided by it. */
      createdAt: z.string(),
    }),
  ),
});
export type Return = z.infer<typeof returnSchema>;
export type ReturnedLabel = Return['labels'][number];
