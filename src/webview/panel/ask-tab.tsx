import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { ReviewView } from '../../vscode/panel/messages';
import { Button } from '../components/button';
import { Busy, Empty } from '../components/states';
import { Composer } from './composer';
import { tellReview } from './connection';
import { Exchange, headlineOf } from './exchange';

const SUGGESTIONS = ['How much is the deposit?', 'When does the term end?', 'Who must do repairs?'];

export function AskTab({
  review,
  focusRequests,
}: {
  review: ReviewView;
  focusRequests: number;
}): JSX.Element {
  const { exchanges, pending, cursor, status } = review;
  const list = useRef<HTMLDivElement>(null);
  const latest = exchanges.at(-1);
  const showLatest = (): void => {
    list.current?.lastElementChild?.scrollIntoView({ block: 'start' });
  };
  useLayoutEffect(showLatest, [latest?.id, pending?.question]);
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
        {pending && (
          <div class="exchange stack">
            <h3 class="question">{pending.question}</h3>
            <Busy label={pending.activity} />
          </div>
        )}
        {!latest && !pending && status.state === 'ready' && <Suggestions />}
      </div>
      <p class="screen-reader-only" role="status">
        {latest && latest.id === cursor?.id && headlineOf(latest.answer)}
      </p>
      {canAsk && <Composer review={review} focusRequests={focusRequests} />}
    </>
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
