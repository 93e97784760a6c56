import fs from 'node:fs';
import path from 'node:path';
import { refreshOffers } from '../../../db/offers.ts';
import { listPeople } from '../../../db/people.ts';
import type { projectCommands, Session } from '../../../shared/commands/project.ts';
import type { Person } from '../../../shared/people.ts';
import type { Handlers } from './context.ts';
import { setLabelsNeeded } from '../labelling/records.ts';
import type { Workspace } from '../host/client.ts';
import { backupsSettled } from '../project/backup-schedule.ts';
import { backUp } from '../project/backups.ts';
import { createDemo } from '../importing/demo.ts';
import { checkPassphrase, setPassphrase } from '../project/passphrases.ts';
import { savePerson } from '../project/people.ts';
import { createProject, openProject, type Project } from '../project/project.ts';
import { prepareNewPlace } from '../project/relocate.ts';
import { overviewOf } from '../project/status.ts';

function enterAsFounder(workspace: Workspace, project: Project): Session {
  workspace.use(project);
  const [founder] = listPeople(project.db);
  if (founder) workspace.signIn(founder.id, 'lead');
  return workspace.session();
}

function unusedDemoFolder(parent: string): string {
  let folder = path.join(parent, 'Demo');
  for (let number = 2; fs.existsSync(folder); number++) folder = path.join(parent, `Demo ${number}`);
  return folder;
}

export const projectHandlers: Handlers<typeof projectCommands> = {
  'session.get': (_, { workspace }) => workspace.session(),
  'session.signIn'({ personId, role, passphrase }, { workspace }) {
    if (workspace.project) checkPassphrase(workspace.project, personId, role, passphrase);
    workspace.signIn(personId, role);
    return workspace.session();
  },
  'session.signOut'(_, { workspace }) {
    workspace.signOut();
    return workspace.session();
  },
  'project.create': ({ folder, ...details }, { workspace }) =>
    enterAsFounder(workspace, createProject(folder, details)),
  async 'project.createDemo'(_, { workspace }) {
    const folder = unusedDemoFolder(workspace.folders.projects);
    return enterAsFounder(workspace, await createDemo(folder, workspace.language));
  },
  'project.open'({ folder }, { workspace }) {
    workspace.use(openProject(folder));
    return workspace.session();
  },
  'project.relocate'({ folder }, { workspace }) {
    const { project } = workspace;
    if (project && !project.db.isInPlace()) {
      const notice = prepareNewPlace(project, folder);
      workspace.moveTo(folder);
      if (notice) workspace.announce(notice);
    }
    return workspace.session();
  },
  'project.close'(_, { workspace }) {
    workspace.use(null);
    return workspace.session();
  },
  'project.overview': (_, { project }) => overviewOf(project),
  'project.setLabelsNeeded'({ labelsNeeded }, { project, workspace }) {
    setLabelsNeeded(project, labelsNeeded);
    return workspace.session();
  },
  async 'people.setPassphrase'({ personId, passphrase }, { project, workspace, job }) {
    await backupsSettled(project.folder);
    job.signal.throwIfAborted();
    setPassphrase(project, personId, passphrase);
    // Anyone may restore a damaged project from its newest backup, which must therefore have this too.
    backUp(project, 'automatic');
    return workspace.session();
  },
  async 'people.save'(person, { project, workspace }) {
    const save = (): Person => savePerson(project, person);
    const isRenamed = listPeople(project.db).some(({ id, name }) => id === person.id && name !== person.name);
    // Loaded late, since these handlers serve the first screen.
    const { id, roles } = isRenamed
      ? await (await import('../rating/raters.ts')).keepingRatings(project, save)
      : save();
    // Now, so that they do not wait for their first item.
    if (roles.includes('annotator')) refreshOffers(project.db, id);
    return workspace.session();
  },
};
