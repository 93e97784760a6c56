import fs from 'node:fs';
import path from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { wholeCast } from '../../db/cast.ts';
import { allItems } from '../../db/items.ts';
import { listPeople } from '../../db/people.ts';
import { importFile } from '../../electron/services/importing/import-file.ts';
import { importLabels } from '../../electron/services/importing/label-table-import.ts';
import { readTable } from '../../electron/services/importing/read-table.ts';
import { savePerson } from '../../electron/services/project/people.ts';
import { createProject } from '../../electron/services/project/project.ts';
import { unwatchedJob } from '../../shared/job.ts';
import { ITEM_TABLE } from '../../shared/tables/shapes.ts';
import { turnRow } from '../support/benchmark-rows.ts';
import { cli } from '../support/cli.ts';
import { makeNumberedClip } from '../support/clips.ts';
import { scratchFolder } from '../support/files.ts';
import { tableFile } from '../support/label-tables.ts';
import { timeCell, workbookFile } from '../support/workbooks.ts';

let videos: string;
beforeAll(() => {
  videos = path.dirname(makeNumberedClip(path.join(scratchFolder(), '1.mp4'), { seconds: 4 }));
});

function setUp() {
  const project = createProject(scratchFolder());
  const take = (file: string, options = {}) =>
    importFile(project, { file, videos, ...options }, unwatchedJob);
  return { project, take, items: () => allItems(project.db) };
}

const HEADER = ['id', 'video', 'pause', 'target', 'intervene', 'reference'];
const CLEAN = `${HEADER}\n007,v.mp4,77.5,baker,yes,"Well, café."\nb,v.mp4,1234.25,host,no,\n`;
const csv = (from: string | RegExp, to: string) => () => tableFile(CLEAN.replaceAll(from, to));
const sheet = (id: unknown, pause: unknown) => [
  HEADER,
  [id, 'v.mp4', pause, 'baker', true, 'Well, café.'],
  ['b', 'v.mp4', 1234.25, 'host', false],
];
const SPELLINGS: Record<string, () => string> = {
  'semicolons and decimal commas': () =>
    tableFile(
      `\uFEFFsep=;\r\n${HEADER.join(';')}\r\n007;v.mp4;77,5;baker;Y;Well, café.\r\n;;\r\nb;v.mp4;1.234,25;host;N;`,
    ),
  'title rows': csv(/^id/g, 'Round 1\nExported,today\n\nid'),
  'spaces after the commas': csv(/,(?! )/g, ', '),
  'other case, spaces and a unit in the header': csv('id,video,pause', ' ID ,Video,Pause (s)'),
  'Chinese headings and answers': () =>
    tableFile(
      CLEAN.replace(/.*/, '编号,视频,暂停时间,目标,是否发言,参考回答')
        .replace('yes', '是')
        .replace('no', '否'),
    ),
  'full-width colons and digits': csv('77.5', '１：１７．５'),
  'three-part times': csv('77.5', '00:01:17.500'),
  exponents: csv('77.5', '7.75E+01'),
  'grouped thousands': csv('1234.25', '"1,234.25"'),
  'accents and spaces of other kinds': csv(' café', '\u00a0cafe\u0301'),
  'JSON Lines': () =>
    tableFile(
      '{"id":"007","video":"v.mp4","pause":77.5,"target":"baker","intervene":true,"reference":"Well, café."}\r\n\r\n' +
        '{"target":"host","ID":"b","video":"v.mp4","pause":"20:34.25","intervene":"no","reference":null}',
      'items.JSONL',
    ),
  'a time cell': () => workbookFile({ Items: sheet('007', timeCell(77.5, 'mm:ss.0')) }),
  'a formula, and zeros that only the format has': () =>
    workbookFile({
      Notes: [['Read me']],
      Items: sheet({ t: 'n', v: 7, z: '000' }, { t: 'n', v: 77.5, f: '70+7.5' }),
    }),
  'a merged cell': () =>
    workbookFile(
      { Items: sheet('007', 77.5).with(2, ['b', null, 1234.25, 'host', false]) },
      { '!merges': [{ s: { r: 1, c: 1 }, e: { r: 2, c: 1 } }] },
    ),
};

test.each(Object.entries(SPELLINGS))('reads %s, as the same items', async (_, write) => {
  const { take, items } = setUp();
  await take(write());
  expect(items()).toMatchObject([
    {
      id: '007',
      pauseMs: 77_500,
      task: { target: 'baker', proposal: { intervene: true, reference: 'Well, café.' } },
    },
    { id: 'b', pauseMs: 1_234_250, task: { target: 'host', proposal: { intervene: false } } },
  ]);
  expect(await take(tableFile(CLEAN))).toMatchObject({ added: 0, known: 2 });
});

test('a table that has been through a spreadsheet, or a respelled JSON file, adds nothing', async () => {
  const { take } = setUp();
  await take(tableFile(CLEAN));
  expect(await take(workbookFile({ Items: sheet(7, 77.5) }))).toMatchObject({ added: 0, known: 2 });
  await expect(take(csv('77.5', '78')())).rejects.toThrow('a different item with this id');
  const json = (timestamp: unknown) => tableFile(JSON.stringify([turnRow('j', { timestamp })]), 'rows.json');
  await take(json('0:02'));
  expect(await take(json(2))).toMatchObject({ added: 0, known: 1 });
});

test('curly punctuation is kept as typed, but makes no other item or person', async () => {
  const { take, items, project } = setUp();
  const row = `a,v.mp4,2,baker's wife,yes,It's so - yes.`;
  await take(tableFile(`${HEADER}\n${row}`));
  const curly = row.replaceAll("'", '’').replace('-', '–');
  expect(await take(tableFile(`${HEADER}\n${curly}\nb${curly}`))).toMatchObject({ added: 1, known: 1 });
  expect(items()[1].task.proposal).toMatchObject({ reference: 'It’s so – yes.' });
  expect(wholeCast(project.db, items()[1].sourceKey)).toEqual([
    expect.objectContaining({ id: "baker's wife" }),
  ]);
});

test('optional columns, who items and metadata', async () => {
  const { take, items, project } = setUp();
  await take(
    tableFile(
      `id,video,start,pause,target,cast,context,question,interval_start,option_a,option_b,option_c,option_d,answer,Mood
       t,v.mp4,10,30,guest,"host, left; guest",Hello.,,,,,,,,calm
       w,v.mp4,10,30,,,,Who spoke from 0:25 to 0:30?,,A. one,two,three,four,ｃ,`,
    ),
  );
  expect(items()).toMatchObject([
    { startMs: 10_000, context: 'Hello.', metadata: { Mood: 'calm' }, task: { proposal: null } },
    {
      task: {
        intervalStartMs: 25_000,
        question: 'Who spoke from 0:15 to 0:20?',
        options: ['one', 'two', 'three', 'four'],
        proposal: { answer: 'C' },
      },
    },
  ]);
  expect(wholeCast(project.db, 1).map(({ description }) => description)).toEqual(['host, left', 'guest']);
});

test("the benchmark's own sheet, whose transcript stays out of the metadata", async () => {
  const { take, items } = setUp();
  const header = [
    'video_id',
    'question_time',
    'A',
    'B',
    '正确答案',
    'quesetion_2',
    'current_ASR',
    '一致性',
    'ASR',
  ];
  const row = [
    1,
    3,
    'NO',
    'YES',
    'B',
    'What should the baker say?',
    'Two.',
    'consistent',
    'How many? Two. Later',
  ];
  expect(await take(workbookFile({ Sheet1: [header, row] }))).toMatchObject({ added: 1, missingVideos: [] });
  const [{ id, pauseMs, task, context, metadata }] = items();
  expect([id, pauseMs, context, metadata]).toEqual(['1', 3000, 'How many?', { consistency: 'consistent' }]);
  expect(task).toEqual({ kind: 'turn', target: 'baker', proposal: { intervene: true, reference: 'Two.' } });
});

test('three decimals are settled by the table or the video, or else refused', async () => {
  const pauseOf = async (rows: string, separator = ';') => {
    const { take, items } = setUp();
    await take(tableFile(`id;video;pause;target\n${rows}`.replaceAll(';', separator)));
    return items()[0].pauseMs;
  };
  expect(await pauseOf('a;v.mp4;1.234;x', ',')).toBe(1234);
  expect(await pauseOf('a;v.mp4;1,234;x\nb;v.mp4;2,5;x')).toBe(1234);
  expect(await pauseOf('a;1.mp4;1,234;x')).toBe(1234);
  await expect(pauseOf('a;v.mp4;1,234;x')).rejects.toThrow(
    /Row 2.*"1,234".* 1.234 s or 1234 s. Write 0:01.234/s,
  );
  await expect(pauseOf('a;v.mp4;1.234;x\nb;v.mp4;2,5;x')).rejects.toThrow('"1.234", which could be');
});

test("every bad row is listed under the spreadsheet's number, and nothing is taken", async () => {
  const { take, items } = setUp();
  const pauses: [unknown, string][] = [
    [timeCell(5400, 'h:mm'), '1:30, as hours and minutes.*type 0:1:30'],
    [timeCell(91_800, '[h]:mm:ss'), '25:30, as hours and minutes'],
    [timeCell(180, 'h:mm:ss'), '180 s, past the end.*hundredths it is 3 s'],
    [{ t: 'n', v: 45_424, z: 'd-mmm' }, 'into the date 2024-05-12'],
    [{ t: 'e', v: 23 }, 'error #REF!'],
    [{ t: 'z', f: 'A1+1' }, 'formula =A1\\+1, which has no value'],
    [0.0104166666666667, 'lost its format'],
    ['-2', 'not a time'],
    [9, 'past the end'],
    ...Array.from({ length: 120 }, (): [unknown, string] => ['', '"pause" is missing']),
  ];
  const rows = pauses.map(([pause], index) => [`r${index}`, '1.mp4', pause, 'baker']);
  const file = workbookFile({ Items: [[], ['Title'], HEADER, ['good', '1.mp4', 2, 'baker'], [], ...rows] });
  const refusal = await take(file).catch(String);
  for (const [index, [, cause]] of pauses.entries())
    expect(refusal).toMatch(new RegExp(`Row ${index + 6} \\(r${index}\\)\\n.*${cause}`));
  expect(items()).toEqual([]);
});

test.each([
  ['a.csv', `${HEADER}\na,v.mp4,12,5,,,`, /Row 2.*more cells than the header/s],
  ['a.csv', `sep=,\n${CLEAN}007,v.mp4,3,x`, /Row 4.*Row 2 has the same id/s],
  ['a.csv', `${HEADER}\n1.23457E+17,v.mp4,3,x`, 'rounded its id'],
  ['a.csv', 'id,pause,target\na,1,x', 'no column "video"'],
  ['a.csv', '', 'no rows'],
  ['a.csv', `${CLEAN}\0`, 'NUL characters'],
  [
    'a.jsonl',
    '{"id":1,"video":"v","pause":1,"target":{"a":1}}\n\n{"id":',
    /Row 1.*should be text.*Row 3.*not a JSON/s,
  ],
  ['a.xlsx', CLEAN, 'not an XLSX workbook'],
  ['a.xls', CLEAN, 'Save it as XLSX'],
])('%s is refused with its cause (%#)', async (name, content, cause) => {
  await expect(setUp().take(tableFile(content, name))).rejects.toThrow(cause);
});

test.each([
  ['gbk', Buffer.from('id,video,pause,target\r\na,v.mp4,2,\xd6\xf7\xb3\xd6\xc8\xcb', 'latin1')],
  ['utf-16', Buffer.from('\uFEFFid\tvideo\tpause\ttarget\r\na\tv.mp4\t2\t主持人', 'utf16le')],
])('%s is refused until it is chosen', async (encoding, bytes) => {
  const { take, items } = setUp();
  await expect(take(tableFile(bytes))).rejects.toThrow('choose its encoding');
  await take(tableFile(bytes), { encoding });
  expect(items()[0].task).toMatchObject({ target: '主持人' });
});

test('limits on rows, and on what a workbook unpacks to, whatever it claims', async () => {
  const { take } = setUp();
  const small = { ...ITEM_TABLE, maxRows: 1 };
  const { read } = await readTable({ file: tableFile(CLEAN) }, small, unwatchedJob);
  await expect(read(() => {})).rejects.toThrow('more than 1 rows');
  const claiming = (size: number) => {
    const bytes = fs.readFileSync(workbookFile({ Items: sheet('a', 1) }));
    const unpackedSize = bytes.indexOf('PK\x01\x02', 0, 'latin1') + 24;
    bytes.writeUInt32LE(size, unpackedSize);
    return tableFile(bytes, 'a.xlsx');
  };
  await expect(take(claiming(3e8))).rejects.toThrow('more than 200 MB when unpacked');
  await expect(take(claiming(10))).rejects.toThrow('is damaged');
});

test('a long sheet is refused for its rows, but not for empty ones, and each row is read once', async () => {
  const rowsIn = async (rows: unknown[][]) => {
    const file = workbookFile({ Items: [['id', 'pause'], ...rows] });
    const { read } = await readTable({ file }, { ...ITEM_TABLE, maxRows: 60 }, unwatchedJob);
    const indexes: number[] = [];
    await read(({ index }) => indexes.push(index));
    return indexes;
  };
  const numbers = (count: number) => Array.from({ length: count }, (_, index) => index + 1);
  await expect(rowsIn(numbers(200).map((id) => [id, 1]))).rejects.toThrow('more than 60 rows');
  const isKept = (id: number) => id > 90;
  expect(await rowsIn(numbers(150).map((id) => (isKept(id) ? [id, 1] : [])))).toEqual(
    numbers(150).filter(isKept),
  );
});

test('a table that turns out malformed on its last row leaves no label and no annotator', async () => {
  const { project, take } = setUp();
  await take(tableFile(CLEAN));
  const file = tableFile(`item,annotator,intervene\n${'007,A,yes\n'.repeat(30_000)}007,"B,yes`);
  await expect(importLabels(project, { file }, unwatchedJob)).rejects.toThrow('30002');
  expect(listPeople(project.db)).toHaveLength(1);
  expect(project.item('007').labelCount).toBe(0);
});

test('a cancel while writing takes everything back, and no other write joins the import', async () => {
  const { project, take, items } = setUp();
  const cancelledWhileWriting = () => {
    const controller = new AbortController();
    function report({ step }: { step: string }) {
      if (step !== 'writing') return;
      expect(() => savePerson(project, { name: 'B', roles: [] })).toThrow('went round the write queue');
      controller.abort();
    }
    return { signal: controller.signal, report };
  };
  await expect(importFile(project, { file: tableFile(CLEAN) }, cancelledWhileWriting())).rejects.toThrow(
    'aborted',
  );
  expect(items()).toEqual([]);
  await take(tableFile(CLEAN));
  const file = workbookFile({
    Labels: [
      ['条目', '标注员', '是否发言'],
      [7, 'A', '是'],
    ],
  });
  await expect(importLabels(project, { file }, cancelledWhileWriting())).rejects.toThrow('aborted');
  expect(listPeople(project.db)).toHaveLength(1);
  expect(await importLabels(project, { file }, unwatchedJob)).toMatchObject({ added: 1 });
  const lines = tableFile('{"item":"007","annotator":"A","intervene":true}', 'labels.jsonl');
  expect(await importLabels(project, { file: lines }, unwatchedJob)).toMatchObject({ unchanged: 1 });
});

test('the command line chooses among sheets and maps columns', async () => {
  const { project, take, items } = setUp();
  await expect(take(workbookFile({ May: sheet('a', 1), June: sheet('c', 2) }))).rejects.toThrow('May, June');
  const file = workbookFile({ May: sheet('a', 1), June: sheet('c', 2).with(0, HEADER.with(2, 'Zeit')) });
  await cli('import', project.folder, file, '--sheet', 'June', '--column', 'pause=zeit');
  expect(items()[0]).toMatchObject({ id: 'c', pauseMs: 2000 });
});
