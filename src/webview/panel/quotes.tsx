import type { JSX } from 'preact';
import { useContext, useEffect, useRef } from 'preact/hooks';
import type { Answer, Verdict } from '../../review/results';
import type { QuoteCursor, ResultView } from '../../vscode/panel/messages';
import { IconButton } from '../components/button';
import { QuoteCard } from '../components/quote-card';
import { tellReview } from './connection';
import { NamesFiles } from './names-files';

interface QuotesProps {
  result: Answer | Verdict;
  view: ResultView;
  cursor: QuoteCursor | undefined;
}

export function Quotes({
  result,
  view: { id, quotes, signOff },
  cursor,
}: QuotesProps): JSX.Element | null {
  const list = useRef<HTMLDivElement>(null);
  const namesFiles = useContext(NamesFiles);
  const current = cursor?.id === id ? cursor.quote : undefined;
  const previous = useRef(current);
  useEffect(() => {
    // On arriving at a result, its answer matters more than the end of a long first quote.
    if (current !== undefined && (current > 0 || previous.current !== undefined)) {
      list.current?.querySelector('[aria-current="true"]')?.scrollIntoView({ block: 'nearest' });
    }
    previous.current = current;
  }, [current]);
  if (quotes.length === 0) return null;

  const show = (quote: number): void =>
    tellReview({
      type: 'showQuote',
      cursor: { id, quote: (quote + quotes.length) % quotes.length },
    });
  const tone = 'verdict' in result ? result.verdict : 'quote';
  return (
    <div class="stack quotes" ref={list}>
      <div class="quotes-heading muted">
        <span>{headingOf(result, quotes.length)}</span>
        {quotes.length > 1 && (
          <>
            <IconButton
              icon="arrow-up"
              label="Previous quote (Shift+F4)"
              onClick={() => show((current ?? 0) - 1)}
            />
            <IconButton
              icon="arrow-down"
              label="Next quote (F4)"
              onClick={() => show((current ?? -1) + 1)}
            />
          </>
        )}
      </div>
      {quotes.map((evidence, quote) => {
        const isReviewers = signOff?.override?.evidence.some(
          ({ start, end }) => start === evidence.start && end === evidence.end,
        );
        return (
          <div key={quote}>
            {isReviewers && <p class="muted">The reviewer's quote</p>}
            <QuoteCard
              evidence={evidence}
              tone={isReviewers ? 'quote' : tone}
              current={quote === current}
              namesFile={namesFiles}
              about={subjectOf(result)}
              onSelect={() => show(quote)}
            />
          </div>
        );
      })}
    </div>
  );
}

/** The words that say which part of a long quote decides it. */
function subjectOf(result: Answer | Verdict): string {
  const said = 'answer' in result ? [result.question, result.answer] : [result.reason];
  return [...said, ...result.calculations].join(' ');
}

/** The gate proves that a quote is in the document, and no more than that. */
function headingOf(result: Answer | Verdict, quotes: number): string {
  if ('status' in result && result.status === 'passages') {
    return quotes === 1 ? 'The closest passage' : `The ${quotes} closest passages`;
  }
  return quotes === 1 ? 'Quote found in the document' : `${quotes} quotes found in the document`;
}
