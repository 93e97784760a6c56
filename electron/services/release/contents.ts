// What a release made now would hold.
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { validatedKinds } from '../../../db/composition.ts';
import { countItemsByState } from '../../../db/items.ts';
import { getSource } from '../../../db/sources.ts';
import type { ReleasePreview } from '../../../shared/commands/release.ts';
import type { Item, ItemKind } from '../../../shared/items.ts';
import { message, Problem } from '../../../shared/problem.ts';
import { isOnDisk } from '../media/on-disk.ts';
import type { Project } from '../project/project.ts';

const MAX_LISTED = 20;

/** Lower case only, since some file systems ignore case; and none of the names that Windows reserves. */
const SAFE_NAME = /^(?!(?:con|prn|aux|nul|com\d|lpt\d)$)[a-z0-9][a-z0-9_-]{0,63}$/;

export function videoNameOf({ id }: { id: string }): string {
  if (SAFE_NAME.test(id)) return `${id}.mp4`;
  const legible = id.replace(/[^\w-]+/g, '_').slice(0, 40);
  return `item-${legible}.${createHash('sha256').update(id).digest('hex').slice(0, 16)}.mp4`;
}

export function countByKind(items: { kind: ItemKind }[]): Record<ItemKind, number> {
  const turn = items.filter((item) => item.kind === 'turn').length;
  return { turn, who: items.length - turn };
}

function missingVideosOf({ db }: Project, items: Pick<Item, 'sourceKey'>[]): string[] {
  return [...new Set(items.map((item) => item.sourceKey))].flatMap((key) => {
    const source = getSource(db, key);
    return isOnDisk(source) ? [] : source.name;
  });
}

export function refuseMissingVideos(
  project: Project,
  items: Pick<Item, 'sourceKey'>[],
  code: 'release.missingVideos' | 'pack.missingVideos',
): void {
  const missing = missingVideosOf(project, items);
  const names = missing.slice(0, MAX_LISTED).map((file) => message('release.missingVideo', { file }));
  if (missing.length > 0) throw new Problem(code, { missing: missing.length }, names);
}

function nextReleaseFolder(project: Project): string {
  for (let number = 1; ; number++) {
    const folder = path.join(project.folder, 'releases', `release-${number}`);
    if (!existsSync(folder)) return folder;
  }
}

export function previewRelease(project: Project): ReleasePreview {
  return project.db.read(() => {
    const items = validatedKinds(project.db);
    const states = countItemsByState(project.db);
    const total = Object.values(states).reduce((sum, count) => sum + count);
    return {
      validated: countByKind(items),
      unsettled: total - states.validated - states.excluded,
      excluded: states.excluded,
      missingVideos: missingVideosOf(project, items),
      suggestedFolder: nextReleaseFolder(project),
    };
  });
}
