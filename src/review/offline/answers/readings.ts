import type { Document } from '../../../document/document';
import { uncertain, type Fact } from '../../../facts/fact';
import { endOf } from '../../../facts/terms/end';
import { depositOf, letterOfCreditOf } from '../../../facts/terms/security';
import { termLengthOf } from '../../../facts/terms/term-length';
import type { Question } from './question';

export function orElse(fact: Fact<unknown>, other: Fact<unknown> | false): Fact<unknown> {
  return other &&
    fact.value === undefined &&
    (other.value !== undefined || fact.quotes.length === 0)
    ? other
    : fact;
}

/** Once the end has moved, only the first term has a length that the lease states. */
export function lengthOfTerm(document: Document, { subject }: Question): Fact<unknown> {
  const [length, end] = [termLengthOf(document), endOf(document)];
  const hasMoved = end.history.length > 1 || (end.value === undefined && end.history.length > 0);
  return hasMoved && !/\b(?:initial|original|primary)\b/.test(subject)
    ? uncertain([...end.quotes, ...length.quotes])
    : length;
}

/** A letter of credit often stands in the place of a deposit. */
export function security(document: Document, { subject }: Question): Fact<unknown> {
  const [deposit, credit] = [depositOf(document), letterOfCreditOf(document)];
  if (/\blandlord (?:pay|paid)/.test(subject)) return uncertain([]);
  if (deposit.words.startsWith('None') && credit.quotes.length > 0) {
    const words = `${deposit.words}, but a letter of credit for ${credit.words}`;
    const quotes = [...deposit.quotes, ...credit.quotes];
    return credit.value ? { ...deposit, value: words, words, quotes } : uncertain(quotes);
  }
  return deposit.quotes.length > 0
    ? deposit
    : { ...credit, words: `a letter of credit for ${credit.words}` };
}
