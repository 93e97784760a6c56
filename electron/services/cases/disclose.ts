import path from 'node:path';
import { recordDisclosure, recordExposure } from '../../../db/blindness.ts';
import { findItem } from '../../../db/items.ts';
import { allSources } from '../../../db/sources.ts';
import type { ItemKind, Source } from '../../../shared/items.ts';
import type { Job } from '../../../shared/job.ts';
import type { Person } from '../../../shared/people.ts';
import type { DatasetItem } from '../evaluation/dataset.ts';
import { hashFile } from '../media/hash.ts';
import { statFile } from '../media/on-disk.ts';
import type { Project } from '../project/project.ts';

export interface ShownItem {
  itemId: string;
  kind: ItemKind;
  item: DatasetItem | null;
}

interface Reader {
  project: Project;
  actor: Person;
  job: Job;
}

/** The project's sources that the item's video is, by content or else by name. */
async function sourcesOf({ videosFolder, video }: DatasetItem, { project, job }: Reader): Promise<Source[]> {
  const file = path.resolve(videosFolder, video);
  const size = statFile(file)?.size;
  const sources = allSources(project.db);
  const hash = sources.some((source) => source.size === size) ? await hashFile(file, job.signal) : undefined;
  const goesByName = (source: Source): boolean => source.hash === null || size === undefined;
  return sources.filter((source) => (goesByName(source) ? source.name === video : source.hash === hash));
}

/**
 * Records what reading a run's item gives away about the project's items. It matches by id or by video, because a
 * release keeps ids but cuts new videos, and an item table keeps videos but may give new ids.
 */
export async function discloseRunItem({ itemId, kind, item }: ShownItem, context: Reader): Promise<void> {
  const { db, writes } = context.project;
  const personId = context.actor.id;
  const sources = item ? await sourcesOf(item, context) : [];
  context.job.signal.throwIfAborted();
  // A reference tells what was said just after the pause.
  const pastPause = Number(Boolean(item?.forJudges.reference));
  const record = (): void => {
    const own = findItem(db, itemId);
    if (own?.task.kind === kind) {
      recordDisclosure(db, personId, own);
      recordExposure(db, personId, own.sourceKey, { startMs: own.startMs, endMs: own.pauseMs + pastPause });
    }
    if (!item) return;
    // The extra millisecond also bars an item with the same pause, whose answer this gives away.
    for (const { key } of sources)
      recordExposure(db, personId, key, { ...item.window, endMs: item.window.endMs + 1 });
  };
  await writes.addQuietly(() => db.write(record));
  context.job.signal.throwIfAborted();
}
