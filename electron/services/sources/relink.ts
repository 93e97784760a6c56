import { existsSync, statSync } from 'node:fs';
import path from 'node:path';
import type { Database } from '../../../db/connection.ts';
import { allSources, lastPauseMs, locateSource } from '../../../db/sources.ts';
import type { RelinkResult } from '../../../shared/commands/media.ts';
import type { Source } from '../../../shared/items.ts';
import type { Job } from '../../../shared/job.ts';
import { message, Problem, type Message } from '../../../shared/problem.ts';
import { mapInParallel } from '../work/parallel.ts';
import type { Project } from '../project/project.ts';
import { hashFile } from '../media/hash.ts';
import { examineVideo, linkSource, pausePastEnd, type VideoSearch } from '../media/linking.ts';
import { confirmOnDisk, missingVideoNames } from '../media/on-disk.ts';
import { walkFolder, type WalkedFile } from '../media/walk-folder.ts';

/** macOS stores an accent as a character of its own, and a name may have been written on any system. */
function comparable(name: string): string {
  return path.posix.join('/', name.normalize().replaceAll('\\', '/'));
}

/** Looks up the files that have a source's name, with the folders that the name includes. */
function indexByName(files: { path: string }[]): (name: string) => string[] {
  const byBase = Map.groupBy(files, (file) => path.posix.basename(comparable(file.path)));
  return (name) =>
    (byBase.get(path.posix.basename(comparable(name))) ?? [])
      .map((file) => file.path)
      .filter((file) => comparable(file).endsWith(comparable(name)));
}

/** Reads the files whose time has changed, so that one replaced by another of the same size counts too. */
async function lostSources(db: Database, signal: AbortSignal): Promise<Source[]> {
  const lost: Source[] = [];
  for (const source of allSources(db)) {
    const modifiedMs = await confirmOnDisk(source, signal).catch(() => null);
    signal.throwIfAborted();
    if (modifiedMs === null) lost.push(source);
  }
  return lost;
}

/** What the folder holds of the lost sources. Only files with the size or name of one are read. */
async function examine(lost: Source[], files: WalkedFile[], job: Job): Promise<FolderScan> {
  const named = indexByName(files);
  const sizes = new Set(lost.map(({ size }) => size));
  const namesakes = new Set(lost.flatMap(({ hash, name }) => (hash ? [] : named(name))));
  const scan: FolderScan = { named, byHash: new Map(), examined: new Map() };
  const candidates = files.filter((file) => namesakes.has(file.path) || sizes.has(file.size));
  await mapInParallel(candidates, 'reading', job, async (file, signal) => {
    const search = namesakes.has(file.path) ? await examineVideo(file.path, signal) : {};
    const hash = search.found?.hash ?? (await hashFile(file.path, signal).catch(() => null));
    scan.examined.set(file.path, hash ? search : { fault: message('system.denied', { path: file.path }) });
    if (hash) scan.byHash.set(hash, file);
  });
  job.signal.throwIfAborted();
  return scan;
}

interface FolderScan {
  named: (name: string) => string[];
  byHash: Map<string, WalkedFile>;
  examined: Map<string, VideoSearch>;
}

/** True if the source was linked, a message if a file was refused, and false if there was no file. */
type LinkResult = boolean | Message;

function linkByHash(db: Database, source: Source, hash: string, scan: FolderScan): LinkResult {
  const moved = scan.byHash.get(hash);
  if (moved) {
    locateSource(db, source.key, { ...source, ...moved });
    return true;
  }
  const [file] = scan.named(source.name);
  if (!file) return false;
  return scan.examined.get(file)?.fault ?? message('library.differentVideo', { file });
}

function linkByName(db: Database, source: Source, isNameShared: boolean, scan: FolderScan): LinkResult {
  const searches = scan.named(source.name).map((file) => scan.examined.get(file) ?? {});
  const videos = searches.flatMap(({ found }) => found ?? []);
  const [video] = videos;
  if (!video) return searches[0]?.fault ?? false;
  if (isNameShared) return message('library.sharedName', { name: source.name });
  if (videos.some(({ hash }) => hash !== video.hash))
    return message('library.severalVideos', { name: source.name });
  const fault = pausePastEnd(video.path, lastPauseMs(db, source.key), video);
  if (!fault) linkSource(db, source, video);
  return fault ?? true;
}

/** Links the sources that have never been found to examined files of their name. Returns those files' hashes. */
export function linkNamesakes(db: Database, examined: Map<string, VideoSearch>): Set<string> {
  const named = indexByName([...examined.keys()].map((file) => ({ path: file })));
  const scan: FolderScan = { named, examined, byHash: new Map() };
  const unfound = allSources(db).filter(({ hash }) => !hash);
  const byName = Map.groupBy(unfound, ({ name }) => comparable(name));
  const linked = unfound.filter(
    (source) => linkByName(db, source, byName.get(comparable(source.name))?.length !== 1, scan) === true,
  );
  const files = linked.flatMap(({ name }) => named(name));
  return new Set(files.flatMap((file) => examined.get(file)?.found?.hash ?? []));
}

/** Links the missing videos that are anywhere under a folder. A cancel changes nothing. */
export async function relink({ db, writes }: Project, folder: string, job: Job): Promise<RelinkResult> {
  if (!existsSync(folder) || !statSync(folder).isDirectory())
    throw new Problem('import.noVideosFolder', { folder });
  const lost = await lostSources(db, job.signal);
  if (lost.length === 0) return { linked: 0, refused: [], missingVideos: [] };
  const scan = await examine(lost, await walkFolder(folder, job.signal), job);

  const link = (): RelinkResult => {
    // Read again, since an import may have linked or joined some meanwhile.
    const sources = allSources(db);
    const byName = Map.groupBy(sources, ({ name }) => comparable(name));
    const lostKeys = new Set(lost.map(({ key }) => key));
    const results = sources
      .filter(({ key }) => lostKeys.has(key))
      .map((source) =>
        source.hash
          ? linkByHash(db, source, source.hash, scan)
          : linkByName(db, source, byName.get(comparable(source.name))?.length !== 1, scan),
      );
    return {
      linked: results.filter((result) => result === true).length,
      refused: results.filter((result) => typeof result === 'object'),
      missingVideos: missingVideoNames(db),
    };
  };
  return writes.add(() => db.write(link));
}
