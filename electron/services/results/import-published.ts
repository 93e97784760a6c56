import fs from 'node:fs';
import path from 'node:path';
import { Problem } from '../../../shared/problem.ts';
import { makeFolder } from '../files/folders.ts';
import { renamePatiently } from '../files/whole-file.ts';
import { CANDIDATES_FILE, isPublishedFolder, loadRun, RESULTS_FILE } from './load-run.ts';

const FILES = [CANDIDATES_FILE, RESULTS_FILE];

function holdsTheSame(folder: string, other: string): boolean {
  return FILES.every((name) => {
    const [ours, theirs] = [path.join(folder, name), path.join(other, name)];
    if (!fs.existsSync(ours) || !fs.existsSync(theirs)) return fs.existsSync(ours) === fs.existsSync(theirs);
    return fs.readFileSync(ours).equals(fs.readFileSync(theirs));
  });
}

/** Copies a published run in, whole or not at all, and returns its name. A second import of it changes nothing. */
export async function importPublished(folder: string, runsFolder: string): Promise<string> {
  if (!isPublishedFolder(folder)) throw new Problem('results.notPublished', { folder });
  const stem = (await loadRun(folder)).name.replace(/^\.+/, '') || 'published';
  for (let number = 1; ; number++) {
    const name = number === 1 ? stem : `${stem} (${number})`;
    const target = path.join(runsFolder, name);
    if (holdsTheSame(folder, target)) return name;
    if (fs.existsSync(target)) continue;
    makeFolder(runsFolder);
    const partial = fs.mkdtempSync(path.join(runsFolder, '.import-'));
    try {
      for (const file of FILES.filter((entry) => fs.existsSync(path.join(folder, entry))))
        fs.copyFileSync(path.join(folder, file), path.join(partial, file));
      renamePatiently(partial, target);
    } finally {
      fs.rmSync(partial, { recursive: true, force: true });
    }
    return name;
  }
}
