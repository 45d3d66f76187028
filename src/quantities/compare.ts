import { convertPeriod } from './convert';
import type { Quantity } from './quantity';

/** A bare `$` may be any dollar. */
export function isSameCurrency(a: string, b: string): boolean {
  return a === b || (a === '$' && b.endsWith('D')) || (b === '$' && a.endsWith('D'));
}

/**
 * Whether two quantities are surely the same: two weeks are 14 days, but a month is not 30 days.
 * A sum that does not say how often it falls due equals the same sum that does.
 */
export function isSameQuantity(a: Quantity, b: Quantity): boolean {
  if (a.kind === 'date' || b.kind === 'date') {
    if (a.kind !== 'date' || b.kind !== 'date') return false;
    return a.readings.some((reading) => b.readings.includes(reading));
  }
  if (a.kind === 'period' && b.kind === 'period') {
    const { least, most } = convertPeriod(a, b.unit);
    return least.equals(b.amount) && most.equals(b.amount);
  }
  if (a.kind === 'money' && b.kind === 'money' && !isSameCurrency(a.currency, b.currency)) {
    return false;
  }
  if ('per' in a && 'per' in b && a.per && b.per && a.per !== b.per) return false;
  return a.kind === b.kind && a.amount.equals(b.amount);
}
