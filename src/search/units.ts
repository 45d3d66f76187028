import type { Clause, Document, Span } from '../document/document';
import { spanAt, textOf } from '../document/places';
import { sentencesOf, tableHeadAt } from '../document/sentences';

/** What is indexed for one passage. */
export interface IndexedPassage extends Span {
  clause: Clause;
  /** The nearest clause with a heading, or else its own clause. */
  section: Clause;

  /** The last words of the clauses that it stands under, and the headings further up. */
  context: string;
}

/** A longer clause is cut between sentences. */
const MAX_CHARACTERS = 400;
/** A sentence longer than this is cut at its semicolons. */
const MAX_SENTENCE_CHARACTERS = 1200;
const MAX_TABLE_CHARACTERS = 1200;
const MAX_ROW_OF_FIGURES = 120;
const MAX_LEAD_IN_CHARACTERS = 160;

/** Every word of the document is in exactly one unit. */
export function* splitIntoUnits(document: Document): Generator<IndexedPassage> {
  for (const clause of document.clauses) {
    const above = ancestorsOf(document, clause);
    const [section = clause, ...outer] = [clause, ...above].filter((each) => each.heading);
    const leadIns = above.map((each) => lastWordsOf(document, each));
    const context = [...outer.map((each) => each.heading), ...leadIns].join('\n');
    for (const span of cut(document, clause)) {
      const head = tableHeadAt(document, span.start);
      yield {
        ...span,
        clause,
        section,
        context: head ? `${context}\n${textOf(document, head)}` : context,
      };
    }
  }
}

function ancestorsOf(document: Document, { parent }: Clause): Clause[] {
  const above = parent === undefined ? undefined : document.clauses[parent];
  return above ? [above, ...ancestorsOf(document, above)] : [];
}

function lastWordsOf(document: Document, clause: Clause): string {
  if (clause.kind !== 'clause') return '';
  const start = clause.end - MAX_LEAD_IN_CHARACTERS;
  if (start <= clause.start) return textOf(document, clause);
  return textOf(document, { start, end: clause.end }).replace(/^\S*/, '');
}

function cut(document: Document, clause: Clause): Span[] {
  const pieces = sentencesOf(document.text, clause).flatMap((sentence) =>
    sentence.end - sentence.start > MAX_SENTENCE_CHARACTERS
      ? cutAtSemicolons(document, sentence)
      : [sentence],
  );
  const spans: Span[] = [];
  for (const piece of pieces) {
    const last = spans.at(-1);
    const isOnlyHeading =
      last && spans.length === 1 && last.end - last.start <= headingLength(clause);
    if (
      last &&
      (isOnlyHeading ||
        isOfOneTable(document, last, piece) ||
        piece.end - last.start <= MAX_CHARACTERS)
    )
      last.end = piece.end;
    else spans.push({ ...piece });
  }
  return spans;
}

/** A table of figures stays whole, with its headings. A longer one is cut between its rows. */
function isOfOneTable({ tables }: Document, last: Span, piece: Span): boolean {
  const table = spanAt(tables, piece.start);
  if (!table || table.start >= last.end) return false;
  const row = spanAt(table.rows, piece.start);
  const isShortRow = !row || row.end - row.start <= MAX_CHARACTERS;
  if (row && row.start < last.end) return isShortRow;
  const isOfFigures =
    !!table.head && table.end - table.start <= MAX_ROW_OF_FIGURES * table.rows.length;
  return isOfFigures && piece.end - last.start <= MAX_TABLE_CHARACTERS;
}

/** With room for a label such as "Section" and for punctuation. */
function headingLength({ number, heading }: Clause): number {
  return number.length + heading.length + 'Section ...'.length;
}

function cutAtSemicolons(document: Document, sentence: Span): Span[] {
  const pieces: Span[] = [];
  let { start } = sentence;
  for (const { 0: mark, index } of textOf(document, sentence).matchAll(/;\s+/g)) {
    pieces.push({ start, end: sentence.start + index + 1 });
    start = sentence.start + index + mark.length;
  }
  return [...pieces, { start, end: sentence.end }];
}
