import path from 'node:path';
import { analyse } from '../../../shared/analysis/analyse.ts';
import type { LoadedRun } from '../../../shared/analysis/loaded-run.ts';
import type { resultsCommands, Selection } from '../../../shared/commands/results.ts';
import { messageOf, type Message } from '../../../shared/problem.ts';
import { withDatasetFields } from '../results/dataset-fields.ts';
import { writeDisplayName } from '../results/display-name.ts';
import { writeItems, writeReport, writeTables } from '../results/exports.ts';
import { importPublished } from '../results/import-published.ts';
import { loadRun } from '../results/load-run.ts';
import { onEarlierReleases, runFolderOf, runFoldersOf, runsFolderOf } from '../results/project-runs.ts';
import type { Handlers, SignedInContext } from './context.ts';

/** The named runs in that order; with no names, all that can be read, published ones first and then by age. */
async function loadSelection(
  { runs: names, dataset }: Selection,
  context: SignedInContext,
): Promise<{ runs: LoadedRun[]; unreadable: Message[] }> {
  const { project } = context;
  const named = [...new Set(names)].map((name) => runFolderOf(project, name));
  const runs: LoadedRun[] = [];
  const unreadable: Message[] = [];
  for (const folder of names.length > 0 ? named : runFoldersOf(project)) {
    context.job.signal.throwIfAborted();
    try {
      runs.push(await loadRun(folder));
    } catch (error) {
      if (names.length > 0) throw error;
      unreadable.push(messageOf(error));
    }
  }
  const startOf = ({ manifest }: LoadedRun): string => manifest?.createdAt ?? '';
  if (names.length === 0) runs.sort((a, b) => startOf(a).localeCompare(startOf(b)));
  return { runs: await withDatasetFields(runs, dataset), unreadable };
}

export const resultsHandlers: Handlers<typeof resultsCommands> = {
  async 'results.analyse'(request, context) {
    const { runs, unreadable } = await loadSelection(request, context);
    const folders = Object.fromEntries(
      runs.map(({ name }) => [name, path.join(runsFolderOf(context.project), name)]),
    );
    return {
      analysis: analyse(runs, request),
      folders,
      unreadable,
      notes: onEarlierReleases(context.project, runs),
    };
  },

  'results.importPublished': ({ folder }, context) => importPublished(folder, runsFolderOf(context.project)),

  'results.rename': ({ run, displayName }, { project }) =>
    writeDisplayName(runFolderOf(project, run), displayName),

  async 'results.writeItems'({ file, format, ...selection }, context) {
    writeItems((await loadSelection(selection, context)).runs, file, format);
  },

  async 'results.writeReport'({ file, by, ...selection }, context) {
    const { language } = context.client;
    await writeReport((await loadSelection(selection, context)).runs, file, { by, language });
  },

  async 'results.writeTable'({ file, runs, dataset, ...request }, context) {
    const { language } = context.client;
    writeTables((await loadSelection({ runs, dataset }, context)).runs, file, { ...request, language });
  },
};
