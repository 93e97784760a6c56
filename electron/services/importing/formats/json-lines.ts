import { isObject } from '../../../../shared/benchmark/fields.ts';
import { Problem } from '../../../../shared/problem.ts';
import {
  MAX_COLUMNS,
  PREVIEW_ROWS,
  quotedCell,
  type GridCell,
  type GridRow,
} from '../../../../shared/tables/grid.ts';
import { wordKey } from '../../../../shared/tables/words.ts';
import { linesOf, type LongText } from '../../files/read-text.ts';
import type { Sheet } from './sheet.ts';

/** A long id keeps its digits, which a number would round. */
function keepDigits(_: string, value: unknown, context?: { source?: string }): unknown {
  return Number.isInteger(value) && !Number.isSafeInteger(value) ? context?.source : value;
}

/** Python writes a missing number as a bare NaN, which is not JSON. */
const withoutNaN = (line: string): string =>
  line.includes('NaN')
    ? line.replace(/("[^"\\]*(?:\\.[^"\\]*)*"?)|NaN/g, (_, text?: string) => text ?? 'null')
    : line;

function objectIn(line: string): Record<string, unknown> | null {
  try {
    const value: unknown = JSON.parse(withoutNaN(line), /\d{16}/.test(line) ? keepDigits : undefined);
    return isObject(value) ? value : null;
  } catch {
    return null;
  }
}

function cellOf(value: unknown): GridCell {
  if (typeof value !== 'object') return quotedCell(String(value));
  if (value === null) return '';
  const isList = Array.isArray(value) && value.every((entry) => typeof entry !== 'object');
  return isList ? value.join('; ') : { text: JSON.stringify(value), oddity: 'nested' };
}

/** Every key that some line has is a column. So the lines are parsed twice, and the header comes before the first. */
export async function jsonLinesSheet(text: LongText, file: string, maxRows: number): Promise<Sheet> {
  const titles: string[] = [];
  const places = new Map<string, number>();
  function placeOf(title: string): number {
    const place = places.get(title) ?? titles.findIndex((known) => wordKey(known) === wordKey(title));
    places.set(title, place < 0 ? titles.push(title) - 1 : place);
    if (titles.length > MAX_COLUMNS) throw new Problem('table.tooManyColumns', { file, limit: MAX_COLUMNS });
    return place < 0 ? titles.length - 1 : place;
  }

  function rowOf(line: string, index: number): GridRow | null {
    if (line.trim() === '') return null;
    const object = objectIn(line.trim());
    const { metadata, ...fields } = object ?? {};
    const cells: GridCell[] = [];
    for (const [title, value] of Object.entries(
      isObject(metadata) ? { ...metadata, ...fields } : (object ?? {}),
    )) {
      const place = placeOf(title);
      if (cells[place]) throw new Problem('table.repeatedColumn', { file, column: title });
      cells[place] = cellOf(value);
    }
    return { index, cells: Array.from(cells, (cell) => cell ?? ''), unreadable: !object };
  }
  async function read(take: (row: GridRow) => void): Promise<void> {
    let index = 0;
    for await (const lines of linesOf(text.pieces())) {
      if (index + lines.length > 2 * maxRows)
        throw new Problem('table.tooManyRows', { file, limit: maxRows });
      for (const line of lines) {
        const row = rowOf(line, index++);
        if (row) take(row);
      }
    }
  }

  const top: GridRow[] = [{ index: -1, cells: titles }];
  await read((row) => {
    if (top.length <= PREVIEW_ROWS) top.push(row);
  });
  if (titles.length === 0 && top.length > 1) throw new Problem('table.notJsonLines', { file });
  return { top, read };
}
