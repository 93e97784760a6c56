import { createReadStream, existsSync } from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { valueAt } from '../../../shared/benchmark/fields.ts';
import { letterSchema } from '../../../shared/items.ts';
import type { Job } from '../../../shared/job.ts';
import { Problem } from '../../../shared/problem.ts';
import { RELEASE_LAYOUTS } from '../../../shared/release/layout-names.ts';
import {
  ITEMS_FILE,
  MANIFEST_FILE,
  RELEASE_FORMAT,
  RELEASE_VERSION,
  type ReleaseManifest,
  type ReleasedItem,
} from '../../../shared/release/record.ts';
import { readJsonFile } from '../files/read-json.ts';
import { linesOf } from '../files/read-text.ts';
import { refuseUnfinished } from '../files/unfinished-release.ts';

const manifestSchema = z.object({
  format: z.literal(RELEASE_FORMAT),
  version: z.int(),
  dataset_version: z.string(),
  content_sha256: z.string(),
  layout: z.enum(RELEASE_LAYOUTS),
  media: z.boolean(),
  items: z.object({ turn: z.int(), who: z.int() }),
});

// Only the fields that are computed with. The rest are passed on, or checked on import.
const common = {
  id: z.string(),
  pause: z.number(),
  source: z.object({
    sha256: z.string().nullable(),
    origin: z.string(),
    licence: z.string(),
    language: z.string(),
  }),
  window: z.object({ start: z.number(), end: z.number() }),
};
const itemSchema = z.discriminatedUnion('kind', [
  z.object({
    ...common,
    kind: z.literal('turn'),
    target: z.string(),
    answer: z.enum(['yes', 'no']),
    context: z.string(),
    alternative_references: z.array(z.string()),
  }),
  z.object({
    ...common,
    kind: z.literal('who'),
    question: z.string(),
    answer: letterSchema,
    interval_start: z.number().nullable(),
    options: z.array(z.string()),
  }),
]);

export const hasManifest = (folder: string): boolean => existsSync(path.join(folder, MANIFEST_FILE));

export function refuseNewerRelease(manifest: unknown): void {
  const found = Number(valueAt(manifest, 'version'));
  if (valueAt(manifest, 'format') === RELEASE_FORMAT && found > RELEASE_VERSION)
    throw new Problem('release.newer', { found, known: RELEASE_VERSION });
}

export async function readReleaseManifest(folder: string): Promise<ReleaseManifest> {
  refuseUnfinished(folder);
  if (!hasManifest(folder)) throw new Problem('release.notARelease', { folder });
  const file = path.join(folder, MANIFEST_FILE);
  const json = await readJsonFile(file);
  refuseNewerRelease(json);
  const { data } = manifestSchema.safeParse(json);
  if (!data) throw new Problem('release.damaged', { file });
  return data;
}

function parseItem(line: string): ReleasedItem | null {
  try {
    const json = JSON.parse(line);
    return itemSchema.safeParse(json).success ? json : null;
  } catch {
    return null;
  }
}

/** Passes on each item as it is read. It may still throw on a later one, if the release is damaged. */
export async function forEachReleasedItem(
  folder: string,
  manifest: ReleaseManifest,
  job: Job,
  take: (item: ReleasedItem, index: number) => void,
): Promise<void> {
  const total = manifest.items.turn + manifest.items.who;
  const file = path.join(folder, ITEMS_FILE);
  const ids = new Set<string>();
  for await (const lines of linesOf(createReadStream(file, { encoding: 'utf8' }))) {
    job.signal.throwIfAborted();
    job.report({ step: 'reading', done: ids.size, total });
    for (const item of lines.filter(Boolean).map(parseItem)) {
      if (!item || ids.has(item.id)) throw new Problem('release.damaged', { file });
      take(item, ids.size);
      ids.add(item.id);
    }
  }
  if (ids.size !== total) throw new Problem('release.damaged', { file });
}

/** A release of any layout, with its items by id. */
export async function readRelease(
  folder: string,
  job: Job,
): Promise<{ manifest: ReleaseManifest; items: Map<string, ReleasedItem> }> {
  const manifest = await readReleaseManifest(folder);
  const items = new Map<string, ReleasedItem>();
  await forEachReleasedItem(folder, manifest, job, (item) => items.set(item.id, item));
  return { manifest, items };
}
