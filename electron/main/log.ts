import fs from 'node:fs';
import path from 'node:path';
import { traceOf } from '../../shared/error-trace.ts';

export const MAX_LOG_BYTES = 512 * 1024;
const MAX_ENTRY_LENGTH = 4000;

/**
 * The log file of the main process and the services. When it is full, it replaces the previous log and starts again.
 */
export class Log {
  readonly file: string;
  readonly #writer: string;

  constructor(dataFolder: string, writer: 'main' | 'services' | 'page') {
    this.file = path.join(dataFolder, 'logs', 'turnpoint.log');
    this.#writer = writer;
  }

  write(text: string): void {
    const { file } = this;
    const entry = `${new Date().toISOString()} ${this.#writer}: ${text.slice(0, MAX_ENTRY_LENGTH)}\n`;
    try {
      fs.mkdirSync(path.dirname(file), { recursive: true });
      const size = fs.statSync(file, { throwIfNoEntry: false })?.size ?? 0;
      if (size + Buffer.byteLength(entry) > MAX_LOG_BYTES)
        fs.renameSync(file, file.replace(/\.log$/, '.old.log'));
      fs.appendFileSync(file, entry);
    } catch {
      // Logging must not throw, even on a full disk.
    }
  }

  error(during: string, error: unknown): void {
    this.write(`${during} failed: ${traceOf(error)}`);
  }

  watchProcess(): void {
    process.on('uncaughtExceptionMonitor', (error) => this.error('The process', error));
    process.on('unhandledRejection', (error) => this.error('A background task', error));
  }
}
