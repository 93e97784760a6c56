// Sorts the cells of a file's rows into a table's columns.
import { brokenTextIn } from '../broken-text.ts';
import { message, type Message } from '../problem.ts';
import { columnLetters, MAX_COLUMNS, textOf, type GridCell, type GridRow } from './grid.ts';
import { headingKey, type Header } from './header.ts';
import { columnsOf, type TableShape } from './shapes.ts';
import { isMissingMark, plainText } from './words.ts';

const MAX_QUOTED = 80;
const SPREADSHEET_ERROR = /^#(?:REF!|DIV\/0!|N\/A|NAME\?|NULL!|NUM!|VALUE!|SPILL!|#{2,})$/;

export interface TableRow<Column extends string> {
  /** From zero, counting every row of the file, as a spreadsheet does. */
  index: number;
  /** Trimmed. A column that the file lacks is empty. */
  cells: Record<Column, string>;
  /** The filled cells of other columns, by heading. */
  others: [string, string][];
  /** Why its cells cannot be trusted. */
  fault: Message | null;
}

function cellFault(cell: GridCell | undefined, field: string, isTime: boolean): Message | null {
  const value = textOf(cell).trim();
  if (SPREADSHEET_ERROR.test(value)) return message('table.errorCell', { field, value });
  if (typeof cell !== 'object' || cell.oddity === 'quoted' || (cell.oddity === 'clock' && !isTime))
    return null;
  return message(`table.${cell.oddity}Cell`, { field, value: value.slice(0, MAX_QUOTED) });
}

function isMissing(text: string, cell: GridCell | undefined, holds: TableShape['texts'][string]): boolean {
  if (!holds) return isMissingMark(text);
  // NA may be someone's initials.
  return holds !== 'name' && typeof cell === 'string' && isMissingMark(text, holds === 'words');
}

/**
 * Whether an unquoted separator split a cell. A decimal comma can do so and push only an empty cell past the header.
 */
function hasShifted(texts: string[], { titles, width }: Header): boolean {
  if (texts.slice(width).some(Boolean)) return true;
  const isDigits = (text = ''): boolean => /^[\d:]+$/.test(text);
  return texts.length > titles.length && texts.some((text, at) => isDigits(text) && isDigits(texts[at + 1]));
}

/** Returns a function that maps a file's row to the table's columns, or to null if the row repeats the header. */
export function rowReader<Column extends string>(
  header: Header<Column>,
  shape: TableShape<Column>,
  isDelimited: boolean,
): (row: GridRow) => TableRow<Column> | null {
  const { places, titles } = header;
  const mapped = new Set(places.values());
  const empty = Object.fromEntries(columnsOf(shape).map((column) => [column, ''])) as Record<Column, string>;
  const [leading = 0] = mapped;
  const isTitle = (texts: string[], place: number): boolean =>
    headingKey(texts[place] ?? '') === headingKey(titles[place] ?? '');
  // Other columns may share a heading, and all are kept.
  const nameOf = (place: number, title = titles[place] ?? ''): string =>
    title && titles.indexOf(title) === place ? title : `${title} (${columnLetters(place)})`.trim();
  const names = Array.from({ length: MAX_COLUMNS }, (_, place) => nameOf(place));

  return ({ index, cells: raw, unreadable }) => {
    const texts = raw.map((cell) => plainText(textOf(cell)));
    if (isTitle(texts, leading) && [...mapped].every((place) => isTitle(texts, place))) return null;
    const cells = { ...empty };
    let fault = unreadable ? message('table.badLine') : null;
    if (isDelimited && hasShifted(texts, header)) fault = message('table.extraCells');
    for (const [column, place] of places) {
      const text = texts[place] ?? '';
      cells[column] = isMissing(text, raw[place], shape.texts[column]) ? '' : text;
      fault ??= cellFault(raw[place], column, shape.times.includes(column));
    }
    const others = texts.flatMap((text, place): [string, string][] =>
      text && !mapped.has(place) ? [[names[place] ?? '', text]] : [],
    );
    return { index, cells, others, fault: fault ?? brokenTextIn([texts, others]) };
  };
}
