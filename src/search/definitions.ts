import type { Document, Span } from '../document/document';

/** A defined term, and where it stands in its definition. */
export interface Definition extends Span {
  term: string;
}

const TERM = String.raw`\p{Lu}[\p{L}\d’'&/ -]{1,50}?`;
const MEANS = '(?:means?|shall mean|shall have the meaning|has the meaning|refers to|includes|is)';
const NUMBERING = String.raw`(?:(?:[\d.]+|\(?\w{1,3}[.)])[ \t])?`;

/** The most explicit come first, and win where a term is defined twice. */
const STYLES = [
  String.raw`["“‘](${TERM})[,.]?["”’][,:]?[ \t]${MEANS}\b`,
  String.raw`^${NUMBERING}["“‘]?(${TERM})["”’]?(?::|\t| means\b| shall mean\b)`,
  String.raw`["“‘](${TERM})[,.]?["”’]\)`,
].map((style) => new RegExp(style, 'dgmu'));

const MAX_TERM_WORDS = 6;

/** The terms that a document defines: `"Rent" means`, `Rent: £900`, `(the "Rent")`, a table row. */
export class Definitions {
  private readonly byTerm = new Map<string, Definition>();

  constructor(private readonly document: Document) {
    const contents = document.clauses.filter((clause) => clause.kind === 'contents');
    for (const match of STYLES.flatMap((style) => [...document.text.matchAll(style)])) {
      const term = match[1] ?? '';
      const [start, end] = match.indices?.[1] ?? [0, 0];
      const key = keyOf(term);
      if (this.byTerm.has(key) || key.split(' ').length > MAX_TERM_WORDS) continue;
      if (contents.some((clause) => clause.start <= start && start < clause.end)) continue;
      this.byTerm.set(key, { term, start, end });
    }
  }

  of(term: string): Definition | undefined {
    return this.byTerm.get(keyOf(term));
  }

  /** The definitions of the capitalised terms in a span: "Base Rent" before, and without, "Rent". */
  usedIn({ start, end }: Span): Definition[] {
    const words = this.document.text.slice(start, end).match(/[\p{L}\d-]+/gu) ?? [];
    const used = new Set<Definition>();
    for (let at = 0; at < words.length; at++) {
      if (!/^\p{Lu}/u.test(words[at] ?? '')) continue;
      for (let length = MAX_TERM_WORDS; length > 0; length--) {
        const definition = this.byTerm.get(keyOf(words.slice(at, at + length).join(' ')));
        if (!definition) continue;
        used.add(definition);
        at += length - 1;
        break;
      }
    }
    return [...used];
  }
}

function keyOf(term: string): string {
  return term
    .toLowerCase()
    .replace(/[^\p{L}\d-]+/gu, ' ')
    .trim()
    .replace(/^the |s$/g, '');
}
