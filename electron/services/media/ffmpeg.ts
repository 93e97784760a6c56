// The one place where ffmpeg and ffprobe are started.
import { spawn, spawnSync, type ChildProcess } from 'node:child_process';
import path from 'node:path';
import { Problem } from '../../../shared/problem.ts';
import { findTool, type Tool } from './find-ffmpeg.ts';

const DEFAULT_STALL_SECONDS = 120;
const KEPT_ERROR_CHARACTERS = 4000;
/** How long a stopped tool gets to close its output. */
const CLOSING_MS = 2000;
/** Release 5.1. Builds made between releases are known only by their library's version. */
const OLDEST = { release: [5, 1], libavformat: [59, 27] } as const;

/** Only containers: a playlist posing as a video could make ffmpeg read other files or the network. */
const CONTAINERS = 'mov,matroska,avi,mpegts,mpeg,flv,ogg,asf,mxf,wav,w64,flac,mp3,aac,aiff,caf';

export interface ToolRun {
  /** The video that errors name. */
  file: string;
  signal?: AbortSignal;
  cwd?: string;
  onOutput?: (text: string) => void;
  /** Takes output that is not text, which is then not kept. */
  onBytes?: (bytes: Buffer) => void;
  /** Like `onBytes`, but the tool waits while this works, so that its output cannot pile up. */
  takeBytes?: (bytes: Buffer) => Promise<void>;
}

export interface ToolOutput {
  stdout: string;
  stderr: string;
}

/** `file:` keeps a name with a colon or a leading dash from being read as a protocol or an option. */
export function inputArgs(file: string): string[] {
  // A capture can begin many seconds before its first keyframe. These limits are reached only then.
  const probeLimits = ['-analyzeduration', '30M', '-probesize', '100M'];
  return [...probeLimits, '-format_whitelist', CONTAINERS, '-i', `file:${path.resolve(file)}`];
}

function causeIn(stderr: string): string {
  const [line = ''] = stderr.trim().split('\n');
  return line.replace(/^(\[[^\]]*\] )+/, '').replace(/^file:.*: /, '');
}

function descendantsOf(root: number): number[] {
  const { stdout } = spawnSync('ps', ['-A', '-o', 'pid=', '-o', 'ppid='], { encoding: 'utf8' });
  const processes = [...(stdout ?? '').matchAll(/(\d+) +(\d+)/g)];
  const under = (parent: number): number[] =>
    processes.flatMap(([, pid, ppid]) =>
      Number(ppid) === parent ? [Number(pid), ...under(Number(pid))] : [],
    );
  return under(root);
}

/** Kills a running process and all that it started. */
export function killTree(root: number): void {
  if (process.platform === 'win32') {
    const taskkill = path.join(process.env.SystemRoot ?? 'C:\\Windows', 'System32', 'taskkill.exe');
    if (spawnSync(taskkill, ['/pid', String(root), '/t', '/f'], { windowsHide: true }).status === 0) return;
  }
  for (const pid of [...(process.platform === 'win32' ? [] : descendantsOf(root)), root])
    try {
      process.kill(pid, 'SIGKILL');
    } catch {
      // The process has already exited.
    }
}

/** The program can be a shim, as Chocolatey's is, and killing that alone leaves the real ffmpeg running. */
export function killWithDescendants(child: ChildProcess): void {
  if (child.pid !== undefined && child.exitCode === null && child.signalCode === null) killTree(child.pid);
}

/** Settles only when the process has ended, so that its files can be removed. */
function runProgram(
  program: string,
  args: string[],
  { file, signal, cwd, onOutput, onBytes, takeBytes }: ToolRun,
): Promise<ToolOutput> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const child = spawn(program, args, {
      cwd,
      stdio: ['ignore', 'pipe', 'pipe'],
      windowsHide: true,
    });
    const output = { stdout: '', stderr: '' };
    let failure: unknown;
    const stop = (reason: unknown): void => {
      failure ??= reason;
      killWithDescendants(child);
      // A surviving descendant would hold the pipes open for ever. Once they are closed, its next write ends it.
      setTimeout(() => [child.stdout, child.stderr].forEach((pipe) => pipe.destroy()), CLOSING_MS).unref();
    };
    const cancel = (): void => stop(signal?.reason);
    const seconds = Number(process.env.TURNPOINT_STALL_SECONDS) || DEFAULT_STALL_SECONDS;
    let isHeldUp = false;
    const stall = setTimeout(() => {
      if (!isHeldUp) stop(new Problem('media.stalled', { file, seconds }));
    }, seconds * 1000);
    signal?.addEventListener('abort', cancel);

    async function handOver(take: (bytes: Buffer) => Promise<void>): Promise<void> {
      for await (const bytes of child.stdout) {
        if (failure) return;
        isHeldUp = true;
        await take(bytes as Buffer);
        isHeldUp = false;
        stall.refresh();
      }
    }

    const taking = takeBytes && handOver(takeBytes).catch(stop);
    child.stdout.on('data', () => stall.refresh());
    if (onBytes) child.stdout.on('data', onBytes);
    else if (!takeBytes)
      child.stdout.setEncoding('utf8').on('data', (text: string) => {
        output.stdout += text;
        onOutput?.(text);
      });
    child.stderr.setEncoding('utf8').on('data', (text: string) => {
      if (output.stderr.length < KEPT_ERROR_CHARACTERS) output.stderr += text;
    });
    child.on(
      'error',
      (error: NodeJS.ErrnoException) =>
        (failure ??= error.code === 'ENOENT' ? new Problem('media.noFfmpeg') : error),
    );
    child.on('close', async (code) => {
      await taking;
      clearTimeout(stall);
      signal?.removeEventListener('abort', cancel);
      if (failure) reject(failure);
      else if (code === 0) resolve(output);
      else if (output.stderr.includes('No space left')) reject(new Problem('system.diskFull'));
      else if (/Unrecognized option|Unknown encoder/.test(output.stderr))
        reject(new Problem('media.unfitFfmpeg', { cause: causeIn(output.stderr) }));
      else reject(new Problem('media.unreadable', { file, cause: causeIn(output.stderr) }));
    });
  });
}

/** The name of the version that `-version` printed, if it is too old. */
function outdatedVersionIn(text: string): string | undefined {
  const [, name = ''] = /version (\S+)/.exec(text) ?? [];
  const release = /^n?(\d+\.\d+)/.exec(name)?.[1];
  const found = release ?? /libavformat +(\d+\. *\d+)/.exec(text)?.[1] ?? '';
  const [major = NaN, minor = NaN] = found.split('.').map(Number);
  const [leastMajor, leastMinor] = release ? OLDEST.release : OLDEST.libavformat;
  return found && (major < leastMajor || (major === leastMajor && minor < leastMinor)) ? name : undefined;
}

async function isKnownRecent(program: string, signal?: AbortSignal): Promise<boolean> {
  // Errors are ignored: a program that cannot print its version fails at its real work too, with a better message.
  const output = await runProgram(program, ['-version'], { file: program, signal }).catch(() => null);
  if (!output) return false;
  const version = outdatedVersionIn(output.stdout);
  if (version) throw new Problem('media.oldFfmpeg', { program, version });
  return true;
}

/** Those under way and those that passed. Others are forgotten, so that updating an outdated ffmpeg needs no restart. */
const versionChecks = new Map<string, Promise<boolean>>();

export async function refuseOutdated(program: string, signal?: AbortSignal): Promise<void> {
  // Another caller's check says nothing if that caller cancelled it.
  const earlier = versionChecks.get(program);
  if (earlier && (await earlier)) return;
  const check = isKnownRecent(program, signal);
  versionChecks.set(program, check);
  let isRecent = false;
  try {
    isRecent = await check;
  } finally {
    if (!isRecent) versionChecks.delete(program);
  }
}

export async function runTool(tool: Tool, args: string[], run: ToolRun): Promise<ToolOutput> {
  run.signal?.throwIfAborted();
  const program = findTool(tool);
  if (!program) throw new Problem('media.noFfmpeg');
  // The version check runs alongside the work, so that it adds no delay. Its error takes priority.
  const working = runProgram(program, ['-v', 'error', ...args], run);
  const [check] = await Promise.allSettled([refuseOutdated(program, run.signal), working]);
  if (check.status === 'rejected') throw check.reason;
  return working;
}
