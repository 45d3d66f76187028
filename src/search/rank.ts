import type { Concept } from './query';
import type { Scorer, Scores } from './scorer';

const SAME_WEIGHT = 0.7;
const RELATED_WEIGHT = 0.5;

/** The indexes of the passages that match, best first. */
export function rank(scorer: Scorer, priors: number[], concepts: Concept[]): number[] {
  const totals: Scores = new Map();
  for (const { phrase, same, related } of concepts) {
    const best = new Map(scorer.scoresOf(phrase));
    for (const [others, weight] of [
      [same, SAME_WEIGHT],
      [related, RELATED_WEIGHT],
    ] as const) {
      for (const [passage, score] of others.flatMap((other) => [...scorer.scoresOf(other)])) {
        best.set(passage, Math.max(best.get(passage) ?? 0, weight * score));
      }
    }
    for (const [passage, score] of best) {
      totals.set(passage, (totals.get(passage) ?? 0) + score * (priors[passage] ?? 1));
    }
  }
  return [...totals].sort((a, b) => b[1] - a[1] || a[0] - b[0]).map(([passage]) => passage);
}
