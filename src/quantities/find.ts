import type { Figure } from './quantity';

/** Every figure in the text, in digits or in words, in order. "sixty (60) days" is one figure. */
export function findFigures(text: string): Figure[] {
  throw new Error(`PENDING ${text}`);
}
