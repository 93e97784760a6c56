// A run's log knows a rater by the name they had when they first rated it. Its manifest ties that name to the person.
import { isDeepStrictEqual } from 'node:util';
import { listPeople } from '../../../db/people.ts';
import type { Rater } from '../../../shared/evaluation/run.ts';
import type { Person } from '../../../shared/people.ts';
import { addPanel, readRunManifest } from '../evaluation/run-folder.ts';
import type { Project } from '../project/project.ts';
import { runFoldersOf } from '../results/project-runs.ts';

export const PEOPLE_PANEL_ID = 'people';

async function ratersOf(folder: string): Promise<Rater[]> {
  const { panels } = await readRunManifest(folder);
  return panels.find(({ id }) => id === PEOPLE_PANEL_ID)?.judges ?? [];
}

function asRater(name: string, person: Person): Rater {
  return { name, personId: person.id, ...(person.name !== name && { currentName: person.name }) };
}

/** A rater whose id the project lacks, as in a run from another project, is whoever has their name. */
function matched(rater: Rater, people: Person[]): Rater {
  const person =
    people.find(({ id }) => id === rater.personId) ??
    people.find(({ name }) => name === (rater.currentName ?? rater.name));
  return person ? asRater(rater.name, person) : rater;
}

async function store(folder: string, before: Rater[], judges: Rater[]): Promise<void> {
  if (!isDeepStrictEqual(before, judges))
    await addPanel(folder, { id: PEOPLE_PANEL_ID, kind: 'people', judges });
}

/** Ties the run's raters to these people, under the names that they have now. */
async function updateRaters(folder: string, people: Person[]): Promise<void> {
  // A published or damaged run has no raters to follow.
  const raters = await ratersOf(folder).catch(() => []);
  await store(
    folder,
    raters,
    raters.map((rater) => matched(rater, people)),
  );
}

/** Adds the person to the run's panel if need be. Returns the name that the run's log uses for them. */
export async function joinRaters(folder: string, person: Person, people: Person[]): Promise<string> {
  const stored = await ratersOf(folder);
  const raters = stored.map((rater) => matched(rater, people));
  const known = raters.find(({ personId }) => personId === person.id);
  // Someone else may have rated under this name before they were renamed.
  const isTaken = raters.some(({ name }) => name === person.name);
  const own = known ?? asRater(isTaken ? `${person.name} (${person.id})` : person.name, person);
  await store(folder, stored, known ? raters : [...raters, own]);
  return own.name;
}

/** Ignores failures: a run that is busy now is updated the next time. */
export async function tryUpdatingRaters(folders: string[], people: Person[]): Promise<void> {
  await Promise.allSettled(folders.map((folder) => updateRaters(folder, people)));
}

/** First ties ratings that have only a name to their people, since after a rename nothing would say whose they are. */
export async function keepingRatings<Result>(
  project: Project,
  rename: () => Promise<Result>,
): Promise<Result> {
  const folders = runFoldersOf(project);
  for (const folder of folders) await updateRaters(folder, listPeople(project.db));
  const result = await rename();
  await tryUpdatingRaters(folders, listPeople(project.db));
  return result;
}
