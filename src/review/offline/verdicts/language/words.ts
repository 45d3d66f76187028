import type { Span } from '../../../../document/document';
import {
  findMeasures,
  showMeasure,
  type FoundMeasure,
  type Measure,
} from '../../../../quantities/measures';
import type { Notation } from '../../../../quantities/notation';
import type { TimeUnit } from '../../../../quantities/quantity';
import { termOf } from '../../../../search/words';

export type Party = 'landlord' | 'tenant';

/** A figure as the document states it. A blank that nobody filled has no measure. */
interface StatedFigure {
  measure: Measure | undefined;
  /** What a rule's phrase calls it: `<sum>`, `<period>`, `<percentage>` or `<number>`. */
  placeholder: string;
  /** Why it cannot be relied on. */
  doubt?: string;
  /** Where its value stands, if the sentence only names a defined term. */
  definition?: Span;
}

/** A word, or a whole figure. Articles are left out. */
export interface SentenceWord extends Span {
  /** In lower case, as written. */
  text: string;
  /** Its stem. */
  term: string;
  party?: Party;
  /** The punctuation between it and the word before. */
  mark: string;
  isPossessive?: boolean;
  /** Whether an article stood before it, so that it opens a phrase. */
  hasArticle?: boolean;
  /** Whether it is in a term that stands for a figure. */
  isDefinedTerm?: boolean;
  figure?: StatedFigure;
}

/** Ranges, because `\p{L}` is slow to compile and to match. */
const LETTERS = 'A-Za-zÀ-ÖØ-öø-ʯͰ-ӿḀ-῿ﬀ-ﬆ';
const ITEM_LABEL = String.raw`\((?:[a-zS]|[ivx]+)\)`;
const WORD = new RegExp(
  String.raw`<\w+>|${ITEM_LABEL}|[${LETTERS}]+(?:['’][${LETTERS}]*)?|\d+|&`,
  'g',
);
const POSSESSIVE = /['’]s?$|^(?:y?our|my)$/i;
/** With the "s" that is left over from "one month's". */
const ARTICLES = new Set('a an the any such said its their hereby s'.split(' '));
const SHORT_FORMS: [RegExp, string][] = [
  [/^(?:can't|cannot)$/, 'can not'],
  [/^won't$/, 'will not'],
  [/n't$/, ' not'],
  [/'ll$/, ' will'],
  [/'re$/, ' are'],
  [/'ve$/, ' have'],
  [/'d$/, ' would'],
  [/'.*/, ''],
  [/^non(?=[a-z]{4})/, 'non '],
  [/&/, 'and'],
];
const SPACE = String.raw`(?:_{2,}[_ .]*_|_{2,}|\.{4,}|…{2,}|\[[^\]\d]{0,40}\]|\s?\(insert [^)]{0,40}\)|\bTB[DCA]\b|\bX{2,}\b)`;
const BLANK = new RegExp(
  String.raw`([$£€] ?)?${SPACE}(?:\)? ?(?:(%|percent)|(dollars)|((?:business |calendar )?(?:hour|day|week|month)s?)))?`,
  'gi',
);
const PLACEHOLDERS: Record<Measure['kind'], string> = {
  money: '<sum>',
  rent: '<sum>',
  period: '<period>',
  percentage: '<percentage>',
  number: '<number>',
};

/** The words of `text`, which stands at `offset` in its document. */
export function readWords(
  text: string,
  offset: number,
  names: Map<string, Party>,
  notation?: Notation,
): SentenceWord[] {
  const words: SentenceWord[] = [];
  let reached = 0;
  let mark = '';
  let hasArticle = false;
  const add = (start: number, end: number, spelt: Spelling, figure?: StatedFigure): void => {
    const gap = text.slice(reached, start);
    if (gap !== ' ') mark += gap.replace(/^\(s\)| /gi, '');
    reached = end;
    if (ARTICLES.has(spelt.text)) {
      hasArticle = true;
      return;
    }
    words.push({
      start: offset + start,
      end: offset + end,
      text: spelt.text,
      term: spelt.term,
      party: names.get(spelt.text),
      mark,
      isPossessive: spelt.isPossessive,
      hasArticle,
      figure,
    });
    [mark, hasArticle] = ['', false];
  };
  const addPlainUpTo = (limit: number): void => {
    for (const written of text.slice(reached, limit).match(WORD) ?? []) {
      const start = text.indexOf(written, reached);
      if (written.startsWith('(')) continue;
      for (const spelt of spellOut(written)) add(start, start + written.length, spelt);
    }
  };
  for (const word of figuresOf(text, notation)) {
    addPlainUpTo(word.start);
    add(word.start, word.end, word, word.figure);
  }
  addPlainUpTo(text.length);
  return words;
}

type Spelling = Pick<SentenceWord, 'text' | 'term' | 'isPossessive'>;

const spellings = new Map<string, Spelling[]>();
const MAX_SPELLINGS_KEPT = 50_000;

/** The words that a written word stands for: "We'll" is "we will", and "nonpayment" "non payment". */
function spellOut(written: string): Spelling[] {
  const known = spellings.get(written);
  if (known) return known;
  if (spellings.size > MAX_SPELLINGS_KEPT) spellings.clear();
  let full = written.toLowerCase().replace('’', "'");
  if (/['&]|^non|^cannot/.test(full)) {
    for (const [short, long] of SHORT_FORMS) full = full.replace(short, long);
  }
  const isPossessive = POSSESSIVE.test(written);
  const words = full
    .split(' ')
    .map((text) => ({ text, term: /^[\d<]|^$/.test(text) ? text : termOf(text), isPossessive }));
  spellings.set(written, words);
  return words;
}

function figuresOf(text: string, notation: Notation | undefined): Omit<SentenceWord, 'mark'>[] {
  const figures: Omit<SentenceWord, 'mark'>[] = findMeasures(text, notation)
    .map((measure, at, all) => withUnitOf(text, measure, all[at + 1]))
    .map((measure) => ({
      start: measure.start,
      end: measure.end,
      text: measure.text,
      term: showMeasure(measure),
      figure: {
        measure,
        placeholder: PLACEHOLDERS[measure.kind],
        doubt: measure.conflict && `“${measure.text}” can be read in two ways`,
      },
    }));
  for (const match of text.matchAll(BLANK)) {
    const [written, sign, percent, dollars, unit] = match;
    const span = { start: match.index, end: match.index + written.length };
    // A line that has been written on is no blank.
    if (figures.some(({ start, end }) => start <= span.end && span.start <= end)) continue;
    const kind = (unit && 'period') ?? (percent && 'percentage') ?? ((sign ?? dollars) && 'money');
    const placeholder = PLACEHOLDERS[kind || 'number'];
    const figure = { measure: undefined, placeholder, doubt: 'it has been left blank' };
    figures.push({ ...span, text: written, term: placeholder, figure });
  }
  return figures.sort((a, b) => a.start - b.start);
}

/** In "30 to 60 days", the first number is a period too. */
function withUnitOf(
  text: string,
  measure: FoundMeasure,
  next: FoundMeasure | undefined,
): FoundMeasure {
  if (measure.kind !== 'number' || measure.ordinal || next?.kind !== 'period') return measure;
  const isRange = /^ ?(?:[-–]|to|or|and|(?:nor|and not?|or) more than) ?$/.test(
    text.slice(measure.end, next.start),
  );
  return isRange ? { ...measure, kind: 'period', unit: next.unit } : measure;
}

/** How often a figure is charged, where it says: "$5 a day". */
export function rateOf({ figure }: SentenceWord): TimeUnit | undefined {
  return figure?.measure && 'per' in figure.measure ? figure.measure.per : undefined;
}

export const isOrdinal = ({ figure }: SentenceWord): boolean =>
  figure?.measure?.kind === 'number' && figure.measure.ordinal === true;

/** Tests a word against a list of them, as written. */
export function oneOf(list: string): (word: SentenceWord | undefined) => boolean {
  const texts = new Set(list.split(/\s+/));
  return (word) => word !== undefined && texts.has(word.text);
}

/** The words from `start` up to `end`, as one line to test with a pattern. A figure is `#`. */
export function lineOf(words: SentenceWord[], start: number, end: number): string {
  const shown = words.slice(Math.max(0, start), Math.max(0, end));
  return shown.map((word) => (word.figure ? '#' : word.text)).join(' ');
}
