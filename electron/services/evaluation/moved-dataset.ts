import fs from 'node:fs';
import path from 'node:path';

/**
 * Where a run's dataset is now. One that was inside the run's project has gone with it, perhaps to another
 * system. A wrong find does no harm, since a run knows its dataset's digest.
 */
export function datasetPlace(runFolder: string, recorded: string): string {
  if (fs.existsSync(recorded)) return recorded;
  const project = path.resolve(runFolder, '../..');
  const parts = recorded.split(/[\\/]/).filter(Boolean);
  const places = parts.map((_, index) => path.join(project, ...parts.slice(index)));
  return places.find((place) => fs.existsSync(place)) ?? recorded;
}
