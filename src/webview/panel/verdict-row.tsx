import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Cursor, RowView } from '../../vscode/panel/messages';
import { Button } from '../components/button';
import { Icon } from '../components/icon';
import { Busy, Notice } from '../components/states';
import { VerdictBadge } from '../components/verdict-badge';
import { isFocusAdrift } from '../use-focus-memory';
import { tellReview } from './connection';
import { FailureNotice } from './failure-notice';
import { onResultKey, ResultBody } from './result-body';

const ARROW_STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

interface VerdictRowProps {
  row: RowView;
  cursor: Cursor | undefined;
}

/** One rule's verdict. It opens when the cursor comes to one of its quotes. */
export function VerdictRow({ row, cursor }: VerdictRowProps): JSX.Element {
  const { id, rule, verdict, standing, activity, outdated, signOff } = row;
  const heading = useRef<HTMLButtonElement>(null);
  const [isFolded, setFolded] = useState(false);
  const isCurrent = cursor?.id === id;
  const isOpen = isCurrent && !isFolded;
  useEffect(() => {
    setFolded(false);
    if (isCurrent) heading.current?.scrollIntoView({ block: 'nearest' });
  }, [isCurrent, cursor?.quote]);
  // The keys act on the verdict that has the focus, which should be the one that is shown.
  useEffect(() => {
    const focused = document.activeElement?.closest('.verdict');
    const isOnAnother = focused instanceof HTMLElement && focused.dataset.rule !== id;
    if (isCurrent && document.hasFocus() && (isFocusAdrift() || isOnAnother))
      heading.current?.focus({ preventScroll: true });
  }, [isCurrent, standing]);

  const toggle = (): void => {
    setFolded(isOpen);
    if (!isOpen) tellReview({ type: 'showQuote', cursor: { id, quote: 0 } });
  };
  const note = outdated ? 'out of date' : signOff?.state;

  return (
    <article class="verdict" data-rule={id} onKeyDown={(event) => onResultKey(event, verdict, row)}>
      <button
        ref={heading}
        type="button"
        class="verdict-heading"
        aria-expanded={isOpen}
        onClick={toggle}
        onKeyDown={moveByArrow}
      >
        <Icon name={isOpen ? 'chevron-down' : 'chevron-right'} />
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
      </button>
      {isOpen && <Details row={row} cursor={cursor} />}
    </article>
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
  rule: RowView['rule'];
}): JSX.Element {
  return (
    <p class="muted">
      <b>The rule:</b> {requirement} Severity: {severity}.
      {source && ` Source: ${source.name} (${source.date}).`}
    </p>
  );
}

function moveByArrow(event: KeyboardEvent): void {
  const step = ARROW_STEPS[event.key];
  if (!step) return;
  event.preventDefault();
  const headings = [...document.querySelectorAll<HTMLElement>('.verdict-heading')];
  headings[headings.findIndex((heading) => heading === event.currentTarget) + step]?.focus();
}
