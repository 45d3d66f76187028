import type { Clause, Document, Span } from '../document/document';
import { clausesAt, indexAt } from '../document/places';
import { numberedPartsOf, type NumberedPart } from './numbered-parts';

const CLAUSE_WORD = String.raw`(?:sub-?)?(?:clause|section|article|paragraph|para|item|§)`;
const ANNEX_WORD = 'schedule|exhibit|annex|appendix|rider|addendum|part';
const BRACKETS = String.raw`(?: ?\((?:\d{1,2}|[a-z]{1,4})\))*`;
const NUMBER = String.raw`(?:[a-z]?\d+[a-z]?(?:\.\d+)*|[ivxl]+|[a-z])(?![a-z\d])${BRACKETS}`;

/** "clause 1.13(b)", "Schedule 2", "paragraph 3 of Schedule 2", but not a statute's section. */
const REFERENCE = new RegExp(
  String.raw`(?<![a-z])(?:${CLAUSE_WORD}s?\.? ?(?<=[ .§])(?<number>${NUMBER})` +
    String.raw`(?: (?:of|in) (?<within>(?:${ANNEX_WORD}) ${NUMBER}))?` +
    String.raw`|(?<annex>(?:${ANNEX_WORD}) ${NUMBER}))`,
  'gi',
);
const OF_A_STATUTE =
  /^ of (?:the )?(?:[A-Z(][A-Za-z)]* (?:and |of )?){0,6}(?:Act|Code|Regulations)\b/;
/** "Section 8 of the Summary": a part that numbers its clauses anew. */
const OF_A_PART =
  /^,? (?:of|in) the ((?:[A-Z][\w-]* ){0,3}(?:Summary|Information|Particulars|Letter|Amendment|Addendum|Rider|Guarant(?:y|ee)))\b/;
const BARE_NUMBER = new RegExp(String.raw`^\s*\d+(?:\.\d+)*${BRACKETS}\.?\s*$`, 'i');
const LABEL = new RegExp(CLAUSE_WORD, 'g');
const ROMAN_DIGITS: Record<string, number> = { i: 1, v: 5, x: 10, l: 50 };

interface Citation {
  number: string;
  /** The name of the part that it is in, where that is given. */
  part?: string;
}

/** Finds clauses by the numbers that a question or another clause cites. */
export class ClauseNumbers {
  private parts: NumberedPart[] | undefined;
  private byKey: Map<string, Clause[]> | undefined;

  constructor(private readonly document: Document) {}

  /**
   * Each clause that `text` cites, with its sub-clauses. Where a file holds several contracts and a
   * number repeats, the one nearest to the offset `near` is meant.
   */
  citedIn(text: string, near = 0): Span[] {
    const citations = BARE_NUMBER.test(text) ? [{ number: text }] : citationsIn(text);
    return citations.flatMap(({ number, part }: Citation) => {
      const distance = (clause: Clause): number => Math.abs(clause.start - near);
      const candidates = this.inPart(this.named(keyOf(number)), part);
      const [clause] = candidates.toSorted((a, b) => distance(a) - distance(b));
      return clause ? [withSubClauses(this.document, clause)] : [];
    });
  }

  /** A summary's items are meant only where it is named, or where nothing else has the number. */
  private inPart(clauses: Clause[], name: string | undefined): Clause[] {
    const parts = (this.parts ??= numberedPartsOf(this.document));
    const partOf = ({ start }: Clause): NumberedPart | undefined => parts[indexAt(parts, start)];
    if (name !== undefined) {
      return clauses.filter((clause) => partOf(clause)?.title.includes(name.toLowerCase()));
    }
    const inBody = clauses.filter((clause) => !partOf(clause)?.isSummary);
    return inBody.length > 0 ? inBody : clauses;
  }

  /** "4.2(b)" falls back to 4.2, in whose sentence the (b) may run on. */
  private named(key: string): Clause[] {
    this.byKey ??= Map.groupBy(
      this.document.clauses.filter(({ number, kind }) => number !== '' && kind !== 'contents'),
      ({ number }) => keyOf(number),
    );
    const outer = key.replace(/\(\w+\)$/, '');
    return this.byKey.get(key) ?? (outer === key ? [] : this.named(outer));
  }
}

export function withSubClauses(document: Document, clause: Clause): Span {
  const { clauses } = document;
  let { end } = clause;
  for (let at = indexAt(clauses, clause.start) + 1; at < clauses.length; at++) {
    const next = clauses[at];
    if (!next || !clausesAt(document, next.start).includes(clause)) break;
    end = next.end;
  }
  return { start: clause.start, end };
}

export function withoutCitations(text: string): string {
  return BARE_NUMBER.test(text) ? '' : text.replace(REFERENCE, '');
}

function citationsIn(text: string): Citation[] {
  return [...text.matchAll(REFERENCE)].flatMap(({ 0: written, index, groups = {} }) => {
    const after = text.slice(index + written.length);
    if (OF_A_STATUTE.test(after)) return [];
    if (groups.annex) return { number: groups.annex };
    const number = [groups.within, groups.number].filter(Boolean).join();
    return { number, part: OF_A_PART.exec(after)?.[1] };
  });
}

/** "Article IV", "Section 4." and "4" are one number. */
function keyOf(number: string): string {
  return number
    .toLowerCase()
    .replace(LABEL, '')
    .replace(/(?<![(\w])[ivxl]+(?![)\w])/g, (roman) => String(fromRoman(roman)))
    .replace(/\s+/g, '')
    .replace(/\.0?$|(?<=\.)0(?=\d)/g, '');
}

function fromRoman(roman: string): number {
  const values = Array.from(roman, (digit) => ROMAN_DIGITS[digit] ?? 0);
  return values.reduce(
    (sum, value, at) => sum + (value < (values[at + 1] ?? 0) ? -value : value),
    0,
  );
}
