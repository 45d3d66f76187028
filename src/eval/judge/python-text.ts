// The task's own judge is written in Python, whose idea of a space, a word and a digit differs from
// JavaScript's. These sets are sources for regular expressions with the `v` flag.

export const SPACE = String.raw`[\p{White_Space}\x1c-\x1f]`;
export const WORD_CHARACTER = String.raw`[\p{L}\p{N}_]`;
export const DIGIT = String.raw`\p{Nd}`;

const SPACES = new RegExp(`${SPACE}+`, 'v');
const ANY_DIGIT = new RegExp(DIGIT, 'v');

export function wordsOf(text: string): string[] {
  return text.split(SPACES).filter(Boolean);
}

/** Each run of white space as one space, trimmed, in lower case. */
export function fold(text: string): string {
  return wordsOf(text).join(' ').toLowerCase();
}

export function strip(text: string): string {
  let start = 0;
  let end = text.length;
  while (start < end && SPACES.test(text.charAt(start))) start++;
  while (end > start && SPACES.test(text.charAt(end - 1))) end--;
  return text.slice(start, end);
}

/** Writes the digits of any script as 0 to 9. Unicode keeps each script's ten in order. */
export function withAsciiDigits(text: string): string {
  return text.replace(/[^\P{Nd}0-9]/gu, (digit) => {
    const code = digit.codePointAt(0) ?? 0;
    let before = 0;
    while (ANY_DIGIT.test(String.fromCodePoint(code - before - 1))) before++;
    return String(before % 10);
  });
}
