import type { Command } from 'commander';
import { printJson, warnOfLocation, withProject } from './terminal.ts';

export function addProjectCommands(program: Command): void {
  program
    .command('init <project>')
    .description('make an empty project')
    .action(async (folder: string) => {
      const { createProject } = await import('../services/project/project.ts');
      createProject(folder).close();
      await warnOfLocation(folder);
      console.log(`Made a project in ${folder}`);
    });

  program
    .command('demo <project>')
    .description('make the demo project, whose sample labels are model-labelled')
    .action(async (folder: string) => {
      const { createDemo } = await import('../services/importing/demo.ts');
      (await createDemo(folder)).close();
      await warnOfLocation(folder);
      console.log(`Made the demo in ${folder}`);
    });

  program
    .command('status <project>')
    .description('count the items by state, and the labels in force')
    .option('--json', 'print JSON')
    .action(async (folder: string, { json }: { json?: boolean }) => {
      const { statusOf } = await import('../services/project/status.ts');
      const status = await withProject(folder, statusOf);
      if (json) return printJson(status);
      console.log(`${status.items} items, ${status.labels} labels`);
      for (const [state, count] of Object.entries(status.states))
        console.log(`  ${state.padEnd(16)}${count}`);
    });

  program
    .command('items <project>')
    .description('list the items')
    .option('--json', 'print JSON')
    .action(async (folder: string, { json }: { json?: boolean }) => {
      const { itemSummaries } = await import('../services/project/status.ts');
      const items = await withProject(folder, itemSummaries);
      if (json) return printJson(items);
      for (const { id, kind, state, stranded, pause, target } of items)
        console.log(
          [id, kind, state, `${pause} s`, target ?? '', ...(stranded ? ['stranded'] : [])].join('\t'),
        );
    });
}
