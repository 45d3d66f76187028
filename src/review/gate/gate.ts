import type { Document } from '../../document/document';
import type { Usage } from '../../model/usage';
import { shorten } from '../../runtime/wording';
import type { AnswerClaim, VerdictClaim } from '../claims';
import type { Answer, Trace, Verdict } from '../results';
import { checkHistory } from './history';
import { checkQuotes, describeRefusal, isNotEmpty, NO_QUOTE, type CheckedQuotes } from './quotes';
import { documentWarnings } from './warnings';

export interface GateContext {
  document: Document;
  usage: Usage;
}

const QUERY_SHOWN = 80;

/** What holds for every engine: no answer without its quotes. A model's passes more checks first. */
export function gateAnswer(question: string, claim: AnswerClaim, context: GateContext): Answer {
  const quotes = checkQuotes(context.document, claim.quotes);
  const { evidence, refusals } = quotes;
  const base = { question, answer: '', reason: '', ...commonFields(claim, quotes, context) };
  const searched = describeSearch(claim.trace) || 'The whole text was read.';
  const absent = { status: 'absent', reason: searched } as const;

  if (claim.status === 'passages') {
    const reason = 'This is a search result, not an answer.';
    const found = isNotEmpty(evidence) ? { status: claim.status, evidence, reason } : absent;
    return { ...base, ...found };
  }
  if (refusals.length === 0) {
    const { status, answer } = claim;
    if (status === 'absent') return { ...base, ...absent, answer };
    const history = checkHistory(context.document, claim.history);
    if (isNotEmpty(evidence)) return { ...base, status, evidence, answer, ...history };
  }
  return { ...base, status: 'unverified', reason: describeLack(quotes), calculations: [] };
}

export function gateVerdict(rule: string, claim: VerdictClaim, context: GateContext): Verdict {
  const quotes = checkQuotes(context.document, claim.quotes, claim.verdict !== 'unclear');
  const { evidence } = quotes;
  const base = { rule, reason: claim.reason, ...commonFields(claim, quotes, context) };

  if (claim.verdict === 'unclear') {
    const refused = quotes.refusals.map(describeRefusal);
    const reason = [base.reason, ...refused, describeSearch(claim.trace)].join(' ').trim();
    const why = refused.length > 0 ? 'quote-refused' : claim.why;
    return { ...base, verdict: 'unclear', why, reason };
  }
  if (quotes.refusals.length === 0 && isNotEmpty(evidence)) {
    const { verdict, offending } = claim;
    return { ...base, verdict, evidence, ...(offending && { offending }) };
  }
  const reason = `A ${claim.verdict} was claimed, but it cannot stand. ${describeLack(quotes)}`;
  return { ...base, verdict: 'unclear', why: 'quote-refused', reason, calculations: [] };
}

function describeLack({ refusals }: CheckedQuotes): string {
  return refusals.map(describeRefusal).join(' ') || NO_QUOTE;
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
