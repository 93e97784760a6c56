// Within a project, a version number always stands for the same content.
import path from 'node:path';
import type { Database } from '../../../db/connection.ts';
import { allReleases } from '../../../db/releases.ts';
import { DATASET_VERSION, type RecordedRelease } from '../../../shared/commands/release.ts';
import { Problem } from '../../../shared/problem.ts';
import { readReleaseManifest } from './read-release.ts';

export function refuseBadVersion(version: string | undefined): void {
  if (version !== undefined && !DATASET_VERSION.test(version))
    throw new Problem('release.badVersion', { version });
}

/**
 * Returns `wanted` unless other content has it. By default, this content's first version, or else the next whole
 * number.
 */
export function versionFor(db: Database, content: string, wanted?: string): string {
  const releases = allReleases(db);
  const other = releases.find((release) => release.version === wanted && release.content !== content);
  if (other) throw new Problem('release.versionTaken', { version: other.version });
  const last = Math.max(
    0,
    ...releases.map(({ version }) => Number(/^v?(\d{1,9})(?!\w)/.exec(version)?.[1] ?? 0)),
  );
  return wanted ?? releases.find((release) => release.content === content)?.version ?? String(last + 1);
}

/** A folder inside the project is stored relative to it, so that the two can move together. */
export function storedFolder(projectFolder: string, folder: string): string {
  const relative = path.relative(projectFolder, folder);
  return relative.split(path.sep)[0] === '..' ? folder : relative;
}

export function listReleases(db: Database, projectFolder: string): Promise<RecordedRelease[]> {
  return Promise.all(
    allReleases(db)
      .toReversed()
      .map(async ({ content, ...release }) => {
        const folder = path.resolve(projectFolder, release.folder);
        const found = await readReleaseManifest(folder).catch(() => null);
        const present =
          found?.content_sha256 === content &&
          found.dataset_version === release.version &&
          found.layout === release.format &&
          found.media === release.media;
        return { ...release, folder, present };
      }),
  );
}
