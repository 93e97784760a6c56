import { Command } from 'commander';
import { message } from '../../shared/problem.ts';
import { printJson, terminalJob, warn, withHomeProject, withProject } from './terminal.ts';

interface Output {
  out: string;
  json?: boolean;
}

export const pack = new Command('pack').description('send work to annotators on other computers');

pack
  .command('create <project>')
  .description("write one annotator's items, with their prefixes, as one file")
  .requiredOption('--annotator <name>', 'whose work it is; a new name is added')
  .requiredOption('--out <file>', 'the .tppack file to write')
  .option('--json', 'print JSON')
  .action(async (folder: string, { annotator, out, json }: Output & { annotator: string }) => {
    const { createPack } = await import('../services/packs/create.ts');
    const made = await withHomeProject(folder, (project) =>
      createPack(project, annotator, out, terminalJob()),
    );
    if (made.repeats) warn(message('pack.repeats', { name: made.name }));
    if (json) printJson(made);
    else console.log(`Wrote a pack for ${made.name} to ${out}. Items: ${made.items}.`);
  });

pack
  .command('open <file> <project>')
  .description('unpack a pack as a small project, in a new or empty folder')
  .action(async (file: string, folder: string) => {
    const { openPack } = await import('../services/packs/open.ts');
    const { project, isNew } = await openPack(file, folder, terminalJob());
    project.close();
    console.log(
      isNew ? `Opened the pack in ${folder}` : `This pack is already open in ${folder}. Its labels are kept.`,
    );
  });

pack
  .command('return <project>')
  .description("write an opened pack's labels for the lead")
  .requiredOption('--out <file>', 'the .tpreturn file to write')
  .option('--json', 'print JSON')
  .action(async (folder: string, { out, json }: Output) => {
    const { returnPack } = await import('../services/packs/return.ts');
    const written = await withProject(folder, (project) => returnPack(project, out));
    if (written.unsavedCorrection !== null)
      warn(message('pack.unsavedCorrection', { id: written.unsavedCorrection }));
    if (json) printJson(written);
    else
      console.log(
        `Wrote ${out}. Items labelled: ${written.labelled} of ${written.items}. Send it to the lead.`,
      );
  });
