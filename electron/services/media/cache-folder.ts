// The cache's files. An entry is a video plus a sidecar, which is written last and so marks it as complete.
import fs from 'node:fs';
import path from 'node:path';
import { Problem } from '../../../shared/problem.ts';
import { writeWholeSync } from '../files/whole-file.ts';
import type { PrefixInfo } from './cut.ts';
import { statFile } from './on-disk.ts';

const DEFAULT_LIMIT_MB = 5000;
/** A file as fresh as this may be in use, perhaps by another process. */
const FRESH_MS = 60_000;
const OURS = /^[\da-f]{64}-|\.partial$/;

const sidecarOf = (file: string): string => `${file}.json`;
const isFresh = ({ mtimeMs }: fs.Stats): boolean => Math.abs(Date.now() - mtimeMs) < FRESH_MS;

export function cacheLimitBytes(): number {
  const value = process.env.TURNPOINT_CACHE_MB?.trim() || DEFAULT_LIMIT_MB;
  if (!(Number(value) >= 0)) throw new Problem('library.badCacheLimit', { value });
  return Number(value) * 1e6;
}

/** Null unless the entry is whole. */
export function readEntry(file: string): PrefixInfo | null {
  try {
    const { size, info } = JSON.parse(fs.readFileSync(sidecarOf(file), 'utf8')) as {
      size: number;
      info: PrefixInfo;
    };
    return fs.statSync(file).size === size ? info : null;
  } catch {
    return null;
  }
}

/** Housekeeping must not fail a request: the folder may be gone or read-only, and Windows locks open files. */
function tryTo(change: () => void): boolean {
  try {
    change();
    return true;
  } catch {
    return false;
  }
}

export function removeEntry(file: string): boolean {
  return tryTo(() => [file, sidecarOf(file)].forEach((part) => fs.rmSync(part, { force: true })));
}

/** Keeps a folder of entries under a size. A video's modification time is when it was last used. */
export class CacheFolder {
  readonly #folder: string;
  /** Bytes by file, the least recently used first. The folder is listed once, when an entry is first added. */
  #sizes: Map<string, number> | undefined;

  constructor(folder: string) {
    this.#folder = folder;
  }

  markUsed(file: string): void {
    const now = new Date();
    tryTo(() => fs.utimesSync(file, now, now));
    const size = this.#sizes?.get(file);
    if (size === undefined) return;
    this.#sizes?.delete(file);
    this.#sizes?.set(file, size);
  }

  /** Makes an entry of a file that has been written in full. */
  add(file: string, info: object): void {
    const { size } = fs.statSync(file);
    const sidecar = JSON.stringify({ size, info });
    writeWholeSync(sidecarOf(file), (partial) => fs.writeFileSync(partial, sidecar));
    this.#sizes ??= this.#listAndSweep();
    this.#sizes.set(file, size + sidecar.length);
    this.markUsed(file);
  }

  trim(limitBytes: number, inUse: ReadonlySet<string>): void {
    const sizes = this.#sizes ?? new Map<string, number>();
    let total = [...sizes.values()].reduce((sum, size) => sum + size, 0);
    for (const [file, size] of sizes) {
      if (total <= limitBytes) return;
      const stats = statFile(file);
      if ((stats && (inUse.has(file) || isFresh(stats))) || !removeEntry(file)) continue;
      sizes.delete(file);
      total -= size;
    }
  }

  #listAndSweep(): Map<string, number> {
    const files = new Map<string, fs.Stats>();
    for (const name of fs.readdirSync(this.#folder)) {
      const file = path.join(this.#folder, name);
      const stats = OURS.test(name) && statFile(file);
      if (stats) files.set(file, stats);
    }
    const sizes = new Map<string, number>();
    for (const [file, stats] of [...files].sort(([, a], [, b]) => a.mtimeMs - b.mtimeMs)) {
      const sidecar = files.get(sidecarOf(file));
      const isSidecar = file.endsWith('.json') && files.has(file.slice(0, -'.json'.length));
      if (sidecar) sizes.set(file, stats.size + sidecar.size);
      else if (!isSidecar && !isFresh(stats)) removeEntry(file);
    }
    return sizes;
  }
}
