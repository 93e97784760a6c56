// A run's log: a line for each reply. Whatever follows the last line break is a write that a kill cut short.
import fs from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { logEntrySchema, type LogEntry } from '../../../shared/evaluation/run.ts';
import { Problem } from '../../../shared/problem.ts';

const LOG_FILE = 'log.jsonl';
const BLOCK_BYTES = 1 << 16;
const flushFile = promisify(fs.fdatasync);

function parseLine(text: string, file: string, line: number): LogEntry {
  try {
    return logEntrySchema.parse(JSON.parse(text));
  } catch {
    throw new Problem('evaluation.damagedLog', { file, line });
  }
}

export async function readLog(folder: string, take: (entry: LogEntry) => void): Promise<void> {
  const file = path.join(folder, LOG_FILE);
  if (!fs.existsSync(file)) return;
  let unfinished = '';
  let number = 0;
  for await (const block of fs.createReadStream(file, 'utf8')) {
    const lines = `${unfinished}${block}`.split('\n');
    unfinished = lines.pop() ?? '';
    for (const line of lines) {
      number++;
      if (line.trim()) take(parseLine(line.trim(), file, number));
    }
  }
}

function endOfLastLine(descriptor: number): number {
  const block = Buffer.alloc(BLOCK_BYTES);
  for (let end = fs.fstatSync(descriptor).size; end > 0; end -= BLOCK_BYTES) {
    const start = Math.max(0, end - BLOCK_BYTES);
    const at = block.subarray(0, fs.readSync(descriptor, block, 0, end - start, start)).lastIndexOf('\n');
    if (at >= 0) return start + at + 1;
  }
  return 0;
}

/** An entry survives a kill once `append` returns. Flushes to the disk follow at once, without holding up calls. */
export class LogWriter {
  readonly #descriptor: number;
  #flushed = Promise.resolve();
  #isFlushQueued = false;
  #failure: unknown;

  constructor(folder: string) {
    const file = path.join(folder, LOG_FILE);
    this.#descriptor = fs.openSync(file, 'a+');
    fs.truncateSync(file, endOfLastLine(this.#descriptor));
  }

  append(entry: LogEntry): void {
    if (this.#failure) throw this.#failure;
    try {
      fs.appendFileSync(this.#descriptor, `${JSON.stringify(entry)}\n`);
    } catch (error) {
      // A full disk may have left half a line. Nothing more is written, since readers skip such a line only at the
      // end.
      this.#failure = error;
      throw error;
    }
    if (this.#isFlushQueued) return;
    this.#isFlushQueued = true;
    this.#flushed = this.#flushed.then(() => this.#flush());
  }

  async close(): Promise<void> {
    await this.#flushed;
    fs.closeSync(this.#descriptor);
    if (this.#failure) throw this.#failure;
  }

  async #flush(): Promise<void> {
    this.#isFlushQueued = false;
    await flushFile(this.#descriptor).catch((error: unknown) => (this.#failure = error));
  }
}
