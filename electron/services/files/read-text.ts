// Files as text: whole, or in pieces for those that may be long.
import { createReadStream, type Stats } from 'node:fs';
import fs from 'node:fs/promises';
import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import type { Job } from '../../../shared/job.ts';
import { Problem } from '../../../shared/problem.ts';
import { refuseUnfinished } from './unfinished-release.ts';

export const MAX_TEXT_MEGABYTES = 200;
const PIECE_BYTES = 256_000;
const HEAD_CHARACTERS = 1_000_000;

/** Returns a streaming decoder. Call it with each chunk in order, and then with no argument to finish. */
function decoderFor(file: string, encoding: string): (bytes?: Uint8Array) => string {
  let decoder: InstanceType<typeof TextDecoder>;
  return (bytes) => {
    let text: string;
    try {
      decoder ??= new TextDecoder(encoding, { fatal: true });
      text = decoder.decode(bytes, { stream: bytes !== undefined });
    } catch (error) {
      const code = error instanceof RangeError ? 'import.unknownEncoding' : 'import.wrongEncoding';
      throw new Problem(code, { file, encoding });
    }
    // UTF-16 without a byte-order mark is valid UTF-8 that is full of these.
    if (text.includes('\0')) throw new Problem('import.nulCharacters', { file, encoding });
    return text;
  };
}

async function checkedStats(file: string, megabytes: number): Promise<Stats> {
  refuseUnfinished(file);
  const stats = await fs.stat(file);
  if (!stats.isFile()) throw new Problem('import.notAFile', { file });
  if (stats.size > megabytes * 1_000_000) throw new Problem('import.tooLarge', { file, limit: megabytes });
  return stats;
}

export async function readBytes(file: string, megabytes: number): Promise<Buffer> {
  await checkedStats(file, megabytes);
  return fs.readFile(file);
}

export async function readTextFile(file: string, encoding = 'utf-8'): Promise<string> {
  const decode = decoderFor(file, encoding);
  return decode(await readBytes(file, MAX_TEXT_MEGABYTES)) + decode();
}

/** Decodes as a browser does: a byte-order mark overrules `encoding`, and bytes that do not fit become U+FFFD. */
export async function readMarkedText(file: string, encoding = 'utf-8'): Promise<string> {
  const bytes = await readBytes(file, MAX_TEXT_MEGABYTES);
  let text: string;
  try {
    text = legacyHookDecode(bytes, encoding);
  } catch {
    throw new Problem('import.unknownEncoding', { file, encoding });
  }
  if (text.includes('\0')) throw new Problem('import.nulCharacters', { file, encoding });
  return text;
}

/** A text without the white space at its end. */
export interface LongText {
  /** Enough of its start to find a table's header. */
  head: string;
  /** Reads the file again, passing over that many characters, and reports how far it is. */
  pieces: (skipped?: number) => AsyncIterable<string>;
}

/** Reads the file through once, so that a wrong encoding is named before any fault that follows from it. */
export async function openLongText(
  file: string,
  encoding = 'utf-8',
  megabytes: number,
  job: Job,
): Promise<LongText> {
  const opened = await checkedStats(file, megabytes);
  async function* decoded(): AsyncGenerator<[start: number, piece: string]> {
    const decode = decoderFor(file, encoding);
    let start = 0;
    for await (const bytes of createReadStream(file, { highWaterMark: PIECE_BYTES })) {
      job.signal.throwIfAborted();
      const piece = decode(bytes);
      yield [start, piece];
      start += piece.length;
    }
    yield [start, decode()];
  }

  let [head, end] = ['', 0];
  for await (const [start, piece] of decoded()) {
    if (head.length < HEAD_CHARACTERS) head += piece;
    const filled = piece.trimEnd().length;
    if (filled > 0) end = start + filled;
  }

  async function* pieces(skipped = 0): AsyncGenerator<string> {
    const total = Math.ceil(opened.size / PIECE_BYTES);
    let done = 0;
    for await (const [start, piece] of decoded()) {
      if (start >= end) break;
      job.report({ step: 'loading', done: done++, total });
      yield piece.slice(Math.max(0, skipped - start), end - start);
    }
    // Refuse a file that changed while it was read, or the rows could mix two versions of it.
    const { size, mtimeMs } = await fs.stat(file);
    if (size !== opened.size || mtimeMs !== opened.mtimeMs) throw new Problem('import.changed', { file });
  }
  return { head: head.slice(0, Math.min(end, HEAD_CHARACTERS)), pieces };
}

/** The lines that each piece completes. Not readline, which also ends one at Unicode separators that JSON may hold. */
export async function* linesOf(pieces: AsyncIterable<string>): AsyncGenerator<string[]> {
  let [unended, afterReturn] = ['', false];
  for await (const piece of pieces) {
    const lines = (afterReturn ? piece.replace(/^\n/, '') : piece).split(/\r\n?|\n/);
    afterReturn = piece.endsWith('\r');
    lines[0] = unended + lines[0];
    unended = lines.pop() ?? '';
    yield lines;
  }
  yield [unended];
}
