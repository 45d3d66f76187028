import type { Document, Span } from '../../../../document/document';
import { clausesAt, indexAt, textOf } from '../../../../document/places';
import { sentencesOf } from '../../../../document/sentences';

const ANNEX_TITLE =
  /^(?:[\wÀ-ž'’#.&§/-]+ ){0,6}(?:addendum|rider|amendment|(?:special|additional) (?:provisions|stipulations|terms|conditions))\b.{0,70}$/i;
const IS_A_SENTENCE =
  /[a-z]{3} [a-z]+\.$|\b(?:is|are|shall|will|has|controls?|governs?|prevails?) /;
const POSTSCRIPT = /^P\. ?S\./;
const MAX_TITLE_LENGTH = 120;
/** How many lines an addendum, and a table or a list of options, are taken to run for. */
const MAX_LINES = { annex: 30, table: 12 };

/** A document's lines, each a paragraph or a table's row, and how they hang together. */
export class Layout {
  readonly lines: Span[] = [];
  private readonly texts: string[];
  private readonly annexTitles: number[] = [];

  constructor(private readonly document: Document) {
    this.texts = document.text.split('\n');
    let start = 0;
    for (const text of this.texts) {
      if (isAnnexTitle(text)) this.annexTitles.push(this.lines.length);
      this.lines.push({ start, end: start + text.length });
      start += text.length + 1;
    }
  }

  lineAt(offset: number): number {
    return indexAt(this.lines, offset);
  }

  text(line: number): string {
    return this.texts[line] ?? '';
  }

  /** The last of the rows or options that go on from a line; the line itself where none do. */
  endOfList(line: number): number {
    let last = line;
    while (last < line + MAX_LINES.table && this.isRowOrOption(last + 1)) last++;
    return last;
  }

  /** The titles that a line stands under, innermost first. */
  titlesOf(line: number): string[] {
    const chain = clausesAt(this.document, this.lines[line]?.start ?? 0);
    // An addendum that was not taken for a heading still ends the clause before it.
    const annex = this.annexTitleAbove(line - 1) ?? -1;
    if (annex > this.lineAt(chain[0]?.start ?? 0)) return [this.text(annex)];
    // One row's label is no title for the next.
    const isOtherRow = ({ start }: Span): boolean => {
      const own = this.lineAt(start);
      return own < line && this.endOfList(own) >= line && this.text(own).includes('\t');
    };
    return chain.flatMap((clause) => (clause.heading && !isOtherRow(clause) ? clause.heading : []));
  }

  /** The lines of the addendum, rider or postscript that a line is in, from its title on. */
  annexAround(line: number): string[] {
    const title = this.annexTitleAbove(line);
    if (title === undefined) return [];
    const [first = '', ...rest] = this.texts.slice(title, title + MAX_LINES.annex + 1);
    const next = rest.findIndex(isAnnexTitle);
    return [first, ...(next < 0 ? rest : rest.slice(0, next))];
  }

  /** The unfinished line that a row or an option completes: "Deposit (tick one):". */
  openingOfList(line: number): Span | undefined {
    if (!this.isRowOrOption(line)) return undefined;
    let above = line - 1;
    while (line - above < MAX_LINES.table && this.isRowOrOption(above)) above--;
    const span = this.lines[above];
    const opening = span && sentencesOf(this.document.text, span).at(-1);
    const isOpen = this.text(line).includes('\t') ? /^[^,]{1,30}:$/ : /[^.]$/;
    return opening && isOpen.test(textOf(this.document, opening)) ? opening : undefined;
  }

  /** The top row of the table that a line is in, where it names the columns. */
  headerAbove(line: number): Span | undefined {
    const width = (at: number): number => this.text(at).split('\t').length;
    // In two columns, the left one holds the labels, unless it holds a figure too.
    if (width(line) < 2 || (width(line) === 2 && !/^[$£€\d]/.test(this.text(line)))) {
      return undefined;
    }
    let top = line;
    while (line - top < MAX_LINES.table && width(top - 1) === width(line)) top--;
    return top < line && !/[\d_]/.test(this.text(top)) ? this.lines[top] : undefined;
  }

  columnAt(offset: number): number {
    const start = this.lines[this.lineAt(offset)]?.start;
    return this.document.text.slice(start, offset).split('\t').length;
  }

  private isRowOrOption(line: number): boolean {
    return /^[☐☒]/.test(this.text(line)) || this.text(line).includes('\t');
  }

  private annexTitleAbove(line: number): number | undefined {
    return this.annexTitles.findLast((at) => at <= line && line - at <= MAX_LINES.annex);
  }
}

function isAnnexTitle(text: string): boolean {
  if (POSTSCRIPT.test(text)) return true;
  return text.length <= MAX_TITLE_LENGTH && ANNEX_TITLE.test(text) && !IS_A_SENTENCE.test(text);
}
