import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { exportLabels } from '../../electron/services/importing/label-table-export.ts';
import { readTable } from '../../electron/services/importing/read-table.ts';
import { readTranscript } from '../../electron/services/transcripts/read-transcript.ts';
import { unwatchedJob } from '../../shared/job.ts';
import { ITEM_TABLE, LABEL_TABLE, type TableShape } from '../../shared/tables/shapes.ts';
import { turnRow } from '../support/benchmark-rows.ts';
import { cli, cliJson, runCli } from '../support/cli.ts';
import { scratchFolder } from '../support/files.ts';
import { addBareItems, tableFile } from '../support/label-tables.ts';
import { say } from '../support/labelled-project.ts';
import { startServices } from '../support/services.ts';

/** The filled cells of each row. */
async function rowsOf(shape: TableShape, text: string, name?: string) {
  const rows: object[] = [];
  const { read } = await readTable({ file: tableFile(text, name) }, shape, unwatchedJob);
  await read(({ cells, others }) =>
    rows.push(Object.fromEntries([...Object.entries(cells), ...others].filter(([, cell]) => cell))),
  );
  return rows;
}

async function twoItems() {
  const project = scratchFolder();
  await cli('init', project);
  await cli(
    'import',
    project,
    tableFile('id,video,pause,target,cast\n1,talk.mp4,5,Ana,Ana;Ben\n2,talk.mp4,9,Ana,Ana;Ben\n'),
  );
  return project;
}

test("R's NA is no speaker, so nobody agrees on it", async () => {
  const project = await twoItems();
  const labels =
    '"item","annotator","speaker","intervene"\n"1","a","Ben","no"\n"1","b",NA,"no"\n"2","a",NA,"no"\n"2","b",NA,"no"\n';
  await cli('labels', 'import', project, tableFile(labels));
  expect(await cliJson('agreement', project)).toMatchObject({
    speaker: { items: 0 },
    intervene: { items: 2 },
  });
});

test.each(['NA', '<NA>', 'NaN', 'nan', 'NULL', '\\N'])(
  '%s is missing, except as a name or as metadata',
  async (mark) => {
    const text = `id,video,pause,start,target,cast,intervene,reference,region\n${mark},a.mp4,5,${mark},Nan,${mark},${mark},${mark},${mark}`;
    expect(await rowsOf(ITEM_TABLE, text)).toEqual([
      { id: mark, video: 'a.mp4', pause: '5', target: 'Nan', region: mark },
    ]);
  },
);

test.each(['N/A', 'None', 'null', '.'])('%s is no person or choice, but may be said', async (mark) => {
  const text = `item,annotator,speaker,flag,continuation\n1,a,${mark},${mark},${mark}`;
  expect(await rowsOf(LABEL_TABLE, text)).toEqual([{ item: '1', annotator: 'a', continuation: mark }]);
});

test('where a file tells text from missing values, it is believed', async () => {
  const fromR = '"item","annotator","speaker","note","region"\r\n1,"NA","NA",NA,"NA"\r\n2,NA,NA,"NA",NA\r\n';
  expect(await rowsOf(LABEL_TABLE, fromR)).toEqual([
    { item: '1', annotator: 'NA', speaker: 'NA', region: 'NA' },
    { item: '2', note: 'NA' },
  ]);
  const fromPython =
    '{"item": 1, "annotator": "a \\" NaN", "speaker": NaN, "continuation": "NaN", "flag": "NA"}';
  expect(await rowsOf(LABEL_TABLE, fromPython, 'labels.jsonl')).toEqual([
    { item: '1', annotator: 'a " NaN', continuation: 'NaN' },
  ]);
});

test('a continuation that reads "NA" survives an export', async () => {
  const { project, folder } = await startServices();
  addBareItems(project, ['0']);
  say(project, 'NA');
  const file = path.join(folder, 'labels.csv');
  await exportLabels(project, file, unwatchedJob);
  expect(await rowsOf(LABEL_TABLE, fs.readFileSync(file, 'utf8'))).toMatchObject([{ continuation: 'NA' }]);
});

const HALF = 'Ana \ud83d';
const lines = (...rows: object[]) => rows.map((row) => JSON.stringify(row)).join('\n');
const item = { id: 's1', video: 'talk.mp4', pause: 14, target: 'Ana 😀' };
const label = { item: '1', annotator: 'a 😀', intervene: 'no' };

test.each([
  ['an item', ['import'], 'a.jsonl', lines(item, { ...item, id: 's2', target: HALF })],
  ['a heading', ['import'], 'a.jsonl', lines(item, { ...item, id: 's2', [HALF]: 'x' })],
  ['a label', ['labels', 'import'], 'a.jsonl', lines(label, { ...label, annotator: HALF })],
  [
    "the benchmark's metadata",
    ['import'],
    'a.json',
    lines([turnRow('a'), { ...turnRow('b'), metadata: { notes: [HALF] } }]),
  ],
])('half an emoji in %s is refused by its row', async (_, command, name, text) => {
  const { code, stderr } = await runCli([...command, await twoItems(), tableFile(text, name)]);
  expect(code).toBe(1);
  expect(stderr).toMatch(/^1 of 2 rows.*\n +Row 2.*\n +"Ana �" ends in half of a character/m);
});

test('half an emoji is refused when typed, and in a transcript', async () => {
  const { call } = await startServices();
  await expect(call('people.save', { name: HALF, roles: [] })).rejects.toThrow('half of a character');
  expect((await call('people.save', { name: 'Ana 😀', roles: [] })).project?.people).toHaveLength(2);
  const file = tableFile(lines({ segments: [{ start: 0, end: 1, text: HALF }] }), 'talk.json');
  await expect(readTranscript(file, { name: 'talk.mp4' })).rejects.toThrow('half of a character');
});
