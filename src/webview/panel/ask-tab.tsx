import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { ReviewView, Unanswered } from '../../vscode/panel/messages';
import { Button, IconButton } from '../components/button';
import { Busy, Empty, Notice } from '../components/states';
import { Composer } from './composer';
import { tellReview } from './connection';
import { Exchange } from './exchange';

const SUGGESTIONS = ['How much is the deposit?', 'When does the term end?', 'Who must do repairs?'];

const NO_ANSWER: Record<Unanswered['cause'], string> = {
  stopped: 'Stopped before there was an answer.',
  declined: 'Not asked: nothing was sent to the model.',
  failed: 'This could not be asked.',
};

export function AskTab({
  review,
  focusRequests,
}: {
  review: ReviewView;
  focusRequests: number;
}): JSX.Element {
  const { exchanges, pending, unanswered, cursor, status } = review;
  const list = useRef<HTMLDivElement>(null);
  const latest = exchanges.at(-1);
  const showLatest = (): void => {
    list.current?.lastElementChild?.scrollIntoView({ block: 'start' });
  };
  useLayoutEffect(showLatest, [latest?.id, pending?.question, unanswered.length]);
  // Its first quote unfolds a moment later, and only then may there be room to scroll.
  const isAtLatest = latest !== undefined && latest.id === cursor?.id && cursor.quote === 0;
  useLayoutEffect(() => {
    if (isAtLatest) showLatest();
  }, [isAtLatest]);

  const canAsk = status.state === 'ready' || status.state === 'reading';
  return (
    <>
      <div class="results" ref={list}>
        {exchanges.map((exchange) => (
          <Exchange
            key={exchange.id}
            exchange={exchange}
            cursor={cursor}
            isLatest={exchange === latest}
          />
        ))}
        {unanswered.map((each) => (
          <UnansweredQuestion key={each.question} {...each} />
        ))}
        {pending && (
          <div class="exchange stack">
            <h3 class="question">{pending.question}</h3>
            <Busy label={pending.activity} />
          </div>
        )}
        {!latest && !pending && unanswered.length === 0 && status.state === 'ready' && (
          <Suggestions />
        )}
      </div>
      <p class="screen-reader-only" role="status">
        {latest && latest.id === cursor?.id && (latest.headline ?? latest.answer.answer)}
      </p>
      {canAsk && <Composer review={review} focusRequests={focusRequests} />}
    </>
  );
}

function UnansweredQuestion({ question, cause }: Unanswered): JSX.Element {
  return (
    <div class="exchange stack unanswered">
      <div class="row">
        <h3 class="question">{question}</h3>
        <IconButton
          icon="close"
          label="Dismiss"
          onClick={() => tellReview({ type: 'dismiss', question })}
        />
      </div>
      <Notice kind="info">
        <span role="status">{NO_ANSWER[cause]}</span>{' '}
        <Button kind="link" onClick={() => tellReview({ type: 'ask', question, isFollowUp: true })}>
          Ask it now
        </Button>
      </Notice>
    </div>
  );
}

function Suggestions(): JSX.Element {
  return (
    <Empty icon="comment-discussion" title="Ask about this document">
      <p>Each answer comes with its quote, lit on the page. Type a question below, or try one:</p>
      <div class="stack choices">
        {SUGGESTIONS.map((question) => (
          <Button
            key={question}
            onClick={() => tellReview({ type: 'ask', question, isFollowUp: false })}
          >
            {question}
          </Button>
        ))}
      </div>
    </Empty>
  );
}
