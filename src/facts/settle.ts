import type { Document, Span } from '../document/document';
import { overlaps } from '../document/places';
import { changesOf, changesTo, leavesAlone, supersederOf } from './changes';
import { uncertain, type Fact, type Statement } from './fact';
import { instrumentAt } from './instruments/find-instruments';
import { isBase, isOriginal, paperOf, type Instrument } from './instruments/instrument';
import { inOrderOfEffect } from './instruments/order';
import { contains } from './text/lines';
import { isHeading, provisionAt, termProvisionsOf, type Provision } from './text/provisions';

export interface TermReading<T> {
  statements: Statement<T>[];
  /** Whether a later instrument's sentence may change the term, though it states no value. */
  touches?: (provision: Provision) => boolean;
  isSame?: (a: T, b: T) => boolean;
}

/**
 * Reads a term through the instruments in order. Within one, every statement must agree. A later
 * one replaces the value if it states one, and leaves it uncertain if it only touches it.
 */
export function settle<T>(document: Document, reading: TermReading<T>): Fact<T> {
  const { touches } = reading;
  const hasOriginal = inOrderOfEffect(document).some(isOriginal);
  const isAfterTheFirst = (instrument: Instrument): boolean =>
    !isBase(instrument) || (instrument.kind === 'rider' && hasOriginal);
  const byPaper = Map.groupBy(reading.statements, ({ quotes }) => paperAt(document, quotes[0]));
  const touching = Map.groupBy(
    termProvisionsOf(document).filter(
      (provision) =>
        isAfterTheFirst(provision.instrument) &&
        !provision.isRecital &&
        !isHeading(provision) &&
        touches?.(provision) &&
        !leavesAlone(provision.text),
    ),
    ({ instrument }) => paperOf(instrument),
  );
  let fact = uncertain<T>([]);
  for (const paper of inOrderOfEffect(document).filter(({ attachedTo }) => !attachedTo)) {
    const all = byPaper.get(paper) ?? [];
    const isRecited = ({ quotes }: Statement<T>): boolean =>
      !!provisionAt(document, quotes[0].start)?.isRecital;
    const isOwnChange = (statement: Statement<T>): boolean =>
      isBase(paper) &&
      changesOf(document).some(
        (change) => change.targets.length > 0 && contains(change, statement.quotes[0]),
      );
    const operative = all.filter((statement) => !isRecited(statement));
    fact = apply(fact, all.filter(isRecited), document, reading);
    fact = apply(
      fact,
      operative.filter((statement) => !isOwnChange(statement)),
      document,
      reading,
    );
    fact = apply(fact, operative.filter(isOwnChange), document, reading);

    const read = operative.map(({ quotes }) => quotes[0]);
    const changes = fact.quotes
      .flatMap((quote) => changesTo(document, quote))
      .filter(
        (change) =>
          paperOf(change.instrument) === paper && !read.some((quote) => overlaps(quote, change)),
      )
      .filter(({ action }) => action !== 'add');
    const unread = [
      ...(read.length > 0 && !isBase(paper) ? [] : changes),
      ...(touching.get(paper) ?? []).filter(
        ({ instrument }) =>
          !read.some(
            (quote) =>
              contains(instrument.kind === 'rider' ? instrument : paper, quote) || !isBase(paper),
          ),
      ),
    ];
    if (unread.length > 0 && fact.quotes.length > 0)
      fact = uncertain([...unread, ...fact.quotes], fact.history);
  }
  return fact;
}

function paperAt(document: Document, { start }: Span): Instrument {
  return paperOf(instrumentAt(document, start));
}

function apply<T>(
  before: Fact<T>,
  statements: Statement<T>[],
  document: Document,
  { isSame = Object.is }: TermReading<T>,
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
  const agree = stated && values.every((other) => other && isSame(other.value, stated.value));
  const isAddedTwice = outright.length === 0 && counted.length > 1;
  if (!agree || isAddedTwice) {
    return uncertain(
      [...statements.flatMap(({ quotes }) => quotes), ...before.quotes],
      before.history,
    );
  }
  const isRepeat = before.value !== undefined && isSame(before.value, stated.value);
  const isStanding = before.quotes.every((quote) => !supersederOf(document, quote));
  const additions = statements.filter(({ derive }) => derive);
  if (isRepeat && outright.length < statements.length)
    return apply(before, additions, document, { statements, isSame });
  if (isRepeat && isStanding) return before;
  const { value, words, calculations = [] } = stated;
  const [quote] = first.quotes;
  const how = before.history.length > 0 ? (first.how ?? 'changed to') : '';
  const step = { value, words, quote, how, instrument: paperAt(document, quote) };
  return {
    value,
    words,
    quotes: first.derive ? [...first.quotes, ...before.quotes] : first.quotes,
    calculations: first.derive ? [...before.calculations, ...calculations] : calculations,
    history: isRepeat ? before.history : [...before.history, step],
  };
}
