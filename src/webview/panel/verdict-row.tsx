import type { JSX } from 'preact';
import type { QuoteCursor, RuleRowView } from '../../vscode/panel/messages';
import { Button } from '../components/button';
import { Icon } from '../components/icon';
import { Busy, Notice } from '../components/states';
import { VerdictBadge } from '../components/verdict-badge';
import { tellReview } from './connection';
import { FailureNotice } from './failure-notice';
import { FoldingRow } from './folding-row';
import { onResultKey, ResultBody } from './result-body';

interface VerdictRowProps {
  row: RuleRowView;
  cursor: QuoteCursor | undefined;
}

/** One rule's verdict. */
export function VerdictRow({ row, cursor }: VerdictRowProps): JSX.Element {
  const { id, rule, verdict, standing, activity, outdated, signOff } = row;
  const note = outdated ? 'out of date' : signOff?.state;

  const heading = (
    <>
      <span class="title">
        {rule.title} {note && <span class="muted">{note}</span>}
      </span>
      {activity && <Icon name="loading" spin />}
      {!activity && !verdict && <span class="muted">Not run</span>}
      {!activity && standing && <VerdictBadge verdict={standing} result={verdict} />}
      {!activity && !standing && verdict && (
        <span class="superseded">
          <VerdictBadge verdict={verdict.verdict} result={verdict} />
        </span>
      )}
    </>
  );
  return (
    <FoldingRow
      {...{ id, cursor, heading, standing }}
      onKeyDown={(event) => onResultKey(event, verdict, row)}
    >
      <Details row={row} cursor={cursor} />
    </FoldingRow>
  );
}

function Details({ row, cursor }: VerdictRowProps): JSX.Element {
  const { id, rule, verdict, activity, outdated, signOff } = row;
  return (
    <div class="stack verdict-body">
      <Requirement rule={rule} />
      {activity && <Busy label={activity} />}
      {!activity && (outdated || !verdict) && (
        <Notice kind={outdated ? 'warning' : 'info'}>
          {outdated ?? 'This rule has not been run.'}{' '}
          <Button kind="link" onClick={() => tellReview({ type: 'act', action: 'again', id })}>
            Run it now
          </Button>
        </Notice>
      )}
      {verdict?.verdict === 'error' && <FailureNotice failure={verdict.failure} />}
      {verdict && verdict.verdict !== 'error' && (
        <p class="reason">
          {signOff?.override && <strong>The engine said {verdict.verdict}. </strong>}
          {verdict.reason}
        </p>
      )}
      {!activity &&
        verdict?.verdict === 'unclear' &&
        verdict.why !== 'out-of-scope' &&
        verdict.usage.model === 'offline' && (
          <p>
            <Button kind="link" onClick={() => tellReview({ type: 'act', action: 'askModel', id })}>
              Ask a model
            </Button>
          </p>
        )}
      {verdict && <ResultBody result={verdict} view={row} cursor={cursor} />}
    </div>
  );
}

function Requirement({
  rule: { requirement, severity, source },
}: {
  rule: RuleRowView['rule'];
}): JSX.Element {
  return (
    <p class="muted">
      <b>The rule:</b> {requirement} Severity: {severity}.
      {source && ` Source: ${source.name} (${source.date}).`}
    </p>
  );
}
