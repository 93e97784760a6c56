// A table in no particular format: the screen, the report and each export draw it their own way.
import type { MessageCode } from '../messages/index.ts';
import type { MessageParams } from '../problem.ts';
import type { Estimate, ConfidenceInterval } from '../statistics/estimate.ts';
import type { MetricValue } from './cohorts.ts';
import type { TableName } from './options.ts';

/** Gives a message's text in the reader's language. */
export type Say = (code: MessageCode, params?: MessageParams) => string;

export interface NumberCell {
  /** Null where undefined. */
  text: string | null;
  interval?: [low: string, high: string];
  /** Why the number or its interval is undefined. */
  note?: string;
}

export type Cell = string | NumberCell;

export interface Column {
  title: string;
  kind: 'text' | 'number' | 'interval';
}

export interface RowGroup {
  heading?: string;
  rows: Cell[][];
}

export interface TableBody {
  columns: Column[];
  /** What the groups' headings are, if they have any. */
  groupedBy?: string;
  groups: RowGroup[];
}

export interface Table extends TableBody {
  name: TableName;
  title: string;
  caption: string;
}

export const columns = (kind: Column['kind'], ...titles: string[]): Column[] =>
  titles.map((title) => ({ title, kind }));

const fixed = (value: number, digits: number): string => value.toFixed(digits).replace(/^-(?=[0.]+$)/, '');

export function numberCell(value: number | null, digits = 2): NumberCell {
  return { text: value === null ? null : fixed(value, digits) };
}

export const countCell = (value: number | null): NumberCell => numberCell(value, 0);

export function estimateCell(say: Say, { value, reason }: Estimate, digits: number): NumberCell {
  return { ...numberCell(value, digits), note: reason && say(`results.reason.${reason}`) };
}

function intervalPart(say: Say, interval: Estimate<ConfidenceInterval>): Partial<NumberCell> {
  if (interval.reason) return { note: say(`results.reason.${interval.reason}`) };
  return { interval: [fixed(interval.value[0], 2), fixed(interval.value[1], 2)] };
}

export function figureCell(say: Say, { value, gap, interval }: MetricValue): NumberCell {
  return {
    ...numberCell(value),
    note: gap && say(`evaluation.${gap}`),
    ...(interval && intervalPart(say, interval)),
  };
}

/** The distinct notes, in the order that numbers them. */
export function notesOf(cells: Cell[]): string[] {
  return [...new Set(cells.flatMap((cell) => (typeof cell === 'string' ? [] : (cell.note ?? []))))];
}

export const cellsOf = ({ groups }: TableBody): Cell[] => groups.flatMap(({ rows }) => rows.flat());
