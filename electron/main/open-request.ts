import fs from 'node:fs/promises';
import { VIDEO_EXTENSIONS } from '../../shared/commands/sources.ts';
import { TABLE_EXTENSIONS } from '../../shared/commands/tables.ts';
import type { OpenRequest } from '../../shared/desktop.ts';
import { hasExtension, PACK_EXTENSION, RETURN_EXTENSION } from '../../shared/packs/file-names.ts';

async function kindOf(place: string): Promise<OpenRequest['kind']> {
  const inside = await fs.readdir(place).catch(() => null);
  if (inside?.includes('project.sqlite')) return 'project';
  if (inside) return inside.some((name) => hasExtension(name, RETURN_EXTENSION)) ? 'return' : 'videos';
  const is = (...extensions: string[]): boolean => extensions.some((one) => hasExtension(place, one));
  if (is(PACK_EXTENSION)) return 'pack';
  if (is(RETURN_EXTENSION)) return 'return';
  if (is(...VIDEO_EXTENSIONS)) return 'videos';
  return is(...TABLE_EXTENSIONS, 'json') ? 'table' : 'unknown';
}

/** Says what some files or folders are for. Only videos and returns can come several at a time. */
export async function openRequestFor(paths: string[]): Promise<OpenRequest> {
  const kinds = await Promise.all(paths.map(kindOf));
  const [first = 'unknown'] = kinds;
  const alike = kinds.every((kind) => kind === first);
  if (paths.length === 1 || (alike && (first === 'return' || first === 'unknown')))
    return { kind: first, paths };
  // Other files among videos, such as subtitles, are let through: adding videos reports those that it cannot use.
  const areVideos =
    kinds.includes('videos') && kinds.every((kind) => ['videos', 'table', 'unknown'].includes(kind));
  return { kind: areVideos ? 'videos' : 'several', paths };
}
