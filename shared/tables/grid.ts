// What a table's file holds, whatever its format.
import { isMissingMark } from './words.ts';

/**
 * `date` and `clock` are what a spreadsheet made of something typed; a clock shows hours and minutes.
 * `quoted` looks like the mark of a missing value, but its file says that it is text.
 */
export type GridCell =
  | string
  | { text: string; oddity: 'date' | 'clock' | 'uncalculated' | 'nested' | 'quoted' };

export interface GridRow {
  /** From zero, counting every row of the file, as a spreadsheet does. */
  index: number;
  cells: GridCell[];
  /** A line of JSON Lines that holds no object. */
  unreadable?: boolean;
}

export const HEADER_WITHIN = 50;
export const PREVIEW_ROWS = 5;
export const MAX_COLUMNS = 256;

export const textOf = (cell: GridCell = ''): string => (typeof cell === 'string' ? cell : cell.text);

export const quotedCell = (text: string): GridCell =>
  isMissingMark(text) ? { text, oddity: 'quoted' } : text;

export const isFilled = (cell: GridCell): boolean => textOf(cell).trim() !== '';

/** A, B … Z, AA, as a spreadsheet names its columns. */
export function columnLetters(place: number): string {
  return (
    (place < 26 ? '' : columnLetters(Math.floor(place / 26) - 1)) + String.fromCharCode(65 + (place % 26))
  );
}
