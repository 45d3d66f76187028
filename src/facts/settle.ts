import type { Document, Span } from '../document/document';
import { overlaps } from '../document/places';
import { changesOf, changesTo, supersederOf } from './changes';
import { uncertain, type Fact, type Statement } from './fact';
import { instrumentAt } from './instruments/find-instruments';
import { isBase, paperOf, type Instrument } from './instruments/instrument';
import { gapBefore } from './instruments/missing';
import { inOrderOfEffect } from './instruments/order';
import { goesBackOn, laterWordsOn, toRead } from './later/later-words';
import type { TermSubject } from './later/subjects';
import { secondThoughts } from './later/second-thoughts';
import { swappedIn } from './later/swaps';
import { contains } from './text/lines';
import { provisionAt, type Provision } from './text/provisions';

export interface TermReading<T> {
  statements: Statement<T>[];
  /** What a later paper must be silent on, or be read on, for the value to stand. */
  subject?: TermSubject;
  /** Whether a later sentence on the subject is known to leave this term of it alone. */
  spares?: (provision: Provision) => boolean;
  isSame?: (a: T, b: T) => boolean;
  /** The term's own reader, to read the agreement again once its words have been swapped. */
  reader?: (document: Document) => Fact<T>;
}

/**
 * Reads a term through the instruments in order. Within one, every statement must agree. A later
 * one replaces the value if it states one, and leaves it uncertain if it may say anything more.
 */
export function settle<T>(document: Document, reading: TermReading<T>): Fact<T> {
  const byPaper = Map.groupBy(reading.statements, ({ quotes }) => paperAt(document, quotes[0]));
  return inOrderOfEffect(document)
    .filter(({ attachedTo }) => !attachedTo)
    .reduce(
      (fact, paper) =>
        afterPaper(document, paper, fact, { ...reading, statements: byPaper.get(paper) ?? [] }),
      uncertain<T>([]),
    );
}

/** What one paper makes of a term. `reading` has that paper's statements alone. */
function afterPaper<T>(
  document: Document,
  paper: Instrument,
  earlier: Fact<T>,
  reading: TermReading<T>,
): Fact<T> {
  const { subject, reader, isSame = Object.is } = reading;
  const gap =
    earlier.quotes.length > 0 && subject?.unnamed === 'freely' && gapBefore(document, paper);
  const received = gap ? uncertain([...earlier.quotes, gap], earlier.history) : earlier;
  const swapped = reader ? swappedIn(document, paper, received, reader) : [];
  const statements = [
    ...swapped,
    ...reading.statements.filter(
      ({ quotes }) => !swapped.some((swap) => overlaps(swap.quotes[0], quotes[0])),
    ),
  ];
  const {
    prior = [],
    plain = [],
    changing = [],
  } = Object.groupBy(statements, (each) => stageOf(document, paper, each));
  const before = apply(document, received, prior, isSame);
  const fact = apply(document, apply(document, before, plain, isSame), changing, isSame);
  if (fact.quotes.length === 0) return fact;

  const read = [...plain, ...changing].map(({ quotes }) => quotes[0]);
  const changes = fact.quotes
    .flatMap((quote) => changesTo(document, quote))
    .filter((change) => paperOf(change.instrument) === paper && change.action !== 'add')
    .filter((change) => !read.some((quote) => !isBase(paper) || overlaps(quote, change)));
  if (!subject)
    return changes.length > 0 ? uncertain([...changes, ...fact.quotes], fact.history) : fact;

  const known = [...before.quotes, ...statements.flatMap(({ quotes }) => quotes)];
  // To repeat a value does not account for what else the paper says of it.
  const isSetIn = (instrument: Instrument): boolean =>
    fact.history.length > before.history.length &&
    (!isBase(paper) || read.some((quote) => contains(instrument, quote)));
  const unread = [
    ...laterWordsOn(document, paper, subject, known).filter(
      (each) => !isSetIn(each.instrument) || goesBackOn(document, each, subject, known),
    ),
    ...(isBase(paper) && fact.value !== undefined ? secondThoughts(document, subject, known) : []),
  ].filter((provision) => !reading.spares?.(provision));
  return changes.length + unread.length > 0
    ? uncertain([...changes, ...toRead(subject, unread, fact.quotes)], fact.history)
    : fact;
}

/** A paper may recall how things stood, then state a term, then change its own words. */
function stageOf<T>(
  document: Document,
  paper: Instrument,
  { isPrior, quotes: [quote] }: Statement<T>,
): 'prior' | 'plain' | 'changing' {
  if (isPrior ?? provisionAt(document, quote.start)?.isRecital) return 'prior';
  const isOwnChange =
    isBase(paper) &&
    changesOf(document).some((change) => change.targets.length > 0 && contains(change, quote));
  return isOwnChange ? 'changing' : 'plain';
}

function paperAt(document: Document, { start }: Span): Instrument {
  return paperOf(instrumentAt(document, start));
}

function apply<T>(
  document: Document,
  before: Fact<T>,
  statements: Statement<T>[],
  isSame: (a: T, b: T) => boolean,
): Fact<T> {
  // Beside words that build on the old value, a statement of that value only leads up to them.
  const building = statements.find(({ derive, how }) => derive && how);
  const isOld = ({ stated, quotes }: Statement<T>): boolean =>
    !!building &&
    !!stated &&
    (before.value === undefined
      ? quotes[0].start < building.quotes[0].start
      : isSame(before.value, stated.value));
  if (statements.some(isOld))
    return apply(
      document,
      before,
      statements.filter((each) => !isOld(each)),
      isSame,
    );
  const outright = statements.filter(({ derive }) => !derive);
  // "An additional $500, for a total of $2,000" is read by its total.
  const counted = outright.length > 0 ? outright : statements;
  const [first] = counted;
  if (!first) return before;
  const values = counted.map(
    ({ stated, derive }) =>
      stated ?? (before.value === undefined ? undefined : derive?.(before.value)),
  );
  const [stated] = values;
  const isRepeat = !!stated && before.value !== undefined && isSame(before.value, stated.value);
  const mayAddTwice = outright.length === 0 && counted.length > 1 && !isRepeat;
  if (
    !stated ||
    mayAddTwice ||
    !values.every((other) => other && isSame(other.value, stated.value))
  ) {
    return uncertain(
      [...statements.flatMap(({ quotes }) => quotes), ...before.quotes],
      before.history,
    );
  }
  if (isRepeat && before.quotes.every((quote) => !supersederOf(document, quote))) return before;
  const { value, words, calculations = [] } = stated;
  const [quote] = first.quotes;
  const how = before.history.length > 0 ? (first.how ?? 'changed to') : '';
  const step = { value, words, quote, how, instrument: instrumentOfStep(document, quote) };
  return {
    value,
    words,
    quotes: first.derive ? [...first.quotes, ...before.quotes] : first.quotes,
    calculations: first.derive ? [...before.calculations, ...calculations] : calculations,
    history: isRepeat ? before.history : [...before.history, step],
  };
}

function instrumentOfStep(document: Document, quote: Span): Instrument {
  const instrument = instrumentAt(document, quote.start);
  return instrument.kind === 'rider' ? instrument : paperOf(instrument);
}
