import type { Span } from '../../../../document/document';
import { indexAt } from '../../../../document/places';
import type { Provision } from '../../../../facts/text/provisions';
import { partsOf, type SentencePart } from './grammar';
import type { SentenceWord } from './words';

export interface ParsedParagraph extends Span {
  sentences: Sentence[];
  /** The words of each heading that it stands under, innermost first. */
  headings: SentenceWord[][];
}

const NEIGHBOURS = 4;

export interface SentenceContent {
  /** Its lead-in's words, then its own. An option that is not ticked has none. */
  words: SentenceWord[];
  /** The lead-ins that it cannot be read without. */
  leadIns: Span[];
}

/** Its words are read when they are first needed: most sentences of a long contract never are. */
export class Sentence implements Span {
  readonly start: number;
  readonly end: number;
  private content: SentenceContent | undefined;
  private knownParts: SentencePart[] | undefined;

  constructor(
    readonly paragraph: ParsedParagraph,
    readonly provision: Provision,
    private readonly read: () => SentenceContent,
  ) {
    this.start = provision.start;
    this.end = provision.end;
  }

  get words(): SentenceWord[] {
    return (this.content ??= this.read()).words;
  }

  get leadIns(): Span[] {
    return (this.content ??= this.read()).leadIns;
  }

  get parts(): SentencePart[] {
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

  wordsAt(places: number[]): SentenceWord[] {
    return places.flatMap((at) => this.words[at] ?? []);
  }

  /** The words of the part that holds the word at `at`. */
  statementAt(at: number): SentenceWord[] {
    const { from, to } = this.partAt(at);
    return this.words.slice(from, to);
  }

  partAt(at: number): SentencePart {
    return (
      this.parts.findLast(({ from }) => from <= at) ?? { from: 0, to: 0, isJoined: false, item: 0 }
    );
  }
}
