/** A question's answer often runs on from one of the best passages into the next. */
const BESIDE_THE_BEST = { best: 2, share: 0.7 };
/** After so many passages under one heading, each further one gives way a little to the rest. */
const CROWDING = { free: 3, power: 0.15, passagesWeighed: 80 };

/** Puts the `matched` passages in the order in which to read them. It changes `scores`. */
export function order(matched: number[], scores: Float32Array, sections: Int32Array): number[] {
  const scoreOf = (at: number): number => scores[at] ?? 0;
  const byScore = (a: number, b: number): number => scoreOf(b) - scoreOf(a) || a - b;
  const ranked = matched.toSorted(byScore);

  const seen = new Map<number, number>();
  for (const at of ranked.slice(0, CROWDING.passagesWeighed)) {
    const section = sections[at] ?? -1;
    const place = (seen.get(section) ?? 0) + 1;
    seen.set(section, place);
    scores[at] = scoreOf(at) * Math.max(1, place - CROWDING.free + 1) ** -CROWDING.power;
  }

  const beside: number[] = [];
  for (const best of ranked.slice(0, BESIDE_THE_BEST.best)) {
    for (const at of [best - 1, best + 1].filter((next) => sections[next] === sections[best])) {
      scores[at] = Math.max(scoreOf(at), (scoreOf(at) + scoreOf(best) * BESIDE_THE_BEST.share) / 2);
      beside.push(at);
    }
  }
  return [...new Set([...ranked, ...beside])].sort(byScore);
}
