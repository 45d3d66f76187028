import type { JSX } from 'preact';
import type { ReportTable } from '../../eval/bench/tables';
import type { CaseDifference, Leaderboard, LeaderboardRow } from '../../eval/runs/leaderboard';
import { formatCost, percent } from '../../runtime/wording';

interface RankingProps {
  ranking: LeaderboardRow[];
  cheapest?: string | null;
  picking?: { picked: string[]; toggle: (run: string) => void };
}

const COLUMNS = ['#', 'Engine', 'Score', '95% interval', 'Cost', 'Tokens', 'Time', 'Started'];
const WHEN = { dateStyle: 'medium', timeStyle: 'short' } as const;

export function Ranking({ ranking, cheapest, picking }: RankingProps): JSX.Element {
  return (
    <table class="ranking">
      <Head cells={COLUMNS} />
      <tbody>
        {ranking.map(({ run, engine, score, interval, usd, tokens, seconds, startedAt }, at) => (
          <tr key={run}>
            <td>
              {picking && (
                <input
                  type="checkbox"
                  aria-label={`Compare run ${at + 1}, ${engine}`}
                  checked={picking.picked.includes(run)}
                  onChange={() => picking.toggle(run)}
                />
              )}
              {at + 1}
            </td>
            <th scope="row">
              {engine}{' '}
              {run === cheapest && <span class="badge tone-pass">cheapest to clear the bar</span>}
            </th>
            <td>{percent(score)}</td>
            <td>{interval.map(percent).join('–')}</td>
            <td>{formatCost(usd)}</td>
            <td>{tokens.toLocaleString('en')}</td>
            <td>{seconds.toFixed(1)} s</td>
            <td>{new Date(startedAt).toLocaleString(undefined, WHEN)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface DifferencesProps {
  board: Leaderboard;
  picked: string[];
  cases: CaseDifference[];
}

export function Differences({ board: { ranking }, picked, cases }: DifferencesProps): JSX.Element {
  if (cases.length === 0) return <p>These runs got the same cases right.</p>;
  const names = picked.map((id) => {
    const at = ranking.findIndex(({ run }) => run === id);
    return `${at + 1}. ${ranking[at]?.engine ?? ''}`;
  });
  const rows = cases.map(({ id, label, results }) => [
    `${id} ${label}`,
    ...results.map(({ score, actual }) => `${score ? '✓' : '✗'} ${actual || '(no answer)'}`),
  ]);
  return (
    <section class="differences">
      <PlainTable rows={[['Cases that differ', ...names], ...rows]} />
    </section>
  );
}

export function PlainTable({ rows: [header = [], ...rows] }: { rows: ReportTable }): JSX.Element {
  return (
    <table>
      <Head cells={header} />
      <tbody>
        {rows.map(([name, ...cells]) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            {cells.map((cell, at) => (
              <td key={at}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Head({ cells }: { cells: string[] }): JSX.Element {
  return (
    <thead>
      <tr>
        {cells.map((cell) => (
          <th key={cell} scope="col">
            {cell}
          </th>
        ))}
      </tr>
    </thead>
  );
}
