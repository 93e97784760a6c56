import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { recordDisclosure } from '../../db/blindness.ts';
import { labelsOfItem } from '../../db/labels.ts';
import { listPeople } from '../../db/people.ts';
import { exportLabels } from '../../electron/services/importing/label-table-export.ts';
import { importLabels } from '../../electron/services/importing/label-table-import.ts';
import { MAX_TABLE_MEGABYTES } from '../../electron/services/importing/read-table.ts';
import { recordLabel, consensusOfItem } from '../../electron/services/labelling/records.ts';
import { savePerson } from '../../electron/services/project/people.ts';
import { createProject } from '../../electron/services/project/project.ts';
import { unwatchedJob } from '../../shared/job.ts';
import type { Judgement } from '../../shared/labels.ts';
import { cli, cliJson } from '../support/cli.ts';
import { scratchFolder } from '../support/files.ts';
import { addBareItems, tableFile } from '../support/label-tables.ts';
import { no, yes } from '../support/projects.ts';

function setUp() {
  const project = createProject(scratchFolder());
  addBareItems(project, ['t1', '0002', 'w1']);
  const takeFile = (file: string, encoding?: string) =>
    importLabels(project, { file, encoding }, unwatchedJob);
  const take = (content: string | Buffer, encoding?: string) => takeFile(tableFile(content), encoding);
  const said = (id: string) =>
    Object.fromEntries(
      consensusOfItem(project, project.item(id)).labels.map(({ personId, judgement }) => [
        listPeople(project.db).find((person) => person.id === personId)!.name,
        judgement,
      ]),
    );
  return { project, take, takeFile, said };
}

const CLEAN = 'item,annotator,speaker,intervene,continuation\nt1,A,host,yes,Gladly.\n0002,A,host,no,\n';

test.each([
  ['commas', CLEAN],
  ['tabs and CRLF', CLEAN.replaceAll(',', '\t').replaceAll('\n', '\r\n')],
  [
    'semicolons, a BOM, titles and empty rows',
    `\uFEFFRound "1", final\n\n${CLEAN.replaceAll(',', ';').replaceAll('\n', '\n;;;\n')}`,
  ],
  [
    'other case and spaces',
    ' Item ,ANNOTATOR,Speaker,Intervene,Continuation\nT1, A ,The Host,Y,Gladly.\n0002,a,HOST,N',
  ],
  ['Chinese answers', CLEAN.replace('yes', '是').replace('no,', '否,')],
  [
    'numbers, with the zeros of an id dropped',
    CLEAN.replace('yes', '1').replace('no,', '0,').replace('0002', '2'),
  ],
  ['two files joined', CLEAN + CLEAN],
])('reads %s', async (_, content) => {
  const { take, said } = setUp();
  expect(await take(content)).toMatchObject({ added: 2, newAnnotators: ['A'] });
  expect([said('t1'), said('0002')]).toEqual([{ A: yes() }, { A: no }]);
});

test('a second import adds nothing, and a changed row appends a replacement', async () => {
  const { project, take, said } = setUp();
  await take(CLEAN);
  expect(await take(CLEAN)).toMatchObject({ added: 0, replaced: 0, unchanged: 2, newAnnotators: [] });
  expect(await take(CLEAN.replace('yes,Gladly.', 'no,'))).toMatchObject({ replaced: 1, unchanged: 1 });
  expect(said('t1')).toEqual({ A: no });
  expect(labelsOfItem(project.db, project.item('t1').key).map(({ origin }) => origin)).toEqual([
    'imported',
    'imported',
  ]);
});

test('every bad row is named with its cause, and nothing is taken', async () => {
  const { project, take, said } = setUp();
  const rows = {
    't9,A,yes': 'no item with this id',
    't1,,yes': '"annotator" is missing',
    't1,B,-1': '"intervene" is "-1"',
    't1,B,': '"intervene" is missing',
    't1,B,no,Well': 'says no but has a continuation',
    'w1,B,yes': 'does not apply to a who item',
    'w1,B,,,E': 'one of A, B, C, D',
    't1,B,yes,,,media broken': 'both a flag and "intervene"',
    't1,B,yes,,,,more': 'more cells than the header',
    't1,A,no': 'Row 2 gives a different label by A',
  };
  const refusal = await take(
    ['item,annotator,intervene,continuation,answer,flag', 't1,A,yes', ...Object.keys(rows)].join('\n'),
  ).catch(String);
  for (const [index, cause] of Object.values(rows).entries())
    expect(refusal).toMatch(new RegExp(`Row ${index + 3} .*\\n.*${cause}`));
  expect(said('t1')).toEqual({});
  expect(listPeople(project.db)).toHaveLength(1);
});

test('a file that cannot be read gets its cause', async () => {
  const { take, said } = setUp();
  const chinese = Buffer.concat([Buffer.from('item,annotator,intervene\nt1,A,'), Buffer.from([0xca, 0xc7])]);
  await expect(take(chinese)).rejects.toThrow('is not utf-8 text');
  await take(chinese, 'gb18030');
  expect(said('t1').A).toMatchObject({ intervene: true });
  await expect(take('item,annotator,intervene,continuation\nt1,A,yes,"Well\nt1,B,yes,"So"')).rejects.toThrow(
    /Row 2 .* not closed/,
  );
  await expect(take('id,name\n1,A')).rejects.toThrow('no header with the columns annotator');
  await expect(take('item,annotator,Item\n1,A,2')).rejects.toThrow('two columns called "item"');
  await expect(take(CLEAN.replace('Gladly', '"Gladly'))).rejects.toThrow(/Row 2 .* not closed/);
  await expect(take(Buffer.alloc(MAX_TABLE_MEGABYTES * 1e6 + 1))).rejects.toThrow('larger than 100 MB');
});

test('an unanswered question casts no vote, and what is not kept is reported', async () => {
  const { project, take } = setUp();
  const result = await take(
    'item,annotator,intervene,speaker,answer,note,mood\nt1,A,yes,,,hm\nt1,B,yes\nt1,C,yes\n0002,A,no\n0002,B,no,host\n0002,C,no\nw1,A,,,b\nw1,B,,,b\nw1,C,,,b',
  );
  expect(result).toMatchObject({ added: 9, ignoredColumns: ['mood'], ignoredNotes: 1 });
  const standing = (id: string) => consensusOfItem(project, project.item(id));
  expect(standing('t1').state).toBe('needs-reference');
  expect(standing('0002').outcome).toMatchObject({ intervene: false, speaker: { kind: 'cast', id: 'host' } });
  expect(standing('w1').outcome).toMatchObject({ answer: 'B', visibility: null });
});

test.each(['csv', 'tsv'])('a %s export holds no formula and imports back whole', async (ending) => {
  const [from, to] = [setUp(), setUp()];
  const texts = ['=1+1', '+1', '- well', '@here', "'=quoted", "'tis", 'a,"b";\tc\nd', 'nobody', '好的'];
  for (const text of texts) {
    const { id: personId } = savePerson(from.project, { name: text, roles: ['annotator'] });
    const labels: Record<string, Judgement> = {
      t1: {
        kind: 'turn',
        speaker: { kind: 'other', description: text },
        intervene: true,
        continuation: text,
      },
      '0002': { kind: 'flag', reason: 'media-broken', note: text },
      w1: { kind: 'who', answer: 'C', visibility: 'off-screen' },
    };
    for (const [id, judgement] of Object.entries(labels))
      recordLabel(from.project, from.project.item(id), { personId, judgement, origin: 'app', activeMs: 1 });
  }
  const file = path.join(scratchFolder(), `labels.${ending}`);
  expect(await exportLabels(from.project, file, unwatchedJob)).toBe(27);
  expect(fs.readFileSync(file, 'utf8')).not.toMatch(/[\n,\t]"?[=+\-@]/);
  await to.takeFile(file);
  for (const id of ['t1', '0002', 'w1']) expect(to.said(id)).toEqual(from.said(id));
  expect(await from.takeFile(file)).toMatchObject({ unchanged: 27 });
  await expect(
    exportLabels(from.project, path.join(from.project.folder, 'project.sqlite'), unwatchedJob),
  ).rejects.toThrow('must not be overwritten');
});

test("a pack takes only its annotator's rows, and keeps their locks", async () => {
  const { project, take } = setUp();
  const { id: personId } = savePerson(project, { name: 'A', roles: ['annotator'] });
  Object.defineProperty(project, 'pack', { value: { packId: 'pack', homeProjectId: 'home', personId } });
  await expect(take(`${CLEAN}t1,B,host,no,`)).rejects.toThrow('only the labels of A, not those of B');
  expect(await take(CLEAN)).toMatchObject({ added: 2 });
  recordDisclosure(project.db, personId, project.item('t1'));
  await expect(take(CLEAN.replace('Gladly', 'Later'))).rejects.toThrow('is locked');
});

test('the command line imports, measures and exports', async () => {
  const { project } = setUp();
  const table = tableFile('item,annotator,intervene\nt1,A,yes\nt1,B,yes\n0002,A,yes\n0002,B,no');
  expect(await cli('labels', 'import', project.folder, table)).toContain('Labels added: 4.');
  const { intervene, answer } = await cliJson('agreement', project.folder);
  expect(intervene).toMatchObject({ items: 2, percent: 50, alpha: 0, fleissKappa: expect.closeTo(-1 / 3) });
  expect(answer).toMatchObject({ items: 0, percent: null, alpha: null, fleissKappa: null });
  expect(answer.undefinedBecause.alpha).toContain('two people');
  await cli('labels', 'export', project.folder, '--out', table);
  expect(fs.readFileSync(table, 'utf8')).toMatch(/\n0002,B,,no,,,,,,1,no,\w{20}\r\n/);
});

test('an older export does not undo a correction unasked, and what is replaced is named', async () => {
  const { project, take, takeFile, said } = setUp();
  await take(CLEAN);
  const older = path.join(scratchFolder(), 'older.csv');
  await exportLabels(project, older, unwatchedJob);
  const mention = [{ item: 't1', annotator: 'A' }];
  expect(await take('item,annotator,speaker,intervene\nt1,A,host,no')).toMatchObject({
    replacedLabels: mention,
  });

  expect(await takeFile(older)).toMatchObject({ replacedLabels: [], superseded: mention });
  expect(said('t1')).toEqual({ A: no });
  await importLabels(project, { file: older, revert: true }, unwatchedJob);
  expect(said('t1')).toEqual({ A: yes() });
});

test('an exported label does not land on another item of the same id', async () => {
  const { project, take } = setUp();
  project.db.run("UPDATE sources SET hash = 'one video' WHERE name = 't1.mp4'");
  await take(CLEAN);
  const file = path.join(scratchFolder(), 'labels.csv');
  await exportLabels(project, file, unwatchedJob);
  const other = setUp();
  other.project.db.run("UPDATE sources SET hash = 'another video' WHERE name = 't1.mp4'");
  await expect(other.takeFile(file)).rejects.toThrow('another video, window or question');
  expect(other.said('0002')).toEqual({});
});
