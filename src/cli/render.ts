import type { Evidence } from '../evidence/evidence';
import { citation, citationWithFile } from '../runtime/wording';
import { paint, wrap } from './output';

const INDENT = '  ';

/** A citation names its file only where there are several. */
export function citerFor(flags: { with?: string[] }): typeof citation {
  return flags.with?.length ? citationWithFile : citation;
}

export function renderEvidence(evidence: Evidence): string {
  return renderQuote(evidence, citation);
}

/** A quote inside its whole sentence. The brackets mark it where there is no colour. */
export function renderQuote(evidence: Evidence, cite: typeof citation): string {
  const { before, text, after, cautions } = evidence;
  const quote = `${before}${paint('yellow', `⟦${text}⟧`)}${after}`.replaceAll('\t', ' | ');
  return [
    wrap(quote, `${INDENT}│ `),
    paint('dim', wrap(cite(evidence), `${INDENT}└ `)),
    ...cautions.map(renderWarning),
  ].join('\n');
}

export function renderWarning(warning: string): string {
  return paint('yellow', wrap(`! ${warning}`, INDENT));
}

/** What answers and verdicts share: their quotes, arithmetic and warnings. */
export function renderSupport(
  result: {
    evidence: Evidence[];
    calculations: string[];
    warnings: string[];
  },
  cite = citation,
): string[] {
  return [
    ...result.evidence.map((evidence) => renderQuote(evidence, cite)),
    ...result.calculations.map((step) => wrap(step, `${INDENT}= `)),
    ...result.warnings.map(renderWarning),
  ];
}
