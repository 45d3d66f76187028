import type { JSX } from 'preact';
import type { Leaderboard } from '../../eval/runs/leaderboard';
import { formatCost, percent } from '../../runtime/wording';

const SIZE = { width: 720, height: 280 };
const AREA = { left: 48, right: 712, top: 16, bottom: 236 };
/** Neither "free" nor "price unknown" has a place on a logarithmic scale: each gets a lane. */
const LANES = { free: 84, unknown: 660 };
const SCALE = { from: 160, to: 560 };
const SCORE_TICKS = [0, 0.25, 0.5, 0.75, 1];

function yOf(score: number): number {
  return AREA.bottom - score * (AREA.bottom - AREA.top);
}

/** Whole powers of ten that take in every price. */
function costScale(costs: (number | null)[]): {
  ticks: number[];
  xOf: (usd: number | null) => number;
} {
  const powers = costs.flatMap((usd) => (usd ? Math.log10(usd) : []));
  const least = powers.length > 0 ? Math.floor(Math.min(...powers)) : -2;
  const span = Math.max(1, Math.ceil(Math.max(least, ...powers)) - least);
  return {
    ticks: Array.from({ length: span + 1 }, (_, step) => 10 ** (least + step)),
    xOf(usd) {
      if (!usd) return usd === null ? LANES.unknown : LANES.free;
      return SCALE.from + ((Math.log10(usd) - least) / span) * (SCALE.to - SCALE.from);
    },
  };
}

/** Score against cost. The table below it holds the same figures, for screen readers. */
export function Plot({ board: { ranking, bar, cheapest } }: { board: Leaderboard }): JSX.Element {
  const { ticks, xOf } = costScale(ranking.map(({ usd }) => usd));
  const bestOnTop = [...ranking.entries()].reverse();
  const across = (score: number): object => ({
    x1: AREA.left,
    x2: AREA.right,
    y1: yOf(score),
    y2: yOf(score),
  });
  return (
    <svg
      class="plot"
      viewBox={`0 0 ${SIZE.width} ${SIZE.height}`}
      role="img"
      aria-label="Score against cost"
    >
      {SCORE_TICKS.map((score) => (
        <g key={score} class="axis">
          <line {...across(score)} />
          <text x={AREA.left - 8} y={yOf(score) + 4} text-anchor="end">
            {percent(score)}
          </text>
        </g>
      ))}
      <g class="axis" text-anchor="middle">
        {[0, ...ticks, null].map((usd) => (
          <text key={String(usd)} x={xOf(usd)} y={AREA.bottom + 18}>
            {formatCost(usd)}
          </text>
        ))}
        <text x={(SCALE.from + SCALE.to) / 2} y={SIZE.height - 6}>
          Cost of a run (logarithmic)
        </text>
      </g>
      <line class="bar tone-unclear" {...across(bar)} />
      {bestOnTop.map(
        ([
          at,
          {
            run,
            engine,
            score,
            interval: [low, high],
            usd,
          },
        ]) => (
          <g key={run} class={`run tone-${run === cheapest ? 'pass' : 'expected'}`}>
            <title>{`${engine}: ${percent(score)}, ${formatCost(usd)}`}</title>
            <line x1={xOf(usd)} x2={xOf(usd)} y1={yOf(low)} y2={yOf(high)} />
            <circle cx={xOf(usd)} cy={yOf(score)} r={9} />
            <text x={xOf(usd)} y={yOf(score) + 4} text-anchor="middle">
              {at + 1}
            </text>
          </g>
        ),
      )}
    </svg>
  );
}
