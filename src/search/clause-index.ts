import type { Document, Span } from '../document/document';
import { citeClause, indexAt, overlaps, pageAt, textOf } from '../document/places';
import { leadInsOf } from '../document/sentences';
import { ClauseNumbers } from './clause-numbers';
import { Definitions } from './definitions';
import type { Passage, SearchIndex } from './passage';
import { conceptsOf } from './query';
import { rank } from './rank';
import { Scorer } from './scorer';
import type { TermTable } from './term-table';
import type { Vocabulary } from './vocabulary';

/** A cited schedule may run for pages: its opening is enough to go on from. */
const MAX_PASSAGES_PER_REFERENCE = 4;

export class ClauseIndex implements SearchIndex {
  readonly fingerprint: string;
  private readonly scorer: Scorer;
  private readonly numbers: ClauseNumbers;
  private definitions: Definitions | undefined;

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
    const cited = this.numbers.citedIn(query).flatMap((span) => this.within(span));
    const ranked = rank(this.scorer, this.table.priors, conceptsOf(query, this.vocabulary));
    return this.passages([...new Set([...cited, ...ranked])].slice(0, limit));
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
    this.definitions ??= new Definitions(this.document);
    const cited = this.numbers.citedIn(textOf(this.document, span), span.start);
    const found = [...cited, ...this.definitions.usedIn(span)].flatMap((target) =>
      this.within(target).slice(0, MAX_PASSAGES_PER_REFERENCE),
    );
    return this.passages([...new Set(found)]).filter((passage) => !overlaps(passage, span));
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
        page: pageAt(this.document, span.start),
      }));
  }
}
