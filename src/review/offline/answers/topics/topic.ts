import type { Document } from '../../../../document/document';
import type { Fact } from '../../../../facts/fact';
import type { AnswerShape, Question } from '../question';

/** A term of a lease, and the questions that ask for it. */
export interface FactTopic {
  /** What the question must say, once it is in the plain words of `match.ts`. */
  asks: RegExp;
  /** Every word that it may have, beyond those that frame any question. */
  words: string;
  shapes: AnswerShape[];
  /** Whether the question may name a part of the term. */
  isTimed?: boolean;
  /** Whether "the new" one, or the one "after the amendment", is simply the term as it stands. */
  isAmendable?: boolean;
  /** A contract with no such words is silent on it. */
  raisedBy?: RegExp;
  /** Absent for a term that has no one value. */
  read?: (document: Document, question: Question) => Fact<unknown>;
  /** The sentence that sets the term out, to show where no sentence states a value. */
  clause?: { under?: RegExp; says: RegExp };
}

export const TENANT = 'tenant i we my me us you am';
export const TERM = 'term fixed base initial original primary occupancy';
export const NOTICE =
  'notice give given serve send deliver written period advance prior before ahead far early minimum least days months';

export const all = (...patterns: RegExp[]): RegExp =>
  new RegExp(`^${patterns.map(({ source }) => `(?=.*(?:${source}))`).join('')}`);

export function orElse(fact: Fact<unknown>, other: Fact<unknown> | false): Fact<unknown> {
  return other &&
    fact.value === undefined &&
    (other.value !== undefined || fact.quotes.length === 0)
    ? other
    : fact;
}
