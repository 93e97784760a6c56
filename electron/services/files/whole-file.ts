// A file is written under another name and then renamed, so that it appears whole or not at all.
import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { Problem } from '../../../shared/problem.ts';
import { makeFolder } from './folders.ts';

/** About ten seconds in all. */
const RENAME_WAITS_MS = [10, 20, 50, 100, 200, 500, 1000, 2000, 3000, 3000];

function isHeldByAnotherProgram(error: unknown): boolean {
  const { code } = error as NodeJS.ErrnoException;
  return code === 'EBUSY' || (process.platform === 'win32' && (code === 'EPERM' || code === 'EACCES'));
}

/** Waits for a virus scanner or an indexer to let go of fresh files. It blocks, so that it can be part of a transaction. */
export function renamePatiently(from: string, to: string): void {
  for (let attempt = 0; ; attempt++) {
    try {
      return fs.renameSync(from, to);
    } catch (error) {
      if (!isHeldByAnotherProgram(error)) throw error;
      const waitMs = RENAME_WAITS_MS[attempt];
      if (waitMs === undefined) throw new Problem('system.heldByAnother', { path: to });
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, waitMs);
    }
  }
}

/** An unused, hidden name in the file's folder, which is made if need be. */
export function partialBeside(file: string): string {
  makeFolder(path.dirname(file));
  return path.join(path.dirname(file), `.${randomUUID()}.partial`);
}

export async function writeWhole(file: string, write: (partial: string) => Promise<unknown>): Promise<void> {
  const partial = partialBeside(file);
  try {
    await write(partial);
    renamePatiently(partial, file);
  } finally {
    await fs.promises.rm(partial, { force: true });
  }
}

export function writeWholeSync(file: string, write: (partial: string) => void): void {
  const partial = partialBeside(file);
  try {
    write(partial);
    renamePatiently(partial, file);
  } finally {
    fs.rmSync(partial, { force: true });
  }
}

export function writeWholeJson(file: string, value: unknown, options?: fs.WriteFileOptions): void {
  writeWholeSync(file, (partial) => fs.writeFileSync(partial, JSON.stringify(value), options));
}
