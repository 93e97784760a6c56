import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { text as readText } from 'node:stream/consumers';
import { build } from 'vite';
import { beforeAll, expect, test } from 'vitest';
import { isDamaged } from '../../db/backups.ts';
import { Database } from '../../db/connection.ts';
import { inspect } from '../../db/inspection.ts';
import { backupPath, listBackups } from '../../electron/services/project/backup-folder.ts';
import { createProject, databaseFileOf } from '../../electron/services/project/project.ts';
import { ROOT, scratchFolder } from '../support/files.ts';
import { everythingSaid, say } from '../support/labelled-project.ts';
import { addItemsWithoutVideo } from '../support/returns.ts';

interface Scenario {
  phase: 'saving' | 'merging';
  itemCount: number;
  /** A pattern for the names of the steps to kill after. Without it, every step. */
  steps?: string;
}

/** One file starts several times faster than the sources. */
async function bundleChild() {
  const outDir = scratchFolder();
  await build({
    configFile: false,
    logLevel: 'error',
    publicDir: false,
    ssr: { noExternal: true, external: ['better-sqlite3'] },
    build: {
      ssr: path.join(import.meta.dirname, 'busy-child.ts'),
      outDir,
      rolldownOptions: { output: { entryFileNames: 'child.mjs' } },
    },
  });
  fs.symlinkSync(path.join(ROOT, 'node_modules'), path.join(outDir, 'node_modules'), 'junction');
  return path.join(outDir, 'child.mjs');
}

let childFile: string;
beforeAll(async () => {
  childFile = await bundleChild();
}, 120_000);

/** `killedAfter` names the child's last step, and is undefined if the child finished. */
async function runChild(args: string[]) {
  // The child needs nothing of our environment, parts of which slow Node's start.
  const env = { NODE_COMPILE_CACHE: path.dirname(childFile) };
  const child = spawn(process.execPath, [childFile, ...args], { env, stdio: ['ignore', 'pipe', 'inherit'] });
  const [output, [exitCode]] = await Promise.all([readText(child.stdout), once(child, 'close')]);
  const killedAfter = /(?<=^killed after ).*/m.exec(output)?.[0];
  expect(exitCode === 0, 'the child must either finish or kill itself').toBe(!killedAfter);
  return { confirmed: output.match(/(?<=^confirmed ).*/gm) ?? [], killedAfter };
}

/** Only reads, so that the next child has to recover from the log itself. */
function expectIntact(folder: string, confirmed: string[], itemCount: number) {
  inspect(databaseFileOf(folder), (sqlite) => {
    expect(sqlite.pragma('integrity_check', { simple: true })).toBe('ok');
    expect(sqlite.pragma('foreign_key_check')).toEqual([]);
    const stored = new Set(everythingSaid({ db: new Database(sqlite) }));
    expect(confirmed.filter((text) => !stored.has(text))).toEqual([]);
    const merged = [...stored].filter((text) => text.startsWith('merge'));
    const merges = [...Map.groupBy(merged, (text) => text.split('/')[0]).values()];
    expect(merges.filter(({ length }) => length !== itemCount)).toEqual([]);
  });
  const [newest] = listBackups(folder);
  expect(isDamaged(backupPath(folder, newest!.name))).toBe(false);
}

/** Kills a child after step 1, the next after step 2 and so on, on one project, until one finishes. Returns the steps. */
async function killAfterEachStep({ phase, itemCount, steps = '.' }: Scenario) {
  const items = Array.from({ length: itemCount }, (_, index) => String(index));
  const project = createProject(scratchFolder());
  const { folder } = project;
  addItemsWithoutVideo(project, items);
  for (const id of items) say(project, 'first', id);
  project.close();

  const confirmed: string[] = [];
  const kills: string[] = [];
  // There is no step 0, so the first child finishes, and leaves labels and a backup that could be lost.
  for (let step = 0; ; step++) {
    const run = await runChild([folder, phase, steps, String(step), ...items]);
    confirmed.push(...run.confirmed);
    expectIntact(folder, confirmed, itemCount);
    if (run.killedAfter) kills.push(run.killedAfter);
    else if (step > 0) break;
  }
  expect(confirmed.length).toBeGreaterThan(kills.length);
  console.info(`${kills.length} kills while ${phase} ${itemCount} labels.`);
  return kills;
}

test('a kill after any step of a save loses no confirmed label', async () => {
  const kills = await killAfterEachStep({ phase: 'saving', itemCount: 12 });
  expect(kills).toEqual(expect.arrayContaining(['BEGIN', 'INSERT', 'COMMIT']));
}, 600_000);

test('a kill after any step of a merge loses no confirmed label, and leaves no half merge or backup', async () => {
  const kills = await killAfterEachStep({ phase: 'merging', itemCount: 4 });
  expect(kills).toEqual(expect.arrayContaining(['INSERT', 'half a copy', 'renameSync', 'COMMIT']));
}, 600_000);

test('a kill while a long merge gives way to other calls leaves no half merge', async () => {
  const kills = await killAfterEachStep({ phase: 'merging', itemCount: 250, steps: 'writing' });
  // The rehearsal and the merge itself each give way once.
  expect(kills).toEqual(['writing', 'writing']);
}, 600_000);
