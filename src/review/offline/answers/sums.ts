import type { Document, Span } from '../../../document/document';
import { clausesAt } from '../../../document/places';
import { convertRate } from '../../../quantities/convert';
import { findFigures } from '../../../quantities/find';
import type { CalendarDate, Money } from '../../../quantities/quantity';
import { columnOf, type Column } from './columns';
import type { Inquiry } from './inquiry';
import { isDoubtful, mentionsIn, spanOf, tie, type Mention, type Tie } from './labelled';
import { labelAfter, labelBefore } from './labels';
import { rateIn } from './request';
import type { Statement } from './statements';
import { monthsIn, type Months } from './stretch';
import { CONTRACTS, covers, names, PLACES, termSet, type Topic } from './topic';

/** An amount of money that the document gives for the topic. */
export interface Sum {
  money: Money;
  written: string;
  /** " plus VAT", or empty. */
  tax: string;
  /** Equal for sums that come to the same over a year. */
  key: string;
  /** Where its sentence or table row starts. */
  row: number;
  /** The part of the term for which it holds, where it is a step in a schedule. */
  step?: { months: Months } | { from: CalendarDate; to: CalendarDate | undefined };
  quotes: Span[];
  doubtful: boolean;
  calculations?: string[];
}

export const MONEY_LINKS =
  termSet(`${CONTRACTS} ${PLACES} amount sum pay payable due fixed base basic
  initial non refundable nonrefundable rate installment monthly weekly annual yearly calendar month week year annum
  term period set owe single flat one time`);

const TAX =
  /^,? \(?(?:plus|including|excluding|inclusive of|exclusive of|\+) (?:VAT|GST|(?:sales )?tax)\b(?! ?\()/i;
const TICKED = /☒\s*(?:per )?\p{L}+/u;
const DUE_MONTHLY =
  /^\)?,? (?:(?:due|payable|in rent|in advance),? ){0,2}(?:on or before|on|by) the \w+ (?:day )?of (?:each|every) (?:calendar )?month\b/i;
const LIMIT_ASKED = /\b(?:max|min|cap|limit|most|least)/i;
const COVER_ASKED = /\b(?:insurance|cover(?:age)?)\b/i;
/** "£40 per square foot", "£100 more". */
const NOT_THE_WHOLE =
  /^ ?(?:\/|more\b|less\b|extra\b|additional\b|each\b|apiece\b|of (?:the|that|this|any|each|your|its)\b|per (?:tenant|resident)\b)/i;
/** "$25 plus $5 a day", "£900 or £450". */
const PART_OF_A_FORMULA = /^,? (?:plus|or|and then|then) (?:an? \w+ )?[£$€\d]/i;
/** Later in the sentence, another sum adds to this one, caps it or takes its place. */
export const QUALIFIED =
  /\b(?:plus|or|(?:increas|ris)ing(?: to)?|maximum of|not to exceed|capped at) +[£$€]\d|\band [£$€][\d,.]+ (?:if|thereafter|for each \w+ day|(?:for each|per|a) day)\b|^\t[£$€]\d/i;
const DATE_RANGE_WORDS =
  /\b(?:from|starting|beginning|commencing|effective|to|until|through|including)\b/gi;

export function sumsIn(inquiry: Inquiry): Sum[] {
  const { document, request, topic, statements } = inquiry;
  return statements.flatMap((statement) => {
    if (!/[£$€¥]|\b(?:[A-Z]{3}|[Dd]ollars|[Pp]ounds|[Ee]uros)\b/.test(statement.text)) return [];
    const mentions = mentionsIn(document, withoutSteps(statement));
    let previous: Pick<Tie, 'label' | 'quotes' | 'doubtful'> | undefined;
    return mentions.flatMap((mention) => {
      const { figure, bound, after } = mention;
      if (figure.kind !== 'money') return [];
      const column = columnOf(document, statement, spanOf(mention));
      const step = stepOf(statement, mention, mentions, column);
      const inherited = step && isUnlabelled(mention) ? previous : undefined;
      const tied = column
        ? tieColumn(document, mention, column, topic)
        : (inherited ?? tie(inquiry, mention, topic, { links: MONEY_LINKS, endsAtArticle: true }));
      previous = tied;
      const isWhole =
        !NOT_THE_WHOLE.test(after) && (!bound || isBoundAsked(request.subject, bound));
      if (!tied || !isWhole) return [];
      const { amount, currency } = figure;
      const per =
        figure.per ??
        rateIn(TICKED.exec(after)?.[0] ?? '') ??
        (DUE_MONTHLY.test(after) ? 'month' : undefined) ??
        rateIn(tied.label.replace(/\bon the .*/s, ''));
      return {
        money: { kind: 'money', amount, currency, per },
        written: figure.text,
        tax: TAX.exec(after)?.[0].replace('(', '') ?? '',
        key: `${currency} ${(per ? convertRate(amount, per, 'year') : amount).toString()}`,
        row: statement.start,
        step,
        quotes: tied.quotes,
        doubtful:
          tied.doubtful ||
          PART_OF_A_FORMULA.test(after) ||
          (!(step && request.stretch) && !column && QUALIFIED.test(after)),
      };
    });
  });
}

/** A bound is not the sum itself, though a lease sets insurance only by its least amount. */
export function isBoundAsked(question: string, bound: string): boolean {
  return (
    LIMIT_ASKED.test(question) || (COVER_ASKED.test(question) && /less|least|min/i.test(bound))
  );
}

/** Blanks out "in year 2" and "from 1 May 2026", which would part a sum from its label. */
function withoutSteps(statement: Statement): Statement {
  const blank = (text: string, words: string): string =>
    text.replace(words, ' '.repeat(words.length));
  const dates = findFigures(statement.text).filter(({ kind }) => kind === 'date');
  const steps = [
    ...monthsIn(statement.text).map(({ words }) => words),
    ...dates.map(({ text }) => text),
  ];
  if (steps.length === 0) return statement;
  const text = steps
    .reduce(blank, statement.text)
    .replace(DATE_RANGE_WORDS, (word) => ' '.repeat(word.length));
  return { ...statement, text };
}

function isUnlabelled({ before, after }: Mention): boolean {
  return (
    labelBefore(before, MONEY_LINKS).terms.length === 0 && !labelAfter(after, MONEY_LINKS).firm
  );
}

function tieColumn(
  document: Document,
  mention: Mention,
  column: Column,
  topic: Topic,
): Pick<Tie, 'label' | 'quotes' | 'doubtful'> | undefined {
  const own = labelBefore(column.heading, MONEY_LINKS).terms;
  const [clause] = clausesAt(document, mention.statement.start);
  const isNamed = own.length > 0 ? names(own, topic) : rateIn(column.heading) !== undefined;
  if (!isNamed || !covers(`${column.heading} ${clause?.heading ?? ''} ${column.title}`, topic))
    return undefined;
  return {
    label: column.heading,
    quotes: [mention.statement, column.header],
    doubtful: isDoubtful(document, mention),
  };
}

/** A sentence names each sum's step either before it or after it, and keeps to one way. */
function stepOf(
  statement: Statement,
  { figure }: Mention,
  mentions: Mention[],
  column: Column | undefined,
): Sum['step'] {
  const sums = mentions.map((each) => each.figure).filter(({ kind }) => kind === 'money');
  const at = sums.indexOf(figure);
  const { text } = statement;
  if (column) return stepIn(`${column.firstHeading} ${text}`.replace(/\s+/g, ' '));
  const isNamedFirst = stepIn(text.slice(0, sums[0]?.start)) !== undefined;
  return stepIn(
    isNamedFirst
      ? text.slice(sums[at - 1]?.end ?? 0, figure.start)
      : text.slice(figure.end, sums[at + 1]?.start),
  );
}

function stepIn(text: string): Sum['step'] {
  const [named] = monthsIn(text);
  if (named) return { months: named.months };
  const [from, to] = findFigures(text).filter((figure) => figure.kind === 'date');
  return from && (to || text.search(DATE_RANGE_WORDS) >= 0) ? { from, to } : undefined;
}
