/** The most items that can be kept with their `position` rising. The others have moved. */
export function longestInOrder<T>(items: T[], position: (item: T) => number): T[] {
  interface Link {
    item: T;
    previous: Link | undefined;
  }
  /** For each length, the run of that length that ends lowest. */
  const ends: Link[] = [];
  for (const item of items) {
    let [low, high] = [0, ends.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      const end = ends[middle];
      if (end && position(end.item) < position(item)) low = middle + 1;
      else high = middle;
    }
    ends[low] = { item, previous: ends[low - 1] };
  }
  const kept: T[] = [];
  for (let link = ends.at(-1); link; link = link.previous) kept.push(link.item);
  return kept.reverse();
}
