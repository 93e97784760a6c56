import { randomUUID } from 'node:crypto';
import path from 'node:path';
import { Dispatcher } from '../../electron/services/dispatcher.ts';
import { keyStoreIn } from '../../electron/services/host/key-store.ts';
import { Workspace } from '../../electron/services/host/client.ts';
import type { CommandName, InputOf, OutputOf } from '../../shared/commands/index.ts';
import type { Role } from '../../shared/people.ts';
import { Problem } from '../../shared/problem.ts';
import { scratchFolder } from './files.ts';

/** The services as a window sees them: through the dispatcher, on a new project whose lead is signed in. */
export async function startServices() {
  const folder = scratchFolder();
  const keys = keyStoreIn(path.join(folder, 'data'), {
    isSecure: async () => true,
    encrypt: async (key) => btoa(key),
    decrypt: async (sealed) => atob(sealed),
  });
  const desktop = {
    choosePath: async () => null,
    choosePaths: async () => [],
    showInFolder: async () => {},
    ...keys,
  };
  const workspace = new Workspace(desktop, { data: path.join(folder, 'data'), projects: folder });
  const dispatcher = new Dispatcher(workspace, () => {});

  async function call<Name extends CommandName>(name: Name, input?: InputOf<Name>) {
    const reply = await dispatcher.call({ id: randomUUID(), name, input });
    if (reply.ok) return reply.value as OutputOf<Name>;
    throw new Problem(reply.problem.code, reply.problem.params, reply.problem.details);
  }

  /** Signs in by name, first adding the person with that role if they are new. */
  async function actAs(name: string, role: Role) {
    const people = () => workspace.session().project!.people;
    if (!people().some((person) => person.name === name)) {
      await call('session.signIn', { personId: people()[0]!.id, role: 'lead' });
      await call('people.save', { name, roles: [role] });
    }
    await call('session.signIn', { personId: people().find((person) => person.name === name)!.id, role });
  }

  await call('project.create', { folder: path.join(folder, 'project'), name: 'Test', leadName: 'Lead' });
  return { folder, workspace, dispatcher, project: workspace.project!, call, actAs };
}

export type Services = Awaited<ReturnType<typeof startServices>>;
