// Saves a label on each item and then merges a return, printing each label once it is confirmed.
// It kills itself after the Nth step of one phase. A step is a writing statement, a file operation,
// a progress report or a confirmation.
import fs from 'node:fs';
import { flushCompileCache } from 'node:module';
import path from 'node:path';
import Sqlite from 'better-sqlite3';
import { listPeople } from '../../db/people.ts';
import { saveLabel } from '../../electron/services/labelling/annotating.ts';
import { mergeReturns } from '../../electron/services/packs/merge.ts';
import { openProject } from '../../electron/services/project/project.ts';
import { unwatchedJob } from '../../shared/job.ts';
import type { Judgement } from '../../shared/labels.ts';
import { returnedLabel, returnFile, returnOf } from '../support/returns.ts';

const [folder = '', fatalPhase, countedSteps = '', fatalStep, ...items] = process.argv.slice(2);
const print = (line: string) => fs.writeSync(1, `${line}\n`);
const saying = (continuation: string): Judgement => ({
  kind: 'turn',
  speaker: { kind: 'cast', id: 'host' },
  intervene: true,
  continuation,
});

const project = openProject(folder);
const personId = listPeople(project.db).find(({ name }) => name === 'Lead')!.id;

let phase = '';
let stepsDone = 0;

function step(name: string, beforeKill?: () => void) {
  if (phase !== fatalPhase || !new RegExp(countedSteps).test(name) || ++stepsDone !== Number(fatalStep))
    return;
  beforeKill?.();
  print(`killed after ${name}`);
  process.kill(process.pid, 'SIGKILL');
}

function afterEachCall<Target>(
  target: Target,
  method: keyof Target,
  after: (self: Target, argument: string) => void,
) {
  const original = target[method] as (...args: unknown[]) => unknown;
  target[method] = function (this: Target, ...args: unknown[]) {
    const result = original.apply(this, args);
    after(this, String(args[0]));
    return result;
  } as Target[keyof Target];
}

// The prototypes are patched, because a merge writes on a connection of its own.
const firstWord = (sql: string) => /\w+/.exec(sql)![0];
const statements: Sqlite.Statement = Object.getPrototypeOf(project.db.sqlite.prepare('SELECT 1'));
afterEachCall(statements, 'run', ({ source }, file) => {
  // The process cannot stop inside a statement, so it cuts the copy short as a kill there would.
  if (source.startsWith('VACUUM INTO'))
    step('half a copy', () => fs.truncateSync(file, fs.statSync(file).size / 2));
  step(firstWord(source));
});
afterEachCall(Sqlite.prototype, 'exec', (_, sql) => step(firstWord(sql)));
for (const method of ['fsyncSync', 'renameSync', 'rmSync'] as const)
  afterEachCall(fs, method, () => step(method));

// A killed process never writes this cache itself.
flushCompileCache();

phase = 'saving';
for (const id of items) {
  const text = `save ${fatalStep}/${id}`;
  saveLabel(project, personId, { id, revision: 1, judgement: saying(text), activeMs: 0 });
  print(`confirmed ${text}`);
  step('confirming');
}

phase = '';
const textOf = (id: string) => `merge ${fatalStep}/${id}`;
const labels = items.map((id) => returnedLabel(id, saying(textOf(id))));
const contents = returnOf(project, `Annotator ${fatalStep}`, labels);
const file = await returnFile(contents, path.join(folder, 'labels.tpreturn'));

phase = 'merging';
await mergeReturns(project, [file], { ...unwatchedJob, report: (progress) => step(progress.step) });
print(items.map((id) => `confirmed ${textOf(id)}`).join('\n'));
step('confirming');
