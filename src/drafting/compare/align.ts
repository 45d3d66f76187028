import { editsBetween, sizeOf, type TokenEdit } from './edits';
import { pairParagraphs, range, type ParagraphPair } from './pair';
import type { DraftParagraph } from './paragraphs';

/** What stands for one provision in each draft. One side is empty where it was added or removed. */
export interface ProvisionPair {
  old: DraftParagraph[];
  next: DraftParagraph[];
  edits: TokenEdit[];
  moved: boolean;
}

/** The share of the smaller difference that must vanish for neighbours to count as one paragraph. */
const JOIN_SAVING = 0.6;
const MAX_JOINED = 12;

/**
 * Puts every paragraph of both drafts into exactly one `Counterparts`, in the new draft's order.
 * A poor alignment can therefore make a difference look larger, but can never hide one.
 */
export function alignDrafts(old: DraftParagraph[], next: DraftParagraph[]): ProvisionPair[] {
  const { inOrder, moved } = pairParagraphs(old, next);
  const movedFrom = new Map(moved.map(([a, b]) => [b, a]));
  const movedAway = new Set(movedFrom.values());
  const pick = (paragraphs: DraftParagraph[], at?: number): DraftParagraph[] =>
    at === undefined ? [] : paragraphs.slice(at, at + 1);
  const at = (a?: number, b?: number, hasMoved = false): ProvisionPair =>
    counterparts(pick(old, a), pick(next, b), hasMoved);

  const end: ParagraphPair = [old.length, next.length];
  const aligned = [...inOrder, end].flatMap((pair, nth) => {
    const [a, b] = inOrder[nth - 1] ?? [-1, -1];
    const gone = range(a + 1, pair[0]).filter((place) => !movedAway.has(place));
    const come = range(b + 1, pair[1]);
    const isReplaced =
      gone.length === 1 &&
      come.length === 1 &&
      !movedFrom.has(b + 1) &&
      isRewording(old[gone[0] ?? 0], next[b + 1]);
    const between = isReplaced
      ? [at(gone[0], b + 1)]
      : [
          ...gone.map((place) => at(place)),
          ...come.map((place) => at(movedFrom.get(place), place, movedFrom.has(place))),
        ];
    return pair === end ? between : [...between, at(...pair)];
  });
  return joinSplitParagraphs(aligned);
}

function counterparts(old: DraftParagraph[], next: DraftParagraph[], moved = false): ProvisionPair {
  const isSame = old.length === 1 && next.length === 1 && old[0]?.key === next[0]?.key;
  return { old, next, moved, edits: isSame ? [] : editsBetween(old, next) };
}

/** Too short to share word pairs, as a heading or a table's row is, or opening with the same word. */
function isRewording(old?: DraftParagraph, next?: DraftParagraph): boolean {
  const [a = [], b = []] = [old?.tokens, next?.tokens];
  const opening = (tokens: typeof a): string =>
    tokens
      .slice(0, 3)
      .map(({ key }) => key)
      .join();
  return Math.max(a.length, b.length) <= 8 || opening(a) === opening(b);
}

/** A PDF and a Word file do not always end paragraphs at the same words, and that is no change. */
function joinSplitParagraphs(aligned: ProvisionPair[]): ProvisionPair[] {
  const joined: ProvisionPair[] = [];
  for (let current of aligned) {
    for (let last = joined.at(-1); last; last = joined.at(-1)) {
      const whole = join(last, current);
      if (!whole) break;
      joined.pop();
      current = whole;
    }
    joined.push(current);
  }
  return joined;
}

function join(a: ProvisionPair, b: ProvisionPair): ProvisionPair | undefined {
  const [old, next] = [
    [...a.old, ...b.old],
    [...a.next, ...b.next],
  ];
  if (a.moved || b.moved || Math.max(old.length, next.length) > MAX_JOINED) return undefined;
  const sizes = [sizeOf(a.edits), sizeOf(b.edits)];
  const needed = JOIN_SAVING * Math.min(...sizes);
  if (needed === 0 || crossing(a, b) + crossing(b, a) < needed) return undefined;
  const whole = counterparts(old, next);
  const saved = (sizeOf(a.edits) + sizeOf(b.edits) - sizeOf(whole.edits)) / 2;
  return saved >= needed ? whole : undefined;
}

/** How many tokens that one lost the other gained: a quick bound on what joining them can save. */
function crossing(from: ProvisionPair, to: ProvisionPair): number {
  const gained = new Set(to.edits.flatMap(({ added }) => added.map(({ key }) => key)));
  return from.edits.flatMap(({ removed }) => removed).filter(({ key }) => gained.has(key)).length;
}
