import { distance } from 'fastest-levenshtein';
import { termOf } from './words';

/** A shorter word is too close to too many others for a slip to be told from another word. */
const MIN_LETTERS = 5;
const MIN_PART_LETTERS = 4;
const MAX_COMPOUND_LETTERS = 24;
const MIN_LETTERS_FOR_TWO_SLIPS = 9;

/** The known term that `term` is most likely a misspelling of. */
export function correctSpelling(term: string, known: Iterable<string>): string | undefined {
  if (term.length < MIN_LETTERS || !/^[a-z]+$/.test(term)) return undefined;
  let fewest = (term.length >= MIN_LETTERS_FOR_TWO_SLIPS ? 2 : 1) + 1;
  let best: string | undefined;
  for (const candidate of known) {
    if (candidate[0] !== term[0] || Math.abs(candidate.length - term.length) >= fewest) continue;
    const slips = slipsBetween(term, candidate);
    if (slips < fewest) [best, fewest] = [candidate, slips];
  }
  return best;
}

/** The two known words in one that was typed without its space: "lightbulb". */
export function splitCompound(
  word: string,
  isKnown: (term: string) => boolean,
): string[] | undefined {
  for (
    let at = MIN_PART_LETTERS;
    at <= Math.min(word.length, MAX_COMPOUND_LETTERS) - MIN_PART_LETTERS;
    at++
  ) {
    const parts = [word.slice(0, at), word.slice(at)].map(termOf);
    if (parts.every(isKnown)) return parts;
  }
  return undefined;
}

/** Two letters typed in the wrong order are one slip. */
function slipsBetween(typed: string, meant: string): number {
  const at = Array.from(typed).findIndex((letter, index) => letter !== meant[index]);
  const swapped =
    typed.slice(0, at) + typed.charAt(at + 1) + typed.charAt(at) + typed.slice(at + 2);
  return swapped === meant ? 1 : distance(typed, meant);
}
