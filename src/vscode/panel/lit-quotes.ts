import type { Evidence } from '../../evidence/evidence';
import { citation } from '../../runtime/wording';
import { placeOfQuote, type Mark } from '../marks';
import type { QuoteCursor, ExchangeView, Results, RuleRowView, Tab } from './messages';

export type LitQuote = Mark & { cursor: QuoteCursor; file: Evidence['document'] };

/** What the page lights: the quotes of the result in hand, or those of every verdict. */
export function litQuotes(
  { exchanges, check, abstract, inconsistencies, dates = [] }: Results,
  tab: Tab,
  cursor: QuoteCursor | undefined,
): LitQuote[] {
  if (tab === 'check') return check?.rows.flatMap(quotesOfRow) ?? [];
  const isCurrent = ({ id }: { id: string }): boolean => id === cursor?.id;
  if (tab === 'ask')
    return exchanges.filter(isCurrent).flatMap((each) => quotesOfExchange(each, cursor));
  if (tab === 'dates') {
    return dates
      .filter(isCurrent)
      .flatMap(({ id, title, evidence, noticeRules }) =>
        [...evidence, ...noticeRules].map((each, quote) =>
          light(each, { id, quote }, 'quote', title),
        ),
      );
  }
  return [
    ...abstract
      .filter(isCurrent)
      .flatMap(({ result }) => (result ? quotesOfExchange(result, cursor) : [])),
    ...inconsistencies
      .filter(isCurrent)
      .flatMap(({ id, detail, evidence }) =>
        evidence.map((each, quote) => light(each, { id, quote }, 'finding', detail)),
      ),
  ];
}

export function markIdOf({ id, quote }: QuoteCursor): string {
  return `${id}/${quote}`;
}

export function isAmong({ start, end }: Evidence, quotes: Evidence[]): boolean {
  return quotes.some((quote) => quote.start === start && quote.end === end);
}

/** The quote after or before the cursor, going round at the ends. */
export function stepFrom(
  quotes: LitQuote[],
  cursor: QuoteCursor | undefined,
  direction: 1 | -1,
): QuoteCursor | undefined {
  const position = quotes.findIndex(({ id }) => cursor && id === markIdOf(cursor));
  const next = position < 0 ? Math.min(0, direction) : (position + direction) % quotes.length;
  return quotes.at(next)?.cursor;
}

/** A step of the value's history is lit only when it is picked, as its words no longer stand. */
function quotesOfExchange(
  { id, answer, quotes }: ExchangeView,
  cursor: QuoteCursor | undefined,
): LitQuote[] {
  const tone = answer.status === 'passages' ? 'passage' : 'quote';
  const kind = tone === 'passage' ? 'Search result' : 'Quote';
  const step = cursor && answer.history?.[cursor.quote - quotes.length];
  const own = quotes.map((evidence, quote) =>
    light(evidence, { id, quote }, tone, `${kind} ${quote + 1} of ${quotes.length}`),
  );
  return step
    ? [...own, light(step.evidence, cursor, 'passage', `${step.value} (${step.instrument})`)]
    : own;
}

/** Only the quotes behind the verdict that stands take its colour. */
function quotesOfRow({ id, rule, standing, signOff, quotes }: RuleRowView): LitQuote[] {
  const behind = signOff?.override?.evidence ?? quotes;
  return quotes.map((evidence, quote) =>
    standing && standing !== 'error' && isAmong(evidence, behind)
      ? light(evidence, { id, quote }, standing, `${rule.title}: ${standing}`)
      : light(evidence, { id, quote }, 'passage', `${rule.title}: an earlier verdict's quote`),
  );
}

function light(
  evidence: Evidence,
  cursor: QuoteCursor,
  tone: Mark['tone'],
  title: string,
): LitQuote {
  const label = `${title}. ${citation(evidence)}`;
  return {
    id: markIdOf(cursor),
    cursor,
    tone,
    label,
    file: evidence.document,
    ...placeOfQuote(evidence),
  };
}
