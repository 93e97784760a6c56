import fs from 'node:fs';
import path from 'node:path';
import { archiveKind, prepareOutput } from '../files/output-file.ts';

export function prepareDestination(destination: string, extension: string): string {
  return prepareOutput(destination, archiveKind(extension));
}

export function unusedFile(folder: string, name: string, extension: string): string {
  let file = path.join(folder, `${name}.${extension}`);
  for (let number = 2; fs.existsSync(file); number++)
    file = path.join(folder, `${name} (${number}).${extension}`);
  return file;
}
