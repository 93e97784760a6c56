import fs from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import type { ProjectSummary } from '../../../shared/commands/project.ts';
import { writeWholeJson } from '../files/whole-file.ts';
import { isProjectFolder } from './project.ts';

const FILE = 'recent.json';
const KEPT = 8;
const recentSchema = z.object({
  version: z.literal(1),
  projects: z.array(z.object({ folder: z.string(), name: z.string() })),
});

export function recentProjects(dataFolder: string): ProjectSummary[] {
  try {
    const { projects } = recentSchema.parse(JSON.parse(fs.readFileSync(path.join(dataFolder, FILE), 'utf8')));
    return projects.filter(({ folder }) => isProjectFolder(folder));
  } catch {
    // The list is a convenience, so a missing or damaged one is an empty one.
    return [];
  }
}

export function rememberProject(dataFolder: string, project: ProjectSummary): void {
  const others = recentProjects(dataFolder).filter(({ folder }) => folder !== project.folder);
  writeWholeJson(path.join(dataFolder, FILE), { version: 1, projects: [project, ...others].slice(0, KEPT) });
}
