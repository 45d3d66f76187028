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

/** The value that `share` of the values lie below, or 0 where there are none. */
export function quantile(values: ArrayLike<number>, share: number): number {
  const sorted = Float64Array.from(values).sort();
  return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * share))] ?? 0;
}

export function median(values: ArrayLike<number>): number {
  return quantile(values, 0.5);
}
