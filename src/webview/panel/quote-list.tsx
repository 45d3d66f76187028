import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import type { Evidence } from '../../evidence/evidence';
import type { QuoteCursor } from '../../vscode/panel/messages';
import { QuoteCard } from '../components/quote-card';
import { tellReview } from './connection';
import { NamesFiles } from './names-files';

interface QuoteListProps {
  id: string;
  quotes: Evidence[];
  /** How many of the result's quotes come before these. */
  from?: number;
  about: string;
  cursor: QuoteCursor | undefined;
}

export function QuoteList({ id, quotes, from = 0, about, cursor }: QuoteListProps): JSX.Element {
  const namesFile = useContext(NamesFiles);
  return (
    <>
      {quotes.map((evidence, at) => (
        <QuoteCard
          key={at}
          {...{ evidence, namesFile, about }}
          current={cursor?.id === id && cursor.quote === from + at}
          onSelect={() => tellReview({ type: 'showQuote', cursor: { id, quote: from + at } })}
        />
      ))}
    </>
  );
}
