import fs from 'node:fs';
import path from 'node:path';
import { listPeople } from '../../../db/people.ts';
import type { packCommands } from '../../../shared/commands/packs.ts';
import { nextPack } from '../assignment/hand-out.ts';
import type { Handlers } from '../handler-types.ts';
import { createPacks } from './create.ts';
import { openPackBelow } from './open.ts';
import { identityOf, progressOf, returnPack } from './return.ts';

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
  async 'pack.open'({ file }, { workspace, job }) {
    const recent = workspace.session().recent.map(({ folder }) => folder);
    const { projects, formerProjects } = workspace.folders;
    const former = formerProjects
      ? fs.globSync('*', { cwd: formerProjects }).map((name) => path.join(formerProjects, name))
      : [];
    workspace.use((await openPackBelow(file, projects, [...recent, ...former], job)).project);
    return workspace.session();
  },
  'pack.progress': (_, { project }) => progressOf(project),
  'pack.return': ({ file }, { project }) => returnPack(project, file),
  'pack.showReturn'({ file }, { project, workspace }) {
    // Only in a pack, where no folder holds anything that its annotator may not see.
    identityOf(project);
    return workspace.desktop.showInFolder(file);
  },
};
