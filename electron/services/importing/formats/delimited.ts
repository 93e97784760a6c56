import { pipeline } from 'node:stream/promises';
import { CsvError, parse as parseStream } from 'csv-parse';
import { parse, type Options } from 'csv-parse/sync';
import { unguarded } from '../../../../shared/csv.ts';
import { Problem } from '../../../../shared/problem.ts';
import {
  HEADER_WITHIN,
  PREVIEW_ROWS,
  quotedCell,
  type GridCell,
  type GridRow,
} from '../../../../shared/tables/grid.ts';
import { isMissingMark } from '../../../../shared/tables/words.ts';
import type { LongText } from '../../files/read-text.ts';
import type { Sheet } from './sheet.ts';

const SEPARATORS = [',', '\t', ';'];
/** Excel takes this as an instruction, and does not show it as a row. */
const SEPARATOR_LINE = /^"?sep=(.)"?(?:\r\n?|\n|$)/i;
const LENIENT: Options = {
  relax_column_count: true,
  relax_quotes: true,
  ltrim: true,
  record_delimiter: ['\r\n', '\n', '\r'],
};

const rowOf = (record: string[], index: number): GridRow => ({ index, cells: record.map(unguarded) });

/** R quotes all text, headings included, so there a bare NA is missing even in a column of names or metadata. */
function cellsWithMarks(raw: string, options: Options, quotesAllText: boolean): GridCell[] {
  const cells: GridCell[] = [];
  parse(raw, {
    ...options,
    skip_empty_lines: true,
    cast(text, { quoting }) {
      if (quoting) cells.push(quotedCell(unguarded(text)));
      else cells.push(quotesAllText && text === 'NA' ? '' : unguarded(text));
    },
  });
  return cells;
}

function sheetOf(text: LongText, skipped: number, separator: string, file: string): Sheet {
  const options = { ...LENIENT, delimiter: separator };
  const head = Buffer.from(text.head.slice(skipped));
  const starts = [0];
  const top = parse(head, {
    ...options,
    to: HEADER_WITHIN + PREVIEW_ROWS,
    skip_records_with_error: true,
    on_record(record, { bytes }) {
      starts.push(bytes);
      return record;
    },
  });

  // The parser is several times slower on rows whose width differs from the first one's, so it must not start at a title.
  async function read(take: (row: GridRow) => void, headerIndex: number): Promise<void> {
    const title = head.toString('utf8', 0, starts[headerIndex]);
    const quotesAllText = /^".*"\s*$/s.test(
      head.toString('utf8', starts[headerIndex], starts[headerIndex + 1]),
    );
    let index = headerIndex;
    async function takeAll(entries: AsyncIterable<{ record: string[]; raw: string }>): Promise<void> {
      for await (const { record, raw } of entries) {
        // A stray quotation mark swallows the rows up to the next one, so a record of several lines must be exact.
        if (record.some((cell) => /[\r\n]/.test(cell)))
          parse(raw, { ...options, rtrim: true, relax_quotes: false });
        // Asking the parser which cells were quoted is slow, so only rows in which it matters are parsed again.
        const hasMarks = record.some((cell) => isMissingMark(cell)) && (quotesAllText || raw.includes('"'));
        take(hasMarks ? { index, cells: cellsWithMarks(raw, options, quotesAllText) } : rowOf(record, index));
        index++;
      }
    }
    const parser = parseStream({ ...options, raw: true });
    try {
      await pipeline(text.pieces(skipped + title.length), parser, takeAll);
    } catch (error) {
      if (!(error instanceof CsvError)) throw error;
      // The parser runs ahead of the rows that were taken.
      const before = error.code === 'CSV_QUOTE_NOT_CLOSED' ? headerIndex + parser.info.records : index;
      throw new Problem('table.malformed', { file, row: before + 1 });
    }
  }
  return { separator, top: top.map(rowOf), read };
}

export function delimitedSheets(text: LongText, file: string): Sheet[] {
  const [line = '', named] = SEPARATOR_LINE.exec(text.head) ?? [];
  return (named ? [named] : SEPARATORS).map((separator) => sheetOf(text, line.length, separator, file));
}
