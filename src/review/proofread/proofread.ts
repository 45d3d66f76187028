import type { Document } from '../../document/document';
import type { Evidence } from '../../evidence/evidence';
import { quoteAt } from '../../evidence/verify';
import { supersederOf } from '../../facts/changes';
import { checkQuotes, isNotEmpty } from '../gate/quotes';
import { annualAgainstMonthly, termAgainstDates, wordsAgainstDigits } from './figures';
import type { UnverifiedInconsistency } from './slip';
import { blanksLeftIn, missingClauses } from './wording';

/** A place where the contract disagrees with itself, or was left unfinished. */
export interface Inconsistency extends Omit<UnverifiedInconsistency, 'quotes'> {
  evidence: [Evidence, ...Evidence[]];
}

const CHECKS = [
  wordsAgainstDigits,
  termAgainstDates,
  annualAgainstMonthly,
  missingClauses,
  blanksLeftIn,
];

/** Those in words that an amendment has replaced are left out. */
export function proofread(document: Document): Inconsistency[] {
  return CHECKS.flatMap((check) => check(document))
    .filter(({ quotes }) => !quotes.every((quote) => supersederOf(document, quote)))
    .flatMap(({ quotes, ...slip }) => {
      const { evidence } = checkQuotes(
        document,
        quotes.map((span) => quoteAt(document, span)),
      );
      return isNotEmpty(evidence) ? [{ ...slip, evidence }] : [];
    });
}
