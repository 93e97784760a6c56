import fs from 'node:fs';
import { getSource } from '../../db/sources.ts';
import { openProject } from '../../electron/services/project/project.ts';
import { LOUDNESS } from '../../electron/services/sources/loudness-cache.ts';
import { cachedFile } from '../../electron/services/sources/source-cache.ts';

/** Only a project's first audit decodes its videos' sound. Here they are all one file, so its levels serve for all. */
export async function withSoundMeasured(folder: string) {
  const project = openProject(folder);
  const first = getSource(project.db, 1);
  const file = await cachedFile(project, first, LOUDNESS, { urgency: 'batch' });
  for (const { hash } of project.db.all('SELECT hash FROM sources WHERE key > 1'))
    for (const end of ['', '.json']) fs.linkSync(file + end, file.replace(first.hash, hash) + end);
  project.close();
  return folder;
}
