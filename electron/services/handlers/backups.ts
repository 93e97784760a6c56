import { isDamaged } from '../../../db/backups.ts';
import { restorationMessage } from '../../../shared/backups.ts';
import type { backupCommands } from '../../../shared/commands/backups.ts';
import { Problem } from '../../../shared/problem.ts';
import type { Handlers } from './context.ts';
import { backupPath } from '../project/backup-folder.ts';
import { backupsSettled } from '../project/backup-schedule.ts';
import { backUp, describeBackups } from '../project/backups.ts';
import { databaseFileOf, openProject } from '../project/project.ts';
import { backupToRestore, restoreBackup } from '../project/restore.ts';

/** Nobody can sign in to a damaged project, so anyone may restore one. A sound one needs its lead. */
function requireDamaged(folder: string): void {
  if (!isDamaged(databaseFileOf(folder))) throw new Problem('system.forbidden');
}

export const backupHandlers: Handlers<typeof backupCommands> = {
  'backups.list': (_, { project: { folder } }) => ({
    folder: backupPath(folder),
    backups: describeBackups(folder),
  }),
  async 'backups.make'(_, { project }) {
    await backupsSettled(project.folder);
    return backUp(project, 'manual');
  },
  async 'backups.restore'({ name }, { project, workspace, job }) {
    await backupsSettled(project.folder);
    job.signal.throwIfAborted();
    workspace.announce(restorationMessage(workspace.whileClosed(() => restoreBackup(project.folder, name))));
    return workspace.session();
  },
  'backups.offer'({ folder }) {
    requireDamaged(folder);
    return backupToRestore(folder);
  },
  async 'backups.recover'({ folder }, { workspace }) {
    await backupsSettled(folder);
    requireDamaged(folder);
    const restoration = restoreBackup(folder);
    workspace.use(openProject(folder));
    workspace.announce(restorationMessage(restoration));
    return workspace.session();
  },
};
