import { boxAround, middleOf, sharedWidth, widthOf } from '../boxes';
import { isMarker } from '../clauses/labels';
import type { Box } from '../page-content';
import { combedWords } from './combs';
import { onOneLine, type PaintedPhrase } from './phrases';
import { WORD_GAP, type PrintedWord } from './word';

type Separator = '' | ' ' | '\t';

/** A printed line of one column, or of one cell. */
export interface PrintedLine extends Box {
  phrases: PaintedPhrase[];
  words: PrintedWord[];
  /** What stands before each word. */
  separators: Separator[];
  text: string;
  size: number;
  /** It starts with a number or bullet that is set off by more than a space. */
  hangs: boolean;
  /** Where the words of its last cell start, after any such number. */
  lastCellLeft: number;
  /** Set where a table decides how it follows the line before: in a new cell, or the same. */
  inRow?: 'first-cell' | 'next-cell' | 'same-cell';
}

/** All as shares of the font's size. */
const CELL_GAP = 1.4;
const WIDEST_SENTENCE_GAP = 3;
const HANGING_GAP = 0.55;
const OVERLAPPING_SHARE = 0.6;
const REPEATS_LOOKED_AT = 3;
const FEWEST_PROSE_WORDS = 2;
/** A few words that name a field, and are no start of a sentence. */
const FIELD_LABEL = /^\p{Lu}\p{L}*(?: \p{L}+){0,3}(?<! (?:of|is|are|be|at|to|for|by|pays?))$/u;
const CURRENCY_SIGN = /^[A-Z]{0,2}\p{Sc}$/u;

/** The phrases as lines, from the top down. */
export function linesOf(phrases: readonly PaintedPhrase[]): PrintedLine[] {
  const groups: { main: PaintedPhrase; members: PaintedPhrase[] }[] = [];
  for (const phrase of phrases.toSorted((a, b) => middleOf(a) - middleOf(b))) {
    const group = groups[groups.length - 1];
    if (group && onOneLine(group.main, phrase)) {
      group.members.push(phrase);
      if (widthOf(phrase) > widthOf(group.main)) group.main = phrase;
    } else {
      groups.push({ main: phrase, members: [phrase] });
    }
  }
  return groups.map(({ main, members }) => lineOf(main, members));
}

/** Whether the text starts with a plain word in lower case, as the rest of a sentence does. */
export function carriesOn(text: string): boolean {
  return /^\p{Ll}[\p{L}’'-]*(?:[,;:]|\s|$|(?<=\p{L}{3})[.)”"](?!\p{L}))/u.test(text);
}

/** A line for each of the line's cells. */
export function splitAtTabs(line: PrintedLine): PrintedLine[] {
  const starts = line.separators.flatMap((each, at) => (at === 0 || each === '\t' ? at : []));
  return starts.map((start, cell) => {
    const words = line.words.slice(start, starts[cell + 1]);
    const separators = line.separators.slice(start, starts[cell + 1]).with(0, '');
    const text = words.map((word, at) => (separators[at] ?? '') + word.text).join('');
    const { left, right } = boxAround(words);
    return { ...line, left, right, words, separators, text };
  });
}

function lineOf(main: PaintedPhrase, phrases: PaintedPhrase[]): PrintedLine {
  phrases.sort((a, b) => a.left - b.left);
  const words = phrases.length === 1 ? main.words : mergeWords(phrases);
  const { top, bottom, size } = main;
  const left = words[0]?.left ?? main.left;
  const line: PrintedLine = {
    left,
    top,
    right: left,
    bottom,
    size,
    phrases,
    words,
    separators: [],
    text: '',
    hangs: false,
    lastCellLeft: left,
  };
  let last: PrintedWord | undefined;
  const combed = combedWords(words);
  for (const [at, word] of words.entries()) {
    const isJoined = word.joins === true || combed?.has(word) === true;
    const separator = last && !isJoined ? separatorBetween(last, word, line, words[at + 1]) : '';
    if (last && separator !== '' && endsMarker(line, last, word)) line.hangs = true;
    if (separator === '\t' || (line.hangs && line.lastCellLeft === left)) {
      line.lastCellLeft = word.left;
    }
    line.separators.push(separator);
    if (word.text) line.text += line.text ? separator + word.text : word.text;
    line.right = Math.max(line.right, word.right);
    last = word;
  }
  return line;
}

/** From left to right, without what is painted twice, or blanks and gaps that were typed over. */
function mergeWords(phrases: PaintedPhrase[]): PrintedWord[] {
  const all = phrases.flatMap((phrase) => phrase.words).sort((a, b) => a.left - b.left);
  const isRepeat = (word: PrintedWord, at: number): boolean =>
    all
      .slice(Math.max(0, at - REPEATS_LOOKED_AT), at)
      .some((other) => other.text === word.text && overlap(other, word));
  const words = all.filter((word, at) => !isRepeat(word, at));
  const blanks = words.filter(isBlank);
  const filled = blanks.filter((blank) =>
    words.some((word) => !isBlank(word) && overlap(word, blank)),
  );
  if (filled.length === 0) return words;
  // A field's background may cover only the middle of its blank.
  const isFilled = (word: PrintedWord): boolean =>
    isBlank(word) && filled.some((blank) => sharedWidth(blank, word) > -1);
  return words.filter((word) => !isFilled(word));
}

function isBlank({ text }: PrintedWord): boolean {
  return /^(?:_*|[.…]{3,})$/.test(text);
}

function overlap(a: PrintedWord, b: PrintedWord): boolean {
  return sharedWidth(a, b) > OVERLAPPING_SHARE * Math.min(widthOf(a), widthOf(b));
}

function separatorBetween(
  last: PrintedWord,
  word: PrintedWord,
  line: PrintedLine,
  next: PrintedWord | undefined,
): Separator {
  const gap = (word.left - last.right) / line.size;
  if (endsCell(last, word, line.words)) return '\t';
  if (gap < CELL_GAP) {
    if (isSignOfNextCell(line.text, word, next)) return '\t';
    if (last.run !== word.run && isOneWord(last, word, gap)) return '';
    const isSymbol = last.run !== word.run && /[☐☒•●▪]/.test(last.text + word.text);
    const isFilledIn = last.run !== word.run && gap < -2 * WORD_GAP;
    return gap > WORD_GAP || word.spaced || isSymbol || isFilledIn ? ' ' : '';
  }
  if (/\p{Sc}$/u.test(last.text) && /^[\d(]/.test(word.text)) return ' ';
  // The rest of a line that was drawn to write on.
  if (/^[,.;]$/.test(word.text) && last.run.font.id !== word.run.font.id) return '';
  if (isMarker(line.text))
    return /^\d+$/.test(line.text) && /^\P{L}*\d/u.test(word.text) ? '\t' : ' ';
  if (/[☐☒]$/.test(last.text) || carriesOn(word.text)) return ' ';
  const endsSentence = /\p{Ll}[.,;]$/u.test(last.text);
  const isPadded = isPaddedProse(last, word, line.words);
  return gap < WIDEST_SENTENCE_GAP && (endsSentence || isPadded || isJustified(line.words))
    ? ' '
    : '\t';
}

/** What a frame cut off has no text, and may come before the next cell's first word or after it. */
function endsCell(last: PrintedWord, word: PrintedWord, words: PrintedWord[]): boolean {
  if (!word.text) return false;
  const shown = last.run.concealed === 'overflow' ? words[words.indexOf(last) - 1] : last;
  return shown?.endsCell === true && shown.text !== '☐' && shown.text !== '☒';
}

/** A table or a form sets the currency's sign at the left of its cell, far from the figure. */
function isSignOfNextCell(
  before: string,
  sign: PrintedWord,
  next: PrintedWord | undefined,
): boolean {
  if (!next || sign.text.length > 3 || !CURRENCY_SIGN.test(sign.text)) return false;
  const isFar = next.left - sign.right > sign.run.size;
  return isFar && /^[\d(]/.test(next.text) && (/[\d)%*]$/.test(before) || FIELD_LABEL.test(before));
}

/** A year typed after a printed "20", or the halves of a word with a space inside its ligature. */
function isOneWord(last: PrintedWord, word: PrintedWord, gap: number): boolean {
  if (last.text === '20') return /^\d\d$/.test(word.text) && last.run.font.id !== word.run.font.id;
  return Math.abs(gap) < WORD_GAP / 2 && /f[fil]$/.test(last.text) && /^\p{Ll}/u.test(word.text);
}

/** A typewriter justifies a line by putting more spaces between its words. */
function isPaddedProse(last: PrintedWord, word: PrintedWord, words: PrintedWord[]): boolean {
  const hasSpaces = last.run === word.run && word.from - last.to > 1;
  return hasSpaces && words.filter(({ text }) => carriesOn(text)).length >= FEWEST_PROSE_WORDS;
}

function endsMarker(line: PrintedLine, last: PrintedWord, word: PrintedWord): boolean {
  const isSetOff = word.left - last.right > HANGING_GAP * line.size;
  return isSetOff && line.separators.length <= 2 && isMarker(line.text) && !isJustified(line.words);
}

/** Every gap is as wide as the others, and some of the words are plain prose. */
function isJustified(words: PrintedWord[]): boolean {
  if (words.length < 3) return false;
  const gaps = words.slice(1).map((word, at) => word.left - (words[at]?.right ?? 0));
  const [first = 0] = gaps;
  const isEven = gaps.every((gap) => gap < 0.5 || Math.abs(gap - first) < 0.1 * first);
  return isEven && words.some(({ text }) => carriesOn(text));
}
