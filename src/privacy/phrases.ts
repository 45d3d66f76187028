import type { Span } from '../document/document';

/** Letters that Unicode does not take apart, as people type them without the key. */
const PLAIN_LETTERS: Record<string, string> = {
  ...{ ß: 'ss', æ: 'ae', œ: 'oe', ø: 'o', ł: 'l', đ: 'd', ð: 'd', þ: 'th', ı: 'i' },
};
const WORD = /[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu;
/** Scripts that put no space between words. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;

/** In lower case, without accents. */
export function fold(text: string): string {
  if (!/[^ -~]/.test(text)) return text.toLowerCase();
  const bare = text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  return bare.replace(/[ßæœøłđðþı]/g, (letter) => PLAIN_LETTERS[letter] ?? letter);
}

export function wordsIn(text: string): string[] {
  return (text.match(WORD) ?? []).map(fold);
}

/** A text in which to find phrases as whole words, whatever their case, accents and punctuation. */
export class PhraseIndex {
  /** The text's words, folded, with nothing between them. */
  private readonly letters: string;
  /** From an offset in `letters` at which a word starts or ends, to that place in the text. */
  private readonly starts = new Map<number, number>();
  private readonly ends = new Map<number, number>();

  constructor(text: string) {
    let letters = '';
    for (const { 0: word, index } of text.matchAll(WORD)) {
      let offset = index;
      for (const piece of UNSPACED.test(word) ? Array.from(word) : [word]) {
        this.starts.set(letters.length, offset);
        letters += fold(piece);
        offset += piece.length;
        this.ends.set(letters.length, offset);
      }
    }
    this.letters = letters;
  }

  find(phrase: string): Span[] {
    const words = wordsIn(phrase);
    const wanted = words.join('');
    const spans: Span[] = [];
    if (!wanted) return spans;
    let length = 0;
    const breaks = new Set(words.map((word) => (length += word.length)));
    // A number may be spaced in any way, but "an na" is not "Anna".
    const mayBreakAt = (at: number): boolean =>
      breaks.has(at) || /\d/.test(wanted) || UNSPACED.test(wanted);
    const { letters, starts, ends } = this;
    for (let at = letters.indexOf(wanted); at >= 0; at = letters.indexOf(wanted, at + 1)) {
      const [start, end] = [starts.get(at), ends.get(at + length)];
      if (start === undefined || end === undefined) continue;
      let inner = 1;
      while (inner < length && (!starts.has(at + inner) || mayBreakAt(inner))) inner++;
      if (inner >= length) spans.push({ start, end });
    }
    return spans;
  }

  holds(phrase: string): boolean {
    return this.find(phrase).length > 0;
  }
}

export function holdsPhrase(text: string, phrase: string): boolean {
  return new PhraseIndex(text).holds(phrase);
}

/** Where a global pattern matches; or its group `value`, where it has one and the `d` flag. */
export function spansOf(text: string, pattern: RegExp): Span[] {
  return [...text.matchAll(pattern)].map((match) => {
    const [start, end] = match.indices?.groups?.value ?? [
      match.index,
      match.index + match[0].length,
    ];
    return { start, end };
  });
}

/** What is left of `whole` once `holes` are cut out. */
export function without(whole: Span, holes: Span[]): Span[] {
  const parts: Span[] = [];
  let start = whole.start;
  for (const hole of holes.toSorted((a, b) => a.start - b.start)) {
    parts.push({ start, end: Math.min(hole.start, whole.end) });
    start = Math.max(start, hole.end);
  }
  return [...parts, { start, end: whole.end }].filter((part) => part.start < part.end);
}

/** 1 for each character of the text that is in one of the spans. */
export function maskOf(text: string, spans: Span[]): Uint8Array {
  const mask = new Uint8Array(text.length);
  for (const { start, end } of spans) mask.fill(1, start, end);
  return mask;
}
