// What a command line offers to scripts: its commands, flags and choices, and the keys that it prints and writes.
// To record a released main's, build that checkout and run:
// node tests/formats/offered.ts CHECKOUT > tests/fixtures/offered-by/COMMIT.json
import { execFile } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { startModelServer } from '../support/model-server.ts';
import { copyOfFixtures } from './copies.ts';

type Run = (...args: string[]) => Promise<string>;

/** Each key's path, with the type of a plain value. A null or an empty list may stand for anything. */
function keysOf(value: unknown, at = ''): string[] {
  if (typeof value !== 'object') return [`${at}: ${typeof value}`];
  const inner = Object.entries(value ?? {}).flatMap(([key, each]) =>
    keysOf(each, Array.isArray(value) ? `${at}[]` : `${at}.${key}`),
  );
  return inner.length > 0 ? [...new Set(inner)] : [at];
}

async function flagsOf(run: Run, command: string[] = []): Promise<string[]> {
  const [options = '', commands = ''] = (await run(...command, '--help')).split(/^Commands:$/m);
  const flags = options.split(/^ {2}(?=-)/m).flatMap((entry, index) => {
    if (index === 0) return [];
    const flag = /--[\w-]+/.exec(entry)![0];
    const choices = /choices:([^)]*?)(?:default|\))/.exec(entry)?.[1]!.match(/[\w-]+/g) ?? [];
    return [flag, ...choices.map((choice) => `${flag} ${choice}`)];
  });
  const found = flags.map((flag) => [...command, flag].join(' '));
  for (const [, name] of commands.matchAll(/^ {2}(?!help )([\w-]+)/gm))
    found.push(...(await flagsOf(run, [...command, name!])));
  return found;
}

function writeInputs(folder: string) {
  const write = (name: string, ...lines: string[]) =>
    fs.writeFileSync(path.join(folder, name), lines.join('\n'));
  fs.cpSync(path.join(folder, 'project/videos'), path.join(folder, 'videos'), { recursive: true });
  write('videos/broken.mp4', 'not a video');
  write(
    'videos/clip.vtt',
    'WEBVTT\n',
    '00:00.100 --> 00:01.000\n<v Ann>Are you there?\n',
    '00:01.800 --> 00:02.800\n<v Bo>Yes, I am.',
  );
  write(
    'items.csv',
    'id,video,pause,target,intervene',
    'a,clip.mp4,1.5,Bo,yes',
    'twin,clip.mp4,1.5,Bo,yes',
    'lost,gone.mp4,2,Ann,no',
  );
  write('labels.csv', 'item,annotator,speaker,intervene', 'open,model-5,nobody,no');
}

const MODEL = '--provider openai --model stand-in --base-url URL';
/** In order, in a copy of the first format's fixtures. */
const SCRIPT = [
  'init new',
  'add new videos --json',
  'suggest videos/clip.mp4 --transcript videos/clip.vtt --json',
  'cut videos/clip.mp4 --start 0.4 --end 2 --out prefix.mp4 --json',
  'import new items.csv --json',
  'relink new videos --json',
  'audit new --json',
  'assign new --annotators model-1,model-2,model-3,model-4 --json',
  'reassign new --from model-1 --json',
  'items project --json',
  'backup project',
  'backups project --json',
  'pack open work.tppack opened',
  'pack return opened --out again.tpreturn --json',
  'pack merge project work.tpreturn --dry-run --json',
  'pack merge project work.tpreturn --json',
  'pack create project --annotator model-6 --out other.tppack --json',
  'labels import project labels.csv --json',
  'labels export project --out written/labels.csv',
  'status project --json',
  'agreement project --json',
  'export project --out written/socialomni --json',
  'export project --out written/huggingface --format huggingface --json',
  'export project --out written/csv --format csv --json',
  'restore project --json',
  'verify release --json',
  'compare release written/socialomni --json',
  `eval release --out dry ${MODEL} --dry-run --json`,
  `eval release --out first ${MODEL} --shard 1/2 --json`,
  `eval release --out second ${MODEL} --shard 2/2 --json`,
  'merge first second --out whole --json',
  'judge whole --judges JUDGES --json',
  'score whole --json',
  'score run --json',
  'tables whole run --format csv --out written/leaderboard.csv',
];

function keysIn(file: string): string[] {
  const text = fs.readFileSync(file, 'utf8').trim();
  if (file.endsWith('.csv')) return text.split(/\r?\n/)[0]!.split(',');
  if (file.endsWith('.json')) return keysOf(JSON.parse(text));
  return text.split('\n').flatMap((line) => (line ? keysOf(JSON.parse(line)) : []));
}

export async function offeredBy(checkout: string): Promise<Record<string, string[]>> {
  const cwd = copyOfFixtures(1)('.');
  const launcher = path.resolve(checkout, 'build', 'turnpoint.js');
  // `audit` and `add` exit with 1 on the faults that they are shown here, and still print.
  const run: Run = async (...args) =>
    (
      await promisify(execFile)(process.execPath, [launcher, ...args], { cwd }).catch((error) => {
        if (error.stdout) return error;
        throw error;
      })
    ).stdout;
  const offered: Record<string, string[]> = { flags: await flagsOf(run) };

  writeInputs(cwd);
  const written = path.join(cwd, 'written');
  fs.mkdirSync(written);
  const server = await startModelServer(({ model, text }) =>
    model === 'stand-in' ? (/option/i.test(text) ? 'B' : 'YES') : '75',
  );
  const named: Record<string, string> = { URL: server.baseUrl, JUDGES: server.judgesFile(['a', 'b', 'c']) };
  try {
    for (const line of SCRIPT) {
      const printed = await run(...line.split(' ').map((word) => named[word] ?? word));
      if (line.endsWith('--json')) offered[line] = keysOf(JSON.parse(printed));
    }
  } finally {
    await server.close();
  }
  for (const name of fs.globSync('**/*.{json,jsonl,csv}', { cwd: written }))
    offered[name.replaceAll('\\', '/')] = [...new Set(keysIn(path.join(written, name)))];
  return offered;
}

if (import.meta.main) console.log(JSON.stringify(await offeredBy(process.argv[2]!), null, 2));
