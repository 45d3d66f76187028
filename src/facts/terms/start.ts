import type { Document } from '../../document/document';
import { orAssumed } from '../assuming';
import { addTo, showDate } from '../calendar';
import { uncertain, type Fact, type Statement } from '../fact';
import { dateOfInstrument } from '../instruments/dates';
import { isBase } from '../instruments/instrument';
import { remember } from '../remember';
import { rentSchedulesOf } from '../rent/schedule';
import { settle } from '../settle';
import { isMeantBy, SUBJECTS } from '../later/subjects';
import { isNamed, labelOf, type NamedFigure } from '../text/mentions';
import type { Provision } from '../text/provisions';
import { namedValue } from './named-values';
import { figureReader, stating } from './reader';
import {
  datesOf,
  dateStatement,
  EXTENDS,
  HEDGED,
  isDefinedInWords,
  isOfTerm,
  orClause,
  OTHER_SUBJECT,
  START,
  STARTS,
  TERM,
  TERM_SUBJECT,
  termProvisions,
} from './term-sentences';

const ON_A_NAMED_DAY =
  /^(.*?)\b(commenc\w+|begin\w*|start\w*|effective) (?:on|as of|upon)(?:,? and including,?)? the (Effective Date|date (?:hereof|of this [Ll]ease))\b(?!,? or)/;
const LONGEST_RENT_DELAY = 24;

export const startOf = remember((document: Document): Fact<string> => {
  const statements = termProvisions(document).flatMap((provision): Statement<string>[] => {
    const isFirst = isBase(provision.instrument);
    const found = datesOf(document, provision).filter(isStart);
    if (found.length > 0 || !isFirst) return found.map(dateStatement);
    const inWords = isDefinedInWords(provision, START) ? stating<string>(provision, false) : [];
    return [startByReference(document, provision) ?? inWords].flat();
  });
  const fact = settle(document, {
    statements,
    subject: SUBJECTS.start,
    // A term that has run for a year is past starting on another day, unless the words say so.
    spares: ({ text, instrument: { date } }) =>
      !isMeantBy(SUBJECTS.start, text) &&
      statements.every(
        ({ stated }) => !stated || (date?.iso ?? '') > addTo(stated.value, { months: 12 }),
      ),
  });
  // Rent that starts years away from the term shows that one of the two is a slip.
  const [schedule] = rentSchedulesOf(document);
  const from = schedule && isBase(schedule.paper) ? schedule.steps?.[0]?.from : undefined;
  const conflicts =
    fact.value &&
    from &&
    (from < addTo(fact.value, { months: -1 }) ||
      from > addTo(fact.value, { months: LONGEST_RENT_DELAY }));
  return orAssumed(
    document,
    'start',
    conflicts && schedule
      ? uncertain([...fact.quotes, ...schedule.quotes])
      : orClause(document, fact, /\b(?:commenc|begin|start|run from)/i),
  );
});

const EXPECTED = '(?:estimated|anticipated|expected|scheduled|target|projected)';
const EXPECTED_START = new RegExp(
  String.raw`\b(?:${EXPECTED} (?:term |lease )?commencement date|commencement date \(${EXPECTED}\))\W*(?:is |means )?$|(?<!rent )\bcommencement date\b.{0,20}\b${EXPECTED} to (?:be|occur on) $`,
  'i',
);

/** The day on which a term that waits on an event is expected to start. */
export const expectedStartOf = figureReader<string>({
  on: /commencement/i,
  is: ({ before }) => EXPECTED_START.test(before),
  read: ({ figure }) =>
    figure.kind === 'date' && {
      value: figure.readings[0],
      words: `${showDate(figure.readings[0], figure.text)} (estimated)`,
    },
  subject: SUBJECTS.start,
});

function isStart(mention: NamedFigure): boolean {
  const { before, after, provision } = mention;
  const isFirst = isBase(provision.instrument);
  const isOfLease = isFirst || provision.instrument.kind === 'confirmation';
  if (EXTENDS.test(before) && !provision.isRecital) return false;
  if (isNamed(mention, START)) return isOfLease || provision.isRecital || !STARTS.test(before);
  if (STARTS.test(before) && isOfTerm(mention)) return isOfLease || /\bcommenced\b/i.test(before);
  const opensRange =
    TERM.test(labelOf(provision)) &&
    /^$|[.:\t] ?$/.test(before) &&
    /^ ?(?:to|through|until|[–—-]) /.test(after);
  // A hedged date is no value, and it shows that no other date is firm.
  const isHedged =
    HEDGED.test(before) &&
    (START.test(labelOf(provision)) ||
      (/\b(?:commence|begin|start)/i.test(before) &&
        !/\b(?:end|expire)/i.test(before) &&
        isOfTerm(mention)));
  return isFirst && (opensRange || isHedged);
}

/** "The term begins on the Effective Date", where that is given a date elsewhere. */
function startByReference(document: Document, provision: Provision): Statement<string> | undefined {
  const { text } = provision;
  const [, before = '', verb = '', day = ''] = ON_A_NAMED_DAY.exec(text) ?? [];
  if (!TERM_SUBJECT.test(`${before}starts`) || OTHER_SUBJECT.test(before)) return undefined;
  if (verb === 'effective' && /lease/i.test(before)) return undefined;
  const { value, words, quotes } =
    day === 'Effective Date'
      ? namedValue(
          document,
          { subject: /Effective Date/, is: (name) => name === 'effective date' },
          ['date'],
        )
      : dateOfInstrument(document, 'original');
  const isRead = typeof value === 'string' && !HEDGED.test(text);
  return { quotes: [provision, ...quotes], stated: isRead ? { value, words } : undefined };
}
