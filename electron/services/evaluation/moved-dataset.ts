import fs from 'node:fs';
import path from 'node:path';

/**
 * Finds a run's dataset, which may have moved with the run's project, even to another system. This is a guess: check
 * the dataset against the run's digest before using it or storing its path.
 */
export function datasetPlace(runFolder: string, recorded: string): string {
  if (fs.existsSync(recorded)) return recorded;
  const project = path.resolve(runFolder, '../..');
  const parts = recorded.split(/[\\/]/).filter(Boolean);
  const places = parts.map((_, index) => path.join(project, ...parts.slice(index)));
  return places.find((place) => fs.existsSync(place)) ?? recorded;
}
