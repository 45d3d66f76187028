import type { Document, Span } from '../../../document/document';
import { clausesAt, indexAt, overlaps, textOf } from '../../../document/places';
import { leadInsOf, sentencesOf } from '../../../document/sentences';
import type { IndexedDocument, SearchIndex } from '../../../search/passage';
import { isAnnexTitle, MAX_ANNEX_LINES } from './annexes';
import { Glossary } from './glossary';
import { partsOf, type Part } from './grammar';
import { partyNames } from './parties';
import type { Phrase } from './phrases';
import { readWords, type Party, type Word } from './words';

export interface Paragraph extends Span {
  sentences: Sentence[];
  /** The words of each heading that it stands under, innermost first. */
  headings: Word[][];
}

export interface Sentence extends Span {
  /** Its lead-in's words, then its own. An option that is not ticked has none. */
  words: Word[];
  parts: Part[];
  /** The lead-ins, or the table's header row, that it cannot be read without. */
  leadIns: Span[];
  paragraph: Paragraph;
}

/** How far above a row its table's header may stand. */
const MAX_TABLE_ROWS = 12;
const MAX_SENTENCE_CHARACTERS = 4000;

const readings = new WeakMap<Document, Reading>();

/** A document as sentences of words and figures. Only the paragraphs asked for are read. */
export class Reading {
  readonly document: Document;
  readonly index: SearchIndex;
  readonly lines: Span[] = [];
  private readonly goesOn: boolean[] = [];
  private readonly names: Map<string, Party>;
  private readonly glossary: Glossary;
  private readonly paragraphs = new Map<number, Paragraph>();
  private readonly headings = new Map<string, Word[]>();

  static of(subject: IndexedDocument): Reading {
    const reading = readings.get(subject.document) ?? new Reading(subject);
    readings.set(subject.document, reading);
    return reading;
  }

  private constructor({ document, index }: IndexedDocument) {
    this.document = document;
    this.index = index;
    for (const { 0: line, index: start } of document.text.matchAll(/.+/g)) {
      this.lines.push({ start, end: start + line.length });
      this.goesOn.push(/^[☐☒]|\t/.test(line));
    }
    this.names = partyNames(this.document.text);
    this.glossary = new Glossary(this.document, (span) => this.wordsOf(span));
  }

  /** The lines that hold, or stand under a heading that holds, the words of one of the phrases. */
  linesWith(phrases: Phrase[]): Set<number> {
    const found = new Set<number>();
    for (const { steps } of phrases) {
      // The index knows neither the parties' other names nor figures.
      const isIndexed = (term: string): boolean => /^(?!non$|not$)\p{L}+$/u.test(term);
      const groups = steps
        .map(({ choices }) => choices.map(({ term }) => term))
        .filter((terms) => terms.every(isIndexed));
      for (const span of groups.length > 0 ? this.index.holding(groups) : this.lines) {
        let last = indexAt(this.lines, span.end - 1);
        // A table's rows, and a list of options, go on from the line that names them.
        const end = last + MAX_TABLE_ROWS;
        while (last < end && this.goesOn[last + 1]) last++;
        for (let line = indexAt(this.lines, span.start); line <= last; line++) found.add(line);
      }
    }
    return found;
  }

  paragraph(line: number): Paragraph {
    const known = this.paragraphs.get(line);
    if (known) return known;
    const span = this.lines[line] ?? { start: 0, end: 0 };
    const chain = clausesAt(this.document, span.start);
    // An addendum that was not taken for a heading still ends the clause before it.
    const annex = this.lines
      .slice(Math.max(line - MAX_ANNEX_LINES, indexAt(this.lines, chain[0]?.start ?? 0) + 1), line)
      .map((each) => textOf(this.document, each))
      .findLast(isAnnexTitle);
    const titles = annex ? [annex] : chain.map(({ heading }) => heading).filter(Boolean);
    const headings = titles.map((title) => this.heading(title));
    const paragraph: Paragraph = { ...span, sentences: [], headings };
    const sentences = chain[0]?.kind === 'contents' ? [] : sentencesOf(this.document.text, span);
    paragraph.sentences = sentences
      .flatMap(inReadableLengths)
      .map((sentence) => this.sentence(sentence, line, paragraph));
    this.paragraphs.set(line, paragraph);
    return paragraph;
  }

  heading(text: string): Word[] {
    const words = this.headings.get(text) ?? readWords(text, 0, this.names);
    this.headings.set(text, words);
    return words;
  }

  private sentence(span: Span, line: number, paragraph: Paragraph): Sentence {
    const own = this.wordsOf(span);
    const header = this.headerAbove(line);
    const leadIns = header ? [header] : this.leadInsOf(span, line);
    // A lead-in's figures are judged where they stand, and not again with each item.
    const lead = leadIns.flatMap((each) => this.wordsOf(each)).filter(({ figure }) => !figure);
    const expanded = this.glossary.expand(own);
    const words = header ? this.underHeader(expanded, header) : [...lead, ...expanded];
    return {
      ...span,
      words: own.length > 0 ? words : [],
      parts: partsOf(words),
      leadIns,
      paragraph,
    };
  }

  /** An option or a row on a line of its own completes the line above its list. */
  private leadInsOf(span: Span, line: number): Span[] {
    const { text } = this.document;
    const isOption = (each: Span): boolean => this.goesOn[indexAt(this.lines, each.start)] === true;
    const above =
      isOption(span) &&
      this.lines
        .slice(Math.max(0, line - MAX_TABLE_ROWS), line)
        .findLast((each) => !isOption(each));
    const opening = above ? sentencesOf(text, above).at(-1) : undefined;
    const isOpen =
      opening &&
      (/[☐☒]/.test(text.charAt(span.start)) ? /[^.]$/ : /^[^,]{1,30}:$/).test(
        textOf(this.document, opening),
      );
    return isOpen ? [opening] : leadInsOf(this.document, span.start);
  }

  private wordsOf(span: Span): Word[] {
    const { unticked, doubts } = this.document;
    const [skipped, doubted] = [unticked, doubts].map((all) =>
      all.filter((it) => overlaps(it, span)),
    );
    const words = readWords(textOf(this.document, span), span.start, this.names);
    for (const word of words) {
      if (word.figure && doubted?.some((doubt) => overlaps(doubt, word))) {
        word.figure.doubt = `“${word.text}” may have been misread from the page`;
      }
    }
    return words.filter((word) => !skipped?.some((option) => overlaps(option, word)));
  }

  /** The top row of the table that a line is in, where it names the columns. */
  private headerAbove(line: number): Span | undefined {
    const width = (at: number): number =>
      textOf(this.document, this.lines[at] ?? { start: 0, end: 0 }).split('\t').length;
    if (width(line) < 2) return undefined;
    let top = line;
    while (line - top < MAX_TABLE_ROWS && width(top - 1) === width(line)) top--;
    const header = top < line ? this.lines[top] : undefined;
    const isBare = (at: number): boolean =>
      !/[\d_]/.test(textOf(this.document, this.lines[at] ?? { start: 0, end: 0 }));
    // In two columns, the left one holds the labels, unless it holds a figure too.
    const startsWithLabel = !this.wordsOf(this.lines[line] ?? { start: 0, end: 0 })[0]?.figure;
    return header && isBare(top) && (width(line) > 2 || !startsWithLabel) ? header : undefined;
  }

  /** A row's words, with its column's name put before each cell that has a figure. */
  private underHeader(words: Word[], header: Span): Word[] {
    const { text } = this.document;
    const columnOf = (word: Word): number =>
      text.slice(text.lastIndexOf('\n', word.start) + 1, word.start).split('\t').length;
    const names = Map.groupBy(this.wordsOf(header), columnOf);
    return [...Map.groupBy(words, columnOf)].flatMap(([column, cell]) =>
      cell.some(({ figure }) => figure) ? [...(names.get(column) ?? []), ...cell] : cell,
    );
  }
}

/** Text without full stops is taken a stretch at a time, so that no step grows with its square. */
function inReadableLengths({ start, end }: Span): Span[] {
  const spans: Span[] = [];
  for (let from = start; from < end; from += MAX_SENTENCE_CHARACTERS) {
    spans.push({ start: from, end: Math.min(end, from + MAX_SENTENCE_CHARACTERS) });
  }
  return spans;
}
