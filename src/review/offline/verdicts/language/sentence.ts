import type { Span } from '../../../../document/document';
import { indexAt } from '../../../../document/places';
import { partsOf, type Part } from './grammar';
import type { Word } from './words';

export interface Paragraph extends Span {
  line: number;
  sentences: Sentence[];
  /** The words of each heading that it stands under, innermost first. */
  headings: Word[][];
}

const NEIGHBOURS = 4;

interface Content {
  /** Its lead-in's words, then its own. An option that is not ticked has none. */
  words: Word[];
  /** The lead-ins, the table's header row or the definition that it cannot be read without. */
  leadIns: Span[];
}

/** Its words are read when they are first needed: most sentences of a long contract never are. */
export class Sentence implements Span {
  readonly start: number;
  readonly end: number;
  private content: Content | undefined;
  private knownParts: Part[] | undefined;

  constructor(
    readonly paragraph: Paragraph,
    span: Span,
    readonly text: string,
    private readonly read: () => Content,
  ) {
    this.start = span.start;
    this.end = span.end;
  }

  get words(): Word[] {
    return (this.content ??= this.read()).words;
  }

  get leadIns(): Span[] {
    return (this.content ??= this.read()).leadIns;
  }

  get parts(): Part[] {
    return (this.knownParts ??= partsOf(this.words));
  }

  /** The few sentences before it in its paragraph, nearest first. */
  get earlier(): Sentence[] {
    const at = indexAt(this.paragraph.sentences, this.start);
    return this.paragraph.sentences.slice(Math.max(0, at - NEIGHBOURS), at).reverse();
  }

  get later(): Sentence[] {
    const next = indexAt(this.paragraph.sentences, this.start) + 1;
    return this.paragraph.sentences.slice(next, next + NEIGHBOURS);
  }

  partAt(at: number): Part {
    return this.parts.findLast(({ from }) => from <= at) ?? { from: 0, to: 0, isJoined: false };
  }
}
