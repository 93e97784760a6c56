import { barThoseWhoLabelledPast, shownRecordingKeys } from '../../../db/blindness.ts';
import { ensureCastMember } from '../../../db/cast.ts';
import type { Database } from '../../../db/connection.ts';
import { allItemHeads, type ItemHead } from '../../../db/item-records.ts';
import { indexSomeItems } from '../../../db/item-search.ts';
import { findItem, insertItem, lastItemKey } from '../../../db/items.ts';
import { placeAsCut } from '../../../db/recordings.ts';
import { completeProvenance } from '../../../db/source-list.ts';
import { findSourceByHash, getSource, insertSource } from '../../../db/sources.ts';
import { withSpools } from '../../../db/spool.ts';
import { valueAt } from '../../../shared/benchmark/fields.ts';
import type { ImportRequest, ImportResult } from '../../../shared/commands/importing.ts';
import { descriptionKey, type Item } from '../../../shared/items.ts';
import type { Job } from '../../../shared/job.ts';
import { message, type Message } from '../../../shared/problem.ts';
import type { ImportedItem } from '../../../shared/tables/item-row.ts';
import { meaningOf } from '../../../shared/tables/meaning.ts';
import { doubtAbout } from '../../../shared/tables/times.ts';
import { looseId } from '../../../shared/tables/words.ts';
import { refuseStranding, watchStranding } from '../labelling/stranding.ts';
import { linkSource, pausePastEnd, type VideoSearch } from '../media/linking.ts';
import { isOnDisk } from '../media/on-disk.ts';
import type { Project } from '../project/project.ts';
import { givingWay, inSteps } from '../work/steps.ts';
import { findVideos } from './find-videos.ts';
import { readItems, type ItemFile } from './read-items.ts';

const NOT_FOUND = { hash: null, path: null, size: null, modifiedMs: null, durationMs: null, hasAudio: false };
/** More than this means that a column holds something other than people. */
const MAX_CAST = 200;

/** Compares with the row that the item was imported from, so that a later edit does not make its file a conflict. */
const cameFrom = (item: Item, row: ImportedItem): boolean =>
  valueAt(item.importedRow, 'meaning') === meaningOf(row);

/** A row whose item the project already has, under this id. */
type KnownRow = Pick<ImportedItem, 'video' | 'id' | 'provenance' | 'cutFrom'>;

/** Checks rows and then stores them, inside the caller's transaction. */
class ItemIntake {
  readonly #db: Database;
  readonly #videos: Map<string, VideoSearch>;
  readonly #items: Map<string, ItemHead[]>;
  readonly #casts = new Map<string, string[]>();
  /** Without a video there is no hash, so its name says which rows share a source. */
  readonly #sourceKeys = new Map<string, number>();
  readonly linked = new Set<string>();
  readonly missing = new Set<string>();

  constructor(db: Database, videos: Map<string, VideoSearch>) {
    this.#db = db;
    this.#videos = videos;
    this.#items = Map.groupBy(allItemHeads(db), ({ id }) => looseId(id));
  }

  /** The item with the row's id, or the one that it made before a spreadsheet respelled that id. */
  known(row: ImportedItem): Item | undefined {
    const alike = this.#items.get(looseId(row.id)) ?? [];
    const same = alike.find(({ id }) => id === row.id);
    const items = (same ? [same] : alike).flatMap(({ id }) => findItem(this.#db, id) ?? []);
    return same ? items[0] : items.find((item) => cameFrom(item, row));
  }

  #overfillsCast({ video, task, cast = [] }: ImportedItem): boolean {
    const people = new Set(this.#casts.get(video));
    for (const person of task.kind === 'turn' ? [task.target, ...cast] : cast)
      people.add(descriptionKey(person));
    // Stored as an array, which is smaller than a Set, since every row may have its own video.
    this.#casts.set(video, [...people].slice(0, MAX_CAST + 1));
    return people.size > MAX_CAST;
  }

  faultOf(row: ImportedItem, known: Item | undefined): Message | null {
    const { found, fault } = this.#videos.get(row.video) ?? {};
    const doubt = row.times?.map((time) => doubtAbout(time, found?.durationMs ?? null)).find(Boolean);
    const taken = known && !cameFrom(known, row) ? message('import.idTaken') : null;
    const first =
      fault ?? doubt ?? taken ?? (found && pausePastEnd(row.video, (known ?? row).pauseMs, found));
    if (first) return first;
    if (this.#overfillsCast(row)) return message('import.castTooLarge', { limit: MAX_CAST });
    const hash = known && found && getSource(this.#db, known.sourceKey).hash;
    return hash && hash !== found.hash ? message('import.differentVideo', { file: found.path }) : null;
  }

  #describe(sourceKey: number, { provenance, cutFrom }: Pick<ImportedItem, 'provenance' | 'cutFrom'>): void {
    if (provenance) completeProvenance(this.#db, sourceKey, provenance);
    if (cutFrom) placeAsCut(this.#db, sourceKey, cutFrom.recording, cutFrom.startMs);
  }

  relink({ video, id, provenance, cutFrom }: KnownRow): void {
    // Linking joins sources, so the item's may have changed since it was loaded.
    const source = getSource(this.#db, findItem(this.#db, id)?.sourceKey ?? 0);
    this.#describe(source.key, { provenance, cutFrom });
    const found = this.#videos.get(video)?.found;
    if (!isOnDisk(source)) (found ? this.linked : this.missing).add(video);
    if (found) linkSource(this.#db, source, found);
  }

  #sourceOf(name: string): number {
    const found = this.#videos.get(name)?.found;
    const same = found && findSourceByHash(this.#db, found.hash);
    if (found && same) linkSource(this.#db, same, found);
    if (!found) this.missing.add(name);
    return same?.key ?? insertSource(this.#db, { name, ...(found ?? NOT_FOUND) });
  }

  add(row: ImportedItem): void {
    const { task, video, cast = [], pauseMs } = row;
    const sourceKey = this.#sourceKeys.get(video) ?? this.#sourceOf(video);
    this.#sourceKeys.set(video, sourceKey);
    this.#describe(sourceKey, row);
    const memberOf = (description: string): string =>
      ensureCastMember(this.#db, sourceKey, description, pauseMs);
    const listed = new Map(cast.map((description) => [description, memberOf(description)]));
    insertItem(this.#db, sourceKey, {
      ...row,
      task:
        task.kind === 'turn' ? { ...task, target: listed.get(task.target) ?? memberOf(task.target) } : task,
      importedRow: Object.assign({}, row.importedRow, { meaning: meaningOf(row) }),
    });
  }
}

async function storeItems(
  db: Database,
  { items, bad, total }: ItemFile,
  videos: Map<string, VideoSearch>,
  { unlessStranding }: ImportRequest,
  job: Job,
): Promise<ImportResult> {
  // An import can strand items only where someone has already watched.
  const newlyStranded = watchStranding(db, () => shownRecordingKeys(db));
  const lastKey = lastItemKey(db);
  const intake = new ItemIntake(db, videos);
  const known = new Map<number, KnownRow>();
  await inSteps(items, 'checking', job, ([index, row]) => {
    const item = intake.known(row);
    const fault = intake.faultOf(row, item);
    if (fault) bad.add(index, row.id, fault);
    if (item)
      known.set(index, { video: row.video, id: item.id, provenance: row.provenance, cutFrom: row.cutFrom });
  });
  bad.refuse(total);
  await inSteps([...known.values()], 'checking', job, (row) => intake.relink(row));
  await inSteps(items, 'writing', job, ([index, row]) => {
    if (!known.has(index)) intake.add(row);
  });
  barThoseWhoLabelledPast(db, lastKey);
  const stranded = newlyStranded();
  if (unlessStranding) refuseStranding(db, stranded);
  // Index now, so that the first search does not have to wait.
  const giveWay = givingWay(job);
  while (indexSomeItems(db)) await giveWay();
  return {
    added: items.length - known.size,
    known: known.size,
    linked: intake.linked.size,
    missingVideos: [...intake.missing],
    ...(stranded.length > 0 && { stranded }),
  };
}

/** Adds a file's items, all or none, and links the videos of those that the project already has. */
export function importFile(project: Project, request: ImportRequest, job: Job): Promise<ImportResult> {
  return withSpools(async (newSpool) => {
    const file = await readItems(request, job, newSpool);
    const videos = await findVideos(file.videoNames, request, job, file.videoFolders);
    return project.writeInSteps(({ db }) => storeItems(db, file, videos, request, job));
  });
}
