import type { PrintedWord } from './word';

/** As shares of the size of the text beside it. */
const LARGEST = 0.85;
const LEAST_RISE = 0.25;
const WIDEST_GAP = 0.3;

const MARK = /^(?:\d+(?:,\d+)*,?|[a-i])$/;
const RAISED: Record<string, string> = Object.fromEntries(
  Array.from('⁰¹²³⁴⁵⁶⁷⁸⁹ᵃᵇᶜᵈᵉᶠᵍʰⁱ', (raised) => [raised.normalize('NFKD'), raised]),
);
const WHOLE_SUM = /(?:\p{Sc}|\b[A-Z]{3} ) ?\d{1,3}(?:[,.'’ ]?\d{3})*([.,]?)$/u;
const WORDS_IN_SUM = 3;

/**
 * Writes a footnote's mark as a superscript, so that it is not one more digit of "£500". Raised
 * pence are written level with their pounds. `words` are those of a page, as they were painted.
 */
export function markRaised(words: PrintedWord[]): void {
  const raised = words.flatMap((word, at) =>
    word.text.length <= 12 && isRaised(word, words[at - 1], words[at + 1]) ? { word, at } : [],
  );
  const notes = new Set(raised.filter(({ at }) => !sumBefore(words, at)).map(valueOf));
  for (const each of raised) {
    const { word, at } = each;
    const sum = /^\d\d$/.test(word.text) ? sumBefore(words, at) : undefined;
    const isNote = [-1, 0, 1].some((step) => notes.has(valueOf(each) + step));
    if (sum && !isNote && !opensFootnote(word, words)) level(word, sum[1] ? '' : '.');
    else raise(word);
  }
}

const valueOf = ({ word }: { word: PrintedWord }): number => parseInt(word.text);

function isRaised(
  word: PrintedWord,
  before: PrintedWord | undefined,
  after: PrintedWord | undefined,
): boolean {
  const standsAbove = (base: PrintedWord | undefined, gap: number): boolean => {
    if (!base || word.run.size > LARGEST * base.run.size) return false;
    const rise = (base.bottom - word.bottom) / base.run.size;
    return rise > LEAST_RISE && rise < 1 && Math.abs(gap) < WIDEST_GAP * base.run.size;
  };
  const startsLine = !before || before.left > word.left || before.bottom < word.top;
  const standsOut =
    standsAbove(before, word.left - (before?.right ?? 0)) ||
    (startsLine && standsAbove(after, Math.min(0, (after?.left ?? 0) - word.right)));
  return standsOut && MARK.test(word.text);
}

/** The sum, with no pence yet, that ends just before this word. */
function sumBefore(words: PrintedWord[], at: number): RegExpExecArray | null {
  const before = words.slice(Math.max(0, at - WORDS_IN_SUM), at);
  return WHOLE_SUM.exec(before.map(({ text, spaced }) => (spaced ? ` ${text}` : text)).join(''));
}

/** Whether a line further down starts with the same number, in small print. */
function opensFootnote(mark: PrintedWord, words: PrintedWord[]): boolean {
  const size = words[words.indexOf(mark) - 1]?.run.size ?? 0;
  return words.some(
    ({ text, top, run }, at) =>
      parseInt(text) === parseInt(mark.text) &&
      top > mark.bottom &&
      run.size < size &&
      (words[at - 1]?.bottom ?? 0) < top,
  );
}

function level(word: PrintedWord, point: string): void {
  word.run.glyphs[word.from] = point + (word.run.glyphs[word.from] ?? '');
  word.text = point + word.text;
  word.joins = true;
}

function raise(word: PrintedWord): void {
  const up = (text: string): string => text.replace(/\w/g, (each) => RAISED[each] ?? each);
  word.text = up(word.text);
  const { glyphs } = word.run;
  for (let at = word.from; at < word.to; at++) glyphs[at] = up(glyphs[at] ?? '');
}
