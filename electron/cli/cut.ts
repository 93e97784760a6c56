import fs from 'node:fs';
import path from 'node:path';
import { InvalidArgumentError, type Command } from 'commander';
import { Problem } from '../../shared/problem.ts';
import { refuseDatabaseName } from '../services/files/output-file.ts';
import { printJson, terminalJob } from './terminal.ts';

function milliseconds(text: string): number {
  if (!/^(\d+[.,]?\d*|[.,]\d+)$/.test(text.trim()))
    throw new InvalidArgumentError('Give a time in seconds, such as 17.5.');
  return Math.round(Number(text.replace(',', '.')) * 1000);
}

/** QuickTime, sound and picture files begin with the same box as MP4 video, and differ in its brand. */
function isMp4Video(file: string): boolean {
  const start = Buffer.alloc(12);
  const descriptor = fs.openSync(file, 'r');
  try {
    fs.readSync(descriptor, start);
  } finally {
    fs.closeSync(descriptor);
  }
  return /^ftyp(iso.|mp4.|avc1|dash|M4V.)/.test(start.toString('latin1', 4));
}

function refuseUnfitOutput(out: string, video: string): void {
  refuseDatabaseName(out);
  const [existing, source] = [out, video].map((file) =>
    fs.statSync(file, { bigint: true, throwIfNoEntry: false }),
  );
  if (existing && source) {
    // Some network disks number no files.
    const isSameFile = existing.ino !== 0n && existing.ino === source.ino && existing.dev === source.dev;
    if (isSameFile || fs.realpathSync.native(out) === fs.realpathSync.native(video))
      throw new Problem('media.outIsSource', { file: out });
  }
  if (!/\.(mp4|m4v)$/i.test(out)) throw new Problem('media.outNotMp4Name', { file: out });
  // An empty file may be replaced, since scripts create one to reserve a name.
  if (existing && !(existing.isFile() && (existing.size === 0n || isMp4Video(out))))
    throw new Problem('media.outIsOtherKind', { file: out });
}

export function addCutCommand(program: Command): void {
  program
    .command('cut <video>')
    .description('write a prefix: every frame before the end, the sound up to it, and nothing else')
    .requiredOption('--end <seconds>', 'the pause', milliseconds)
    .option('--start <seconds>', 'where the prefix begins', milliseconds, 0)
    .requiredOption('--out <file>', 'the MP4 file to write')
    .option('--json', 'print JSON')
    .action(
      async (
        video: string,
        { start, end, out, json }: { start: number; end: number; out: string; json?: boolean },
      ) => {
        const { cutPrefix } = await import('../services/media/cut.ts');
        refuseUnfitOutput(out, video);
        fs.mkdirSync(path.dirname(out), { recursive: true });
        const { frameTimes, hasAudio, copiedFrames } = await cutPrefix(
          video,
          { startMs: start, endMs: end },
          out,
          terminalJob(),
        );
        if (!hasAudio) console.error(`Warning: ${video} has no sound in this window.`);
        if (json) printJson({ frames: frameTimes.length, copiedFrames, hasAudio });
        else console.log(`Wrote ${frameTimes.length} frames to ${out}`);
      },
    );
}
