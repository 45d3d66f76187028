import type { Evidence } from '../../evidence/evidence';
import { citation } from '../../runtime/wording';
import type { Mark } from '../marks';
import type { Cursor, ExchangeView, ReviewView, RowView, Tab } from './messages';

export type LitQuote = Mark & { cursor: Cursor };

/** What the page lights: the quotes of the answer in hand, or those of every verdict. */
export function litQuotes(
  { exchanges, check }: Pick<ReviewView, 'exchanges' | 'check'>,
  tab: Tab,
  cursor: Cursor | undefined,
): LitQuote[] {
  if (tab === 'check') return check?.rows.flatMap(quotesOfRow) ?? [];
  return exchanges.filter(({ id }) => id === cursor?.id).flatMap(quotesOfExchange);
}

export function markIdOf({ id, quote }: Cursor): string {
  return `${id}/${quote}`;
}

/** The quote after or before the cursor, going round at the ends. */
export function stepFrom(
  quotes: LitQuote[],
  cursor: Cursor | undefined,
  direction: 1 | -1,
): Cursor | undefined {
  const position = quotes.findIndex(({ id }) => cursor && id === markIdOf(cursor));
  const next = position < 0 ? Math.min(0, direction) : (position + direction) % quotes.length;
  return quotes.at(next)?.cursor;
}

function quotesOfExchange({ id, answer, quotes }: ExchangeView): LitQuote[] {
  const tone = answer.status === 'passages' ? 'passage' : 'quote';
  const kind = tone === 'passage' ? 'Search result' : 'Quote';
  return quotes.map((evidence, quote) =>
    light(evidence, { id, quote }, tone, `${kind} ${quote + 1} of ${quotes.length}`),
  );
}

function quotesOfRow({ id, rule, verdict, quotes, outdated }: RowView): LitQuote[] {
  if (!verdict || verdict.verdict === 'error') return [];
  return quotes.map((evidence, quote) => {
    const cursor = { id, quote };
    if (quote >= verdict.evidence.length)
      return light(evidence, cursor, 'quote', `${rule.title}: the reviewer's quote`);
    if (outdated) return light(evidence, cursor, 'unclear', `${rule.title}: out of date`);
    return light(evidence, cursor, verdict.verdict, `${rule.title}: ${verdict.verdict}`);
  });
}

function light(evidence: Evidence, cursor: Cursor, tone: Mark['tone'], title: string): LitQuote {
  const label = `${title}. ${citation(evidence)}`;
  return { id: markIdOf(cursor), cursor, tone, rects: evidence.rects, label };
}
