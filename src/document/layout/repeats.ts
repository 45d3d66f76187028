import { parseLabel } from '../clauses/labels';
import { carriesOn, type PrintedLine } from './lines';
import type { Sheet } from './sheet';
import { median } from '../statistics';

const WORDS_IN_SENTENCE = 6;
const SMALLER = 0.95;

/** The same words, and the same figures but for one that has moved on by `step`. */
export function differsOnlyByPage(text: string, other: string, step: number): boolean {
  if (lettersOf(text) !== lettersOf(other)) return false;
  const [figures, otherFigures] = [text.match(/\d+/g) ?? [], other.match(/\d+/g) ?? []];
  const changes = figures
    .map((figure, at) => Number(otherFigures[at]) - Number(figure))
    .filter((change) => change !== 0);
  const isPageStep = changes.length === 1 && changes[0] === step;
  return figures.length === otherFigures.length && (changes.length === 0 || isPageStep);
}

/** Without page numbers in Roman numerals. */
export function lettersOf(text: string): string {
  return text.replace(/\b[ivx]+\b|\P{L}/gu, '');
}

export function isSmallPrint(line: PrintedLine, { lines }: Sheet): boolean {
  return line.size < SMALLER * median(lines.map(({ size }) => size));
}

/** A part of a sentence or of a numbered clause, which may well come twice in a contract. */
export function readsLikeContent({ text }: PrintedLine): boolean {
  const isSentence = /[.;,]$/.test(text) && text.split(' ').length >= WORDS_IN_SENTENCE;
  const kind = parseLabel(text)?.kind;
  const isNumbered =
    kind === 'item' || kind === 'bullet' || (kind === 'decimal' && /\p{L}/u.test(text));
  return isSentence || isNumbered || text.endsWith(':') || carriesOn(text);
}
