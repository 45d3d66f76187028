import type { Evidence } from '../evidence/evidence';
import type { AmendmentStep } from '../review/results';
import { citation, describeHistory, splitAtFigures, citationWithFile } from '../runtime/wording';
import { paint, wrap } from './output';

const INDENT = '  ';

/** A citation names its file only where there are several. */
export function citerFor(flags: { with?: string[] }): typeof citation {
  return flags.with?.length ? citationWithFile : citation;
}

/** A quote inside its whole sentence. The brackets mark it where there is no colour. */
export function renderQuote(evidence: Evidence, cite: typeof citation): string {
  const { before, text, after, cautions } = evidence;
  const marked = splitAtFigures(text, evidence.figures).map((piece, at) =>
    at % 2 ? paint('bold', piece) : piece,
  );
  const quote = `${before}${paint('yellow', `⟦${marked.join('')}⟧`)}${after}`.replaceAll(
    '\t',
    ' | ',
  );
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
    history?: AmendmentStep[];
  },
  cite = citation,
): string[] {
  return [
    ...result.evidence.map((evidence) => renderQuote(evidence, cite)),
    ...result.calculations.map((step) => wrap(step, `${INDENT}= `)),
    ...renderHistory(result.history ?? [], result.evidence, cite),
    ...result.warnings.map(renderWarning),
  ];
}

/** The steps on one line, then the quotes of those that the answer has not already shown. */
function renderHistory(
  history: AmendmentStep[],
  shown: Evidence[],
  cite: typeof citation,
): string[] {
  if (history.length === 0) return [];
  const earlier = history.filter(
    ({ evidence }) => !shown.some(({ start }) => start === evidence.start),
  );
  return [
    wrap(`History: ${describeHistory(history)}`, INDENT),
    ...earlier.map(({ evidence }) => renderQuote(evidence, cite)),
  ];
}
