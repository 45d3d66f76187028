import { parseLabel } from '../../document/clauses/labels';
import type { Document, Span } from '../../document/document';
import { prepareQuote } from '../../evidence/match-quote';

/** A word, a figure or a punctuation mark. `key` is its text without typography. */
export interface DraftToken extends Span {
  key: string;
}

/** A line of a draft's text. Its number is not among its tokens, as renumbering is no change. */
export interface DraftParagraph extends Span {
  label: string;
  tokens: DraftToken[];
  /** Its tokens' keys, as one string. */
  key: string;
}

/** A run of dots or underscores is a blank or a leader, whose length says nothing. */
const BLANK = String.raw`[_.…](?: ?[_.…]){2,}|_+`;
/** Raised digits, but for a power or a unit, number a footnote. */
const NOTE_MARK = String.raw`(?<!\d|\b(?:m|ft))[⁰¹²³⁴-⁹]+`;
const WORD = String.raw`[\p{L}\p{Nd}\p{M}]+(?:(?<=\d)[.,]\d+)*`;
const TOKEN = new RegExp(String.raw`(?<skipped>${BLANK}|${NOTE_MARK})|${WORD}|\S`, 'gu');
const ASCII = /^[ -~]*$/;

export function paragraphsOf(document: Document): DraftParagraph[] {
  const { text, clauses } = document;
  const numbered = new Set(clauses.filter(({ number }) => number).map(({ start }) => start));
  const contents = new Set(
    clauses
      .filter(({ kind }) => kind === 'contents')
      .flatMap((clause) => linesOf(text, clause).map(({ start }) => start)),
  );
  return splitParagraphs(text, (start) => numbered.has(start)).filter(
    ({ start }) => !contents.has(start),
  );
}

/** A figure that opens a line is a number only where `isNumbered` says so. Bullets always are. */
export function splitParagraphs(
  text: string,
  isNumbered: (start: number) => boolean,
): DraftParagraph[] {
  return linesOf(text, { start: 0, end: text.length }).flatMap(({ start, end }) => {
    const found = parseLabel(text.slice(start, end));
    const isLabel = found && (['bullet', 'item'].includes(found.kind) || isNumbered(start));
    const from = start + (isLabel ? found.length : 0);
    const tokens = [...text.slice(from, end).matchAll(TOKEN)].flatMap(
      ({ 0: word, index, groups }): DraftToken[] =>
        groups?.skipped
          ? []
          : [{ start: from + index, end: from + index + word.length, key: keyOf(word) }],
    );
    const key = tokens.map((token) => token.key).join(' ');
    return tokens.length > 0 ? [{ start, end, label: text.slice(start, from), tokens, key }] : [];
  });
}

function linesOf(text: string, { start, end }: Span): Span[] {
  return [...text.slice(start, end).matchAll(/[^\n]+/g)].map(({ 0: line, index }) => ({
    start: start + index,
    end: start + index + line.length,
  }));
}

/** Letter case counts, as "Premises" is a defined term and "premises" is not. */
function keyOf(word: string): string {
  if (ASCII.test(word)) return word;
  if (/[\p{L}\p{N}]/u.test(word))
    return word.replace(/\p{L}+/gu, (letters) => letters.normalize('NFKC')).normalize();
  return prepareQuote(word);
}
