import type { Evidence } from '../evidence/evidence';
import { citation } from '../runtime/wording';
import { paint, wrap } from './output';

const INDENT = '  ';

/** A quote inside its whole sentence. The brackets mark it where there is no colour. */
export function renderEvidence(evidence: Evidence): string {
  const { before, text, after, cautions } = evidence;
  const quote = `${before}${paint('yellow', `⟦${text}⟧`)}${after}`.replaceAll('\t', ' | ');
  return [
    wrap(quote, `${INDENT}│ `),
    paint('dim', wrap(citation(evidence), `${INDENT}└ `)),
    ...cautions.map(renderWarning),
  ].join('\n');
}

export function renderWarning(warning: string): string {
  return paint('yellow', wrap(`! ${warning}`, INDENT));
}

/** What answers and verdicts share: their quotes, arithmetic and warnings. */
export function renderSupport(result: {
  evidence: Evidence[];
  calculations: string[];
  warnings: string[];
}): string[] {
  return [
    ...result.evidence.map(renderEvidence),
    ...result.calculations.map((step) => wrap(step, `${INDENT}= `)),
    ...result.warnings.map(renderWarning),
  ];
}
