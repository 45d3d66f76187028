import type { JSX } from 'preact';
import type { QuoteCursor, ExchangeView } from '../../vscode/panel/messages';
import { Button } from '../components/button';
import { Icon } from '../components/icon';
import { Notice } from '../components/states';
import { tellReview } from './connection';
import { FailureNotice } from './failure-notice';
import { Points } from './points';
import { onResultKey, ResultBody } from './result-body';
import { ValueHistory } from './value-history';

const ICONS = { passages: 'search', absent: 'search-stop', unverified: 'circle-slash' };

/** One question, and what came of it. */
export function Exchange({
  exchange,
  cursor,
  isLatest,
}: {
  exchange: ExchangeView;
  cursor: QuoteCursor | undefined;
  isLatest: boolean;
}): JSX.Element {
  const { answer, selection, outdated, signOff } = exchange;
  return (
    <article
      class={`exchange stack ${answer.status}${signOff?.override ? ' overridden' : ''}`}
      aria-label={answer.question}
      tabIndex={0}
      onKeyDown={(event) => onResultKey(event, answer, exchange)}
    >
      <h3 class="question">
        {answer.question}
        {selection && <q title={selection}>{selection}</q>}
      </h3>
      {outdated && <Notice kind="warning">{outdated} Ask again to be sure.</Notice>}
      <Outcome {...exchange} cursor={cursor} />
      {isLatest &&
        (answer.status === 'passages' || answer.status === 'absent') &&
        answer.usage.model === 'offline' && <ModelHint id={exchange.id} />}
      <ValueHistory exchange={exchange} cursor={cursor} />
      <ResultBody result={answer} view={exchange} cursor={cursor} />
    </article>
  );
}

function Outcome({
  id,
  answer,
  headline,
  cursor,
}: ExchangeView & { cursor: QuoteCursor | undefined }): JSX.Element {
  if (answer.status === 'supported' && answer.list)
    return <Points id={id} list={answer.list} evidence={answer.evidence} cursor={cursor} />;
  if (answer.status === 'supported') return <p class="answer">{answer.answer}</p>;
  if (answer.status === 'error') return <FailureNotice failure={answer.failure} />;
  return (
    <div>
      <p class="headline">
        <Icon name={ICONS[answer.status]} />
        {headline}
      </p>
      {answer.answer && <p class="answer">{answer.answer}</p>}
      {answer.status !== 'passages' && <p class="muted">{answer.reason}</p>}
    </div>
  );
}

export function ModelHint({ id }: { id: string }): JSX.Element {
  return (
    <p class="muted">
      The offline engine does not guess. Read on, or{' '}
      <Button kind="link" onClick={() => tellReview({ type: 'act', action: 'askModel', id })}>
        ask a model
      </Button>
      .
    </p>
  );
}
