import type { Document, Span } from '../document/document';
import { citeClause, indexAt, overlaps, placeAt, textOf } from '../document/places';
import { leadInsOf } from '../document/sentences';
import { ClauseNumbers, withoutCitations } from './clause-numbers';
import { Definitions } from './definitions';
import type { Passage, SearchIndex } from './passage';
import { readQuery, VAGUE_WEIGHT, type Concept, type Query } from './query';
import { rank } from './rank';
import { Scorer } from './scorer';
import { countPhrase } from './term-stream';
import { FIELDS, type SearchField, type TermTable } from './term-table';
import type { Vocabulary } from './vocabulary';

/** A cited schedule may run for pages: its opening is enough to go on from. */
const MAX_PASSAGES_PER_REFERENCE = 4;

const POINTERS_FOLLOWED = 3;
const PASSAGES_PER_POINTER = 2;
const MAX_POINTER_CHARACTERS = 160;
const POINTS = /\b(?:see|(?:set (?:out|forth)|defined|described|specified|stated|given) in)\b/i;

const ASKS_FOR_MEANING =
  /^what does (.{1,60}) mean\b|^(?:define|what(?: is| are|['’]s)(?: meant by| the (?:meaning|definition) of| an?|(?! the | my ))) (.{1,60})$/i;

export class ClauseIndex implements SearchIndex {
  readonly fingerprint: string;
  private readonly scorer: Scorer;
  private readonly numbers: ClauseNumbers;
  private readonly holders = new Map<number, Set<number>>();
  private knownDefinitions: Definitions | undefined;

  constructor(
    private readonly document: Document,
    private readonly table: TermTable,
    private readonly vocabulary: Vocabulary,
  ) {
    this.fingerprint = vocabulary.fingerprint;
    this.scorer = new Scorer(table);
    this.numbers = new ClauseNumbers(document);
  }

  search(query: string, limit: number): Passage[] {
    const ranked = rank(this.scorer, this.table, this.read(query));
    const leading = ranked.slice(0, POINTERS_FOLLOWED).flatMap((at) => [at, ...this.pointedTo(at)]);
    const named = [...this.citedFirst(query), ...this.definedIn(query)];
    return this.passages(
      [...new Set([...named, ...leading, ...ranked.slice(0, limit)])].slice(0, limit),
    );
  }

  holding(groups: string[][]): Span[] {
    const [first = [], ...others] = groups.map((terms) =>
      terms.map((term) => this.holdersOf(term)),
    );
    const candidates = new Set(first.flatMap((holders) => [...holders]));
    return [...candidates]
      .filter((at) => others.every((group) => group.some((holders) => holders.has(at))))
      .sort((a, b) => a - b)
      .flatMap((at) => this.table.spans[at] ?? []);
  }

  cited(text: string): Passage[] {
    return this.passages(this.citedIn(text));
  }

  concepts(query: string): Concept[] {
    return this.read(query).concepts;
  }

  neighbours(span: Span): Passage[] {
    const own = this.within(span);
    const [first] = own;
    if (first === undefined) return [];
    const leadIns = leadInsOf(this.document, span.start).flatMap((leadIn) => this.within(leadIn));
    const around = new Set([...leadIns, first - 1, first + own.length]);
    return this.passages([...around].filter((at) => !own.includes(at)).sort((a, b) => a - b));
  }

  references(span: Span): Passage[] {
    const cited = this.numbers.citedIn(textOf(this.document, span), span.start);
    const found = [...cited, ...this.definitions.usedIn(span)].flatMap((target) =>
      this.within(target).slice(0, MAX_PASSAGES_PER_REFERENCE),
    );
    return this.passages([...new Set(found)]).filter((passage) => !overlaps(passage, span));
  }

  private read(query: string): Query {
    return readQuery(query, this.vocabulary, this.table.dictionary);
  }

  private holdersOf(term: string): Set<number> {
    const id = this.table.dictionary.get(term);
    if (id === undefined) return new Set();
    const inField = (field: SearchField): number[] => [
      ...countPhrase(this.table.fields[field], [id], 0).keys(),
    ];
    const holders = this.holders.get(id) ?? new Set(FIELDS.flatMap(inField));
    this.holders.set(id, holders);
    return holders;
  }

  /** Where a passage such as "Deposit: see clause 8" sends its reader. */
  private pointedTo(at: number): number[] {
    const span = this.table.spans[at];
    const text = span ? textOf(this.document, span) : '';
    if (!span || text.length > MAX_POINTER_CHARACTERS || !POINTS.test(text)) return [];
    const targets = this.numbers
      .citedIn(text, span.start)
      .filter((target) => !overlaps(target, span));
    return targets.flatMap((target) => this.within(target)).slice(0, PASSAGES_PER_POINTER);
  }

  /** The definition that a question such as "What does Term mean?" asks for. */
  private definedIn(query: string): number[] {
    const term = ASKS_FOR_MEANING.exec(query.trim())?.slice(1).find(Boolean);
    const definition = term === undefined ? undefined : this.definitions.of(term);
    return definition ? this.within(definition) : [];
  }

  private get definitions(): Definitions {
    return (this.knownDefinitions ??= new Definitions(this.document));
  }

  /** The cited clauses' passages: those that match the rest of the query, then all in order. */
  private citedFirst(query: string): number[] {
    const cited = this.citedIn(query);
    if (cited.length === 0) return [];
    const rest = this.read(withoutCitations(query));
    const matching = rest.concepts.some(({ weight }) => weight > VAGUE_WEIGHT)
      ? rank(this.scorer, this.table, rest)
      : [];
    return [...matching.filter((at) => cited.includes(at)), ...cited];
  }

  private citedIn(text: string): number[] {
    return [...new Set(this.numbers.citedIn(text).flatMap((span) => this.within(span)))];
  }

  /** The indexes of the passages that a span touches. */
  private within(span: Span): number[] {
    const { spans } = this.table;
    const first = indexAt(spans, span.start);
    const touched = spans.slice(first, indexAt(spans, span.end - 1) + 1);
    return touched.flatMap((each, at) => (overlaps(each, span) ? [first + at] : []));
  }

  private passages(indexes: number[]): Passage[] {
    return indexes
      .flatMap((at) => this.table.spans[at] ?? [])
      .map((span) => ({
        ...span,
        text: textOf(this.document, span),
        clause: citeClause(this.document, span.start),
        ...placeAt(this.document, span.start),
      }));
  }
}
