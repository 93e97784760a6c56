import type { RecordedRelease } from '../shared/commands/release.ts';
import type { ReleasedSource } from '../shared/release/record.ts';
import type { Database } from './connection.ts';
import { placementOf } from './recordings.ts';

export interface StoredRelease extends Omit<RecordedRelease, 'present'> {
  /** The digest of the files that every layout shares, and of the timed transcripts. */
  content: string;
}

/** The oldest first. */
export function allReleases(db: Database): StoredRelease[] {
  return db
    .all<Omit<StoredRelease, 'items'> & { items: string }>(
      'SELECT version, content, folder, format, media, items, created_at AS createdAt FROM releases ORDER BY key',
    )
    .map((row) => ({ ...row, media: Boolean(row.media), items: JSON.parse(row.items) }));
}

export function insertRelease(db: Database, release: StoredRelease): number {
  const { lastInsertRowid } = db.run(
    `INSERT INTO releases (version, content, folder, format, media, items, created_at)
     VALUES (@version, @content, @folder, @format, @media, @items, @createdAt)`,
    { ...release, media: Number(release.media), items: JSON.stringify(release.items) },
  );
  return Number(lastInsertRowid);
}

export function deleteRelease(db: Database, key: number): void {
  db.run('DELETE FROM releases WHERE key = ?', key);
}

export function releasedSource(db: Database, key: number): ReleasedSource {
  const source = db.get<ReleasedSource>(
    'SELECT hash AS sha256, origin, licence, language FROM sources WHERE key = ?',
    key,
  );
  if (!source) throw new Error(`No source ${key}`);
  return source;
}

/** The original video, where the source is a cut of one that is known by its hash. */
export function originalOfCut(db: Database, key: number): { sha256: string; offsetMs: number } | null {
  const { identity, offsetMs, isCut } = placementOf(db, key);
  return isCut && identity && /^[\da-f]{64}$/.test(identity) ? { sha256: identity, offsetMs } : null;
}
