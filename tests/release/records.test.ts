import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { isSpoiled } from '../../db/blindness.ts';
import { upsertPerson } from '../../db/people.ts';
import { describeSources } from '../../db/source-list.ts';
import { recordLabel } from '../../electron/services/labelling/records.ts';
import type { ExportRequest } from '../../shared/commands/release.ts';
import { turnRow, whoRow } from '../support/benchmark-rows.ts';
import { cli, cliJson, runCli } from '../support/cli.ts';
import { readJson, writeJson } from '../support/files.ts';
import { filesIn, linesOf, NO, settle } from '../support/releases.ts';
import { addItemsWithoutVideo } from '../support/returns.ts';
import { startServices } from '../support/services.ts';

const YES = { kind: 'turn', speaker: { kind: 'nobody' }, intervene: true, reference: 'Gladly.' } as const;

async function setUp(...ids: string[]) {
  const services = await startServices();
  const { project, folder, call } = services;
  addItemsWithoutVideo(project, ids);
  for (const id of ids) settle(project, id, NO);
  const release = (name: string, more: Partial<ExportRequest> = {}) =>
    call('release.export', { folder: path.join(folder, name), media: false, ...more });
  return { ...services, release };
}

test('a release tells how each item was settled, without names or paths', async () => {
  const { project, release, call, folder } = await setUp();
  const metadata = { annotator: 'Outsider', note: 'Second Tester saw /home/me/x', num_people: 2 };
  const ids = ['agreed', 'ruled', 'dropped', 'open'];
  const rows = ids.map((id) => ({
    ...turnRow(id, { video: `secret ${id}.mp4`, answer: 'B', reference: '', transcript: id }),
    metadata,
  }));
  await call('import.file', { file: writeJson(path.join(folder, 'rows.json'), rows) });
  describeSources(project.db, [project.item('agreed').sourceKey], {
    origin: 'secret agreed.mp4',
    licence: 'CC0',
  });
  const origins = ['app', 'imported', 'model'] as const;
  for (const [at, origin] of origins.entries()) {
    const personId = `id-${at}`;
    upsertPerson(project.db, {
      id: personId,
      name: `${['First', 'Second', 'Third'][at]} Tester`,
      roles: ['annotator'],
    });
    for (const id of at === 0 ? ids : ids.slice(0, 3)) {
      const intervene = at === 2 && id !== 'agreed';
      const judgement = {
        kind: 'turn',
        speaker: { kind: 'nobody' },
        intervene,
        continuation: intervene ? 'Hi.' : '',
      } as const;
      recordLabel(project, project.item(id), { personId, origin, judgement, activeMs: null });
    }
  }
  settle(project, 'ruled', { ...YES, alternatives: ['Sure.'] }, 'Third Tester is right');
  settle(project, 'dropped', { kind: 'exclude' }, String.raw`D:\secret\a.mp4 is broken`);
  const out = (await release('out')).folder;

  expect(linesOf(out, 'items.jsonl')).toMatchObject([
    {
      id: 'agreed',
      pause: 2,
      window: { start: 0, end: 2 },
      source: { licence: 'CC0' },
      settled: { how: 'unanimous' },
    },
    {
      id: 'ruled',
      alternative_references: ['Sure.'],
      settled: { how: 'adjudicated', reason: '[name] is right' },
    },
  ]);
  expect(linesOf(out, 'exclusions.jsonl')).toMatchObject([
    { id: 'dropped', reason: expect.stringMatching(/] is broken$/) },
  ]);
  const votes = linesOf(out, 'votes.jsonl');
  expect(votes).toHaveLength(9);
  expect(new Set(votes.map(({ annotator }) => annotator)).size).toBe(3);
  expect(votes.filter(({ answer }) => answer === 'yes').map(({ origin }) => origin)).toEqual([
    'model-labelled',
    'model-labelled',
  ]);
  // Seven no and two yes, with four ordered pairs that differ in each of two items: 1 - (4/9) / (28/72).
  expect(readJson(path.join(out, 'agreement.json')).intervene).toMatchObject({
    items: 3,
    alpha: expect.closeTo(-1 / 7),
  });
  expect(JSON.stringify(filesIn(out))).not.toMatch(/Tester|Outsider|secret|\/home|id-\d|\.mp4 /);

  upsertPerson(project.db, { id: 'id-0', name: 'Renamed', roles: ['annotator'] });
  expect(linesOf((await release('again')).folder, 'votes.jsonl')).toEqual(votes);
});

test('an error blocks the export until it is waived, and the release then says so', async () => {
  const { project, release, call, folder } = await setUp();
  const rows = [whoRow(1, { options: ['one', 'one', 'two', 'three'] })];
  await call('import.file', { file: writeJson(path.join(folder, 'rows.json'), rows) });
  settle(project, '1', { kind: 'who', answer: 'A', visibility: 'visible' });
  await expect(release('out')).rejects.toThrow(/--waive.*duplicate-options: 1/s);
  await call('audit.run');
  await call('audit.waive', { rule: 'duplicate-options', reason: 'As in /home/me/list' });
  expect(linesOf((await release('out')).folder, 'waivers.jsonl')).toEqual([
    {
      rule: 'duplicate-options',
      severity: 'error',
      items: ['1'],
      reason: expect.stringMatching(/^As in \[file/),
    },
  ]);
});

test('one version names one content, in every format', async () => {
  const { project, release, call } = await setUp('a');
  expect(await release('one')).toMatchObject({ version: '1' });
  expect(await release('table', { format: 'csv' })).toMatchObject({ version: '1' });
  await expect(release('one/inner')).rejects.toThrow('is a release');
  await expect(release('bad', { version: '../1' })).rejects.toThrow('cannot be a version');
  settle(project, 'a', YES);
  await expect(release('two', { version: '1' })).rejects.toThrow('other content');
  expect(await release('two', { version: '4.1.0' })).toMatchObject({ version: '4.1.0' });
  settle(project, 'a', { ...YES, reference: 'Yes.' });
  const { folder } = await release('three');
  const cue = `INSERT INTO segments (source_key, track, start_ms, end_ms, text) VALUES (?, 'transcript', 0, 500, 'Hello')`;
  project.db.run(cue, project.item('a').sourceKey);
  await expect(release('captioned', { version: '5' })).rejects.toThrow('other content');
  fs.rmSync(folder, { recursive: true });
  expect((await call('release.list')).map(({ version, present }) => [version, present])).toEqual([
    ['5', false],
    ['4.1.0', true],
    ['1', true],
    ['1', true],
  ]);
});

test('verify finds changed, missing and extra files', async () => {
  const { release, call, project } = await setUp('a');
  const { folder } = await release('out');
  const at = (name: string) => path.join(folder, name);
  expect(await cli('verify', folder)).toContain('intact');
  if (process.platform === 'linux')
    expect(spawnSync('sha256sum', ['--strict', '-c', 'SHA256SUMS'], { cwd: folder }).status).toBe(0);
  await expect(call('release.verify', { folder: project.folder })).rejects.toThrow('not a Turnpoint release');

  fs.writeFileSync(at('release.json'), '{');
  fs.renameSync(at('level_2/annotations.json'), at('level_2/other.json'));
  const { code, stdout } = await runCli(['verify', folder]);
  expect([code, stdout]).toEqual([
    1,
    'changed: release.json\nmissing: level_2/annotations.json\nextra: level_2/other.json\n',
  ]);
  writeJson(at('release.json'), { format: 'turnpoint-release', version: 2 });
  await expect(call('release.verify', { folder })).rejects.toThrow('newer Turnpoint');
});

test('compare lists items and fields across formats, and in the app counts as seeing the changed ones', async () => {
  const { project, release, call, client } = await setUp('same', 'changed', 'removed');
  const before = (await release('before')).folder;
  addItemsWithoutVideo(project, ['added']);
  settle(project, 'added', NO);
  settle(project, 'changed', YES);
  settle(project, 'removed', { kind: 'exclude' });
  const after = (await release('after', { format: 'csv' })).folder;
  const fields = [
    { field: 'answer', before: 'no', after: 'yes' },
    { field: 'reference', before: '', after: 'Gladly.' },
  ];
  expect(await cliJson('compare', before, after)).toEqual({
    versions: { before: '1', after: '2' },
    added: ['added'],
    removed: ['removed'],
    changed: [{ id: 'changed', fields }],
    unchanged: 1,
    otherFiles: ['exclusions.jsonl'],
  });
  await call('release.compare', { before, after });
  const spoiled = (id: string) => isSpoiled(project.db, client.actor!.id, project.item(id));
  expect(['same', 'changed'].map(spoiled)).toEqual([false, true]);

  fs.truncateSync(path.join(after, 'items.jsonl'), 500);
  await expect(call('release.compare', { before, after })).rejects.toThrow('not as Turnpoint wrote it');
});
