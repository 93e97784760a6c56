// The entry of the utility process, where the database and all heavy work live.
import os from 'node:os';
import { createBirpc } from 'birpc';
import { Dispatcher } from '../services/dispatcher.ts';
import { keyStoreIn } from '../services/host/key-store.ts';
import { recallFfmpeg } from '../services/media/find-ffmpeg.ts';
import { defaultProjectFolders } from '../services/project/location.ts';
import { openProject } from '../services/project/project.ts';
import { Workspace } from '../services/host/client.ts';
import { Log } from './log.ts';
import type { MainApi, ServicesApi } from './services-api.ts';

const [data = '', documents] = process.argv.slice(2);
const log = new Log(data, 'services');
log.watchProcess();
recallFfmpeg(data);

const projects = process.env.TURNPOINT_PROJECTS_DIR;
const keys = keyStoreIn(data, {
  isSecure: () => main.isSecure(),
  encrypt: (key) => main.encrypt(key),
  decrypt: (sealed) => main.decrypt(sealed),
});
const workspace: Workspace = new Workspace(
  {
    choosePath: (request) => main.choosePath(request),
    choosePaths: (request) => main.choosePaths(request),
    showInFolder: (path) => main.showInFolder(path),
    ...keys,
  },
  { data, ...(projects ? { projects } : defaultProjectFolders(documents ?? null, os.homedir())) },
);
const dispatcher = new Dispatcher(
  workspace,
  (callId, progress) => void main.emit({ type: 'progress', callId, progress }),
  (name, error) => log.error(name, error),
);

const api: ServicesApi = {
  async call(call) {
    const visit = workspace.signedOut;
    const reply = await dispatcher.call(call);
    if (visit.aborted) {
      const { project, actor } = workspace;
      void main.moved(
        project && { folder: project.folder, signedIn: actor && { personId: actor.id, role: actor.role } },
      );
    }
    return reply;
  },
  cancel: (callId) => dispatcher.cancel(callId),
  resolveMedia: (token) => workspace.grants.resolve(token),
  resume(place) {
    if (!place) return;
    const { folder, signedIn } = place;
    workspace.use(openProject(folder));
    if (signedIn) workspace.signIn(signedIn.personId, signedIn.role);
  },
  shutDown: () => workspace.use(null),
};

const main = createBirpc<MainApi, ServicesApi>(api, {
  post: (message) => process.parentPort.postMessage(message),
  on: (receive) => process.parentPort.on('message', (event) => receive(event.data)),
  eventNames: ['emit', 'moved'],
  timeout: -1,
});
