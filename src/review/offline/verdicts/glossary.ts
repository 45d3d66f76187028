import type { Document, Span } from '../../../document/document';
import type { Word } from './words';

const TERM = String.raw`(?:[Tt]he )?(\p{Lu}[\p{L}'’ -]{2,48}?)`;
const MEANS = String.raw`(?:means?|shall mean|refers? to|is defined as|is|are|shall be|equals)\b`;
const NUMBERING = String.raw`(?:(?:(?:Item|Line|Box) )?(?:[\d.]+|\(?\w{1,3}[.):]?)[ \t])?`;
const VALUE = String.raw`([^\n]{1,200}?)(?=[.;] \p{Lu}|[.;] ["“]|\n|$)`;

/** Each gives the term and then its value, but for the last. */
const STYLES = [
  String.raw`["“‘]${TERM}[,.]?["”’][,:]?[ \t](?:${MEANS})?${VALUE}`,
  String.raw`(?:^${NUMBERING}|\t|\. )${TERM}(?: \([^)\n]{1,40}\))?(?::|\t| [—–=-] | ?\.{3,}|\. (?=[$£\d])| ${MEANS})${VALUE}`,
].map((style) => new RegExp(style, 'dgmu'));
const IN_BRACKETS = new RegExp(String.raw`\((?:\w+ ){0,3}["“‘]${TERM}[,.]?["”’]\)`, 'dgu');
/** "At the end of the Term" and "unpaid Rent" do not stand for their figures. */
const NO_QUANTITY =
  /\b(?:term|lease|agreement|tenancy|year|rent|rental|landlord|tenant|premises)$|^(?:lease|rental) period$/;
const BEFORE_BRACKETS = 70;
const MAX_TERM_WORDS = 5;

/** The figures that a document gives names to: in a definition, a table's row or a schedule. */
export class Glossary {
  private readonly values = new Map<string, (Span & { isBefore: boolean })[]>();

  constructor(
    private readonly document: Document,
    private readonly read: (span: Span) => Word[],
  ) {
    const add = (term: string, start: number, end: number, isBefore = false): void => {
      const key = keyOf(term.split(/[ -]/));
      if (NO_QUANTITY.test(key) && !key.includes(' for ')) return;
      this.values.set(key, [...(this.values.get(key) ?? []), { start, end, isBefore }]);
    };
    for (const match of STYLES.flatMap((style) => [...document.text.matchAll(style)])) {
      add(match[1] ?? '', ...(match.indices?.[2] ?? [0, 0]));
    }
    for (const { 1: term = '', index } of document.text.matchAll(IN_BRACKETS)) {
      const from = document.text.lastIndexOf(' ', index - BEFORE_BRACKETS) + 1;
      add(term, Math.max(from, document.text.lastIndexOf('\n', index) + 1), index, true);
    }
  }

  /** The words, with each defined term followed by the figures that it stands for. */
  expand(words: Word[]): Word[] {
    const expanded: Word[] = [];
    const paragraph = this.paragraphOf(words[0]?.start ?? 0);
    for (let at = 0; at < words.length;) {
      const { length, values } = this.termAt(words, at);
      const term = words.slice(at, at + length);
      const place = { start: term[0]?.start ?? 0, end: term.at(-1)?.end ?? 0, mark: '' };
      const elsewhere = values.filter(({ start }) => this.paragraphOf(start) !== paragraph);
      expanded.push(...term);
      const value = elsewhere.length === values.length ? elsewhere.at(-1) : undefined;
      if (value?.figure) {
        const figure = { ...value.figure, definition: { start: value.start, end: value.end } };
        expanded.push({ ...value, ...place, figure });
      }
      at += length;
    }
    return expanded;
  }

  private paragraphOf(offset: number): number {
    return this.document.text.lastIndexOf('\n', offset);
  }

  private termAt(words: Word[], at: number): { length: number; values: Word[] } {
    const isCapital = /\p{Lu}/u.test(this.document.text.charAt(words[at]?.start ?? 0));
    // One word is a term only with a capital, and not at the start of its sentence.
    const shortest = isCapital && at > 0 ? 1 : 2;
    for (let length = Math.min(MAX_TERM_WORDS, words.length - at); length >= shortest; length--) {
      const spans = this.values.get(keyOf(words.slice(at, at + length).map(({ text }) => text)));
      const values = spans?.flatMap((span) => this.figureIn(span) ?? []) ?? [];
      if (values.length > 0) return { length, values };
    }
    return { length: 1, values: [] };
  }

  /** The one figure that a definition gives. With several, the definition is read as a clause. */
  private figureIn(span: Span & { isBefore: boolean }): Word | undefined {
    const words = this.read(span);
    const figures = words.filter(({ figure }) => figure && figure.placeholder !== '<number>');
    if (span.isBefore) return figures.at(-1);
    return new Set(figures.map(({ term }) => term)).size === 1 ? figures[0] : undefined;
  }
}

function keyOf(words: string[]): string {
  return words
    .map((word) => word.toLowerCase().replace(/['’]s?$/, ''))
    .filter((word) => !/^(?:the|an?|)$/.test(word))
    .join(' ');
}
