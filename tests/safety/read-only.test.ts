import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { openProject } from '../../electron/services/project/project.ts';
import { cli, LAUNCHER } from '../support/cli.ts';
import { ROOT, scratchFolder } from '../support/files.ts';
import { say, storedBytes } from '../support/labelled-project.ts';
import { tableFile } from '../support/label-tables.ts';

/** Each runs a command for which the folder is read-only, even as root. Nothing else sees the change. */
const WAYS = {
  'on a read-only disk': (folder: string) => [
    'unshare',
    '--map-root-user',
    '--mount',
    'sh',
    '-c',
    'mount --bind -o ro "$0" "$0" && exec "$@"',
    folder,
  ],
  'without permission to write': (folder: string) => [
    'sh',
    '-c',
    'chmod -R a-w "$0"; "$@"; status=$?; chmod -R u+w "$0"; exit $status',
    folder,
    ...(process.getuid?.() === 0 ? ['setpriv', '--bounding-set=-dac_override'] : []),
  ],
};

describe.for(Object.entries(WAYS))('a project %s', ([, way]) => {
  function start() {
    const [folder, temporary] = [scratchFolder(), scratchFolder()];
    fs.cpSync(path.join(ROOT, 'tests/fixtures/format-1/project'), folder, { recursive: true });
    const [program = '', ...wrapper] = way(folder);
    const run = (...command: string[]) =>
      spawnSync(program, [...wrapper, ...command], {
        encoding: 'utf8',
        env: { ...process.env, TMPDIR: temporary },
      });
    const turnpoint = (...args: string[]) => run(process.execPath, LAUNCHER, ...args);
    const copiesLeft = () =>
      fs.readdirSync(temporary).filter((name) => name.startsWith('turnpoint-read-only'));
    return { folder, run, turnpoint, copiesLeft };
  }
  const trial = start();
  const isPossible = trial.run('test', '!', '-w', trial.folder).status === 0;

  test.runIf(isPossible)('reads as it would otherwise, and refuses writes with the cause', async () => {
    const { folder, turnpoint, copiesLeft } = start();
    await cli('backup', folder);
    const before = storedBytes(folder);
    for (const command of ['status', 'items', 'agreement', 'audit', 'backups']) {
      const { stdout, stderr } = turnpoint(command, folder, '--json');
      expect(stdout, stderr).toBe(await cli(command, folder, '--json'));
    }
    const table = path.join(scratchFolder(), 'labels.csv');
    expect(turnpoint('labels', 'export', folder, '--out', table).stdout).toContain(': 9.');

    const labels = tableFile('item,annotator,intervene\nopen,Ann,no');
    const out = scratchFolder();
    for (const args of [
      ['labels', 'import', folder, labels],
      ['assign', folder, '--annotators', 'Ann'],
      ['backup', folder],
      ['export', folder, '--out', path.join(out, 'release')],
      ['pack', 'create', folder, '--annotator', 'Ann', '--out', path.join(out, 'ann.tppack')],
    ])
      expect(turnpoint(...args), args[0]).toMatchObject({
        status: 1,
        stderr: expect.stringContaining('is read-only'),
      });
    expect(storedBytes(folder)).toEqual(before);
    expect([...copiesLeft(), ...fs.readdirSync(out)]).toEqual([]);
  });

  test.runIf(isPossible)('shows what its owner has saved and not yet closed', () => {
    const { folder, turnpoint } = start();
    const project = openProject(folder);
    say(project, 'Just now.', 'open');
    expect(JSON.parse(turnpoint('status', folder, '--json').stdout).labels).toBe(10);
    project.close();
  });

  test.runIf(isPossible)('of an older format is read through a migrated copy', () => {
    const { folder, run, copiesLeft } = start();
    const before = storedBytes(folder);
    const { stdout, stderr } = run(
      process.execPath,
      path.join(import.meta.dirname, 'read-only-child.ts'),
      folder,
    );
    expect(JSON.parse(stdout || '{}'), stderr).toEqual({ items: 4, refusal: 'project.readOnly' });
    expect(storedBytes(folder)).toEqual(before);
    expect(copiesLeft()).toEqual([]);
  });
});
