import type { Document } from '../../document/document';
import { clausesAt, textOf } from '../../document/places';
import { isSameQuantity } from '../../quantities/compare';
import { convertPeriod } from '../../quantities/convert';
import { showQuantity } from '../../quantities/display';
import type { Period } from '../../quantities/quantity';
import { orAssumed } from '../assuming';
import { addTo, lastDayOf, monthsFrom, shiftBy, showDate } from '../calendar';
import { uncertain, type Fact, type Statement } from '../fact';
import { instrumentAt } from '../instruments/find-instruments';
import { isBase } from '../instruments/instrument';
import { datesIn } from '../text/figures';
import { remember } from '../remember';
import { rentSchedulesOf } from '../rent/schedule';
import { settle } from '../settle';
import { isNamed, mentionsIn, plainName, provisionsOn, type Mention } from '../text/mentions';
import { provisionAt, quoteOf, type Provision } from '../text/provisions';
import { isLastMonth, lengthAt } from './lengths';
import { namedValue } from './named-values';

const SUBJECT =
  /\bterm\b|\b(?:sub)?lease|tenancy|agreement|contract|commence|expir|\bstart|\bend\b|\bbegin|period|occupancy|\b(?:lets?|rents)\b|termination date/i;
const OF_TERM =
  '(?:(?:initial|original|fixed|primary|base|contractual|sub-?lease|lease|tenancy|rental|term) )*';
const START = new RegExp(
  `^${OF_TERM}(?:(?:commencement|start|starting|beginning)(?: date)?|(?<= )(?:begins|starts)|date of commencement)$`,
);
const END = new RegExp(
  `^(?:(?:new|revised|extended|extension|amended|first|second|third|fourth|fifth|amendment|renewal|scheduled) )*${OF_TERM}(?:(?:expiration|expiry|end|ending|termination)(?: date)?|(?<= )(?:ends|expires))$`,
);
const TERM = new RegExp(
  `^(?:length of (?:the )?)?${OF_TERM}(?:term|(?<= )(?:period|length|duration)|period|duration)(?: of (?:the |this )?(?:lease|tenancy))?$`,
);
/** The words that make a sentence one about the term itself. */
const TERM_SUBJECT =
  /\bterm\b|\b(?:this|the|your) (?:[\w-]+ )?(?:(?:sub)?lease|tenancy|agreement|contract)(?: \([^()]*\))? (?:shall|will|is|starts|begins|commences|runs|ends|expires|terminates)\b|\b(?:leases|lets|rents|demises|is let)\b|^occupancy\b|\ballowed to occupy\b|\bextend(?:ing)? the lease\b/i;
const OTHER_SUBJECT =
  /\b(?:rent(?!s\b| commencement)|payments?|instal+ments?|option|right to|may|abate\w*|free|holiday|temporary|parking|permission|licen[cs]e to|storage|insurance|guarant\w+|(?:head|master|prime|existing|prior|current|previous) (?:sub)?leases?|currently (?:rents|leases|leased)|if|in the event|example|notice|irrevocable|acceptance|warrant\w*|as to the|expansion|surrender|(?:lease|fiscal|calendar|base) year)\b/i;
const OTHER_HEADING =
  /\b(?:option|temporary|parking|storage|break|early|abate\w*|free|holding|hold ?over|offer|refusal|expansion|guarant\w+|right|contingen\w+)\b/i;
/** In the agreement itself, the term is set out under one of these headings, or under none. */
const TERM_HEADING =
  /\b(?:terms?|commence\w*|expir\w+|start|end|premises|demise|grant|(?:sub)?lease|letting|period|dates?|duration|length|basic|definitions?|summary|particulars|agreement|tenancy|occupancy|habendum|parties|witnesseth|provisions|information|rider|addendum)\b/i;
const AT_TIME = String.raw`(?: (?:at |as of )?(?:[\d:]+ ?[ap]\.? ?m\.?|(?:12(?::00)? )?(?:noon|midnight)|[\d:]+ o['’]clock)(?: \(?\w+(?: \w+)? time\)?| \(?[ECMP][SD]?T\)?)?,?)?`;
const ON = String.raw`${AT_TIME}(?: (?:on and including|on|as of|upon|effective|with effect from))?(?: \w+day,)?(?: the)?[ :\t_]+$`;
const STARTS = new RegExp(
  String.raw`\b(?:commenc\w+|begin\w*|start\w*|from(?: and including)?)${ON}`,
  'i',
);
const ENDS = new RegExp(
  String.raw`(?:\b(?:end(?:s|ing)?|expir\w+|terminat(?:es?|ing)|through(?: and including)?|until(?: and including)?|to(?: and including)?)(?:,? unless [^,]{5,120},)?|\d ?[–—-])${ON}`,
  'i',
);
const ASIDE =
  /\([^()]*\)|,? ?(?:unless|subject to|notwithstanding|except as|provided that)\b[^,]*,/gi;
const HEDGED =
  /\b(?:earlier|later|earliest|latest|first|last) (?:of|to occur)\b|\b(?:on or about|estimated|anticipated|target|projected|whichever|if later|if earlier|no later than)\b/i;
const EXTENDS = /\b(?:extend(?:ed|ing|s)?|renew(?:ed|s)?|extension|renewal)\b/i;
const PAST =
  /\b(?:currently|presently|now due|(?:is|was) (?:set|scheduled|due) to|would otherwise|originally)\b[^,;]*$/i;
const CHANGES_END =
  /\b(?:term|lease|tenancy|expiration date)\b[^.]{0,90}\b(?:is|are|be) (?:hereby |further |deemed )*(?:extended|renewed|shortened|terminated|surrendered)|\b(?:agree\w* to|hereby|are) (?:extend|renew|terminate|surrender)|\bexercise[sd] (?:its|the) (?:\w+ ){0,2}option|\b(?:expiration|expiry|termination) date\W{0,2} (?:\w+ ){0,4}(?:is|shall be|shall mean|means)\b|\b(?:the lease|the term(?: of the lease)?) (?:shall|will) (?:now )?(?:terminate|expire|end|continue (?:on a month|until|through))/i;

const END_HEADING =
  /^(?:(?:lease|extended|renewal|new|extension of|renewal of|the) )*(?:term|extension|expiration(?: date)?)$/i;
/** "The term for the Swing Space", and not "the term of the Lease". */
const OF_A_PART =
  /\bterm\b["”]? (?:for|of|with respect to) (?!(?:the|this|said) (?:\w+ )?(?:(?:sub)?lease|agreement|tenancy)\b|the (?:entire |leased |remain\w+ )?premises|an? |\w+ \(\d)(?:\S+ ){1,5}?(?:space|premises|suite)\b/i;
const SHORTENS =
  /\b(?:shorten|accelerat|early|earlier|terminate on|amended|changed|reduc|revised|notwithstanding)/i;
const LONGEST_RENT_DELAY = 24;

const termProvisions = remember((document: Document): Provision[] =>
  provisionsOn(document, SUBJECT).filter(
    ({ text, headings: [heading = ''], entry, instrument }) => {
      const isRentRow = /\t.*[$£€].*\t/.test(text) && !entry;
      const isElsewhere =
        isBase(instrument) &&
        heading !== '' &&
        !TERM_HEADING.test(`${heading} ${entry?.label ?? ''}`);
      return (
        !isRentRow &&
        !isElsewhere &&
        (!OTHER_HEADING.test(heading) ||
          /^(?:lease )?term\b|\band (?:term )?extension|\bextension and\b/i.test(heading))
      );
    },
  ),
);

/** Whether the words before a figure are about the term, and about nothing else. */
function isOfTerm({ before, provision: { entry, headings, instrument } }: Mention): boolean {
  const words = before
    .replace(ASIDE, ' ')
    .replace(/^.*\bfor the rent\b|\bMay(?= \d|,)|\bexercised (?:its|the) (?:\w+ )?option/g, '');
  const isHeaded = TERM.test(plainName(entry?.label ?? headings[0] ?? ''));
  const isExtension = EXTENDS.test(words) && isBase(instrument);
  return (isHeaded || TERM_SUBJECT.test(words)) && !OTHER_SUBJECT.test(words) && !isExtension;
}

/** Where no sentence gives a date, the one that sets the term out in words. */
function orClause(document: Document, fact: Fact<string>, verb: RegExp): Fact<string> {
  if (fact.quotes.length > 0) return fact;
  const clauses = termProvisions(document).filter(({ text }) => {
    const before = text.slice(0, Math.max(0, text.search(verb))).replace(ASIDE, ' ');
    return /\bterm\b/i.test(before) && !OTHER_SUBJECT.test(before);
  });
  return uncertain(clauses.slice(0, 1));
}

function dateStatement(mention: Mention): Statement<string> {
  const { figure, provision, isDoubtful, before, after } = mention;
  const isHedged =
    HEDGED.test(before) ||
    (/^(?: \([^()]*\))?,? (?:or|provided|if|unless (?!(?:\w+ ){0,3}(?:sooner|earlier|terminated|extended|renewed|ended)))\b/i.test(
      after,
    ) &&
      !/^[^.]{0,60}\b(?:sooner|earlier) (?:terminat|date)/i.test(after));
  const isRead = figure.kind === 'date' && !isDoubtful && !isHedged;

  return {
    quotes: [quoteOf(provision)],
    stated: isRead
      ? { value: figure.readings[0], words: showDate(figure.readings[0], figure.text) }
      : undefined,
  };
}

function datesOf(document: Document, provision: Provision): Mention[] {
  return mentionsIn(document, provision).filter(({ figure }) => figure.kind === 'date');
}

/** "Commencement Date: the day on which the works are finished". */
function isDefinedInWords(document: Document, provision: Provision, name: RegExp): boolean {
  const { entry, text } = provision;
  const value = entry && name.test(plainName(entry.label)) ? textOf(document, entry.value) : '';
  const tag = /["“] ?([\w ]+Date)["”]/.exec(text)?.[1] ?? '';
  const isDefinition =
    (value !== '' &&
      provision.end > (entry?.value.start ?? 0) &&
      provision.start <= (entry?.value.start ?? 0)) ||
    (name.test(plainName(tag)) && /\b(?:commence|begin|expire|end|run from)/i.test(text));
  return (
    isDefinition &&
    !/(?:\bdates?|[:\t]) ?(?:as )?(?:set (?:forth|out)|specified|stated|shown|defined|see)\b/i.test(
      text,
    ) &&
    datesOf(document, provision).length === 0
  );
}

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
      (isDefinedInWords(document, provision, START) ? [{ quotes: [quoteOf(provision)] }] : [])
    );
  });
  const fact = settle(document, {
    statements,
    touches: ({ text }) =>
      /\b(?<!(?:rent|term|expansion|extension|premises|space) )commencement date\W{0,2} (?:is|shall be|was) (?:hereby )?(?:amended|changed|extended|postponed|the)\b/i.test(
        text,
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

function isFirstOfRange({ before, after, provision }: Mention): boolean {
  return (
    TERM.test(plainName(provision.entry?.label ?? '')) &&
    /[:\t] ?$/.test(before) &&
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
    /\bterm\b.{0,80}\b(?:commenc|begin)\w+ (?:on|as of) the date (?:hereof|of this lease)\b(?!,? or)/i.test(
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

function lengthMentions(document: Document, provision: Provision): Mention[] {
  return mentionsIn(document, provision).filter((mention) => {
    if (isLastMonth(mention))
      return (
        (isOfTerm(mention) || END.test(plainName(provision.entry?.label ?? ''))) &&
        !/rent commencement/i.test(mention.after)
      );
    if (
      mention.figure.kind !== 'period' ||
      /^['’]s?(?: \w+){0,2} notice|^ (?:prior|before|written|notice|in advance)/i.test(
        mention.after,
      )
    )
      return false;
    if (/\b(?:years?|months?)\)?,? (?:and |plus )?$/i.test(mention.before)) return false;
    const isEndAfter =
      /\b(?:end|expire)(?:s|ing)? $/i.test(mention.before) &&
      /^ (?:next )?(?:following|after|from) the commencement date/i.test(mention.after);
    const isLength =
      isEndAfter ||
      /\b(?:for|of|be|is|by|runs?|covers)(?: an?)?(?: (?:additional|further|initial|fixed))?(?: (?:period|term) of)?(?: approximately)?[ \t_]+$/i.test(
        mention.before,
      );
    return (
      (isNamed(mention, TERM) &&
        !/^(?:period|duration)$/.test(mention.names.join()) &&
        !OTHER_SUBJECT.test(mention.before.replace(ASIDE, ' ')) &&
        !/^[ -](?:term|period)/i.test(mention.after) &&
        !(EXTENDS.test(mention.before) && isBase(provision.instrument))) ||
      (isLength &&
        !/\b(?:within|first|last|final|excess|more than|each|successive|thereafter)\b[^,]{0,40}$/i.test(
          mention.before,
        ) &&
        isOfTerm(mention))
    );
  });
}

/** The length of the term as first granted. */
export const statedLengthOf = remember((document: Document): Fact<Period> => {
  const statements = termProvisions(document)
    .filter(
      ({ instrument }) =>
        isBase(instrument) &&
        !/\b(?:option|renewal|extension)\b/i.test(
          instrument.attachedTo ? textOf(document, instrument).slice(0, 80) : '',
        ),
    )
    .flatMap((provision) => lengthMentions(document, provision).slice(0, 1))
    .filter(({ figure }) => figure.kind !== 'period' || /week|month|year/.test(figure.unit))
    .map((mention): Statement<Period> => ({
      quotes: [quoteOf(mention.provision)],
      stated: lengthAt(document, mention),
    }));
  return settle(document, { statements, isSame: isSameQuantity });
});

export const endOf = remember((document: Document): Fact<string> => {
  const statements = termProvisions(document).flatMap((provision) => endsIn(document, provision));
  const isStated = statements.some(({ quotes }) => isBase(instrumentAt(document, quotes[0].start)));
  const fact = settle(document, {
    statements: isStated ? statements : [...endFromLength(document), ...statements],
    touches: (provision) => touchesEnd(document, provision),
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
  return statements.length > 0 && CHANGES_END.test(text)
    ? [...statements, { quotes: [provision] }]
    : statements;
}

function touchesEnd(
  document: Document,
  { text, headings: [heading = ''], start, instrument }: Provision,
): boolean {
  const words = text.replace(/\bMay \d|\bexercise[sd] .*|\bas if\b/g, '');
  const clauses = clausesAt(document, start)
    .slice(0, 2)
    .filter((clause) => clause.start > instrument.start);
  const isOption =
    /terminat|cancel|break/i.test(heading) &&
    clauses.some((clause) => /\b(?:right|option|may)\b/.test(textOf(document, clause)));
  const isAside =
    isOption ||
    /\b(?:if|option to|right to|may|temporary|as to the)\b/i.test(words) ||
    /temporary|option|parking/i.test(heading);
  return !isAside && (CHANGES_END.test(text) || (END_HEADING.test(heading) && !isBase(instrument)));
}

/** "The term is extended by 24 months", with no date at which it then ends. */
function extension(document: Document, mention: Mention): Statement<string> {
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
    (provision) => isBase(provision.instrument) && isDefinedInWords(document, provision, END),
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
  const due = start && length && shiftBy(start, length, 1);
  if (!due || !last || !isBase(last.instrument)) return false;
  return last.value < addTo(due, { months: -1 }) || last.value > addTo(due, { months: 1 });
}

export const termLengthOf = remember((document: Document): Fact<Period> => {
  const [stated, start, end] = [statedLengthOf(document), startOf(document), endOf(document)];
  const last = end.history[0];
  if (stated.value) {
    const conflicts =
      (!last && end.quotes.some((quote) => datesIn(document, quote).length > 1)) ||
      conflictsWithLength(document, end);
    return conflicts && start.value ? uncertain([...stated.quotes, ...end.quotes]) : stated;
  }
  const months =
    start.value && last && isBase(last.instrument) && stated.quotes.length === 0
      ? monthsFrom(start.value, last.value)
      : undefined;
  if (!months || !last) return uncertain([...stated.quotes, ...start.quotes, ...end.quotes]);
  const years = convertPeriod(months, 'year').least;
  const words =
    showQuantity(months) +
    (years.d === 1n && years.gt(1)
      ? ` (${showQuantity({ ...months, amount: years, unit: 'year' })})`
      : '');
  return {
    value: months,
    words,
    quotes: [...start.quotes, last.quote],
    calculations: [`${start.words} to ${last.words} = ${showQuantity(months)}`],
    history: [],
  };
});
