import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { ReviewView } from '../../vscode/panel/messages';
import { Button, IconButton } from '../components/button';
import { Icon } from '../components/icon';
import { tellReview } from './connection';
import { useDraft } from './drafts';

/** The requests for focus that were met. It outlives the box, which goes with its tab. */
let focusRequestsMet = 0;

/** The question box. */
export function Composer({
  review,
  focusRequests,
}: {
  review: ReviewView;
  focusRequests: number;
}): JSX.Element {
  const { pending, selection, exchanges } = review;
  const box = useRef<HTMLTextAreaElement>(null);
  const [draft, setDraft] = useDraft(review.uri);
  const [isFollowUp, setFollowUp] = useState(true);

  useLayoutEffect(() => {
    if (focusRequests > focusRequestsMet) box.current?.focus();
    focusRequestsMet = focusRequests;
  }, [focusRequests]);

  const submit = (): void => {
    if (pending || !draft.trim()) return;
    tellReview({ type: 'ask', question: draft, isFollowUp });
    setDraft('');
    box.current?.focus();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === 'Escape' && pending) tellReview({ type: 'stopAsking' });
    if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    submit();
  };

  return (
    <div class="composer">
      {selection && (
        <div class="attachment">
          <Icon name="selection" />
          <q title={selection}>{selection}</q>
          <IconButton
            icon="close"
            label="Ask about the whole document instead"
            onClick={() => tellReview({ type: 'dropSelection' })}
          />
        </div>
      )}
      <textarea
        ref={box}
        aria-label="Question"
        placeholder={selection ? 'Ask about this selection' : `Ask about ${review.name}`}
        value={draft}
        onInput={(event) => setDraft(event.currentTarget.value)}
        onKeyDown={onKeyDown}
      />
      <div class="composer-bar">
        {exchanges.length > 0 && (
          <label class="muted" title="Read this question in the light of the last ones">
            <input type="checkbox" checked={isFollowUp} onChange={() => setFollowUp(!isFollowUp)} />
            Follow-up
          </label>
        )}
        {pending ? (
          <Button
            icon="stop-circle"
            title="Stop (Escape)"
            onClick={() => tellReview({ type: 'stopAsking' })}
          >
            Stop
          </Button>
        ) : (
          <Button kind="primary" title="Ask (Enter)" disabled={!draft.trim()} onClick={submit}>
            Ask
          </Button>
        )}
      </div>
    </div>
  );
}
