import fs from 'node:fs';
import path from 'node:path';
import { allReleases } from '../../../db/releases.ts';
import type { LoadedRun } from '../../../shared/analysis/loaded-run.ts';
import { message, Problem, type Message } from '../../../shared/problem.ts';
import { isRunFolder } from '../evaluation/run-folder.ts';
import type { Project } from '../project/project.ts';
import { isPublishedFolder } from '../published/files.ts';

export const runsFolderOf = (project: Project): string => path.join(project.folder, 'runs');

/** The project's runs, ours and published ones, in order of name. */
export function runFoldersOf(project: Project): string[] {
  const parent = runsFolderOf(project);
  const names = fs.existsSync(parent) ? fs.readdirSync(parent).filter((name) => !name.startsWith('.')) : [];
  const folders = names.sort().map((name) => path.join(parent, name));
  return folders.filter((folder) => isRunFolder(folder) || isPublishedFolder(folder));
}

export function runFolderOf(project: Project, name: string): string {
  const folder = runFoldersOf(project).find((entry) => path.basename(entry) === name);
  if (!folder) throw new Problem('evaluation.notARun', { folder: name });
  return folder;
}

/** A note for each earlier release that has runs. Exporting the same content again replaces nothing. */
export function onEarlierReleases(project: Project, runs: LoadedRun[]): Message[] {
  const releases = allReleases(project.db);
  const latest = releases.at(-1);
  const used = runs.flatMap(
    ({ manifest }) =>
      releases.findLast(
        ({ folder, createdAt }) =>
          path.resolve(project.folder, folder) === manifest?.request.dataset &&
          createdAt <= manifest.createdAt,
      ) ?? [],
  );
  return [...new Set(used)].flatMap(({ folder, version, content }) =>
    latest && content !== latest.content
      ? message('results.earlierRelease', { dataset: path.basename(folder), version, latest: latest.version })
      : [],
  );
}
