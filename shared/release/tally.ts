/** Counts values, in the order in which they first appear. */
export class Tally<Value> extends Map<Value, number> {
  add(value: Value, times = 1): void {
    this.set(value, this.of(value) + times);
  }

  of(value: Value): number {
    return this.get(value) ?? 0;
  }

  get total(): number {
    return this.values().reduce((sum, count) => sum + count, 0);
  }

  /** Equal counts keep their order. */
  commonestFirst(): [Value, number][] {
    return [...this].sort(([, a], [, b]) => b - a);
  }
}
