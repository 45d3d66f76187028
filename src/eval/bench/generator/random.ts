import { hashValue } from '../../../store/hash';

/** Choices that depend only on the key, so that one lease is the same whatever the count. */
export class Random {
  private draws = 0;

  constructor(private readonly key: readonly (string | number)[]) {}

  /** A whole number from 0 up to, but not including, `limit`. */
  below(limit: number): number {
    return parseInt(hashValue([this.key, this.draws++]).slice(0, 12), 16) % limit;
  }

  pick<T>(choices: readonly T[]): T {
    return itemAt(choices, this.below(choices.length));
  }

  shuffle<T>(items: readonly T[]): T[] {
    const rest = [...items];
    return items.flatMap(() => rest.splice(this.below(rest.length), 1));
  }
}

/** Counts round and round `items`. */
export function itemAt<T>(items: readonly T[], index: number): T {
  const item = items[index % items.length];
  if (item === undefined) throw new RangeError('There is nothing to choose from.');
  return item;
}
