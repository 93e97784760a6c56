import type { Command } from 'commander';
import type { Receipt } from '../../shared/commands/merge.ts';
import { printJson, terminalJob, withHomeProject } from './terminal.ts';

function printReceipt(receipt: Receipt): void {
  const { file, name, added, known, outdated, forked, stale, informed, unplaced, mismatched, unverified } =
    receipt;
  console.log(`${file}: ${added} new labels from ${name}, ${known} already here`);
  const explained = new Set([...mismatched, ...unverified]);
  const notes = {
    'On an outdated revision, kept but not counted': outdated,
    'Diverging labels, of which none counts until you choose under Packs': forked,
    'Ruling now stale': stale,
    'Taken as informed, since they may have seen past the pause; left out of agreement': informed,
    'Not taken in, as the project lacks these as they were packed; keep the file and merge it again once they are back':
      unplaced.filter((id) => !explained.has(id)),
    'Not taken in, as they were labelled on another video, window or question than these ids now have; keep the file and merge it again if those items come back':
      mismatched,
    'Not taken in, as nothing on record says what this older pack showed; if you know that these are the same items, have its labels exported with "turnpoint labels export" and import them':
      unverified,
  };
  for (const [note, ids] of Object.entries(notes))
    if (ids.length > 0) console.log(`  ${note}: ${ids.join(', ')}`);
}

export function addMergeCommand(pack: Command): void {
  pack
    .command('merge <project> <file...>')
    .description('take in returns, all or none; a folder stands for the returns in it')
    .option('--dry-run', 'show what it would change, and change nothing')
    .option('--json', 'print JSON')
    .action(
      async (folder: string, files: string[], { dryRun, json }: { dryRun?: boolean; json?: boolean }) => {
        const { mergeReturns, previewMerge } = await import('../services/packs/merge.ts');
        const receipts = await withHomeProject(folder, (project) =>
          (dryRun ? previewMerge : mergeReturns)(project, files, terminalJob()),
        );
        if (json) printJson(receipts);
        else receipts.forEach(printReceipt);
        if (dryRun) console.error('This was a dry run: nothing was merged.');
      },
    );
}
