/** What was read, and the offset just after it. */
export type ValueAndEnd<T> = T & { end: number };

/** The match of a sticky pattern exactly at `offset`. */
export function matchAt(
  pattern: RegExp,
  text: string,
  offset: number,
): ValueAndEnd<{ groups: (string | undefined)[] }> | undefined {
  pattern.lastIndex = offset;
  const match = pattern.exec(text);
  return match ? { groups: match.slice(1), end: pattern.lastIndex } : undefined;
}
