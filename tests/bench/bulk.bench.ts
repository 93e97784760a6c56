// Work on a whole project is linear: ten times the items and labels take at most twelve times as long.
import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { createProject } from '../../electron/services/project/project.ts';
import { range } from '../support/clips.ts';
import { scratchFolder } from '../support/files.ts';
import { tableFile } from '../support/label-tables.ts';
import { bigProject } from './big-project.ts';
import { check, percentile } from './measure.ts';
import { withSoundMeasured } from './measured-sound.ts';

const WORKER = path.join(import.meta.dirname, 'bulk-work.ts');

function tablesOf(count: number) {
  const ids = range(0, count).map((index) => `t${index}`);
  const items = ids.map((id) => `${id},${id}.mp4,12.5,guest,host; guest,yes,Gladly.\n`);
  const labels = ['A', 'B', 'C'].flatMap((name) => ids.map((id) => `${id},${name},host,yes,Gladly.\n`));
  return {
    items: tableFile(`id,video,pause,target,cast,intervene,reference\n${items.join('')}`),
    labels: tableFile(`item,annotator,speaker,intervene,continuation\n${labels.join('')}`),
  };
}

async function measure(count: number) {
  const tables = tablesOf(count);
  const [empty, full] = [scratchFolder(), await withSoundMeasured(bigProject(count))];
  createProject(empty).close();
  const runs = [
    ['import of items', empty, tables.items],
    ['import of labels', empty, tables.labels],
    ['agreement', full],
    ['audit', full],
    ['export without media', full, scratchFolder()],
  ];
  const costOf = (run: string[]) =>
    JSON.parse(execFileSync(process.execPath, [WORKER, ...run], { encoding: 'utf8' }));
  return Object.fromEntries(runs.map((run) => [run[0], costOf(run)]));
}

// The short runs are the noisy ones, so their median counts. The processor's time tells a busy machine from slow code.
const small = [await measure(10_000), await measure(10_000), await measure(10_000)];
for (const [name, large] of Object.entries(await measure(100_000))) {
  const [wall, cpu, megabytes] = ['wall', 'cpu', 'megabytes'].map((figure) =>
    percentile(
      small.map((costs) => costs[name][figure]),
      50,
    ),
  );
  console.log(
    `  ${name}: ${large.wall.toFixed(1)} s against ${wall.toFixed(2)} s; processor ${large.cpu.toFixed(1)} s against ${cpu.toFixed(2)} s; ` +
      `peak memory ${large.megabytes.toFixed(0)} MB against ${megabytes.toFixed(0)} MB (${(large.megabytes / megabytes).toFixed(2)})`,
  );
  check(`${name}, 100,000 items / 10,000`, large.wall / wall, { atMost: 12 });
}
