import { count, formatCost, percent } from '../../runtime/wording';
import type { Grade } from '../grade';
import { countRight, rounded } from '../score';
import type { Suite } from '../suite';
import { describeEngine, gradeRun, type Run } from './run';

export interface LeaderboardRow {
  run: string;
  engine: string;
  startedAt: string;
  score: number;
  /** Wilson's 95% interval for the score. */
  interval: [number, number];
  /** `null` where the price is unknown. */
  usd: number | null;
  tokens: number;
  seconds: number;
}

export interface Leaderboard {
  name: string;
  version: string;
  bar: number;
  /** Complete runs of this version, judged by the cases as they stand now. Best first. */
  ranking: (LeaderboardRow & { cases: Pick<Grade, 'id' | 'label' | 'score' | 'actual'>[] })[];
  /** The cheapest run, of those whose price is known, that scores at least `bar`. */
  cheapest: string | null;
  /** Runs of other versions, each version ranked by itself, as they were judged at the time. */
  otherVersions: { version: string; ranking: LeaderboardRow[] }[];
  unfinished: { run: string; engine: string; startedAt: string; failure: string }[];
}

export async function rankRuns(suite: Suite, runs: Run[], bar: number): Promise<Leaderboard> {
  const whole = runs.filter(({ only }) => !only);
  const versions = Map.groupBy(whole, (run) => run.suite.version);
  const ranking: Leaderboard['ranking'] = [];
  for (const run of versions.get(suite.version)?.filter(({ failure }) => failure === null) ?? []) {
    const grades = await gradeRun(run, suite.cases);
    if (grades.some(({ score }) => score === null)) continue;
    const cases = grades.map(({ id, label, score, actual }) => ({ id, label, score, actual }));
    ranking.push({ ...standingOf(run, countRight(grades) / grades.length), cases });
  }
  ranking.sort(byRank);
  versions.delete(suite.version);

  const clearing = ranking.filter(({ score, usd }) => score >= bar && usd !== null);
  const otherVersions = [...versions].map(([version, older]) => ({
    version,
    ranking: older
      .flatMap((run) => (run.score === null ? [] : standingOf(run, run.score)))
      .sort(byRank),
  }));
  return {
    name: suite.name,
    version: suite.version,
    bar,
    ranking,
    cheapest: clearing.sort(byPrice)[0]?.run ?? null,
    otherVersions: otherVersions.filter((other) => other.ranking.length > 0),
    unfinished: whole.flatMap(({ id, engine, startedAt, failure }) =>
      failure === null ? [] : { run: id, engine: describeEngine(engine), startedAt, failure },
    ),
  };
}

export function describeCheapest({ ranking, cheapest, bar }: Leaderboard): string {
  const clearing = ranking.filter(({ score }) => score >= bar);
  const winner = clearing.find(({ run }) => run === cheapest);
  if (clearing.length === 0) return `No run clears ${percent(bar)}.`;
  if (!winner) return `No run whose price is known clears ${percent(bar)}.`;
  const { engine, score, usd } = winner;
  const named = `The cheapest run that clears ${percent(bar)}: ${engine} (${percent(score)}, ${formatCost(usd)}).`;
  const unpriced = clearing.filter((standing) => standing.usd === null).length;
  return unpriced > 0
    ? `${named} That leaves out ${count(unpriced, 'run')} of unknown price.`
    : named;
}

type Ranked = Leaderboard['ranking'][number];

export interface CaseDifference {
  id: string;
  label: string;
  /** One for each of the two runs. */
  results: Pick<Grade, 'score' | 'actual'>[];
}

/** The cases that one of two runs got right and the other wrong. */
export function differences(first: Ranked, second: Ranked): CaseDifference[] {
  return first.cases.flatMap((mine, at) => {
    const other = second.cases[at];
    if (!other || other.score === mine.score) return [];
    const results = [mine, other].map(({ score, actual }) => ({ score, actual }));
    return { id: mine.id, label: mine.label, results };
  });
}

function standingOf(
  { id, engine, startedAt, usage, seconds, attempts }: Run,
  score: number,
): LeaderboardRow {
  return {
    run: id,
    engine: describeEngine(engine),
    startedAt,
    score,
    interval: wilsonInterval(score, attempts.length),
    usd: usage.usd,
    tokens: usage.inputTokens + usage.outputTokens,
    seconds,
  };
}

/** An unknown price is not free: it comes after every known one. */
function byPrice(a: LeaderboardRow, b: LeaderboardRow): number {
  return (a.usd ?? Number.MAX_VALUE) - (b.usd ?? Number.MAX_VALUE);
}

function byRank(a: LeaderboardRow, b: LeaderboardRow): number {
  return b.score - a.score || byPrice(a, b);
}

const Z_95 = 1.96;

function wilsonInterval(share: number, cases: number): [number, number] {
  const weight = Z_95 ** 2 / cases;
  const centre = (share + weight / 2) / (1 + weight);
  const reach = Math.sqrt(weight * share * (1 - share) + weight ** 2 / 4) / (1 + weight);
  return [rounded(Math.max(0, centre - reach)), rounded(Math.min(1, centre + reach))];
}
