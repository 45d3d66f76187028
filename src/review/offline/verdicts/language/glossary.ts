import type { Span } from '../../../../document/document';
import type { Layout } from './layout';
import { lineOf, SIGNS_OF_FIGURES, type Word } from './words';

const TERM = String.raw`(?:[Tt]he )?([A-Z][A-Za-z'’ -]{2,48}?)`;
const MEANS = String.raw`(?:(?:shall |will )?(?:means?|signif(?:y|ies)|denotes?|refers? to|stands? for)|is defined as|is|are|shall be|equals)\b`;
const NUMBERING = String.raw`(?:(?:(?:Item|Line|Box) )?(?:[\d.]+|\(?\w{1,3}[.):]?)[ \t])?`;
const VALUE = String.raw`(.{1,200}?)(?=[.;] [A-Z"“]|$)`;

/** `"Term" means value`, then `Term: value` and a table's row. */
const TERM_FIRST = [
  String.raw`["“‘]${TERM}[,.]?["”’][,:]?[ \t](?=${MEANS}|[$£\d])${VALUE}`,
  String.raw`(?:^${NUMBERING}|\t|\. )${TERM}(?: \([^)]{1,40}\))?(?::|\t| [—–=-] | ?\.{3,}|\. (?=[$£\d])| ${MEANS})${VALUE}`,
].map((style) => new RegExp(style, 'g'));
/** `value (the "Term")`. */
const TERM_LAST = new RegExp(String.raw`\((?:\w+ ){0,3}["“‘]${TERM}[,.]?["”’]\)`, 'g');
const SIGNS = Object.values(SIGNS_OF_FIGURES);
/** "At the end of the Term" and "unpaid Rent" do not stand for their figures. */
const NO_QUANTITY =
  /^(?!.* for )(?:.* )?(?:term|lease|agreement|tenancy|year|rent|rental|landlord|tenant|premises|note)$|^(?:lease|rental) period$/;
const MAX_TERM_WORDS = 5;
/** A definition gives its figure within so many words, or characters, of its term. */
const REACH = { words: 14, characters: 70 };

interface Definition extends Span {
  key: string;
  isBeforeTerm: boolean;
}

/** The figures that a document gives names to: in a definition, a table's row or a schedule. */
export class Glossary {
  private readonly definitions: Map<string, Definition[]>;
  private readonly firstWords: Set<string>;

  constructor(
    private readonly text: string,
    private readonly layout: Layout,
    private readonly read: (span: Span) => Word[],
  ) {
    const all = layout.lines.flatMap(({ start }, line) => definitionsIn(layout.text(line), start));
    this.definitions = Map.groupBy(all, ({ key }) => key);
    const keys = [...this.definitions.keys()];
    this.firstWords = new Set(keys.map((key) => key.split(' ')[0] ?? ''));
  }

  /** A quick test for a text that may use a term which stands for a figure that is accepted. */
  signOfTerms(accepts: (word: Word) => boolean): RegExp {
    const isAccepted = (definition: Definition): boolean => {
      const word = this.figureIn(definition);
      return word !== undefined && accepts(word);
    };
    const patterns = [...this.definitions]
      .filter(([, definitions]) => definitions.some(isAccepted))
      .map(([key]) => key.split(' ').slice(-2).join('\\W.{0,6}'));
    return new RegExp(patterns.join('|') || '^$', 'i');
  }

  /** The term whose definition holds an offset. */
  termDefinedAt(offset: number): string | undefined {
    const all = [...this.definitions.values()].flat();
    return all.find(({ start, end }) => start <= offset && offset < end)?.key;
  }

  /** The words, with each term that is defined in another paragraph followed by its figure. */
  expand(words: Word[]): Word[] {
    const expanded: Word[] = [];
    const line = this.layout.lineAt(words[0]?.start ?? 0);
    for (let at = 0; at < words.length;) {
      const { length, values } = this.termAt(words, at);
      const term = words.slice(at, (at += length));
      expanded.push(...term);
      const value = values.at(-1);
      if (!value?.figure || values.some(({ start }) => this.layout.lineAt(start) === line))
        continue;
      const figure = { ...value.figure, definition: { start: value.start, end: value.end } };
      const place = { start: term[0]?.start ?? 0, end: term.at(-1)?.end ?? 0 };
      expanded.push({ ...value, ...place, mark: '', figure });
    }
    return expanded;
  }

  private termAt(words: Word[], at: number): { length: number; values: Word[] } {
    const first = words[at];
    if (first && this.firstWords.has(first.text)) {
      // One word is a term only with a capital, and not at the start of its sentence.
      const shortest = at > 0 && /[A-Z]/.test(this.text.charAt(first.start)) ? 1 : 2;
      for (let length = Math.min(MAX_TERM_WORDS, words.length - at); length >= shortest; length--) {
        const definitions = this.definitions.get(lineOf(words, at, at + length)) ?? [];
        const values = definitions.flatMap((definition) => this.figureIn(definition) ?? []);
        if (values.length > 0) return { length, values };
      }
    }
    return { length: 1, values: [] };
  }

  /** The one figure that a definition gives. With several, it is read as any other clause. */
  private figureIn(definition: Definition): Word | undefined {
    const words = this.read(definition);
    const figures = words.filter(({ figure }) => figure && figure.placeholder !== '<number>');
    if (definition.isBeforeTerm) return figures.at(-1);
    const [first] = figures;
    const at = words.findIndex((word) => word === first);
    const isWhole = at < REACH.words && words[at - 1]?.text !== 'plus';
    return isWhole && figures.every(({ term }) => term === first?.term) ? first : undefined;
  }
}

function definitionsIn(line: string, offset: number): Definition[] {
  const found: Definition[] = [];
  const add = (term: string, start: number, end: number, isBeforeTerm: boolean): void => {
    const value = line.slice(start, end);
    const key = SIGNS.some((sign) => sign.test(value)) && keyOf(term);
    if (!key || NO_QUANTITY.test(key)) return;
    found.push({ key, start: offset + start, end: offset + end, isBeforeTerm });
  };
  for (const style of TERM_FIRST) {
    for (const { 0: whole, 1: term = '', 2: value = '', index } of line.matchAll(style)) {
      add(term, index + whole.length - value.length, index + whole.length, false);
    }
  }
  for (const { 1: term = '', index } of line.matchAll(TERM_LAST)) {
    const start =
      index > REACH.characters ? line.lastIndexOf(' ', index - REACH.characters) + 1 : 0;
    add(term, start, index, true);
  }
  return found;
}

function keyOf(term: string): string {
  const words = term
    .toLowerCase()
    .replace(/['’]s?/g, '')
    .split(/[ -]/);
  return words.filter((word) => !/^(?:the|an?|)$/.test(word)).join(' ');
}
