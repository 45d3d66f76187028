import type { Document } from '../../document/document';
import { textOf } from '../../document/places';
import { orAssumed } from '../assuming';
import { addTo, showDate } from '../calendar';
import { uncertain, type Fact, type Statement } from '../fact';
import { isBase } from '../instruments/instrument';
import { remember } from '../remember';
import { rentSchedulesOf } from '../rent/schedule';
import { settle } from '../settle';
import { isMeantBy, SUBJECTS } from '../later/subjects';
import { isNamed, labelOf, plainName, type NamedFigure } from '../text/mentions';
import { provisionAt, quoteOf, type Provision } from '../text/provisions';
import { namedValue } from './named-values';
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

const LONGEST_RENT_DELAY = 24;

export const startOf = remember((document: Document): Fact<string> => {
  const statements = termProvisions(document).flatMap((provision): Statement<string>[] => {
    const isFirst = isBase(provision.instrument);
    const found = datesOf(document, provision).filter((mention) => {
      if (EXTENDS.test(mention.before) && !provision.isRecital) return false;
      if (isNamed(mention, START))
        return (
          isFirst ||
          !STARTS.test(mention.before) ||
          provision.isRecital ||
          provision.instrument.kind === 'confirmation'
        );
      const isHedgedStart =
        isFirst &&
        HEDGED.test(mention.before) &&
        (START.test(plainName(provision.entry?.label ?? '')) ||
          (/\b(?:commence|begin|start)/i.test(mention.before) &&
            !/\b(?:end|expire)/i.test(mention.before) &&
            isOfTerm(mention)));
      const isStated =
        isFirst ||
        provision.instrument.kind === 'confirmation' ||
        /\bcommenced\b/i.test(mention.before);
      return (
        isHedgedStart ||
        (isStated && STARTS.test(mention.before) && isOfTerm(mention)) ||
        (isFirst && isFirstOfRange(mention))
      );
    });
    if (found.length > 0 || !isFirst) return found.map(dateStatement);
    return (
      startByReference(document, provision) ??
      (isDefinedInWords(provision, START) ? [{ quotes: [quoteOf(provision)] }] : [])
    );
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

function isFirstOfRange({ before, after, provision }: NamedFigure): boolean {
  return (
    TERM.test(labelOf(provision)) &&
    /^$|[.:\t] ?$/.test(before) &&
    /^ ?(?:to|through|until|[–—-]) /.test(after)
  );
}

/** "The term begins on the Effective Date", where that is given a date elsewhere. */
function startByReference(
  document: Document,
  provision: Provision,
): Statement<string>[] | undefined {
  const { date } = provision.instrument;
  if (
    date &&
    /\bterm\b.{0,80}\b(?:commenc|begin)\w+ (?:on|as of)(?:,? and including,?)? the date (?:hereof|of this lease)\b(?!,? or)/i.test(
      provision.text,
    ) &&
    !HEDGED.test(provision.text)
  ) {
    return [
      {
        quotes: [provision, provisionAt(document, date.start) ?? date],
        stated: { value: date.iso, words: showDate(date.iso, textOf(document, date)) },
      },
    ];
  }
  const reference =
    /\b(?:commenc\w+|begin\w*|start\w*|effective) (?:on|as of|upon) the (Effective Date)\b/.exec(
      provision.text,
    );
  const before = provision.text.slice(0, reference?.index) + 'starts';
  if (
    !reference ||
    !TERM_SUBJECT.test(before) ||
    OTHER_SUBJECT.test(before) ||
    (/^effective/.test(reference[0]) && /lease/i.test(before))
  )
    return undefined;
  const { value, words, quotes } = namedValue(
    document,
    { subject: /Effective Date/, is: (name) => name === 'effective date' },
    ['date'],
  );
  return [
    {
      quotes: [provision, ...quotes],
      stated: typeof value === 'string' ? { value, words } : undefined,
    },
  ];
}
