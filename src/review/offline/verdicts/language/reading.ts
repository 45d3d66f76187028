import type { Document, Span } from '../../../../document/document';
import { clausesAt, indexAt, overlaps, spanAt, textOf } from '../../../../document/places';
import { leadInsOf } from '../../../../document/sentences';
import { factsOf, type Facts } from '../../../../facts/facts';
import { isSidePaper, paperOf } from '../../../../facts/instruments/instrument';
import { remember } from '../../../../facts/remember';
import { linesOf, within, type TextLine } from '../../../../facts/text/lines';
import type { Provision } from '../../../../facts/text/provisions';
import { notationOf } from '../../../../quantities/notation';
import type { IndexedDocument, SearchIndex } from '../../../../search/passage';
import { Glossary } from './glossary';
import { isAmount } from './grammar';
import { partyNames } from './names';
import type { RulePhrase } from './phrases';
import { Sentence, type ParsedParagraph, type SentenceContent } from './sentence';
import { readWords, type Party, type SentenceWord } from './words';

/** Text without full stops is taken a stretch at a time, so that no step grows with its square. */
const MAX_SENTENCE_CHARACTERS = 4000;
/** The index knows neither figures nor the parties' other names, and reads "non" and "not" its own way. */
const INDEXED_TERM = /^(?!non$|not$)[a-z]+$/;
/** It would stand between "shall not:" and "(b) keep a pet", and "(i)" would be a party. */
const ITEM_LABEL =
  /^\(?(?:[a-zA-Z]|[ivx]+|[IVX]+|\d+(?:\.\d+)*)[.)]\s|^\d+(?:\.\d+)+ (?=[A-Z]|to |not )/;
/** A form that is attached for others to sign says nothing of the parties' own bargain. */
const ATTACHED_FORM = /\b(?:guarant(?:y|ee)|subordination|estoppel|letter of credit)\b/i;
const TITLE_LENGTH = 100;

const shortest = (terms: string[]): number => Math.min(...terms.map(({ length }) => length));

/** A document as sentences of words and figures. Only the paragraphs asked for are read. */
export class ParsedDocument {
  readonly document: Document;
  readonly index: SearchIndex;
  readonly facts: Facts;
  readonly glossary: Glossary;
  private readonly names: Map<string, Party>;
  private readonly words = new Map<string, SentenceWord[]>();
  private readonly paragraphOf = remember((line: TextLine) => this.readParagraph(line));

  constructor({ document, index }: IndexedDocument) {
    this.document = document;
    this.index = index;
    this.facts = factsOf(document);
    this.names = partyNames(this.facts);
    this.glossary = new Glossary(this.facts, (span) => this.wordsOf(span));
  }

  /** In order, the sentences of each paragraph that may hold one of the phrases, or stand under it. */
  readonly sentencesWith = remember((phrases: RulePhrase[]): Sentence[] => {
    const lines = linesOf(this.document);
    const spans = phrases.flatMap(({ steps }) => {
      const groups = steps
        .map(({ choices }) => choices.map(({ term, party }) => (party ? '' : term)))
        .filter((terms) => terms.every((term) => INDEXED_TERM.test(term)))
        // The index starts from the first group, which should be the rarest.
        .sort((a, b) => shortest(b) - shortest(a));
      return groups.length > 0 ? this.index.holding(groups) : lines;
    });
    const found = [...new Set(spans)].flatMap(({ start, end }) =>
      lines.slice(indexAt(lines, start), indexAt(lines, end - 1) + 1),
    );
    return [...new Set(found)]
      .sort((a, b) => a.start - b.start)
      .flatMap((line) => this.paragraphOf(line).sentences);
  });

  paragraphAt(offset: number): ParsedParagraph {
    const lines = linesOf(this.document);
    const line = lines[indexAt(lines, offset)];
    return line ? this.paragraphOf(line) : { start: 0, end: 0, sentences: [], headings: [] };
  }

  private readParagraph(line: TextLine): ParsedParagraph {
    // One row's label is no title for the next.
    const isOtherRow = (clause: Span): boolean =>
      clause.start < line.start && /^.*\t/.test(textOf(this.document, clause));
    const instrument = this.facts.instrumentAt(line.start);
    const titles = clausesAt(this.document, line.start)
      .filter((clause) => clause.heading && clause.start >= instrument.start && !isOtherRow(clause))
      .map(({ heading }) => heading);
    const headings = titles.map((title) => readWords(title, 0, this.names));
    const paragraph: ParsedParagraph = {
      start: line.start,
      end: line.end,
      sentences: [],
      headings,
    };
    for (const provision of within(this.facts.provisions, line).filter((it) => this.binds(it))) {
      for (let start = provision.start; start < provision.end; start += MAX_SENTENCE_CHARACTERS) {
        const span = { start, end: Math.min(provision.end, start + MAX_SENTENCE_CHARACTERS) };
        const piece = { ...provision, ...span, text: textOf(this.document, span) };
        paragraph.sentences.push(new Sentence(paragraph, piece, () => this.read(span)));
      }
    }
    return paragraph;
  }

  private binds({ instrument }: Provision): boolean {
    const { start, kind } = instrument;
    const paper = paperOf(instrument);
    const isForm =
      kind === 'exhibit' &&
      ATTACHED_FORM.test(this.document.text.slice(start, start + TITLE_LENGTH));
    return !isForm && !['guaranty', 'other'].includes(paper.kind) && !isSidePaper(paper);
  }

  private read(span: Span): SentenceContent {
    const own = this.glossary.expand(this.wordsOf(span));
    if (own.length === 0) return { words: [], leadIns: [] };
    const table = spanAt(this.document.tables, span.start);
    const row = table?.head && spanAt(table.rows, span.start);
    if (table?.head && row) {
      // A column's heading names each figure under it.
      const words = row.cells.flatMap((cell) => {
        const inCell = own.filter((word) => overlaps(word, cell));
        const heading = inCell.some(isAmount) ? (table.headings[cell.column] ?? '') : '';
        const name = readWords(heading, 0, this.names).map((word, at) => ({
          ...word,
          start: cell.start,
          end: cell.start,
          mark: at === 0 ? '\t' : word.mark,
        }));
        return [...name, ...inCell];
      });
      return { words, leadIns: [table.head] };
    }
    const leadIns = leadInsOf(this.document, span.start);
    // A lead-in's figures are judged where they stand, and not again with each item.
    const lead = leadIns.flatMap((each) => this.wordsOf(each)).filter(({ figure }) => !figure);
    return { words: [...lead, ...own], leadIns };
  }

  private wordsOf(span: Span): SentenceWord[] {
    const key = `${span.start}-${span.end}`;
    const known = this.words.get(key);
    if (known) return known;
    const touching = (spans: Span[]): Span[] => spans.filter((each) => overlaps(each, span));
    const [unticked, doubts] = [touching(this.document.unticked), touching(this.document.doubts)];
    const text = textOf(this.document, span);
    const start = span.start + (ITEM_LABEL.exec(text)?.[0].length ?? 0);
    const words = readWords(text, span.start, this.names, notationOf(this.document.text)).filter(
      (word) => word.end > start && !unticked.some((option) => overlaps(option, word)),
    );
    for (const word of words) {
      if (word.figure && doubts.some((doubt) => overlaps(doubt, word))) {
        word.figure.doubt = `“${word.text}” may have been misread from the page`;
      }
    }
    this.words.set(key, words);
    return words;
  }
}

const readingsOf = remember((index: SearchIndex) =>
  remember((document: Document) => new ParsedDocument({ document, index })),
);

export const readingOf = ({ document, index }: IndexedDocument): ParsedDocument =>
  readingsOf(index)(document);
