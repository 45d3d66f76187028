import { describeUsage } from '../model/usage';
import type { Trace, Verdict } from '../review/results';
import { citation, count } from '../runtime/wording';
import { paint, wrap } from './output';
import { renderSupport } from './render';

const INDENT = '  ';
const BADGES = {
  pass: ['green', '✓ pass'],
  fail: ['red', '✗ fail'],
  unclear: ['yellow', '? unclear'],
  error: ['red', '! error'],
} as const;

function renderBadge(verdict: Verdict['verdict']): string {
  const [colour, label] = BADGES[verdict];
  return paint(colour, label);
}

export function renderVerdict(
  verdict: Verdict,
  title: string,
  withTrace = false,
  cite = citation,
): string {
  const { usage, cached } = verdict;
  const cost = cached ? `${usage.model} · from the cache` : describeUsage(usage);
  return [
    `${renderBadge(verdict.verdict)}  ${paint('bold', title)} ${paint('dim', `(${verdict.rule})`)}`,
    wrap(verdict.reason, INDENT),
    ...renderSupport(verdict, cite),
    ...(withTrace ? renderTrace(verdict.trace) : []),
    ...(cached || usage.inputTokens > 0 ? [paint('dim', INDENT + cost)] : []),
  ].join('\n');
}

function renderTrace({ queries, passages, refusals, turns }: Trace): string[] {
  return [
    ...queries.map((query) => `searched: ${query}`),
    ...[...new Set(passages.map(citation))].map((place) => `saw: ${place}`),
    ...refusals.map(({ quote, cause }) => `refused: “${quote}” ${cause}`),
    ...(turns > 0 ? [count(turns, 'turn')] : []),
  ].map((line) => paint('dim', wrap(line, `${INDENT}· `)));
}
