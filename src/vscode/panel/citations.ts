import type { Evidence } from '../../evidence/evidence';
import { signOffLine } from '../../portfolio/sign-offs/view';
import type { Answer, Verdict } from '../../review/results';
import { citation } from '../../runtime/wording';
import type { ResultView } from './messages';

/** The whole sentence, with the quote marked where it is only a part, and where it stands. */
export function citeEvidence(evidence: Evidence, fileName: string): string {
  const { before, text, after, cautions } = evidence;
  const sentence = before || after ? `${before}«${text}»${after}` : text;
  return [`“${sentence}”`, `(${fileName}, ${citation(evidence)})`, ...cautions].join('\n');
}

/** A result as text to paste into a letter, with all that qualifies it. */
export function citeResult(
  heading: string,
  result: Answer | Verdict,
  { quotes, outdated, signOff }: ResultView,
  fileName: string,
): string {
  const paragraphs = [
    heading,
    outdated && `Out of date. ${outdated}`,
    'answer' in result && result.answer,
    result.reason,
    result.calculations.join('\n'),
    ...quotes.map((evidence) => citeEvidence(evidence, fileName)),
    ...result.warnings,
    signOff && signOffLine(signOff),
    `Engine: ${result.usage.model}.`,
  ];
  return paragraphs.filter(Boolean).join('\n\n');
}
