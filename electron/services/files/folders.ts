import fs from 'node:fs';
import path from 'node:path';
import { Problem } from '../../../shared/problem.ts';

/** The database files of the open projects, by the signal of their closing. */
const openDatabases = new Map<AbortSignal, string>();

/** Until `closing` aborts, `makeFolder` will not recreate this project's folder if it is moved or deleted. */
export function watchProjectFolder(database: string, closing: AbortSignal): void {
  openDatabases.set(closing, database);
  closing.addEventListener('abort', () => openDatabases.delete(closing));
}

/** Makes the folder and those above it. Background work that outlasts a move must not bring the old folder back. */
export function makeFolder(folder: string): void {
  if (fs.statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return;
  for (const database of openDatabases.values()) {
    const project = path.dirname(database);
    if (`${path.resolve(folder)}${path.sep}`.startsWith(`${project}${path.sep}`) && !fs.existsSync(database))
      throw new Problem('project.moved', { folder: project });
  }
  fs.mkdirSync(folder, { recursive: true });
}

/** For a folder that the user names, which need not exist yet. */
export function refuseFileAsFolder(folder: string): void {
  if (fs.existsSync(folder) && !fs.statSync(folder).isDirectory())
    throw new Problem('system.isAFile', { path: folder });
}

/** A file manager leaves hidden files in a folder that looks empty, so those do not count. */
export function isNewOrEmpty(folder: string): boolean {
  refuseFileAsFolder(folder);
  return !fs.existsSync(folder) || fs.readdirSync(folder).every((entry) => entry.startsWith('.'));
}
