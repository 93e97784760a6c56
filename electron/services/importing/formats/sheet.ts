import type { GridRow } from '../../../../shared/tables/grid.ts';

/** One way to see a file as a table: a workbook's sheet, or text split at one separator. */
export interface Sheet {
  name?: string;
  hidden?: boolean;
  separator?: string;
  /** Enough of the first rows to find the header and show a preview. */
  top: GridRow[];
  /** Hands over every row in order. Empty ones, and those above the header, may be left out. */
  read: (take: (row: GridRow) => void, headerIndex: number) => Promise<void>;
}
