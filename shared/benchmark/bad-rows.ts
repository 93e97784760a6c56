import { message, Problem, type Message } from '../problem.ts';

/** Collects the rows of a file that cannot be used, each with its first cause. Indexes count from zero. */
export class BadRows {
  readonly #rows = new Map<number, Message>();

  add(index: number, id: string | null, cause: Message): void {
    if (this.#rows.has(index)) return;
    const row = index + 1;
    const shown = id?.slice(0, 80);
    this.#rows.set(
      index,
      shown
        ? message('import.row', { row, id: shown }, [cause])
        : message('import.rowWithoutId', { row }, [cause]),
    );
  }

  /** What `read` returns, or nothing if it throws a Problem, which is then the row's cause. */
  attempt<Result>(index: number, id: string | null, read: () => Result): Result | undefined {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      this.add(index, id, error.data);
      return undefined;
    }
  }

  get count(): number {
    return this.#rows.size;
  }

  /** Throws if any row is bad, listing the bad rows in the file's order. */
  refuse(total: number, maxListed = Infinity): void {
    if (this.count === 0) return;
    const listed = [...this.#rows].sort(([a], [b]) => a - b).map(([, row]) => row);
    const rest = this.count > maxListed ? [message('import.moreRows', { more: this.count - maxListed })] : [];
    throw new Problem('import.badRows', { bad: this.count, total }, [...listed.slice(0, maxListed), ...rest]);
  }
}

/** Returns a check that refuses an id which an earlier row has. */
export function uniqueIds(): (id: string, index: number) => void {
  const firstRowOf = new Map<string, number>();
  return (id, index) => {
    const first = firstRowOf.get(id);
    if (first) throw new Problem('import.duplicateId', { first });
    firstRowOf.set(id, index + 1);
  };
}
