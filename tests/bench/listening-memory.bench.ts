// `turnpoint listen` on ten minutes of conversation, and on the same repeated for three hours. Linux only.
import fs from 'node:fs';
import path from 'node:path';
import { startCli } from '../support/cli.ts';
import { ffmpeg } from '../support/clips.ts';
import { readJson, scratchFolder } from '../support/files.ts';
import { testModels } from '../support/models.ts';
import { processesUnder } from '../support/processes.ts';
import { spokenConversation } from '../support/spoken-conversation.ts';
import { check } from './measure.ts';

function peakMegabytesOf(pid: number) {
  try {
    return Number(/VmHWM:\s+(\d+)/.exec(fs.readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1] ?? 0) / 1024;
  } catch {
    return 0;
  }
}

async function listenFor(minutes: number, tenMinutes: string) {
  const folder = scratchFolder();
  const file = path.join(folder, 'talk.wav');
  ffmpeg('-stream_loop', String(minutes / 10 - 1), '-i', tenMinutes, '-c', 'copy', file);
  const start = performance.now();
  const { child, finished } = startCli(['listen', file, '--out', folder]);
  let megabytes = 0;
  const watch = setInterval(() => {
    const pids = [child.pid, ...processesUnder(child.pid).map(({ pid }) => pid)];
    // The command alone holds little: the models are in the process that it starts.
    if (pids.length === 1) return;
    megabytes = Math.max(
      megabytes,
      pids.reduce((total, pid) => total + peakMegabytesOf(pid), 0),
    );
  }, 500);
  const { code, stderr } = await finished.finally(() => clearInterval(watch));
  if (code !== 0) throw new Error(stderr);
  if (megabytes === 0) throw new Error('The listening process was never seen');
  const timesRealTime = (minutes * 60_000) / (performance.now() - start);
  const voices = new Set(readJson(path.join(folder, 'talk.json')).segments.map(({ speaker }) => speaker))
    .size;
  console.log(
    `  ${minutes} minutes: ${timesRealTime.toFixed(1)} times real time, ${megabytes.toFixed(0)} MB, ${voices} voices`,
  );
  return megabytes;
}

await testModels(['quick', 'turns']);
const { file } = await spokenConversation({ seconds: 600 });
const short = await listenFor(10, file);
check('memory on three hours / on ten minutes', (await listenFor(180, file)) / short, { atMost: 1.5 });
