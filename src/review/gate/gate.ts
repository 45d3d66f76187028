import type { Document } from '../../document/document';
import type { Evidence } from '../../evidence/evidence';
import { traceFigures, type FigureTrace } from '../../evidence/figures/trace-figures';
import type { Usage } from '../../model/usage';
import { shorten } from '../../runtime/wording';
import type { AnswerClaim, VerdictClaim } from '../claims';
import type { Answer, Trace, Verdict } from '../results';
import { reportedAbsence } from './absence';
import { describeFaults, describeGivenFigures } from './figures';
import { checkQuotes, describeRefusal, isNotEmpty, type CheckedQuotes } from './quotes';
import { documentWarnings } from './warnings';

export interface GateContext {
  document: Document;
  usage: Usage;
  /** The question or rule as a model was given it. Where it is set, figures are traced. */
  given?: string;
}

/** A result, and what the gate held against its claim: a model is told that once. */
export interface Gated<Result> {
  result: Result;
  objections: string[];
}

const NO_QUOTE = 'No quote was given.';
const NO_QUOTE_BEYOND_SILENCE =
  'The answer said more than that the document is silent, and gave no quote for that.';
const QUERY_SHOWN = 80;

export function gateAnswer(
  question: string,
  claim: AnswerClaim,
  context: GateContext,
): Gated<Answer> {
  const quotes = checkQuotes(context.document, claim.quotes);
  const { evidence } = quotes;
  const base = { question, answer: '', reason: '', ...commonFields(claim, quotes, context) };
  const searched = describeSearch(claim.trace) || 'The whole text was read.';
  const absent = { status: 'absent', reason: searched } as const;

  if (claim.status === 'passages') {
    const reason = 'This is a search result, not an answer.';
    const found = isNotEmpty(evidence) ? { status: claim.status, evidence, reason } : absent;
    return { result: { ...base, ...found }, objections: [] };
  }
  const figures = figuresOf(claim.answer, claim, evidence, context);
  const answer = isNotEmpty(evidence) ? claim.answer : reportedAbsence(claim.answer, question);
  const overreach = answer === claim.answer ? [] : [NO_QUOTE_BEYOND_SILENCE];
  // Only the first kind of fault is told: a figure in a refused quote is that quote's fault.
  const objections = [
    quotes.refusals.map(describeRefusal),
    claim.status === 'supported' && claim.quotes.length === 0 ? [NO_QUOTE] : [],
    describeFaults(figures),
    answer === '' ? overreach : [],
  ].find((faults) => faults.length > 0);
  if (objections) {
    const reason = objections.join(' ');
    return { result: { ...base, status: 'unverified', reason, calculations: [] }, objections };
  }
  const found =
    claim.status === 'supported' && isNotEmpty(evidence)
      ? { status: claim.status, evidence }
      : absent;
  const { calculations } = figures;
  const warnings = [...base.warnings, ...describeGivenFigures(figures), ...overreach];
  return { result: { ...base, ...found, answer, calculations, warnings }, objections: overreach };
}

export function gateVerdict(
  rule: string,
  claim: VerdictClaim,
  context: GateContext,
): Gated<Verdict> {
  const quotes = checkQuotes(context.document, claim.quotes, claim.verdict !== 'unclear');
  const { evidence } = quotes;
  const figures = figuresOf(claim.reason, claim, evidence, context);
  const faults = describeFaults(figures);
  const base = {
    rule,
    reason:
      faults.length > 0 ? `${claim.reason} [Check the figures. ${faults.join(' ')}]` : claim.reason,
    ...commonFields(claim, quotes, context),
    calculations: figures.calculations,
  };

  if (claim.verdict === 'unclear') {
    const refused = quotes.refusals.map(describeRefusal);
    const reason = [base.reason, ...refused, describeSearch(claim.trace)].join(' ').trim();
    const why = refused.length > 0 ? 'quote-refused' : claim.why;
    return { result: { ...base, verdict: 'unclear', why, reason }, objections: refused };
  }
  if (quotes.refusals.length === 0 && isNotEmpty(evidence)) {
    const { verdict, offending } = claim;
    const result = { ...base, verdict, evidence, ...(offending && { offending }) };
    return { result, objections: figures.mistakes };
  }
  const objections = quotes.refusals.length > 0 ? quotes.refusals.map(describeRefusal) : [NO_QUOTE];
  const reason = `A ${claim.verdict} was claimed, but it cannot stand. ${objections.join(' ')}`;
  const demoted = { verdict: 'unclear', why: 'quote-refused', reason } as const;
  return { result: { ...base, ...demoted, calculations: [] }, objections };
}

/** The offline engine's figures and arithmetic are our own. */
function figuresOf(
  text: string,
  { calculations }: AnswerClaim | VerdictClaim,
  evidence: Evidence[],
  { document, given }: GateContext,
): FigureTrace {
  if (given === undefined) return { calculations, untraced: [], onlyGiven: [], mistakes: [] };
  return traceFigures(document, { text, calculations, evidence, given });
}

function commonFields(
  { calculations, trace }: AnswerClaim | VerdictClaim,
  { evidence, refusals }: CheckedQuotes,
  { document, usage }: GateContext,
): Omit<Answer, 'question' | 'answer' | 'reason' | 'status'> {
  return {
    evidence,
    calculations,
    warnings: [...documentWarnings(document)],
    usage,
    trace: { ...trace, refusals: [...trace.refusals, ...refusals] },
    cached: false,
  };
}

function describeSearch({ queries }: Trace): string {
  const list = [...new Set(queries)].map((query) => `“${shorten(query, QUERY_SHOWN)}”`);
  return list.length > 0 ? `Searched for ${list.join(', ')}.` : '';
}
