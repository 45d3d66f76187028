import type { JSX } from 'preact';
import { describeHistory } from '../../runtime/wording';
import type { QuoteCursor, ExchangeView } from '../../vscode/panel/messages';
import { QuoteList } from './quote-list';

/** How later instruments changed a value. Its steps' quotes count on from the answer's own. */
export function ValueHistory({
  exchange: { id, answer, quotes },
  cursor,
}: {
  exchange: ExchangeView;
  cursor: QuoteCursor | undefined;
}): JSX.Element | null {
  if (!answer.history?.length) return null;
  return (
    <details class="history">
      <summary>{describeHistory(answer.history)}</summary>
      <div class="stack">
        {answer.history.map((step, at) => (
          <div key={at}>
            <p class="muted">{describeHistory([{ ...step, how: '' }])}</p>
            <QuoteList
              id={id}
              quotes={[step.evidence]}
              from={quotes.length + at}
              about={step.value}
              cursor={cursor}
            />
          </div>
        ))}
      </div>
    </details>
  );
}
