import type { Document, Span } from '../document/document';
import { overlaps } from '../document/places';
import { changesOf, changesTo, leavesAlone, supersederOf } from './changes';
import { uncertain, type Fact, type Statement } from './fact';
import { instrumentAt } from './instruments/find-instruments';
import { isBase, isOriginal, paperOf, type Instrument } from './instruments/instrument';
import { inOrderOfEffect } from './instruments/order';
import { exceptionTo, laterWordsOf, laterWordsOn } from './later-words';
import { remember } from './remember';
import { contains } from './text/lines';
import { isHeading, provisionAt, termProvisionsOf, type Provision } from './text/provisions';

export interface TermReading<T> {
  statements: Statement<T>[];
  /** Whether a later instrument's sentence may change the term, though it states no value. */
  touches?: (provision: Provision) => boolean;
  /** Whether a sentence is on the subject at all. That is enough in a paper signed afterwards. */
  raises?: (provision: Provision) => boolean;
  isSame?: (a: T, b: T) => boolean;
}

/**
 * Reads a term through the instruments in order. Within one, every statement must agree. A later
 * one replaces the value if it states one, and leaves it uncertain if it only touches it.
 */
export function settle<T>(document: Document, reading: TermReading<T>): Fact<T> {
  const { statements, touches = () => false, raises = () => false, isSame = Object.is } = reading;
  const byPaper = Map.groupBy(statements, ({ quotes }) => paperAt(document, quotes[0]));
  const touching = Map.groupBy(laterProvisionsOf(document).filter(touches), ({ instrument }) =>
    paperOf(instrument),
  );
  const raising = laterWordsOf(document).filter(raises);
  const isPrior = ({ isPrior, quotes }: Statement<T>): boolean =>
    isPrior ?? !!provisionAt(document, quotes[0].start)?.isRecital;
  const isOwnChange = ({ quotes: [quote] }: Statement<T>): boolean =>
    isBase(paperAt(document, quote)) &&
    changesOf(document).some((change) => change.targets.length > 0 && contains(change, quote));

  let fact = uncertain<T>([]);
  for (const paper of inOrderOfEffect(document).filter(({ attachedTo }) => !attachedTo)) {
    const all = byPaper.get(paper) ?? [];
    const operative = all.filter((statement) => !isPrior(statement));
    const steps = fact.history.length;
    for (const stage of [
      all.filter(isPrior),
      operative.filter((each) => !isOwnChange(each)),
      operative.filter(isOwnChange),
    ]) {
      fact = apply(document, fact, stage, isSame);
    }
    const read = operative.map(({ quotes }) => quotes[0]);
    const isReadIn = (instrument: Instrument): boolean =>
      read.some((quote) => !isBase(paper) || contains(instrument, quote));
    const changes = fact.quotes
      .flatMap((quote) => changesTo(document, quote))
      .filter((change) => paperOf(change.instrument) === paper && change.action !== 'add')
      .filter((change) => !read.some((quote) => !isBase(paper) || overlaps(quote, change)));
    const others = (touching.get(paper) ?? []).filter(
      (provision) =>
        !isReadIn(provision.instrument) &&
        !all.some(({ quotes }) => overlaps(quotes[0], provision)),
    );
    // To repeat a value does not account for what else the paper says of it.
    const isSetHere = read.length > 0 && fact.history.length > steps;
    const pointing = fact.quotes.flatMap((quote) => laterWordsOn(document, quote));
    const raised = (
      isSetHere ? read.flatMap((quote) => exceptionTo(document, quote)) : [...raising, ...pointing]
    ).filter(
      (provision) =>
        paperOf(provision.instrument) === paper &&
        !all.some(({ quotes }) => overlaps(quotes[0], provision)),
    );
    const unread = [...changes, ...new Set([...others, ...raised])];
    if (unread.length > 0 && fact.quotes.length > 0)
      fact = uncertain([...unread, ...fact.quotes], fact.history);
  }
  return fact;
}

/** The operative sentences of the instruments and riders that come after the agreement. */
const laterProvisionsOf = remember((document: Document): Provision[] => {
  const hasOriginal = inOrderOfEffect(document).some(isOriginal);
  return termProvisionsOf(document).filter((provision) => {
    const { instrument, isRecital, text } = provision;
    const isLater = !isBase(instrument) || (instrument.kind === 'rider' && hasOriginal);
    return isLater && !isRecital && !isHeading(provision) && !leavesAlone(text);
  });
});

function paperAt(document: Document, { start }: Span): Instrument {
  return paperOf(instrumentAt(document, start));
}

function apply<T>(
  document: Document,
  before: Fact<T>,
  statements: Statement<T>[],
  isSame: (a: T, b: T) => boolean,
): Fact<T> {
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
