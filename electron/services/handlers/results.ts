import path from 'node:path';
import { analyse } from '../../../shared/analysis/analyse.ts';
import type { LoadedRun } from '../../../shared/analysis/loaded-run.ts';
import type { resultsCommands } from '../../../shared/commands/results.ts';
import { messageOf, type Message } from '../../../shared/problem.ts';
import { writeReport, writeTables } from '../results/exports.ts';
import { importPublished } from '../results/import-published.ts';
import { loadRun } from '../results/load-run.ts';
import { runFolderOf, runFoldersOf, runsFolderOf } from '../results/project-runs.ts';
import type { Handlers, SignedInContext } from './context.ts';

/** The named runs in that order; with no names, all that can be read, published ones first and then by age. */
async function loadSelection(
  names: string[],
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
  return { runs, unreadable };
}

export const resultsHandlers: Handlers<typeof resultsCommands> = {
  async 'results.analyse'({ runs: names, ...options }, context) {
    const { runs, unreadable } = await loadSelection(names, context);
    const folders = Object.fromEntries(
      runs.map(({ name }) => [name, path.join(runsFolderOf(context.project), name)]),
    );
    return { analysis: analyse(runs, options), folders, unreadable };
  },

  'results.importPublished': ({ folder }, context) => importPublished(folder, runsFolderOf(context.project)),

  async 'results.writeReport'({ runs, file, by }, context) {
    const { language } = context.client;
    await writeReport((await loadSelection(runs, context)).runs, file, { by, language });
  },

  async 'results.writeTable'({ runs, file, ...request }, context) {
    const { language } = context.client;
    writeTables((await loadSelection(runs, context)).runs, file, { ...request, language });
  },
};
