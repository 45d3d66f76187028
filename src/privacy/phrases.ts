import type { Span } from '../document/document';

/** Where a phrase stands as whole words, whatever its case, spacing and punctuation. */
export function findPhrase(text: string, phrase: string): Span[] {
  const words = phrase.match(/[\p{L}\p{N}]+/gu)?.slice(0, MAX_WORDS);
  if (!words) return [];
  const pattern = String.raw`(?<![\p{L}\p{N}])${words.join(String.raw`[^\p{L}\p{N}]{0,4}`)}(?![\p{L}\p{N}])`;
  return spansOf(text, new RegExp(pattern, 'giu'));
}

/** A longer phrase is known by its opening words. */
const MAX_WORDS = 400;

export function holdsPhrase(text: string, phrase: string): boolean {
  return findPhrase(text, phrase).length > 0;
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
