import { statSync, type Stats } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import type { Database } from '../../../db/connection.ts';
import { readOpenedPack } from '../../../db/opened-pack.ts';
import { keptSourcePages } from '../../../db/sources.ts';
import type { Source } from '../../../shared/items.ts';
import { hashFile } from './hash.ts';

export type SourceFile = Pick<Source, 'hash' | 'path' | 'size' | 'modifiedMs'>;

/** Hashes of files whose modification time differed from the recorded one, so that each is read only once. */
const reread = new Map<string, Pick<Source, 'hash' | 'modifiedMs'>>();

/** Null for whatever cannot be reached as a file, such as one on a drive that is unplugged. */
export function statFile(file: string | null): Stats | null {
  try {
    const stats = file === null ? null : statSync(file, { throwIfNoEntry: false });
    return stats?.isFile() ? stats : null;
  } catch {
    return null;
  }
}

function knownHash(source: SourceFile, file: string, { mtimeMs }: Stats): string | null | undefined {
  return [source, reread.get(file)].find((seen) => seen?.modifiedMs === mtimeMs)?.hash;
}

/** Whether a source's video is where the project last saw it, as far as can be told without reading it. */
export function isOnDisk(source: SourceFile): boolean {
  const stats = statFile(source.path);
  if (!source.path || stats?.size !== source.size) return false;
  return (knownHash(source, source.path, stats) ?? source.hash) === source.hash;
}

/**
 * Returns the file's modification time if it still holds the source's video, or else null. Hashes it if the time
 * changed.
 */
export async function confirmOnDisk(source: SourceFile, signal: AbortSignal): Promise<number | null> {
  const stats = statFile(source.path);
  if (!source.path || stats?.size !== source.size) return null;
  let hash = knownHash(source, source.path, stats);
  if (!hash) {
    hash = await hashFile(source.path, signal);
    reread.set(source.path, { hash, modifiedMs: stats.mtimeMs });
  }
  return hash === source.hash ? stats.mtimeMs : null;
}

function* missingVideoPages(db: Database): Generator<string[]> {
  if (readOpenedPack(db)) return;
  for (const page of keptSourcePages(db))
    yield page.flatMap((source) => (isOnDisk(source) ? [] : source.name));
}

export function missingVideoNames(db: Database): string[] {
  return [...missingVideoPages(db)].flat();
}

/** Yields to other calls as it goes. */
export async function countMissingVideos(db: Database, signal: AbortSignal): Promise<number> {
  let count = 0;
  for (const names of missingVideoPages(db)) {
    count += names.length;
    await setImmediate();
    signal.throwIfAborted();
  }
  return count;
}
