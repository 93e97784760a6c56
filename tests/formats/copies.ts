import fs from 'node:fs';
import path from 'node:path';
import { ROOT, scratchFolder } from '../support/files.ts';

/** Opening may migrate, so each test works on a copy. Returns what gives the path of a name in it. */
export function copyOfFixtures(format: number) {
  const folder = scratchFolder();
  fs.cpSync(path.join(ROOT, 'tests', 'fixtures', `format-${format}`), folder, { recursive: true });
  return (name: string) => path.join(folder, name);
}
