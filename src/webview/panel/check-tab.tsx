import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { count, formatCost } from '../../runtime/wording';
import type { CheckView, QuoteCursor, ReviewView, RuleRowView } from '../../vscode/panel/messages';
import { Button, IconButton } from '../components/button';
import { Busy, Empty, Notice } from '../components/states';
import { runCommand, tellReview } from './connection';
import { VerdictRow } from './verdict-row';

export function CheckTab({
  review: { check, cursor, status },
}: {
  review: ReviewView;
}): JSX.Element | null {
  if (status.state === 'reading') {
    return <p class="pack muted">The document can be checked once it is read.</p>;
  }
  if (status.state !== 'ready') return null;
  if (!check) {
    return (
      <Empty icon="checklist" title="Check it against a pack of rules">
        <p>
          Every pass or fail carries a quote. Where the document is silent, the verdict is unclear.
        </p>
        <Button kind="primary" onClick={() => runCommand('checkDocument')}>
          Check this document
        </Button>
      </Empty>
    );
  }
  return <Verdicts check={check} cursor={cursor} />;
}

function Verdicts({
  check,
  cursor,
}: {
  check: CheckView;
  cursor: QuoteCursor | undefined;
}): JSX.Element {
  const list = useRef<HTMLDivElement>(null);
  // A check ends by opening its first verdict, which must not push the pack's warning out of view.
  useEffect(() => {
    if (cursor?.id === check.rows[0]?.id) list.current?.scrollTo(0, 0);
  }, [cursor === undefined]);
  return (
    <div class="results" ref={list}>
      <PackSummary check={check} />
      {check.rows.map((row) => (
        <VerdictRow key={row.id} row={row} cursor={cursor} />
      ))}
    </div>
  );
}

function PackSummary({ check }: { check: CheckView }): JSX.Element {
  const { title, scope, warning, isStopped, problems, rows } = check;
  const done = rows.filter(({ activity }) => activity === undefined).length;
  const outside = rows.filter(
    ({ verdict }) => verdict?.verdict === 'unclear' && verdict.why === 'out-of-scope',
  ).length;
  return (
    <section class="pack stack" aria-label="Pack">
      <div>
        <div class="pack-title">
          <h3>{title}</h3>
          <IconButton
            icon="refresh"
            label="Check again"
            disabled={done < rows.length}
            onClick={() => tellReview({ type: 'checkAgain' })}
          />
          <IconButton
            icon="library"
            label="Check with another pack"
            onClick={() => runCommand('checkDocument')}
          />
        </div>
        <p class="muted">{scope}</p>
      </div>
      {warning && <Notice kind="warning">{warning}</Notice>}
      {outside > 0 && done === rows.length && (
        <Notice kind="info">
          {count(outside, 'rule does', 'rules do')} not govern this document.{' '}
          <Button kind="link" onClick={() => tellReview({ type: 'checkAnyway' })}>
            Check anyway
          </Button>
        </Notice>
      )}
      {isStopped && done === rows.length && (
        <Notice kind="info">
          Stopped before every rule was checked.{' '}
          <Button kind="link" onClick={() => tellReview({ type: 'checkAgain' })}>
            Carry on
          </Button>
        </Notice>
      )}
      {problems.length > 0 && (
        <Notice kind="error">
          This check is incomplete, because these files are broken:
          {problems.map((problem, position) => (
            <p key={position}>
              <Button kind="link" onClick={() => tellReview({ type: 'openProblem', position })}>
                {problem}
              </Button>
            </p>
          ))}
        </Notice>
      )}
      {done < rows.length ? (
        <Busy
          label={`Checked ${done} of ${rows.length}`}
          onStop={() => tellReview({ type: 'stopChecking' })}
        />
      ) : (
        <p class="tally" role="status">
          {tallyOf(rows)}
        </p>
      )}
    </section>
  );
}

function tallyOf(rows: RuleRowView[]): string {
  const groups = Map.groupBy(rows, ({ standing, verdict, outdated }) => {
    if (standing === 'unclear' && verdict?.verdict === standing && verdict.why === 'missing')
      return 'missing';
    return standing ?? (outdated ? 'out of date' : 'not run');
  });
  const parts = [...groups].map(
    ([outcome, { length }]) =>
      `${length} ${outcome === 'error' && length > 1 ? 'errors' : outcome}`,
  );
  return [parts.join(', ') || 'This pack has no rules', costOf(rows)].filter(Boolean).join(' · ');
}

/** A rule that was stopped may have been paid for, so a check with one is never called free. */
function costOf(rows: RuleRowView[]): string | undefined {
  const costs = rows.map(({ verdict }) => (!verdict || verdict.cached ? 0 : verdict.usage.usd));
  const total = costs.reduce((sum, usd) => (sum === null || usd === null ? null : sum + usd), 0);
  if (total === null || rows.every(({ verdict }) => verdict)) return formatCost(total);
  return total > 0 ? `at least ${formatCost(total)}` : undefined;
}
