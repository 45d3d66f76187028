import type { Document } from '../../document/document';
import { textOf } from '../../document/places';
import { orAssumed } from '../assuming';
import { addTo, isOverAMonthFrom, lastDayOf, shiftBy, showDate } from '../calendar';
import { uncertain, type Fact, type Statement } from '../fact';
import { instrumentAt } from '../instruments/find-instruments';
import { isBase } from '../instruments/instrument';
import { SUBJECTS } from '../later/subjects';
import { remember } from '../remember';
import { settle } from '../settle';
import { isNamed, type NamedFigure } from '../text/mentions';
import { quoteOf, type Provision } from '../text/provisions';
import type { Reader } from './reader';
import { startOf } from './start';
import { lengthAt, lengthMentions, statedLengthOf } from './stated-length';
import {
  ASIDE,
  datesOf,
  dateStatement,
  END,
  ENDS,
  EXTENDS,
  isDefinedInWords,
  isOfTerm,
  orClause,
  STARTS,
  termProvisions,
} from './term-sentences';

const PAST =
  /\b(?:currently|presently|now due|(?:is|was) (?:set|scheduled|due) to|would otherwise|originally)\b[^,;]*$/i;
const END_HEADING =
  /^(?:(?:lease|extended|renewal|new|extension of|renewal of|the) )*(?:term|extension|expiration(?: date)?)$/i;
/** "The term for the Swing Space", and not "the term of the Lease". */
const OF_A_PART =
  /\b(?:term\b["”]? (?:for|of)|(?<!both .*)(?:with (?:respect|regard) to|as (?:it relates )?to|in respect of|only for)) (?!(?:the|this|said) (?:\w+ )?(?:(?:sub)?lease|agreement|tenancy)\b|the (?:entire |leased |remain\w+ )?premises|an? |\w+ \(\d)(?:\S+ ){0,5}?(?:space|premises|suite|floor|unit)\b/i;
const SHORTENS =
  /\b(?:shorten|accelerat|early|earlier|terminate on|amended|changed|reduc|revised|notwithstanding)/i;
const LONGEST_BACKDATING = 12;

export const endOf: Reader<string> = remember((document: Document): Fact<string> => {
  const statements = termProvisions(document).flatMap((provision) => endsIn(document, provision));
  const isStated = statements.some(({ quotes }) => isBase(instrumentAt(document, quotes[0].start)));
  const fact = settle(document, {
    statements: isStated ? statements : [...endFromLength(document), ...statements],
    subject: SUBJECTS.end,
    reader: endOf,
  });
  const [last, previous] = fact.history.toReversed();
  // An earlier end that no word explains is that of some side arrangement, or a slip.
  const isUnexplained =
    last && previous && last.value < previous.value && !SHORTENS.test(textOf(document, last.quote));
  const conflicts = fact.history.length === 1 && conflictsWithLength(document, fact);
  const others = isUnexplained ? [previous.quote] : statedLengthOf(document).quotes;
  return orAssumed(
    document,
    'end',
    conflicts || isUnexplained
      ? uncertain([...fact.quotes, ...others])
      : orClause(document, fact, /\b(?:expire|end|continu)/i),
  );
});

function endsIn(document: Document, provision: Provision): Statement<string>[] {
  const { text, instrument, isRecital, headings } = provision;
  const isFirst = isBase(instrument);
  const how = EXTENDS.test(text) ? 'extended to' : undefined;
  const found = datesOf(document, provision).filter((mention) => {
    const before = mention.before.replace(ASIDE, ' ').replace(/\bMay \d/g, '');
    if (isRecital && /\b(?:desire|wish|agreed to)\w*\b/i.test(before)) return false;
    if (isNamed(mention, END))
      return (
        !/\b(?:option|right to|may|if|temporary)\b/i.test(before) &&
        !(isFirst && mention.names.some((name) => /^(?:new|ext|renew)/.test(name)))
      );
    return (
      ENDS.test(mention.before) &&
      isOfTerm(mention) &&
      !(/\bamended to $/.test(before) && !END_HEADING.test(headings[0] ?? ''))
    );
  });
  const statements = found.flatMap((mention): Statement<string>[] => {
    const part = isFirst ? undefined : OF_A_PART.exec(mention.before)?.[0];
    if (part)
      return /\b(?:swing|storage|expansion|additional)\b/i.test(part)
        ? []
        : [{ quotes: [provision] }];
    return [
      { ...dateStatement(mention), how, ...(PAST.test(mention.before) && { isPrior: true }) },
    ];
  });
  if (isFirst || isRecital || !how || statements.some(({ isPrior }) => !isPrior)) return statements;
  const [length] = lengthMentions(document, provision);
  if (length) return [...statements, extension(document, length)];
  // It tells the old end, and extends it in words that were not read.
  return statements.length > 0 ? [...statements, { quotes: [provision] }] : [];
}

/** "The term is extended by 24 months", with no date at which it then ends. */
function extension(document: Document, mention: NamedFigure): Statement<string> {
  const length = lengthAt(document, mention);
  const from = datesOf(document, mention.provision).find(({ before }) =>
    STARTS.test(before),
  )?.figure;
  const hangsOnEvent =
    !from && /\b(?:commenc|begin|start|from|after|following)/i.test(mention.after);
  return {
    quotes: [mention.provision],
    how: 'extended to',
    derive: (end) => {
      const first = addTo(end, { days: 1 });
      const isFlush = !from || (from.kind === 'date' && from.readings[0] === first);
      const value = length && isFlush && !hangsOnEvent ? lastDayOf(first, length.value) : undefined;
      return value === undefined
        ? undefined
        : {
            value,
            words: showDate(value),
            calculations: [`${showDate(end)} + ${length?.words ?? ''} = ${showDate(value)}`],
          };
    },
  };
}

/** The end of a term that is given only by its start and its length. */
function endFromLength(document: Document): Statement<string>[] {
  const [start, length] = [startOf(document), statedLengthOf(document)];
  const inWords = termProvisions(document).filter(
    (provision) => isBase(provision.instrument) && isDefinedInWords(provision, END),
  );
  const [quote, ...others] = [...inWords.map(quoteOf), ...length.quotes];
  if (!quote) return [];
  const quotes: Statement<string>['quotes'] = [quote, ...others, ...start.quotes];
  if (
    !start.value ||
    !length.value ||
    start.history.length > 1 ||
    length.words.includes('approximately')
  )
    return [{ quotes }];
  const first = firstDayCounted(
    start.value,
    [quote, ...others].map((span) => textOf(document, span)).join(' '),
  );
  const value = first && lastDayOf(first, length.value);
  if (!first || !value) return [{ quotes }];
  const calculations = [
    `${length.words} from ${showDate(first)}, counting that day, end on ${showDate(value)}`,
  ];
  return [{ quotes, stated: { value, words: showDate(value), calculations } }];
}

/** The day from which a term's length is counted, where the words that grant it leave no doubt. */
function firstDayCounted(start: string, words: string): string | undefined {
  // A term that runs "from" a day may or may not count it.
  if (
    /\bfrom (?:the )?(?:\d|first|[A-Z][a-z]+ \d)|\brent commencement|\b(?:earlier|later) (?:of|to)\b/i.test(
      words,
    )
  )
    return undefined;
  if (
    /\bday (?:immediately )?(?:before|preceding|prior to) the \S+ (?:\(\w+\) )?anniversary/i.test(
      words,
    ) &&
    !/\blast day/i.test(words)
  )
    return start;
  if (/\banniversary/i.test(words)) return undefined;
  const countsWholeMonths =
    /\bplus\b[^.]{0,80}\b(?:partial|calendar month)|\bfull (?:calendar )?months?\b/i.test(words);
  if (start.endsWith('-01'))
    return /\bmonth (?:after|following|thereafter)\b/i.test(words) ? undefined : start;
  if (countsWholeMonths) return addTo(`${start.slice(0, -2)}01`, { months: 1 });
  return /\b(?:partial|last day|lease year)/i.test(words) ? undefined : start;
}

/** A part month at the start may add up to a month; more than that is a conflict. */
export function conflictsWithLength(document: Document, end: Fact<string>): boolean {
  const [start, length, last] = [
    startOf(document).value,
    statedLengthOf(document).value,
    end.history[0],
  ];
  if (!length || !last || !isBase(last.instrument)) return false;
  const due = start && shiftBy(start, length, 1);
  if (due) return isOverAMonthFrom(last.value, due);
  // A term is not all but over when its lease is signed.
  const soonest = last.instrument.date && shiftBy(last.instrument.date.iso, length, 1);
  return !!soonest && last.value < addTo(soonest, { months: -LONGEST_BACKDATING });
}
