import type { Command } from 'commander';
import { describeMessage } from '../../shared/problem.ts';
import { printJson, terminalJob, withHomeProject } from './terminal.ts';

export function addRelinkCommand(program: Command): void {
  program
    .command('relink <project> <folder>')
    .description('find missing, moved or renamed videos anywhere under a folder')
    .option('--json', 'print JSON')
    .action(async (projectFolder: string, folder: string, { json }: { json?: boolean }) => {
      const { relink } = await import('../services/sources/relink.ts');
      const result = await withHomeProject(projectFolder, (project) =>
        relink(project, folder, terminalJob()),
      );
      const { linked, missingVideos } = result;
      const refused = result.refused.map(describeMessage);
      if (json) printJson({ linked, refused, missingVideos });
      else {
        console.log(`Videos relinked: ${linked}. Still missing: ${missingVideos.length}.`);
        for (const name of missingVideos) console.log(`  ${name}`);
      }
      for (const cause of refused) console.error(cause);
      if (refused.length > 0) process.exitCode = 1;
    });
}
