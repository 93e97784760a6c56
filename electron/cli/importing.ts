import type { Command } from 'commander';
import { withTableOptions, type TableOptions } from './table-options.ts';
import { printJson, terminalJob, warn, withHomeProject } from './terminal.ts';
import { message } from '../../shared/problem.ts';

const MAX_LISTED = 5;

export function addImportCommand(program: Command): void {
  withTableOptions(program.command('import <project> <file>'))
    .description(
      "add the items of a release, of a table (CSV, TSV, XLSX, JSON Lines) or of one of the benchmark's JSON files, all or none",
    )
    .option(
      '--videos <dir>',
      'the folder of the videos (default: "videos" beside the file, then its own folder)',
    )
    .option('--json', 'print JSON')
    .action(
      async (
        folder: string,
        file: string,
        { json, column, ...options }: TableOptions & { videos?: string; json?: boolean },
      ) => {
        const { importFile } = await import('../services/importing/import-file.ts');
        const result = await withHomeProject(folder, (project) =>
          importFile(project, { file, columns: column, ...options }, terminalJob()),
        );
        const { added, known, linked, missingVideos, stranded } = result;
        if (json) printJson(result);
        else
          console.log(`Items added: ${added}. Already in the project: ${known}. Videos relinked: ${linked}.`);
        if (stranded) warn(message('repair.strandedByImport', { items: stranded.length, folder }));
        if (missingVideos.length === 0) return;
        const names =
          missingVideos.slice(0, MAX_LISTED).join(', ') + (missingVideos.length > MAX_LISTED ? ', …' : '');
        console.error(
          `Videos missing: ${missingVideos.length} (${names}). Their items are kept. To link them, run "turnpoint relink" or import the file again with --videos.`,
        );
      },
    );
}
