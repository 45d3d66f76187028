import { order } from './order';
import type { Concept, Query } from './query';
import { rarity, type Scorer, type Scores } from './scorer';
import type { TermTable } from './term-table';
import { titledBy } from './titles';

const SAME_WEIGHT = 0.8;
const RELATED_WEIGHT = 0.7;
/** What a second way of saying the same thing adds to the first. */
const ECHO_WEIGHT = 0.45;
const PAIR_WEIGHT = 0.4;
/** "It is returned in ten days" borrows "deposit" from the passages beside it. */
const BORROWED = { next: 0.45, nextButOne: 0.35 };
/** How far an item of a list is drawn up towards a lead-in that matches better. */
const LEAD_IN_PULL = 0.5;

/** Matching more of the query counts for more than matching one rare word of it. */
const COVERAGE_FLOOR = 0.2;
const TITLE_BOOST = 1.3;

/** The indexes of the passages that match, best first. */
export function rank(scorer: Scorer, table: TermTable, query: Query): number[] {
  const { priors, leadIns, sections, titles } = table;
  const totals = new Float32Array(priors.length);
  const coverage = new Float32Array(priors.length);
  const wholeWeight = query.concepts.reduce((sum, { weight }) => sum + weight, 0);
  for (const concept of query.concepts) {
    const scores = scoreConcept(scorer, concept, priors.length);
    for (let at = 0; at < scores.length; at++) {
      if (scores[at]) coverage[at] = (coverage[at] ?? 0) + concept.weight / wholeWeight;
      totals[at] = (totals[at] ?? 0) + concept.weight * ownOrBorrowed(scores, at);
    }
  }
  for (const pair of query.pairs) {
    scorer
      .scoresOf(pair)
      .forEach((score, at) => (totals[at] = (totals[at] ?? 0) + PAIR_WEIGHT * score));
  }

  const scores = totals.map((own, at) => {
    const pull = LEAD_IN_PULL * Math.max(0, (totals[leadIns[at] ?? -1] ?? 0) - own);
    return (own + pull) * (priors[at] ?? 1) * Math.sqrt(COVERAGE_FLOOR + (coverage[at] ?? 0));
  });
  const phrases = query.concepts.flatMap(({ phrase, same }) => [phrase, ...same]);
  const asked = phrases.flatMap(({ terms }) => terms);
  for (const at of titledBy(titles, asked)) scores[at] = (scores[at] ?? 0) * TITLE_BOOST;
  const matched = [...coverage.keys()].filter((at) => coverage[at]);
  return order(matched, scores, sections);
}

function scoreConcept(scorer: Scorer, concept: Concept, passages: number): Float32Array {
  const own = scorer.scoresOf(concept.phrase);
  const same = concept.same.map((phrase) => scorer.scoresOf(phrase));
  const related = concept.related.map((phrase) => scorer.scoresOf(phrase));

  // A rare word for a common thing ("owner" for "landlord") is no more telling than that thing.
  const holders = Math.min(
    passages,
    same.reduce((sum, { size }) => sum + size, own.size),
  );
  const cap = (scores: Scores): number =>
    Math.min(1, rarity(holders, passages) / rarity(scores.size, passages));

  const best = new Float32Array(passages);
  const sums = new Float32Array(passages);
  const add = (scores: Scores, weight: number): void =>
    scores.forEach((score, at) => {
      best[at] = Math.max(best[at] ?? 0, score * weight);
      sums[at] = (sums[at] ?? 0) + score * weight;
    });
  add(own, 1);
  for (const scores of same) add(scores, SAME_WEIGHT * cap(scores));
  for (const scores of related) add(scores, RELATED_WEIGHT * cap(scores));
  return best.map((score, at) => score + Math.min(score, ECHO_WEIGHT * ((sums[at] ?? 0) - score)));
}

function ownOrBorrowed(scores: Float32Array, at: number): number {
  const next = Math.max(scores[at - 1] ?? 0, scores[at + 1] ?? 0);
  const nextButOne = Math.max(scores[at - 2] ?? 0, scores[at + 2] ?? 0);
  return Math.max(scores[at] ?? 0, BORROWED.next * next, BORROWED.nextButOne * nextButOne);
}
