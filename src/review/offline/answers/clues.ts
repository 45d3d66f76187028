import type { SearchIndex } from '../../../search/passage';
import { VAGUE_WEIGHT } from '../../../search/query';
import { termsOf } from '../../../search/words';
import { isTopical, spaced, termSet } from './topic';

/** One thing that a question names. */
export interface Clue {
  term: string;
  /** The ways in which a clause may put it, each as `spaced` gives it. */
  ways: string[];
  /** "Fee" and "cost" say only that something is paid. */
  isGeneral: boolean;
  /** Whether so few passages have the word that it alone says where to look. */
  isRare: boolean;
}

export interface Asked {
  question: string;
  clues: Clue[];
}

const RARE_PASSAGES = 2;

export const CHARGES = termSet('fee charge cost penalty price payment');
const PAYS = termsOf(
  'fee charge cost penalty price pay payable payment owe reimburse contribute incur add',
);

/** Words for one thing beside a figure, though too loose for search to treat them as the same. */
const ALIKE = [
  'late, behind, overdue, arrears, unpaid, past due, delinquent, not received, not paid',
  'return, back, refund, repay, repaid, repayable, release, restore',
  'notice, notify, tell, warning, advise, inform',
  'cap, maximum, limit, exceed, more than, up to, most',
  'minimum, least, less than',
  'deposit, security',
  'protect, lodge, register',
  'increase, goes up',
  'insurance, coverage, cover',
  'bounced, returned, dishonored, nsf, insufficient funds',
  'holdover, holding over, holds over, remain in possession',
  'forfeit, forfeiture, re-enter',
  'free, abated',
  'daily, per day, each day, a day',
  'buyout, buy out',
  'pet, animal, dog, cat',
  'admin, administration',
].map((words) => words.split(', ').map(spaced));

/** Empty where the question names nothing but a payment. */
export function cluesIn(subject: string, index: SearchIndex, asksForSum: boolean): Clue[] {
  const concepts = index.concepts(subject);
  const isVague = (term: string): boolean =>
    concepts.some(({ phrase, weight }) => phrase.terms.join() === term && weight <= VAGUE_WEIGHT);
  // "Security deposit" is one thing, and its last word stands for it.
  const opensPhrase = (term: string): boolean =>
    concepts.some(
      ({ phrase: { terms }, same }) =>
        terms.length === 2 &&
        terms[0] === term &&
        same.some((other) => other.terms.join() === terms[1]),
    );
  const terms = [...new Set(termsOf(subject))].filter(
    (term) => isTopical(term) && !isVague(term) && !opensPhrase(term),
  );
  const clues = terms.map((term) => {
    const isGeneral = asksForSum && CHARGES.has(term);
    const same = concepts
      .filter(({ phrase }) => phrase.terms.includes(term))
      .flatMap((concept) => concept.same.map((phrase) => phrase.terms.join(' ')));
    const alike = ALIKE.filter((ways) => ways.includes(` ${term} `)).flat();
    const ways = [term, ...(isGeneral ? PAYS : same)].map((way) => ` ${way} `);
    const isRare = index.holding([[term]]).length <= RARE_PASSAGES;
    return { term, ways: [...ways, ...alike], isGeneral, isRare };
  });
  return clues.every(({ isGeneral }) => isGeneral) ? [] : clues;
}

export function holds(text: string, { ways }: Clue): boolean {
  const terms = spaced(text);
  return ways.some((way) => terms.includes(way));
}
