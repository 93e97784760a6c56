import fs from 'node:fs';
import path from 'node:path';

/**
 * Where a run's dataset is now. One that was inside the run's project has gone with it, perhaps to another
 * system. This is a guess: compare the dataset with the run's digest before using it, or storing its place.
 */
export function datasetPlace(runFolder: string, recorded: string): string {
  if (fs.existsSync(recorded)) return recorded;
  const project = path.resolve(runFolder, '../..');
  const parts = recorded.split(/[\\/]/).filter(Boolean);
  const places = parts.map((_, index) => path.join(project, ...parts.slice(index)));
  return places.find((place) => fs.existsSync(place)) ?? recorded;
}
