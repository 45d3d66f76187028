import type { Document, Span } from '../../document/document';
import type { Measure } from '../../quantities/measures';
import type { Fact, Statement } from '../fact';
import { settle } from '../settle';
import { mentionsOn, type NamedFigure } from '../text/mentions';
import { isSameMeasure, isSum, isUnreal, sumStatement, wordsOf } from './sums';

export interface ValueName {
  /** Finds the sentences that may speak of it. */
  subject: RegExp;
  /** Whether a figure's name, in lower case, is this one and no other. */
  is: (name: string) => boolean;
  /** Limits it to a part of the document. */
  isInScope?: (span: Span) => boolean;
}

export type ValueKind = 'sum' | 'date' | 'period' | 'number';

const HEDGED =
  /\b(?:earlier|later|earliest|latest|sooner|first to occur|on or about|estimated|anticipated|whichever)\b/i;

/** The one sum, date, period or number that the contract itself gives a name to. */
export function namedValue(
  document: Document,
  { subject, is, isInScope = () => true }: ValueName,
  kinds: ValueKind[],
): Fact<Measure | string> {
  const mentions = mentionsOn(document, subject).filter(
    (mention) => mention.names.some(is) && isInScope(mention.figure) && !isUnreal(mention),
  );
  const statements = mentions.map((mention): Statement<Measure | string> => {
    const { figure, provision, isDoubtful, after } = mention;
    if (!kinds.includes(kindOf(mention))) return { quotes: [provision] };
    if (isSum(mention)) {
      const { quotes, stated } = sumStatement(document, mention);
      return { quotes, stated };
    }
    const goesOn = /^(?:['’]s?)? (?:and|or|plus|after|before|prior|from|following|per|for)\b/i.test(
      after,
    );
    if (isDoubtful || goesOn || HEDGED.test(provision.text)) return { quotes: [provision] };
    const value = figure.kind === 'date' ? figure.readings[0] : figure;
    return { quotes: [provision], stated: { value, words: wordsOf(mention) } };
  });
  return settle(document, {
    statements,
    subject: { name: subject, figures: ['sum', 'time'] },
    isSame: (a, b) =>
      typeof a === 'string' || typeof b === 'string' ? a === b : isSameMeasure(a, b),
  });
}

function kindOf(mention: NamedFigure): ValueKind {
  const { kind } = mention.figure;
  return kind === 'date' || kind === 'period' || kind === 'number' ? kind : 'sum';
}
