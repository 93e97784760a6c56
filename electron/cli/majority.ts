import { InvalidArgumentError, Option, type Command } from 'commander';
import type { MajorityOutcome } from '../../shared/commands/bulk-rulings.ts';
import { describeMessage, message, Problem } from '../../shared/problem.ts';
import { itemIds } from './option-values.ts';
import { printJson, terminalJob, withHomeProject } from './terminal.ts';

interface MajorityOptions {
  items?: string[];
  accept?: boolean;
  reason?: string;
  batches?: boolean;
  undo?: number;
  json?: boolean;
}

function batchNumber(text: string): number {
  if (!/^[1-9]\d{0,8}$/.test(text)) throw new InvalidArgumentError('Give a number that --batches lists.');
  return Number(text);
}

function printOutcome({ accepted, left }: MajorityOutcome, verb: string): void {
  console.log(`${verb}: ${accepted.total}`);
  for (const { id, answer, votes, labels, againstProposal, alsoSplit } of accepted.rows) {
    const cells = [id, answer, `${votes} of ${labels}`];
    if (againstProposal) cells.push('against the proposal');
    if (alsoSplit) cells.push(`${alsoSplit.question}: ${alsoSplit.votes} of ${labels}`);
    console.log(`  ${cells.join('\t')}`);
  }
  for (const { reason, total, ids } of left) {
    console.log(`Left: ${total}. ${describeMessage(message(`majority.left.${reason}`))}`);
    for (const id of ids) console.log(`  ${id}`);
  }
}

async function accept(folder: string, options: MajorityOptions): Promise<void> {
  const [{ textSchema }, { runSteps }, { firstLead }, { acceptMajority, outcomeOf, planMajority }] =
    await Promise.all([
      import('../../shared/labels.ts'),
      import('../services/work/steps.ts'),
      import('../services/project/people.ts'),
      import('../services/labelling/majority.ts'),
    ]);
  const { data: reason } = textSchema.safeParse(options.reason ?? '');
  if (reason === undefined) throw new Problem('majority.longReason');
  const { batch, ...plan } = await withHomeProject(folder, (project) =>
    project.writeInSteps(async (writing) => {
      const [lead, job] = [firstLead(writing), terminalJob()];
      const planned = await runSteps(
        planMajority(writing, lead, { ids: options.items ?? null, except: [] }),
        job,
      );
      if (!options.accept) return { ...planned, batch: null };
      return runSteps(acceptMajority(writing, lead, planned, reason), job);
    }),
  );
  const outcome = outcomeOf(plan);
  if (options.json) return printJson({ batch, accepted: outcome.accepted.rows, left: plan.left });
  printOutcome(outcome, options.accept ? 'Accepted' : 'Would accept');
  if (batch !== null) console.log(`To take these rulings back, use --undo ${batch}.`);
  else if (plan.accepted.length > 0) console.log('Nothing has been ruled yet. Add --accept to do so.');
}

async function listBatches(folder: string, { json }: MajorityOptions): Promise<void> {
  const { undoableBatches } = await import('../services/labelling/majority.ts');
  const batches = await withHomeProject(folder, undoableBatches);
  if (json) return printJson(batches);
  for (const { batch, createdAt, name, inForce, total } of batches)
    console.log(`${batch}\t${createdAt}\t${name}\t${inForce} of ${total} in force`);
  if (batches.length === 0) console.log('No majority ruling is in force.');
}

async function undo(folder: string, batch: number, { json }: MajorityOptions): Promise<void> {
  const [{ runSteps }, { firstLead }, { undoMajority }] = await Promise.all([
    import('../services/work/steps.ts'),
    import('../services/project/people.ts'),
    import('../services/labelling/majority.ts'),
  ]);
  const done = await withHomeProject(folder, (project) =>
    project.writeInSteps((writing) =>
      runSteps(undoMajority(writing, firstLead(writing), batch), terminalJob()),
    ),
  );
  if (json) return printJson(done);
  console.log(`Rulings taken back: ${done.undone}`);
  if (done.untouched > 0) console.log(`Left alone, as undone, ruled on or revised since: ${done.untouched}`);
}

export function addMajorityCommand(program: Command): void {
  const accepting = ['items', 'accept', 'reason'];
  program
    .command('majority <project>')
    .description('say which disputed items a majority of labels would settle, or accept those')
    .option('--items <ids>', 'only these, separated by commas', itemIds)
    .option('--accept', 'make the rulings; releases mark them')
    .option('--reason <text>', 'a note on each ruling; releases give it')
    .addOption(new Option('--batches', 'list what can be undone').conflicts([...accepting, 'undo']))
    .addOption(
      new Option('--undo <batch>', "take back one batch's rulings")
        .argParser(batchNumber)
        .conflicts(accepting),
    )
    .option('--json', 'print JSON')
    .action((folder: string, options: MajorityOptions) => {
      if (options.undo !== undefined) return undo(folder, options.undo, options);
      return options.batches ? listBatches(folder, options) : accept(folder, options);
    });
}
