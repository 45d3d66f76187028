import type { Quote } from '../evidence/evidence';
import type { Doubt, AmendmentStep, OffendingFigure, Trace } from './results';

/** What an engine says, before the gate has checked its quotes. */
interface Claim {
  quotes: Quote[];
  /** The arithmetic, one step a line. */
  calculations: string[];
  trace: Trace;
}

export interface AnswerClaim extends Claim {
  status: 'supported' | 'passages' | 'absent';
  answer: string;
  history?: AmendmentStep<Quote>[];
  /** The items that `answer` introduces, each with its own quotes. */
  points?: { text: string; quotes: Quote[] }[];
  /** An ambiguity, or what was not found. */
  caveat?: string;
}

export type VerdictClaim = Claim & { reason: string } & (
    { verdict: 'pass' | 'fail'; offending?: OffendingFigure } | { verdict: 'unclear'; why: Doubt }
  );
