// Tables that are read in several pieces.
import fs from 'node:fs';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readTable } from '../../electron/services/importing/read-table.ts';
import { linesOf } from '../../electron/services/files/read-text.ts';
import { unwatchedJob } from '../../shared/job.ts';
import { ITEM_TABLE } from '../../shared/tables/shapes.ts';
import { startServices } from '../support/services.ts';
import { saved } from '../support/transcripts.ts';

const ROWS = Array.from({ length: 400 }, (_, index) => ({
  id: `item-${index}`,
  video: 'a.mp4',
  pause: '2',
  target: `${'主持人🍵'.repeat(150)}\r\n${index}`,
}));
const CSV = ['id,video,pause,target', ...ROWS.map((row) => `${row.id},a.mp4,2,"${row.target}"`)].join('\r\n');
const JSON_LINES = ROWS.map((row) => JSON.stringify(row)).join('\r\n');

async function rowsIn(file: string, encoding?: string) {
  const rows: object[] = [];
  const table = await readTable({ file, encoding }, ITEM_TABLE, unwatchedJob);
  await table.read(({ cells }) => rows.push(cells));
  return rows;
}

test.each([
  ['items.csv', 'utf-8', CSV],
  ['items.csv', 'utf-8', `\ufeffsep=,\r\n${CSV}${'\r\n'.repeat(2 ** 21)}`],
  ['items.csv', 'utf-16le', `\ufeff${CSV}`],
  ['items.jsonl', 'utf-8', `${JSON_LINES}${'\n'.repeat(2 ** 21)}`],
] as const)('every character and row of %s in %s arrives (%#)', async (name, encoding, text) => {
  const expected = ROWS.map((row) => ({ ...row, target: row.target.replace('\r', '') }));
  expect(await rowsIn(saved(name, Buffer.from(text, encoding)), encoding)).toMatchObject(expected);
});

test.each([
  ['a bad cell', '1,a.mp4,soon,x'],
  ['an open quotation mark', '1,a.mp4,2,"x'],
])('%s is placed by its row, counting those above the header', async (_, row) => {
  const { call } = await startServices();
  const file = saved(
    'items.csv',
    `sep=,\r\n"题目\r\n🍵"\r\n\r\nid,video,pause,target\r\n0,a.mp4,2,x\r\n${row}`,
  );
  await expect(call('import.file', { file })).rejects.toThrow(/row 5\b/i);
});

test('a wrong encoding is named though only the last byte shows it', async () => {
  const file = saved('items.csv', Buffer.concat([Buffer.from(`${CSV}\nlast,a.mp4,2,`), Buffer.of(0xe4)]));
  await expect(readTable({ file }, ITEM_TABLE, unwatchedJob)).rejects.toThrow('encoding');
});

test('a table that is saved again while it is read is refused', async () => {
  const file = saved('items.csv', CSV);
  const table = await readTable({ file }, ITEM_TABLE, unwatchedJob);
  fs.writeFileSync(file, CSV.slice(0, CSV.indexOf('item-9,')));
  await expect(table.read(() => {})).rejects.toThrow('changed while it was being read');
});

test('lines do not depend on where the pieces end', async () => {
  const piece = fc.string({ unit: fc.constantFrom('a', '\r', '\n', '\u2028'), minLength: 1, maxLength: 4 });
  const property = fc.asyncProperty(fc.array(piece), async (pieces) => {
    const lines = await Array.fromAsync(linesOf(ReadableStream.from(pieces)));
    expect(lines.flat()).toEqual(pieces.join('').split(/\r\n?|\n/));
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});
