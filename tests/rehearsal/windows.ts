// The two ways in that people have: a browser on `turnpoint serve`, or the app's dispatcher.
import assert from 'node:assert/strict';
import { setTimeout } from 'node:timers/promises';
import type { Clip } from '../../shared/commands/items.ts';
import type { Role } from '../../shared/people.ts';
import { cliJson, startServing } from '../support/cli.ts';
import { startClient, type Services } from '../support/services.ts';
import { visit } from '../support/web-client.ts';

export interface Window {
  call: Services['call'];
  /** Gets the whole file, where the window is a browser. */
  load: (clip: Clip) => Promise<void>;
}

async function browserOf(project: string, address: string, name: string, role: Role): Promise<Window> {
  const { link } = await cliJson('invite', project, '--name', name, '--role', role, '--address', address);
  const { call, get } = await visit(link, role);
  return {
    call,
    async load({ url }) {
      let response = await get(url);
      // Simulated people watch nothing, so they can outrun the server's limit on requests.
      while (response.status === 429) {
        await setTimeout(200);
        response = await get(url);
      }
      assert(response.ok, `A clip was refused with ${response.status}`);
      await response.arrayBuffer();
    },
  };
}

/** Serves the project on 127.0.0.1 while these people work at once. */
export async function inBrowsers(
  project: string,
  role: Role,
  names: string[],
  work: (window: Window, name: string) => Promise<void>,
) {
  const { child, finished, address } = await startServing(project);
  try {
    const windows: Window[] = [];
    for (const name of names) windows.push(await browserOf(project, address, name, role));
    await Promise.all(names.map((name, place) => work(windows[place]!, name)));
  } finally {
    child.kill();
    await finished;
  }
}

/** Signs in as the first person with that role. */
export async function inApp<Result>(folder: string, role: Role, work: (window: Window) => Promise<Result>) {
  const { call } = startClient();
  const { project } = await call('project.open', { folder });
  try {
    const person = project!.people.find(({ roles }) => roles.includes(role))!;
    await call('session.signIn', { personId: person.id, role });
    return await work({ call, load: async () => {} });
  } finally {
    await call('project.close');
  }
}
