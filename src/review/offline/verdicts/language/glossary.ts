import type { Span } from '../../../../document/document';
import { overlaps } from '../../../../document/places';
import type { Facts } from '../../../../facts/facts';
import type { LabelledValue } from '../../../../facts/text/entries';
import { isAmount, isVerb } from './grammar';
import { isDescribing, isPlain } from './word-lists';
import { lineOf, type SentenceWord } from './words';

/** "At the end of the Term" and "unpaid Rent" do not stand for their figures. */
const NO_QUANTITY =
  /^(?!.* for )(?:.* )?(?:term|lease|agreement|tenancy|year|rent|rental|landlord|tenant|premises|note)$|^(?:lease|rental) period$/;
const MAX_TERM_WORDS = 5;
/** A definition gives its figure within so many words of its term. */
const REACH = 8;

/** The figures that a document gives names to: in a definition, a table's row or a schedule. */
export class Glossary {
  private readonly values: Map<string, LabelledValue[]>;

  constructor(
    private readonly facts: Facts,
    private readonly read: (span: Span) => SentenceWord[],
  ) {
    const terms = facts.entries.filter(({ label }) => !NO_QUANTITY.test(keyOf(label)));
    this.values = Map.groupBy(terms, ({ label }) => keyOf(label));
  }

  /** The words, with each term that is defined elsewhere followed by its figure. */
  expand(words: SentenceWord[]): SentenceWord[] {
    const expanded: SentenceWord[] = [];
    for (let at = 0; at < words.length;) {
      const { length, value } = this.termAt(words, at);
      const term = words.slice(at, (at += length));
      expanded.push(...(value ? term.map((word) => ({ ...word, isDefinedTerm: true })) : term));
      if (!value?.figure) continue;
      const figure = { ...value.figure, definition: { start: value.start, end: value.end } };
      const place = { start: term[0]?.start ?? 0, end: term.at(-1)?.end ?? 0 };
      expanded.push({ ...value, ...place, mark: '', figure });
    }
    return expanded;
  }

  private termAt(words: SentenceWord[], at: number): { length: number; value?: SentenceWord } {
    const first = words[at];
    if (!first || !/[A-Z]/.test(this.facts.document.text.charAt(first.start))) return { length: 1 };
    const sentence = { start: words[0]?.start ?? 0, end: words.at(-1)?.end ?? 0 };
    // Any word has a capital at the start of its sentence.
    const shortest = at > 0 ? 1 : 2;
    for (let length = Math.min(MAX_TERM_WORDS, words.length - at); length >= shortest; length--) {
      const [only, other] = this.values.get(lineOf(words, at, at + length)) ?? [];
      const value = only && !other && !overlaps(only, sentence) && this.figureIn(only.value);
      if (value) return { length, value };
    }
    return { length: 1 };
  }

  /** A definition stands for its figure only where it gives one, and nothing changes that. */
  private figureIn(definition: Span): SentenceWord | undefined {
    const words = this.read(definition);
    const [figure, other] = words.filter(isAmount);
    if (!figure || other || this.facts.changesTo(definition).length > 0) return undefined;
    const lead = words.slice(0, words.indexOf(figure));
    const isWhole = !words.some(({ text }) => /^(?:plus|or|unless|if|except)$/.test(text));
    // What follows a run-in heading is a clause, and no value.
    if (lead.some(isVerb)) return undefined;
    const isDirect = lead.length < REACH || lead.every((it) => isPlain(it) || isDescribing(it));
    return isWhole && isDirect ? figure : undefined;
  }
}

function keyOf(term: string): string {
  const words = term
    .toLowerCase()
    .replace(/['’]s?/g, '')
    .split(/[ -]/);
  return words.filter((word) => !/^(?:the|an?|)$/.test(word)).join(' ');
}
