import type { Document, Span } from '../../../../document/document';
import { clausesAt, overlaps, textOf } from '../../../../document/places';
import { leadInsOf, sentencesOf } from '../../../../document/sentences';
import type { IndexedDocument, SearchIndex } from '../../../../search/passage';
import { Glossary } from './glossary';
import { isParty, isTime, isVerb } from './grammar';
import { Layout } from './layout';
import { partyNames } from './names';
import type { Phrase } from './phrases';
import { Sentence, type Paragraph } from './sentence';
import { lineOf, readWords, type Party, type Word } from './words';

/** Text without full stops is taken a stretch at a time, so that no step grows with its square. */
const MAX_SENTENCE_CHARACTERS = 4000;
/** A whole sentence further than this below a lead-in no longer completes it. */
const LEAD_IN_REACH = 600;
/** A sentence with no verb among this many words is a list's item. */
const OPENING_WORDS = 8;
/** The index knows neither figures nor the parties' other names, and reads "non" and "not" its own way. */
const INDEXED_TERM = /^(?!non$|not$)[a-z]+$/;

/** It would stand between "shall not:" and "(b) keep a pet", and "(i)" would be a party. */
const ITEM_LABEL = /^\(?(?:[a-z]|[ivx]+|\d+(?:\.\d+)*)[.)]\s|^\d+(?:\.\d+)+ (?=[A-Z]|to |not )/;
const ELIDES_UNIT = /^(?:only|just|gives?|allow|takes?) #$/;

const shortest = (terms: string[]): number => Math.min(...terms.map(({ length }) => length));

const readings = new WeakMap<Document, Reading>();

/** A document as sentences of words and figures. Only the paragraphs asked for are read. */
export class Reading {
  readonly document: Document;
  readonly index: SearchIndex;
  readonly layout: Layout;
  readonly glossary: Glossary;
  private readonly names: Map<string, Party>;
  private readonly paragraphs = new Map<number, Paragraph>();
  private readonly words = new Map<string, Word[]>();
  private readonly found = new WeakMap<Phrase[], Map<number, Span[]>>();

  static of(indexed: IndexedDocument): Reading {
    const known = readings.get(indexed.document);
    const reading = known?.index === indexed.index ? known : new Reading(indexed);
    readings.set(indexed.document, reading);
    return reading;
  }

  private constructor({ document, index }: IndexedDocument) {
    this.document = document;
    this.index = index;
    this.layout = new Layout(document);
    this.names = partyNames(document.text);
    this.glossary = new Glossary(document.text, this.layout, (span) => this.wordsOf(span));
  }

  /** As `linesWith`, but only the sentences that may hold one of `phrases`. */
  sentencesWith(phrases: Phrase[], ...lists: Phrase[][]): Sentence[] {
    return this.linesWith(phrases, ...lists)
      .flatMap((line) => this.paragraph(line).sentences)
      .filter((sentence) => this.mayHold(phrases, sentence));
  }

  /** Whether a phrase may stand in a sentence, in its headings, or up to `reach` characters before it. */
  mayHold(phrases: Phrase[], { paragraph, start, end }: Sentence, reach = 0): boolean {
    const spans = this.holding(phrases).get(paragraph.line) ?? [];
    return spans.some((span) => overlaps(span, { start: start - reach, end }));
  }

  /** In order, the lines that may hold a phrase of each list, counting their headings. */
  linesWith(...lists: Phrase[][]): number[] {
    const [first, ...others] = lists.map((phrases) => this.holding(phrases));
    return [...(first?.keys() ?? [])]
      .filter((line) => others.every((it) => it.has(line)))
      .sort((a, b) => a - b);
  }

  paragraph(line: number): Paragraph {
    const known = this.paragraphs.get(line);
    if (known) return known;
    const span = this.layout.lines[line] ?? { start: 0, end: 0 };
    const headings = this.layout.titlesOf(line).map((title) => this.titleWords(title));
    const paragraph: Paragraph = { ...span, line, sentences: [], headings };
    const isContents = clausesAt(this.document, span.start)[0]?.kind === 'contents';
    for (const { start, end } of isContents ? [] : sentencesOf(this.document.text, span)) {
      for (let from = start; from < end; from += MAX_SENTENCE_CHARACTERS) {
        const piece = { start: from, end: Math.min(end, from + MAX_SENTENCE_CHARACTERS) };
        const text = textOf(this.document, piece);
        paragraph.sentences.push(
          new Sentence(paragraph, piece, text, () => this.read(piece, line)),
        );
      }
    }
    this.paragraphs.set(line, paragraph);
    return paragraph;
  }

  /** By line, the stretches that the index finds the phrases' words in. */
  private holding(phrases: Phrase[]): Map<number, Span[]> {
    const known = this.found.get(phrases);
    if (known) return known;
    const { layout } = this;
    const found = new Map<number, Span[]>();
    const spans = phrases.flatMap(({ steps }) => {
      const groups = steps
        .map(({ choices }) => choices.map(({ term, party }) => (party ? '' : term)))
        .filter((terms) => terms.every((term) => INDEXED_TERM.test(term)))
        // The index starts from the first group, which should be the rarest.
        .sort((a, b) => shortest(b) - shortest(a));
      return groups.length > 0 ? this.index.holding(groups) : layout.lines;
    });
    for (const span of new Set(spans)) {
      const own = layout.lineAt(span.end - 1);
      const last = layout.endOfList(own);
      const stretch = own === last ? span : { start: span.start, end: Infinity };
      for (let line = layout.lineAt(span.start); line <= last; line++) {
        found.set(line, [...(found.get(line) ?? []), stretch]);
      }
    }
    this.found.set(phrases, found);
    return found;
  }

  private read(span: Span, line: number): Pick<Sentence, 'words' | 'leadIns'> {
    const own = this.withElidedUnit(this.glossary.expand(this.wordsOf(span)), line);
    if (own.length === 0) return { words: [], leadIns: [] };
    const header = this.layout.headerAbove(line);
    if (header) return { words: this.underHeader(own, header), leadIns: [header] };
    const opening = this.layout.openingOfList(line);
    const leadIns = opening ? [opening] : this.leadInsCompletedBy(span);
    // A lead-in's figures are judged where they stand, and not again with each item.
    const lead = leadIns.flatMap((each) => this.wordsOf(each)).filter(({ figure }) => !figure);
    // Under "Landlord's Duties", it is the landlord who is "to maintain".
    const isBare = lead.length === 0 && own.slice(0, 2).some(({ text }) => text === 'to');
    const party = isBare ? this.paragraph(line).headings[0]?.find(isParty) : undefined;
    return { words: [...(party ? [{ ...party, isPossessive: false }] : lead), ...own], leadIns };
  }

  /** "Tenant must give 60 days' notice. Landlord need give only 30." */
  private withElidedUnit(words: Word[], line: number): Word[] {
    const last = words.at(-1);
    const number = last?.figure?.measure;
    const isElided = ELIDES_UNIT.test(lineOf(words, words.length - 2, words.length));
    if (!last || number?.kind !== 'number' || number.ordinal || !isElided) return words;
    const start = this.layout.lines[line]?.start ?? 0;
    const earlier = this.wordsOf({ start, end: last.start }).findLast(isTime)?.figure?.measure;
    if (earlier?.kind !== 'period') return words;
    const measure = { kind: 'period', amount: number.amount, unit: earlier.unit } as const;
    return words.with(-1, {
      ...last,
      figure: { ...last.figure, measure, placeholder: '<period>' },
    });
  }

  private leadInsCompletedBy(span: Span): Span[] {
    const completed: Span[] = [];
    let item = span;
    for (const leadIn of leadInsOf(this.document, span.start).reverse()) {
      const opening = this.wordsOf(item).slice(0, OPENING_WORDS);
      const verb = opening.findIndex(isVerb);
      const isWhole = verb > 0 && (opening.slice(0, verb).some(({ party }) => party) || verb > 1);
      if (isWhole && item.start - leadIn.end > LEAD_IN_REACH) break;
      completed.unshift(leadIn);
      item = leadIn;
    }
    return completed;
  }

  /** A row's words, with its column's name put before each cell that has a figure. */
  private underHeader(words: Word[], header: Span): Word[] {
    const columnOf = (word: Word): number => this.layout.columnAt(word.start);
    const names = Map.groupBy(this.wordsOf(header), columnOf);
    return [...Map.groupBy(words, columnOf)].flatMap(([column, cell]) =>
      cell.some(({ figure }) => figure) ? [...(names.get(column) ?? []), ...cell] : cell,
    );
  }

  private titleWords(title: string): Word[] {
    const words = this.words.get(`“${title}`) ?? readWords(title, 0, this.names);
    this.words.set(`“${title}`, words);
    return words;
  }

  private wordsOf(span: Span): Word[] {
    const key = `${span.start}-${span.end}`;
    const known = this.words.get(key);
    if (known) return known;
    const within = (spans: Span[]): Span[] => spans.filter((each) => overlaps(each, span));
    const [unticked, doubts] = [within(this.document.unticked), within(this.document.doubts)];
    const text = textOf(this.document, span);
    const start = span.start + (ITEM_LABEL.exec(text)?.[0].length ?? 0);
    const words = readWords(text, span.start, this.names).filter(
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
