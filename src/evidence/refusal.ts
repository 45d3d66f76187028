import type { Document } from '../document/document';
import { shorten } from '../runtime/wording';
import { prepareQuote, type MatchAttempt } from './match-quote';

/** Below this, an attempt matched by chance and says nothing about what went wrong. */
const TELLING_MATCH = 16;
const EXCERPT = 40;

const NOT_EVIDENCE: Record<string, string> = {
  'hidden-text': 'hidden from a reader',
  'covered-text': 'painted over',
  'struck-text': 'struck out',
  'tracked-deletion': 'deleted by a tracked change',
  comment: 'in a comment',
};

/** Why a prepared quote was refused, so that a person or a model can mend it. */
export function explainRefusal(
  document: Document,
  quote: string,
  closest: MatchAttempt | undefined,
): string {
  const { text } = document;
  if (closest?.outcome === 'cuts-a-word') return 'It starts or ends inside a word or a number.';

  const squeeze = (words: string): string => words.replace(/\s+/g, '');
  const finding = document.findings.find(
    (each) =>
      each.kind in NOT_EVIDENCE && squeeze(prepareQuote(each.text)).includes(squeeze(quote)),
  );
  const state = finding && NOT_EVIDENCE[finding.kind];
  if (state) return `These words are ${state} on page ${finding.page}, so they are no evidence.`;

  if (!closest || closest.matched < TELLING_MATCH) return 'These words are not in the document.';
  if (/^\s*\[?\.\.\./.test(quote.slice(closest.matched))) {
    return 'It leaves words out. Quote each place on its own, without an ellipsis.';
  }
  const fromWordStart = (words: string, at: number): number =>
    words.slice(0, at).search(/\S{0,30}$/);
  const parting = Math.max(closest.start, fromWordStart(text, closest.end));
  const inDocument = shorten(text.slice(parting, parting + 2 * EXCERPT), EXCERPT);
  const inQuote = shorten(quote.slice(fromWordStart(quote, closest.matched)), EXCERPT);
  return `It starts as the document does, but has "${inQuote}" where the document has "${inDocument}".`;
}
