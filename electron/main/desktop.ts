import os from 'node:os';
import path from 'node:path';
import { app, dialog, shell, type BrowserWindow, type OpenDialogOptions } from 'electron';
import type { PathRequest } from '../../shared/commands/desktop.ts';
import type { Dialogs } from '../services/host/client.ts';

async function choose(window: BrowserWindow, request: PathRequest, several: boolean): Promise<string[]> {
  const { kind, title, extensions, defaultPath } = request;
  const options = {
    title,
    defaultPath,
    filters: extensions && [{ name: extensions.join(', '), extensions }],
  };
  if (kind === 'new') return [(await dialog.showSaveDialog(window, options)).filePath].filter(Boolean);
  const properties: OpenDialogOptions['properties'] =
    kind === 'file' ? ['openFile'] : ['openDirectory', 'createDirectory'];
  if (several) properties.push('multiSelections');
  return (await dialog.showOpenDialog(window, { ...options, properties })).filePaths;
}

/** Windows cannot always say where it is, as when it is redirected to a share that is out of reach. */
export function documentsFolder(): string | null {
  try {
    return app.getPath('documents');
  } catch {
    return null;
  }
}

export function desktopFor(window: BrowserWindow): Dialogs {
  // Left to itself, Electron starts every dialog in Downloads.
  let lastFolder: string | undefined;
  async function chooseNearLast(request: PathRequest, several: boolean): Promise<string[]> {
    const start = lastFolder ?? documentsFolder() ?? os.homedir();
    const chosen = await choose(
      window,
      { ...request, defaultPath: path.resolve(start, request.defaultPath ?? '') },
      several,
    );
    if (chosen[0]) lastFolder = path.dirname(chosen[0]);
    return chosen;
  }
  return {
    choosePath: async (request) => (await chooseNearLast(request, false))[0] ?? null,
    choosePaths: (request) => chooseNearLast(request, true),
    showInFolder: async (file) => shell.showItemInFolder(file),
  };
}
