// A third party's copy of SheetJS, so it is pinned: npm's `xlsx` has unfixed CVEs, and other readers miss formats or files.
import {
  read,
  SSF,
  utils,
  type CellObject,
  type ParsingOptions,
  type WorkBook,
  type WorkSheet,
} from '@e965/xlsx';
import { configure, Uint8ArrayReader, ZipReader } from '@zip.js/zip.js/lib/zip-core-native.js';
import type { Job } from '../../../../shared/job.ts';
import { Problem } from '../../../../shared/problem.ts';
import { HEADER_WITHIN, PREVIEW_ROWS, type GridCell, type GridRow } from '../../../../shared/tables/grid.ts';
import { formatHoursMinutesSeconds } from '../../../../shared/time.ts';
import { inSteps } from '../../work/steps.ts';
import type { Sheet } from './sheet.ts';

configure({ useWebWorkers: false });

const MAX_UNPACKED_MEGABYTES = 200;
const DAY_MS = 86_400_000;
const ERRORS: Record<number, string> = {
  0: '#NULL!',
  7: '#DIV/0!',
  15: '#VALUE!',
  23: '#REF!',
  29: '#NAME?',
  36: '#NUM!',
};

/** SheetJS unpacks without a limit, so first check the stated sizes, and then unpack to confirm them. */
async function checkArchive(bytes: Uint8Array, file: string, { signal }: Job): Promise<void> {
  const entries = await new ZipReader(new Uint8ArrayReader(bytes), { checkSignature: true }).getEntries();
  if (entries.reduce((total, entry) => total + entry.uncompressedSize, 0) > MAX_UNPACKED_MEGABYTES * 1e6)
    throw new Problem('table.unpacksTooLarge', { file, limit: MAX_UNPACKED_MEGABYTES });
  for (const entry of entries) if (!entry.directory) await entry.getData(new WritableStream(), { signal });
}

/** Times and dates are stored as days, and only their format tells them from numbers. */
function numberCell(value: number, format: string, date1904: boolean): GridCell {
  // Some leading zeros are only in the format.
  if (/^00+$/.test(format) && Number.isInteger(value)) return String(value).padStart(format.length, '0');
  if (format === 'General' || !SSF.is_date(format) || value < 0)
    return value >= 1e15 ? value.toExponential() : String(Number(value.toPrecision(15)));
  const parts = format.replace(/"[^"]*"|\\.|\[(?![hms]+\])[^\]]*\]/gi, '');
  const ms = Math.round(value * DAY_MS);
  if (value >= 1 && (/[yd]/i.test(parts) || !/[hs]|\[m/i.test(parts)))
    return {
      text: SSF.format(value % 1 ? 'yyyy-mm-dd hh:mm:ss' : 'yyyy-mm-dd', value, { date1904 }),
      oddity: 'date',
    };
  const time = formatHoursMinutesSeconds(ms);
  // Typing 1:30 gives an hour and a half shown as h:mm, and typing 25:30 more than a day.
  const wasTypedShort = ms > 0 && ms % 60_000 === 0 && (value >= 1 || !/s/i.test(parts));
  return wasTypedShort ? { text: time.slice(0, -3), oddity: 'clock' } : time;
}

function cellOf(cell: CellObject | undefined, date1904: boolean): GridCell {
  if (!cell) return '';
  const { t: type, v: value, f: formula, z: format = 'General' } = cell;
  if (type === 'e') return ERRORS[Number(value)] ?? '#N/A';
  if (type === 'z' || value === undefined || Number.isNaN(value))
    return formula ? { text: `=${formula}`, oddity: 'uncalculated' } : '';
  return typeof value === 'number' ? numberCell(value, String(format), date1904) : String(value);
}

/** A cell merged down over several rows holds its value for each of them. */
function fillMerged(sheet: WorkSheet, rows: CellObject[][]): void {
  for (const { s: first, e: last } of sheet['!merges'] ?? []) {
    const cell = rows[first.r]?.[first.c];
    for (const row of rows.slice(first.r + 1, last.r + 1))
      if (cell && row?.some(({ t }) => t !== 'z')) row[first.c] = cell;
  }
}

function rowsOf(book: WorkBook, name: string, from = 0): (() => GridRow)[] {
  const sheet = book.Sheets[name] ?? {};
  const rows: CellObject[][] = sheet['!data'] ?? [];
  const date1904 = Boolean(book.Workbook?.WBProps?.date1904);
  fillMerged(sheet, rows);
  const gridRow = (row: CellObject[], index: number): GridRow => {
    const used = row.slice(0, row.findLastIndex((cell) => cell && (cell.t !== 'z' || cell.f)) + 1);
    return { index, cells: Array.from(used, (cell) => cellOf(cell, date1904)) };
  };
  return rows.flatMap((row, index) => (index < from ? [] : () => gridRow(row, index)));
}

/** The row count that the sheet declares, which may be wrong or missing. */
const statedRows = (top: WorkSheet = {}): number => utils.decode_range(top['!fullref'] ?? 'A1').e.r + 1;

export async function workbookSheets(
  bytes: Uint8Array,
  file: string,
  maxRows: number,
  job: Job,
): Promise<Sheet[]> {
  const unreadable = new Problem('table.badWorkbook', { file });
  function open(options: ParsingOptions): WorkBook {
    const lean = { dense: true, cellNF: true, cellText: false, cellHTML: false, sheetStubs: true };
    try {
      return read(bytes, { type: 'buffer', ...lean, ...options });
    } catch {
      throw unreadable;
    }
  }

  await checkArchive(bytes, file, job).catch((error: unknown) => {
    job.signal.throwIfAborted();
    throw error instanceof Problem ? error : unreadable;
  });
  const tops = open({ sheetRows: HEADER_WITHIN + PREVIEW_ROWS });
  return tops.SheetNames.map((name, place) => ({
    name,
    hidden: Boolean(tops.Workbook?.Sheets?.[place]?.Hidden),
    top: rowsOf(tops, name).map((row) => row()),
    async read(take) {
      async function takeRows(from: number, sheetRows?: number): Promise<void> {
        const book = open({ sheets: place, sheetRows });
        if (!book.Sheets[name]) throw unreadable;
        await inSteps(rowsOf(book, name, from), 'loading', job, (row) => take(row()));
      }
      // Load a sheet that looks too long only far enough to refuse it. If empty rows make it fit after all, load the
      // rest.
      const enough = HEADER_WITHIN + maxRows + 1;
      const looksTooLong = statedRows(tops.Sheets[name]) > enough;
      if (looksTooLong) await takeRows(0, enough);
      await takeRows(looksTooLong ? enough : 0);
    },
  }));
}
