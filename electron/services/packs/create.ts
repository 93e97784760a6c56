import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { currentGuidelines } from '../../../db/guidelines.ts';
import type { Portrait } from '../../../db/portraits.ts';
import { readSettings } from '../../../db/settings.ts';
import { castOf } from '../../../db/cast.ts';
import type { CreatedPack, CreatedPacks } from '../../../shared/commands/packs.ts';
import { blindItem, type Item } from '../../../shared/items.ts';
import type { Job } from '../../../shared/job.ts';
import { fileNameFrom, PACK_EXTENSION } from '../../../shared/packs/file-names.ts';
import { PACK_FORMAT, PREFIX_FOLDER, type Pack, type PackedItem } from '../../../shared/packs/pack.ts';
import { personNameSchema, type Person } from '../../../shared/people.ts';
import { messageOf, Problem } from '../../../shared/problem.ts';
import { handOutForPack, nextPack } from '../assignment/hand-out.ts';
import { portraitsFor, recordPortraits } from '../cast/portraits.ts';
import { mapInParallel } from '../map-in-parallel.ts';
import { inScratchFolder } from '../media/cutting/scratch.ts';
import { findPersonNamed, savePerson } from '../project/people.ts';
import type { Project } from '../project/project.ts';
import { refuseMissingVideos } from '../release/contents.ts';
import { backUp } from '../project/backups.ts';
import { partialBeside, renamePatiently } from '../whole-file.ts';
import { writeArchive } from './archive.ts';
import { prepareDestination, unusedFile } from './destination.ts';

/** The items of a pack in order, each with the portraits that its annotator may see with it. */
type ItemPortraits = Map<Item, Portrait[]>;

function annotatorNamed(project: Project, typed: string): Person {
  const { data: name } = personNameSchema.safeParse(typed);
  if (!name) throw new Problem('pack.badName');
  const person = findPersonNamed(project, name) ?? savePerson(project, { name, roles: ['annotator'] });
  if (!person.roles.includes('annotator'))
    throw new Problem('assignment.notAnnotator', { name: person.name });
  return person;
}

/** Copies each prefix into the folder, because the cache may drop the first before the last is cut. */
async function packSources(
  project: Project,
  portraits: ItemPortraits,
  folder: string,
  job: Job,
): Promise<Pack['sources']> {
  fs.mkdirSync(path.join(folder, PREFIX_FOLDER));
  const cuts = await mapInParallel(
    [...[...portraits.keys()].entries()],
    'cutting',
    job,
    async ([index, item], signal) => {
      const {
        file: cached,
        frameTimes,
        hasAudio,
      } = await project.prefixOf(item, { urgency: 'batch', signal });
      const file = `${PREFIX_FOLDER}/${index + 1}.mp4`;
      await fs.promises.copyFile(cached, path.join(folder, file), fs.constants.COPYFILE_FICLONE);
      return { item, prefix: { file, frameTimes, hasAudio } };
    },
  );
  return [...Map.groupBy(cuts, ({ item }) => item.sourceKey).values()].map((source) => {
    const originMs = Math.min(...source.map(({ item }) => item.startMs));
    const packed = new Set<string>();
    const isNew = ({ castId, frameMs }: Portrait): boolean =>
      packed.size < packed.add(`${frameMs} ${castId}`).size;
    return source.map(({ item, prefix }): PackedItem => ({
      item: blindItem(item, castOf(project.db, item)),
      offsetMs: item.startMs - originMs,
      prefix,
      portraits: portraits
        .get(item)
        ?.filter(isNew)
        .map(({ castId, frameMs, jpeg }) => ({
          castId,
          frameMs: frameMs - originMs,
          jpeg: jpeg.toString('base64'),
        })),
    }));
  });
}

function writePack(
  project: Project,
  person: Person,
  portraits: ItemPortraits,
  file: string,
  job: Job,
): Promise<void> {
  return inScratchFolder(async (folder) => {
    const settings = readSettings(project.db);
    const manifest: Pack = {
      packId: randomUUID(),
      homeProjectId: settings.id,
      projectName: settings.name,
      person: { id: person.id, name: person.name },
      guidelines: currentGuidelines(project.db),
      sources: await packSources(project, portraits, folder, job),
    };
    const files = manifest.sources
      .flat()
      .map(({ prefix }) => ({ name: prefix.file, path: path.join(folder, prefix.file) }));
    await writeArchive(file, { ...PACK_FORMAT, manifest, files }, job);
  });
}

const revisionsOf = (items: Item[]): Map<string, number> =>
  new Map(items.map(({ id, revision }) => [id, revision]));

/** The file appears only together with the record that its items were handed out. */
export async function createPack(
  project: Project,
  name: string,
  out: string,
  job: Job,
): Promise<CreatedPack> {
  const file = prepareDestination(out, PACK_EXTENSION);
  const person = annotatorNamed(project, name);
  const { items, repeats } = nextPack(project, person.id);
  if (items.length === 0) throw new Problem('pack.nothingToLabel', { name: person.name });
  refuseMissingVideos(project, items, 'pack.missingVideos');

  const portraits = new Map(items.map((item) => [item, portraitsFor(project.db, person.id, item)]));
  const partial = partialBeside(file);
  try {
    await writePack(project, person, portraits, partial, job);
    job.signal.throwIfAborted();
    project.db.write(() => {
      if (!isDeepStrictEqual(revisionsOf(handOutForPack(project, person.id)), revisionsOf(items)))
        throw new Problem('pack.changedMeanwhile', { name: person.name });
      for (const [item, shown] of portraits) recordPortraits(project.db, person.id, item, shown);
      renamePatiently(partial, file);
    });
  } finally {
    fs.rmSync(partial, { force: true });
  }
  // A backup from before the pack would not know who has seen what.
  backUp(project, 'automatic');
  return { name: person.name, file, items: items.length, repeats, bytes: fs.statSync(file).size };
}

/** One pack each. A failure or a cancel does not hide the packs already made, whose items are handed out. */
export async function createPacks(
  project: Project,
  names: string[],
  folder: string,
  job: Job,
): Promise<CreatedPacks> {
  const result: CreatedPacks = { packs: [], problems: [] };
  const projectName = readSettings(project.db).name;
  for (const name of names) {
    try {
      const file = unusedFile(folder, fileNameFrom(projectName, name), PACK_EXTENSION);
      result.packs.push(await createPack(project, name, file, job));
    } catch (error) {
      result.problems.push({ name, problem: messageOf(error) });
      if (job.signal.aborted) break;
    }
  }
  return result;
}
