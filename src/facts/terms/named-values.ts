import type { Document, Span } from '../../document/document';
import type { Measure } from '../../quantities/measures';
import type { Fact } from '../fact';
import { figureReader } from './reader';
import { isSameValue, isSum, isUnreal, sumStatement, wordsOf } from './sums';

interface ValueName {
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
const GOES_ON = /^(?:['’]s?)? (?:and|or|plus|after|before|prior|from|following|per|for)\b/i;

/** The one sum, date, period or number that the contract itself gives a name to. */
export function namedValue(
  document: Document,
  { subject, is, isInScope = () => true }: ValueName,
  kinds: ValueKind[],
): Fact<Measure | string> {
  return figureReader<Measure | string>({
    on: subject,
    is: (mention) => mention.names.some(is) && isInScope(mention.figure) && !isUnreal(mention),
    read: (mention) => {
      const { figure, provision, after } = mention;
      if (isSum(mention)) return kinds.includes('sum') && sumStatement(mention, document);
      return (
        kinds.some((kind) => kind === figure.kind) &&
        !GOES_ON.test(after) &&
        !HEDGED.test(provision.text) && {
          value: figure.kind === 'date' ? figure.readings[0] : figure,
          words: wordsOf(mention),
        }
      );
    },
    subject: { name: subject, figures: ['sum', 'time'] },
    isSame: isSameValue,
  })(document);
}
