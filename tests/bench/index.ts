// Runs every *.bench.ts here, or those whose name holds an argument. Exits non-zero if a target is missed.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import setUpTemporaryFolder from '../support/temporary-folder.ts';

const filters = process.argv.slice(2);
const files = fs
  .readdirSync(import.meta.dirname)
  .filter(
    (file) =>
      file.endsWith('.bench.ts') && (filters.length === 0 || filters.some((word) => file.includes(word))),
  );

console.log(`${os.availableParallelism()} cores, ${os.cpus()[0]?.model}, Node ${process.versions.node}`);
process.on('exit', setUpTemporaryFolder());
// Each in a process of its own, so that one's memory or failure does not reach the next.
const failed = files.filter((file) => {
  console.log(`\n${file}`);
  return (
    spawnSync(process.execPath, [path.join(import.meta.dirname, file)], { stdio: 'inherit' }).status !== 0
  );
});
console.log(failed.length > 0 ? `\nFailed: ${failed.join(', ')}` : `\nAll ${files.length} passed.`);
if (failed.length > 0) process.exitCode = 1;
