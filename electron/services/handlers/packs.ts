import fs from 'node:fs';
import path from 'node:path';
import { listForks } from '../../../db/forks.ts';
import { listPeople } from '../../../db/people.ts';
import { latestReceipts } from '../../../db/returns.ts';
import type { mergeCommands } from '../../../shared/commands/merge.ts';
import type { packCommands } from '../../../shared/commands/packs.ts';
import { nextPack } from '../assignment/hand-out.ts';
import { createPacks } from '../packs/create.ts';
import { chooseInFork, openFork } from '../packs/forks.ts';
import { mergeReturns, previewMerge } from '../packs/merge.ts';
import { openPackBelow } from '../packs/open.ts';
import { identityOf, progressOf, returnPack } from '../packs/return.ts';
import { queuedQuietly, queued, type Handlers } from './context.ts';

export const packHandlers: Handlers<typeof packCommands> = {
  'pack.plan': (_, { project }) => ({
    annotators: listPeople(project.db)
      .filter(({ roles }) => roles.includes('annotator'))
      .map(({ id, name }) => {
        const { items, repeats } = nextPack(project, id);
        return { name, items: items.length, repeats };
      }),
    suggestedFolder: path.join(project.folder, 'packs'),
  }),
  'pack.create': ({ names, folder }, { project, job }) => createPacks(project, names, folder, job),
  async 'pack.open'({ file }, { client, job }) {
    const recent = client.session().recent.map(({ folder }) => folder);
    const { projects, formerProjects } = client.folders;
    const former = formerProjects
      ? fs.globSync('*', { cwd: formerProjects }).map((name) => path.join(formerProjects, name))
      : [];
    await client.open((await openPackBelow(file, projects, [...recent, ...former], job)).project);
    return client.session();
  },
  'pack.progress': (_, { project }) => progressOf(project),
  'pack.return': ({ file }, { project }) => returnPack(project, file),
  'pack.showReturn'({ file }, { project, client }) {
    // Only in a pack, where no folder holds anything that its annotator may not see.
    identityOf(project);
    return client.desktop.showInFolder(file);
  },
};

const RECEIPTS_SHOWN = 100;

export const mergeHandlers: Handlers<typeof mergeCommands> = {
  'merge.preview': ({ paths }, { project, job }) => previewMerge(project, paths, job),
  'merge.apply': ({ paths }, { project, job }) => mergeReturns(project, paths, job),
  'merge.history': (_, { project: { db } }) => ({
    receipts: latestReceipts(db, RECEIPTS_SHOWN),
    forks: listForks(db),
  }),
  'forks.open': queuedQuietly((fork, { project, actor }) => openFork(project, actor.id, fork)),
  'forks.choose': queued((choice, { project, actor }) => chooseInFork(project, actor.id, choice)),
};
