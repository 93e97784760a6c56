// Reads a table of items or labels as people, spreadsheets and scripts save it.
import type { TablePreview, TableRequest } from '../../../shared/commands/tables.ts';
import type { Job } from '../../../shared/job.ts';
import { Problem } from '../../../shared/problem.ts';
import { HEADER_WITHIN, isFilled, MAX_COLUMNS, PREVIEW_ROWS, textOf } from '../../../shared/tables/grid.ts';
import { findHeader, headingKey, placesOf, type Header } from '../../../shared/tables/header.ts';
import { rowReader, type TableRow } from '../../../shared/tables/rows.ts';
import { columnsOf, type TableShape } from '../../../shared/tables/shapes.ts';
import { openLongText, readBytes } from '../files/read-text.ts';
import { delimitedSheets } from './formats/delimited.ts';
import { jsonLinesSheet } from './formats/json-lines.ts';
import type { Sheet } from './formats/sheet.ts';

export const MAX_TABLE_MEGABYTES = 100;
const PREVIEW_CHARACTERS = 200;
/** Empty rows included: as many as a spreadsheet can have. */
const MAX_SHEET_ROWS = 2 ** 20;

export interface InputTable<Column extends string> {
  /** Calls `take` for each row as it is parsed, and returns the count. It may still throw on a later row. */
  read: (take: (row: TableRow<Column>) => void) => Promise<number>;
  /** The heading of each column that the file has. */
  titles: Map<Column, string>;
  otherColumns: string[];
  separator?: string;
}

type Headed<Column extends string> = Sheet & { header: Header<Column> };

async function sheetsOf(
  { file, encoding }: TableRequest,
  { maxRows }: TableShape,
  job: Job,
): Promise<Sheet[]> {
  if (/\.(?:xlsb?|ods|numbers|et)$/i.test(file)) throw new Problem('table.otherWorkbook', { file });
  if (/\.xls[xm]$/i.test(file)) {
    const { workbookSheets } = await import('./formats/workbook.ts');
    return workbookSheets(await readBytes(file, MAX_TABLE_MEGABYTES), file, maxRows, job);
  }
  const text = await openLongText(file, encoding, MAX_TABLE_MEGABYTES, job);
  if (/\.(?:jsonl|ndjson)$/i.test(file)) return [await jsonLinesSheet(text, file, maxRows)];
  return delimitedSheets(text, file);
}

/** The sheets that may hold the table, the likeliest first, and the names of all. */
async function openTable<Column extends string>(
  request: TableRequest,
  shape: TableShape<Column>,
  job: Job,
): Promise<{ best: Headed<Column>; rivals: Headed<Column>[]; names: string[] }> {
  const { file, sheet: wanted, columns: chosen = {} } = request;
  const unknown = Object.keys(chosen).find((column) => !Object.hasOwn(shape.headings, column));
  if (unknown !== undefined)
    throw new Problem('table.unknownColumn', { column: unknown, columns: columnsOf(shape).join(', ') });
  const sheets = await sheetsOf(request, shape, job);
  const names = sheets.flatMap(({ name }) => name ?? []);
  if (wanted !== undefined && !names.includes(wanted))
    throw new Problem(names.length > 0 ? 'table.noSheet' : 'table.noSheets', {
      file,
      sheet: wanted,
      sheets: names.join(', '),
    });

  const headed = sheets
    .filter(({ name, hidden }) => (wanted === undefined ? !hidden : name === wanted))
    .flatMap((sheet) => {
      const top = sheet.top.map((row) => ({ ...row, cells: row.cells.slice(0, MAX_COLUMNS) }));
      const header = findHeader(top, shape, chosen);
      return header?.filled ? { ...sheet, header } : [];
    });
  // Fewest missing columns first. Ties keep a workbook's order; in text, the separator that gives most headings wins.
  const [best, ...rivals] = headed.sort(
    (a, b) =>
      a.header.missing.length - b.header.missing.length ||
      (a.separator ? b.header.filled - a.header.filled : 0),
  );
  if (!best) throw new Problem('import.noRows');
  return { best, rivals: rivals.filter(({ name, header }) => name && header.missing.length === 0), names };
}

function checkHeader({ titles, places, missing }: Header, { file, columns = {} }: TableRequest): void {
  const keys = titles.map(headingKey);
  const absent = Object.values(columns).find((title) => title && !keys.includes(headingKey(title)));
  if (absent) throw new Problem('table.noHeading', { file, title: absent });
  if (missing.length > 0)
    throw new Problem('table.noHeader', { file, columns: missing.join(', '), limit: HEADER_WITHIN });
  const repeated = [...places.values()].find((place) =>
    keys.some((key, at) => at !== place && key === keys[place]),
  );
  if (repeated !== undefined)
    throw new Problem('table.repeatedColumn', { file, column: titles[repeated] ?? '' });
}

export async function readTable<Column extends string>(
  request: TableRequest,
  shape: TableShape<Column>,
  job: Job,
): Promise<InputTable<Column>> {
  const { file } = request;
  const { best, rivals } = await openTable(request, shape, job);
  const { header, separator } = best;
  if (rivals.length > 0)
    throw new Problem('table.severalSheets', {
      file,
      sheets: [best, ...rivals].map(({ name }) => name).join(', '),
    });
  checkHeader(header, request);

  const rowOf = rowReader(header, shape, separator !== undefined);
  async function read(take: (row: TableRow<Column>) => void): Promise<number> {
    let count = 0;
    await best.read((raw) => {
      const width = raw.cells.findLastIndex(isFilled) + 1;
      if (width > MAX_COLUMNS) throw new Problem('table.tooManyColumns', { file, limit: MAX_COLUMNS });
      const row = raw.index > header.index && (width > 0 || raw.unreadable) && rowOf(raw);
      if (row) count++;
      if (count > shape.maxRows || raw.index > MAX_SHEET_ROWS)
        throw new Problem('table.tooManyRows', { file, limit: shape.maxRows });
      if (row) take(row);
    }, header.index);
    if (count === 0) throw new Problem('import.noRows');
    return count;
  }
  const mapped = [...header.places.values()];
  return {
    read,
    titles: new Map([...header.places].map(([column, place]) => [column, header.titles[place] ?? ''])),
    otherColumns: header.titles.slice(0, header.width).filter((_, place) => !mapped.includes(place)),
    separator,
  };
}

export async function previewTable(
  request: TableRequest,
  shape: TableShape,
  job: Job,
): Promise<TablePreview> {
  const { best, names } = await openTable(request, shape, job);
  const { index, titles, width, places, missing } = best.header;
  const unchosen = placesOf(titles, shape, {});
  const columnAt = (place: number, among: Map<string, number>): string | null =>
    [...among].find(([, at]) => at === place)?.[0] ?? null;
  const headings = titles
    .slice(0, width)
    .map((title, place) => ({ title, column: columnAt(place, places), usual: columnAt(place, unchosen) }));
  const rows = best.top
    .filter((row) => row.index > index && row.cells.some(isFilled))
    .slice(0, PREVIEW_ROWS)
    .map((row) => ({
      number: row.index + 1,
      cells: headings.map((_, place) => textOf(row.cells[place]).slice(0, PREVIEW_CHARACTERS)),
    }));
  return { file: request.file, sheets: names, sheet: best.name ?? null, headings, rows, missing };
}
