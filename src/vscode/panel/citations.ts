import type { Evidence } from '../../evidence/evidence';
import { signOffLine } from '../../portfolio/sign-offs/view';
import type { Answer, Verdict } from '../../review/results';
import { citationWithFile } from '../../runtime/wording';
import { headlineOf } from './headlines';
import type { ResultView } from './messages';

/** The whole sentence, with the quote marked where it is only a part, and where it stands. */
export function citeEvidence(evidence: Evidence): string {
  const { before, text, after, cautions } = evidence;
  const sentence = before || after ? `${before}«${text}»${after}` : text;
  return [`“${sentence}”`, `(${citationWithFile(evidence)})`, ...cautions].join('\n');
}

/** A result as text to paste into a letter, with all that qualifies it. */
export function citeResult(
  heading: string,
  result: Answer | Verdict,
  { quotes, outdated, signOff }: ResultView,
  fileNames: string[],
): string {
  const paragraphs = [
    heading,
    outdated && `Out of date. ${outdated}`,
    'answer' in result && [headlineOf(result), result.answer].filter(Boolean).join(': '),
    result.reason,
    result.calculations.join('\n'),
    ...quotes.map(citeEvidence),
    ...result.warnings,
    signOff && signOffLine(signOff),
    `Read: ${fileNames.join(', ')}. Engine: ${result.usage.model}.`,
  ];
  return paragraphs.filter(Boolean).join('\n\n');
}
