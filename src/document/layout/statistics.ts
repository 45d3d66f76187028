/** The value that has the greatest total weight. */
export function commonest<T>(
  items: Iterable<T>,
  valueOf: (item: T) => number,
  weightOf: (item: T) => number = () => 1,
): number | undefined {
  const totals = new Map<number, number>();
  let best: number | undefined;
  for (const item of items) {
    const value = valueOf(item);
    const total = (totals.get(value) ?? 0) + weightOf(item);
    totals.set(value, total);
    if (best === undefined || total > (totals.get(best) ?? 0)) best = value;
  }
  return best;
}

export function median(values: readonly number[]): number | undefined {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}
