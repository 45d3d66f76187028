import { traceFigures } from '../../evidence/figures/trace-figures';
import type { Rule } from '../../rules/rule';
import type { VerdictClaim } from '../claims';
import { failsOwnTest } from '../offline/verdicts/judge';
import type { Doubt, Verdict } from '../results';
import { describeFaults } from './figures';
import { gateVerdict } from './gate';
import {
  describeQuoteFaults,
  weighQuotes,
  type GatedResult,
  type ModelContext,
} from './model-quotes';
import { isOnSubject } from './substance';

/** The gate for a model's verdict, which must also rest on its quotes, and agree with the rule's test. */
export function gateModelVerdict(
  rule: Rule,
  claim: VerdictClaim,
  { subject, usage, given }: ModelContext,
): GatedResult<Verdict> {
  const { document } = subject;
  const decisive = claim.verdict !== 'unclear';
  const quotes = weighQuotes(document, claim.quotes, { answer: '', decisive });
  const { evidence } = quotes;
  const figures = traceFigures(document, {
    text: claim.reason,
    calculations: claim.calculations,
    evidence,
    given,
  });
  const refusals = [...claim.trace.refusals, ...quotes.refusals, ...quotes.fragments];
  const support = { quotes: evidence, trace: { ...claim.trace, refusals } };

  const demote = (why: Doubt, objections: string[]): GatedResult<Verdict> => {
    const opening = decisive
      ? `A ${claim.verdict} was claimed, but it cannot stand.`
      : claim.reason;
    const reason = [opening, ...objections].join(' ').trim();
    const unclear = { ...support, verdict: 'unclear', why, reason } as const;
    const result = gateVerdict(rule.id, { ...unclear, calculations: [] }, { document, usage });
    return { result, objections };
  };
  const quoteFaults = describeQuoteFaults(quotes, decisive);
  if (quoteFaults.length > 0) return demote('quote-refused', quoteFaults);
  const about = [rule.title, rule.requirement, ...rule.queries].join('\n');
  if (decisive && !isOnSubject(subject, evidence, { given: about, answer: '' })) {
    return demote('quote-refused', ["No quote is about the rule's subject."]);
  }
  const failure = claim.verdict === 'pass' && failsOwnTest(subject, rule, evidence);
  if (failure) return demote('ambiguous', [`The rule's own test fails the quote: ${failure}`]);

  const faults = describeFaults(figures);
  const reason =
    faults.length > 0 ? `${claim.reason} [Check the figures. ${faults.join(' ')}]` : claim.reason;
  const checked = { ...claim, ...support, reason, calculations: figures.calculations };
  const result = gateVerdict(rule.id, checked, { document, usage });
  return { result, objections: decisive ? figures.mistakes : [] };
}
