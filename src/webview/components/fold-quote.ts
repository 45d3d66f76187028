import type { Span } from '../../document/document';
import type { Evidence } from '../../evidence/evidence';

type Sentence = Pick<Evidence, 'before' | 'text' | 'after'>;

/** A sentence up to this long is shown whole. */
const FOLDED_FROM = 320;
const DECIDING_WORDS = 30;
const OPENING_WORDS = 6;
const WORDS_BEFORE_TURN = 2;
const WORDS_AFTER_TURN = 4;
/** Fewer words than this are not worth a gap. */
const SHORTEST_FOLD = 5;
const MOST_SHOWN = 0.8;
const STEM_LENGTH = 5;
const FIGURE_WEIGHT = 3;

/** Words that can turn a sentence round. They are never folded away. */
const TURNS =
  /^\W*(no|not|never|nor|neither|cannot|\w+n['’]t|unless|except|save|provided|notwithstanding)\W*$/i;

/**
 * A long quote cut down to its opening, the stretch that best matches `about`, and each word that
 * could turn it round. Gives `undefined` where folding would save little.
 */
export function foldQuote({ before, text, after }: Sentence, about: string): Sentence | undefined {
  const whole = before + text + after;
  if (whole.length <= FOLDED_FROM) return undefined;
  const quote = { start: before.length, end: before.length + text.length };
  const words = [...whole.matchAll(/\S+/g)].map(({ 0: word, index: start }) => ({
    word,
    start,
    end: start + word.length,
  }));

  const isShown = words.map((_, at) => at < OPENING_WORDS);
  const first = bestStretch(words, quote, about);
  isShown.fill(true, first, first + DECIDING_WORDS);
  for (const [at, { word }] of words.entries()) {
    if (!TURNS.test(word)) continue;
    isShown.fill(true, Math.max(0, at - WORDS_BEFORE_TURN), at + 1 + WORDS_AFTER_TURN);
  }

  const folds = runsOfHidden(isShown).flatMap(([from, to]) => {
    const [start, end] = [words[from]?.start, words[to - 1]?.end];
    return to - from < SHORTEST_FOLD || start === undefined || !end ? [] : { start, end };
  });
  const folded = {
    before: cut(whole, { start: 0, end: quote.start }, folds),
    text: cut(whole, quote, folds),
    after: cut(whole, { start: quote.end, end: whole.length }, folds),
  };
  const length = folded.before.length + folded.text.length + folded.after.length;
  return length < MOST_SHOWN * whole.length ? folded : undefined;
}

/** The first word of the stretch, within the quote, that holds most of `about`. Rare words count more. */
function bestStretch(words: (Span & { word: string })[], quote: Span, about: string): number {
  const wanted = new Set(about.split(/\s+/).map(stemOf));
  const stems = words.map(({ word }) => stemOf(word));
  const uses = Map.groupBy(stems, (stem) => stem);
  const weights = words.map(({ start, end }, at) => {
    const stem = stems[at] ?? '';
    if (!stem || !wanted.has(stem) || end <= quote.start || start >= quote.end) return 0;
    return (/\d/.test(stem) ? FIGURE_WEIGHT : 1) / (uses.get(stem)?.length ?? 1);
  });
  const quoted = words.flatMap(({ start, end }, at) =>
    end > quote.start && start < quote.end ? at : [],
  );
  const [opening = 0] = quoted;
  if (quoted.length <= DECIDING_WORDS) {
    return Math.max(0, opening - Math.floor((DECIDING_WORDS - quoted.length) / 2));
  }
  // Words near the middle count most, so that the deciding ones are not left at an edge.
  const scoreFrom = (from: number): number =>
    weights
      .slice(from, from + DECIDING_WORDS)
      .reduce((sum, weight, at) => sum + weight * (2 - Math.abs((2 * at) / DECIDING_WORDS - 1)), 0);
  const scores = quoted.slice(0, 1 - DECIDING_WORDS).map(scoreFrom);
  return opening + scores.indexOf(Math.max(...scores));
}

/** A figure's digits, or the start of a word that is long enough to mean something. */
function stemOf(word: string): string {
  if (/\d/.test(word)) return word.replace(/\.00\b|\D/g, '');
  const letters = word.toLowerCase().replace(/\P{L}/gu, '').replace(/s$/, '');
  return letters.length < 3 ? '' : letters.slice(0, STEM_LENGTH);
}

function runsOfHidden(isShown: boolean[]): [from: number, to: number][] {
  const pattern = isShown.map((shown) => (shown ? '+' : '-')).join('');
  return [...pattern.matchAll(/-+/g)].map(({ 0: run, index }) => [index, index + run.length]);
}

/** A fold leaves its mark in the part where it starts. */
function cut(whole: string, part: Span, folds: Span[]): string {
  let shown = '';
  let from = part.start;
  for (const { start, end } of folds) {
    if (end <= part.start || start >= part.end) continue;
    if (start >= part.start) shown += `${whole.slice(from, start)}[…]`;
    from = Math.min(end, part.end);
  }
  return shown + whole.slice(from, part.end);
}
