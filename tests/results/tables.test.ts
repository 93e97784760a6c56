import fs from 'node:fs';
import path from 'node:path';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { tablesText } from '../../electron/services/results/exports.ts';
import { loadRun } from '../../electron/services/results/load-run.ts';
import { reportPage } from '../../electron/services/results/report.ts';
import { analyse } from '../../shared/analysis/analyse.ts';
import { cli, runCli } from '../support/cli.ts';
import { reference, REFERENCE_DIR, scratchFolder, writeJson } from '../support/files.ts';
import { NO, settle } from '../support/releases.ts';
import { addItemsWithoutVideo } from '../support/returns.ts';
import { makeDataset } from '../support/run-setup.ts';
import { publishedRecords, writeRun, type RunPlan } from '../support/runs.ts';
import { startServices } from '../support/services.ts';

const load = (...plans: RunPlan[]) =>
  Promise.all(
    plans.map((plan, index) => loadRun(writeRun(path.join(scratchFolder(), `run-${index}`), plan))),
  );
const records = (text: string): Record<string, string>[] => parse(text, { columns: true, bom: true });
const wrongOn = (count: number) => (task: string, index: number, gold: string) =>
  task === 'when' && index < count ? 'NO' : gold;

test('each model has a row across the input forms, with the best of each form in bold', async () => {
  const runs = await load(
    { model: 'omni', reply: wrongOn(2) },
    { model: 'omni', reply: wrongOn(8), settings: { input: 'audio' } },
    { model: 'v/rival', reply: wrongOn(4), request: { displayName: 'Rival 7B' } },
    {
      model: 'v/rival',
      reply: wrongOn(6),
      request: { displayName: 'Rival 7B' },
      settings: { input: 'audio' },
    },
    { model: 'blind', settings: { input: 'transcript' } },
    { model: 'trial', settings: { input: 'video' }, request: { limit: 40 } },
  );
  const latex = tablesText(runs, { format: 'latex', table: 'inputs' });
  expect(
    latex
      .slice(latex.indexOf('{When'))
      .match(/^\w.* & .*?(?= \\\\)/gm)!
      .slice(0, 3),
  ).toEqual([
    'omni & \\textbf{90.00} & 60.00 & --',
    'Rival 7B & 80.00 & \\textbf{70.00} & --',
    'blind & -- & -- & 100.00',
  ]);
  expect(tablesText(runs, { format: 'latex', table: 'leaderboard' }).match(/^Rival 7B & /gm)).toHaveLength(2);
});

test('When and How are broken down by a field', async () => {
  const metadata = (index: number) => ({ people: index % 2 ? '3' : '2' });
  const reply = (task: string, index: number, gold: string) =>
    task === 'when' && [0, 2, 4].includes(index) ? 'NO' : gold;
  const runs = await load({
    model: 'omni',
    metadata,
    reply,
    scores: { models: (index) => (index < 6 ? 100 : 50) },
  });
  const table = (name) => records(tablesText(runs, { format: 'csv', table: name, by: 'people' }));
  expect(table('when')).toMatchObject([
    { Value: '2', Items: '10', Accuracy: '70.00', Recall: '50.00', 'Missed turns': '3' },
    { Value: '3', Items: '10', Accuracy: '100.00', 'Missed turns': '0' },
  ]);
  expect(table('how')).toMatchObject([
    { Value: '2', Items: '6', QGold: '75.00', QEns: '50.00', 'Cov+': '50.00', QEns_joint: '25.00' },
    { Value: '3', Items: '6', QGold: '75.00', QEns: '75.00', 'Cov+': '100.00', QEns_joint: '75.00' },
  ]);
});

test.skipIf(!REFERENCE_DIR)('a published run is broken down by the fields of its dataset', async () => {
  const args = [
    'tables',
    reference('socialomni', 'recorded', 'qwen38'),
    '--table',
    'when',
    '--by',
    'num_people',
  ];
  const dataset = reference('socialomni', 'annotations_200.json');
  const [two, ...rest] = records(await cli(...args, '--format', 'csv', '--dataset', dataset));
  const total = (of: (row: Record<string, string>) => number) => rest.reduce((sum, row) => sum + of(row), 0);
  const others = total((row) => Number(row.Items) * Number(row.Accuracy)) / total((row) => Number(row.Items));
  expect([two!.Value, Number(two!.Accuracy).toFixed(1), others.toFixed(1)]).toEqual(['2', '21.1', '80.5']);
  expect((await runCli(args)).stderr).toContain('--dataset');
});

test('a format failure is marked wherever its figures are shown', async () => {
  const wordy = (task: string, index: number, gold: string) =>
    task === 'when' ? `The answer is ${index < 13 ? gold : 'YES'}.` : gold;
  const runs = await load({ model: 'wordy', reply: wordy }, { model: 'terse' });
  for (const table of ['leaderboard', 'comparison', 'when', 'when-by-field'] as const)
    for (const format of ['markdown', 'latex'] as const) {
      const text = tablesText(runs, { format, table });
      expect(text, `${table} ${format}`).toMatch(/ 0\.00[^|&]*\(lenient \d\d\.\d\d\).*Format failure/s);
    }
  const [terse, marked] = records(tablesText(runs, { format: 'csv' }));
  expect([terse!.Notes, marked!.Notes]).toEqual(['', expect.stringMatching(/^When, Cov\+: Format failure/)]);
  expect(reportPage(analyse(runs), 'en')).toMatch(
    /0\.00<sup title="Format failure[^<]*<\/sup>.{0,40}<small>lenient 65\.00/,
  );
  expect(tablesText(runs.slice(1), { format: 'markdown' })).not.toContain('Format failure');
});

test('reused replies are counted apart from the calls that a run made', async () => {
  const reply = (_task: string, index: number, text: string) => (index < 5 ? text : { text, reused: true });
  const [who] = records(tablesText(await load({ model: 'omni', reply }), { format: 'csv', table: 'usage' }));
  expect(who).toMatchObject({
    Replies: '5',
    'Input tokens': '250',
    'Median (s)': '0.20',
    Reused: '15',
    'Reused tokens': '780',
  });
});

test('every reply is exported, as text that a spreadsheet does not run', async () => {
  const reply = (task: string, index: number, gold: string) =>
    task === 'how' ? '=1+1, "so"\nyes' : index === 1 ? `It is ${gold}.` : gold;
  const scores = {
    models: (index: number, seat: number) => (index === 2 && seat === 0 ? undefined : 25 * seat),
    proxy: () => 7,
  };
  const run = writeRun(path.join(scratchFolder(), 'run'), { model: 'omni', reply, scores });
  const file = path.join(scratchFolder(), 'replies');
  await cli('tables', run, '--table', 'items', '--out', file);
  const rows = records(fs.readFileSync(file, 'utf8'));
  expect(rows).toHaveLength(52);
  expect(rows[21]).toMatchObject({
    task: 'when',
    item: '1',
    status: 'unreadable',
    answer: '',
    lenient_answer: 'YES',
    correct: 'false',
  });
  expect(rows[40]).toMatchObject({
    reply: `'=1+1, "so"\nyes`,
    covered: 'true',
    quality: '25',
    'scores.third': '50',
    'metadata.take': 'take 0',
  });

  await cli('tables', run, '--format', 'jsonl', '--out', file);
  const lines = fs
    .readFileSync(file, 'utf8')
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(lines[41]).toMatchObject({
    reply: '=1+1, "so"\nyes',
    covered: false,
    correct: null,
    scores: { first: 0, 'chrF@chrf': 7 },
  });
  expect(lines[42].quality, 'a partial panel is never averaged').toBeNull();
  expect((await runCli(['tables', run, '--table', 'items', '--format', 'latex'])).stderr).toContain(
    'csv or jsonl',
  );
});

test('any run can be renamed in the app, and given its name back', async () => {
  const { call, project } = await startServices();
  writeRun(path.join(project.folder, 'runs', 'ours'), { model: 'omni', request: { displayName: 'Omni' } });
  writeJson(path.join(project.folder, 'runs', 'theirs', 'candidates.json'), publishedRecords());
  const labels = async () =>
    (await call('results.analyse', { tasks: [] })).analysis.runs.map(({ label }) => label);
  for (const run of ['ours', 'theirs']) await call('results.rename', { run, displayName: ` New ${run} ` });
  expect(await labels()).toEqual(['New theirs', 'New ours']);
  for (const run of ['ours', 'theirs']) await call('results.rename', { run, displayName: '' });
  expect(await labels()).toEqual(['theirs', 'Omni']);
  await expect(call('results.rename', { run: '..', displayName: 'x' })).rejects.toMatchObject({
    data: { code: 'evaluation.notARun' },
  });
  await expect(call('results.analyse', { dataset: makeDataset({ videos: false }) })).rejects.toMatchObject({
    data: { code: 'results.otherDataset' },
  });
});

test('runs on a release that has been replaced are pointed out', async () => {
  const { call, project } = await startServices();
  addItemsWithoutVideo(project, ['a', 'b']);
  async function release(name: string) {
    const dataset = path.join(project.folder, 'releases', name);
    await call('release.export', { folder: dataset, media: false });
    writeRun(path.join(project.folder, 'runs', `on-${name}`), { model: 'omni', request: { dataset } });
    return (await call('results.analyse', { tasks: [] })).notes;
  }
  settle(project, 'a', NO);
  expect([await release('first'), await release('same')]).toEqual([[], []]);
  settle(project, 'b', NO);
  expect(await release('second')).toMatchObject([
    { code: 'results.earlierRelease', params: { dataset: 'first', version: '1', latest: '2' } },
    { params: { dataset: 'same' } },
  ]);
});
