import type { JSX } from 'preact';
import type { Answer } from '../../review/results';
import type { Cursor, ExchangeView } from '../../vscode/panel/messages';
import { Button } from '../components/button';
import { Icon } from '../components/icon';
import { Notice } from '../components/states';
import { runCommand } from './connection';
import { FailureNotice } from './failure-notice';
import { onResultKey, ResultBody } from './result-body';

const HEADLINES = {
  passages: 'Search results, not an answer',
  absent: 'Not found in what was searched',
  unverified: 'The answer is withheld',
  error: 'No answer',
};
const ICONS = { passages: 'search', absent: 'search-stop', unverified: 'circle-slash' };

export function headlineOf(answer: Answer): string {
  return answer.status === 'supported' ? answer.answer : HEADLINES[answer.status];
}

/** One question, and what came of it. */
export function Exchange({
  exchange,
  cursor,
  isLatest,
}: {
  exchange: ExchangeView;
  cursor: Cursor | undefined;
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
      <Outcome answer={answer} />
      {isLatest && answer.status === 'passages' && answer.usage.model === 'offline' && (
        <ModelHint />
      )}
      <ResultBody result={answer} view={exchange} cursor={cursor} />
    </article>
  );
}

function Outcome({ answer }: { answer: Answer }): JSX.Element {
  if (answer.status === 'supported') return <p class="answer">{answer.answer}</p>;
  if (answer.status === 'error') return <FailureNotice failure={answer.failure} />;
  return (
    <div>
      <p class="headline">
        <Icon name={ICONS[answer.status]} />
        {HEADLINES[answer.status]}
      </p>
      {answer.answer && <p class="answer">{answer.answer}</p>}
      {answer.status !== 'passages' && <p class="muted">{answer.reason}</p>}
    </div>
  );
}

function ModelHint(): JSX.Element {
  return (
    <p class="muted">
      The offline engine does not guess. Read on, or{' '}
      <Button kind="link" onClick={() => runCommand('pickModel')}>
        pick a model
      </Button>{' '}
      and ask again.
    </p>
  );
}
