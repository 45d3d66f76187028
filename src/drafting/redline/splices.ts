import { diffArrays } from 'diff';
import type { Span } from '../../document/document';
import { NUMBER_WORDS } from '../../quantities/numbers';

/** Words that take the place of a span of the draft. Either may be empty. */
export interface Splice extends Span {
  text: string;
}

const NUMBER_WORD = String.raw`(?:${NUMBER_WORDS}|hundred|thousand|million)\b`;
/** A number in words: "forty-five", "Four Thousand Nine Hundred and Fifty". */
export const SPELT_NUMBER = String.raw`\b${NUMBER_WORD}(?:(?:-|,? |,? and )${NUMBER_WORD})*`;
const IN_DIGITS = String.raw`\p{Sc}?\d(?:[\d,.]*\d)?%?`;
/** A figure in words and digits is one token, as a lawyer strikes it out whole. */
const TOKEN = new RegExp(
  String.raw`${SPELT_NUMBER}(?: \(${IN_DIGITS}\))?|${IN_DIGITS}|[\p{L}\p{M}]+(?:['’-]\p{L}+)*|\s+|.`,
  'giu',
);
/** Two changes with no more than this between them are easier to read as one. */
const SHORTEST_KEPT = 10;
/** Below this share of the old words, what is kept is kept by chance. */
const LEAST_KEPT = 0.4;

/** The smallest changes that a reader can still follow, to turn `before` at `offset` into `after`. */
export function splicesBetween(before: string, after: string, offset: number): Splice[] {
  const tokensOf = (text: string): string[] => text.match(TOKEN) ?? [];
  const plain = (token: string): string =>
    token.replace(/\s+/, ' ').replace(/[‘’]/g, "'").replace(/[“”]/g, '"');
  const old = tokensOf(before);
  const parts = diffArrays(old.map(plain), tokensOf(after).map(plain));
  const wanted = tokensOf(after);
  const splices: Splice[] = [];
  let at = offset;
  for (const { added, removed, count } of parts) {
    const gone = added ? '' : old.splice(0, count).join('');
    const text = removed ? '' : wanted.splice(0, count).join('');
    if (added || removed) splices.push({ start: at, end: at + gone.length, text });
    at += gone.length;
  }
  const join = (some: Splice[], reach: number): Splice[] => {
    const joined: Splice[] = [];
    for (const splice of some) {
      const last = joined.at(-1);
      if (!last || splice.start - last.end > reach) joined.push({ ...splice });
      else {
        last.text += before.slice(last.end - offset, splice.start - offset) + splice.text;
        last.end = splice.end;
      }
    }
    return joined;
  };
  const readable = join(splices, SHORTEST_KEPT);
  const struck = readable.reduce((sum, { start, end }) => sum + end - start, 0);
  return 1 - struck / before.length < LEAST_KEPT ? join(readable, Infinity) : readable;
}
