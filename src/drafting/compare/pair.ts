import { longestInOrder } from './in-order';
import type { DraftParagraph } from './paragraphs';

/** The places of two paragraphs, one in each draft, that are one provision. */
export type ParagraphPair = [old: number, next: number];

/** The share of word pairs that a paragraph keeps when it is edited, and not replaced. */
const SIMILAR = 0.3;
const SIMILAR_ELSEWHERE = 0.5;
/** A shorter paragraph ("Name:") that is found elsewhere is a coincidence, not a move. */
const MIN_MOVED_TOKENS = 4;
/** Words in more paragraphs than this tell none of them apart, and would cost quadratic time. */
const MAX_HOLDERS = 40;

/** Pairs the paragraphs that stay in order, then those that moved. Each is paired at most once. */
export function pairParagraphs(
  old: DraftParagraph[],
  next: DraftParagraph[],
): { inOrder: ParagraphPair[]; moved: ParagraphPair[] } {
  const matcher = new ProvisionMatcher(old, next);
  const inOrder = matcher.align(range(0, old.length), range(0, next.length));
  const [left, right] = [new Set(inOrder.map(([at]) => at)), new Set(inOrder.map(([, at]) => at))];
  const spare = (paragraphs: DraftParagraph[], taken: Set<number>): number[] =>
    range(0, paragraphs.length).filter(
      (at) => !taken.has(at) && (paragraphs[at]?.tokens.length ?? 0) >= MIN_MOVED_TOKENS,
    );
  return {
    inOrder,
    moved: matcher.similar(spare(old, left), spare(next, right), SIMILAR_ELSEWHERE),
  };
}

class ProvisionMatcher {
  private readonly oldKeys: string[];
  private readonly nextKeys: string[];
  private readonly everyOldKey: Set<string>;
  private readonly everyNextKey: Set<string>;

  constructor(
    private readonly old: DraftParagraph[],
    private readonly next: DraftParagraph[],
  ) {
    this.oldKeys = old.map(({ key }) => key);
    this.nextKeys = next.map(({ key }) => key);
    this.everyOldKey = new Set(this.oldKeys);
    this.everyNextKey = new Set(this.nextKeys);
  }

  /** Fixes the surest pairs, then aligns each stretch between them by itself. */
  align(left: number[], right: number[]): ParagraphPair[] {
    if (left.length === 0 || right.length === 0) return [];
    const anchors = longestInOrder(
      this.surest(left, right).sort(([a], [b]) => a - b),
      ([, at]) => at,
    );
    if (anchors.length === 0) return [];
    const [leftStart = 0, rightStart = 0] = [left[0], right[0]];
    const last: ParagraphPair = [leftStart + left.length, rightStart + right.length];
    return [...anchors, last].flatMap((anchor, at) => {
      const [a, b] = anchors[at - 1] ?? [leftStart - 1, rightStart - 1];
      const between = this.align(range(a + 1, anchor[0]), range(b + 1, anchor[1]));
      return anchor === last ? between : [...between, anchor];
    });
  }

  /** Best first, each paragraph with the one that shares most of its word pairs. */
  similar(left: number[], right: number[], atLeast: number): ParagraphPair[] {
    const holders = new Map<string, number[]>();
    const sizes = new Map<number, number>();
    for (const at of left) {
      const pairs = wordPairs(this.old[at]);
      sizes.set(at, pairs.size);
      for (const pair of pairs) {
        const list = holders.get(pair);
        if (list) list.push(at);
        else holders.set(pair, [at]);
      }
    }
    const candidates = right.flatMap((b) => {
      const pairs = wordPairs(this.next[b]);
      const sharers = [...pairs].map((pair) => holders.get(pair) ?? []);
      const common = sharers.filter(({ length }) => length > MAX_HOLDERS).length;
      const shared = new Map<number, number>();
      for (const a of sharers.filter(({ length }) => length <= MAX_HOLDERS).flat()) {
        shared.set(a, (shared.get(a) ?? 0) + 1);
      }
      return [...shared]
        .map(([a, count]) => ({
          a,
          b,
          score: (2 * count) / Math.max(2 * count, (sizes.get(a) ?? 0) + pairs.size - 2 * common),
        }))
        .filter(({ score }) => score >= atLeast);
    });
    const [takenLeft, takenRight] = [new Set<number>(), new Set<number>()];
    return candidates
      .sort((x, y) => y.score - x.score)
      .flatMap(({ a, b }): ParagraphPair[] => {
        if (takenLeft.has(a) || takenRight.has(b)) return [];
        takenLeft.add(a);
        takenRight.add(b);
        return [[a, b]];
      });
  }

  private surest(left: number[], right: number[]): ParagraphPair[] {
    const olds = Map.groupBy(left, (at) => this.oldKeys[at]);
    const nexts = Map.groupBy(right, (at) => this.nextKeys[at]);
    const same = (isSure: (a: number[], b: number[]) => boolean): ParagraphPair[] =>
      [...olds].flatMap(([key, a]) => {
        const b = nexts.get(key) ?? [];
        return isSure(a, b)
          ? a.flatMap((at, nth): ParagraphPair[] => (b[nth] === undefined ? [] : [[at, b[nth]]]))
          : [];
      });
    const unique = same((a, b) => a.length === 1 && b.length === 1);
    if (unique.length > 0) return unique;
    const evenly = same((a, b) => a.length === b.length);
    if (evenly.length > 0) return evenly;
    // A paragraph that stands unchanged somewhere in the other draft is not an edit of this one.
    const edited = this.similar(
      left.filter((at) => !this.everyNextKey.has(this.oldKeys[at] ?? '')),
      right.filter((at) => !this.everyOldKey.has(this.nextKeys[at] ?? '')),
      SIMILAR,
    );
    if (edited.length > 0) return edited;
    const unevenly = same(() => true);
    return unevenly.length > 0 ? unevenly : this.similar(left, right, SIMILAR_ELSEWHERE);
  }
}

function wordPairs(paragraph: DraftParagraph | undefined): Set<string> {
  const words = (paragraph?.key.toLowerCase().split(' ') ?? []).filter((word) =>
    /[\p{L}\p{N}]/u.test(word),
  );
  return new Set(['', ...words].map((word, at) => `${word} ${words[at] ?? ''}`));
}

export function range(from: number, to: number): number[] {
  return Array.from({ length: to - from }, (_, at) => from + at);
}
