import type { Span } from '../../../document/document';
import { overlaps, textOf } from '../../../document/places';
import { verifyQuote } from '../../../evidence/verify';
import type { IndexedDocument } from '../../../search/passage';
import type { AnswerClaim } from '../../claims';
import type { AskOptions } from '../../engine';
import { resolveFollowUp } from './follow-up';
import { likeliestPassages } from './likeliest';
import { replacementsOf } from './replacements';
import { agreed } from './statements';
import { PASSAGES_READ, readValues } from './values';

/** Raise it when a change may alter an answer, so that stored reviews run again. */
export const ANSWERS_VERSION = 2;

const PASSAGES_SHOWN = 3;
/** Where values conflict, the reader is shown each of them, up to so many. */
const RIVALS_SHOWN = 5;

/** The value that a question asks for; failing that, the likeliest clauses. Never a yes or a no. */
export function answerOffline(
  subject: IndexedDocument,
  question: string,
  options: AskOptions,
): AnswerClaim {
  const { document, index } = subject;
  const earlier = options.history?.map((exchange) => exchange.question) ?? [];
  const request = resolveFollowUp(earlier, question);
  const selected = selectedPassages(subject, options.selection);
  const cited = index.cited(request.query);
  const found = index.search(request.query, PASSAGES_READ);
  const readings = readValues(subject, request, found, selected.length > 0 ? selected : cited);

  const claim = (
    status: AnswerClaim['status'],
    answer: string,
    spans: Span[],
    calculations: string[] = [],
  ): AnswerClaim => ({
    status,
    answer,
    quotes: apart(spans).map((span) => ({ text: textOf(document, span), start: span.start })),
    calculations,
    trace: {
      queries: [request.query],
      passages: found.map(({ text, ...place }) => place),
      refusals: [],
      turns: 0,
    },
  });

  const value = agreed(readings);
  const replacements = value ? replacementsOf(subject, value.quotes) : [];
  if (value && replacements.length === 0)
    return claim('supported', value.answer, value.quotes, value.calculations);
  const likeliest = likeliestPassages(subject, request, found, cited).slice(0, PASSAGES_SHOWN);
  const rivals = readings.length <= RIVALS_SHOWN ? readings.flatMap(({ quotes }) => quotes) : [];
  const shown = [...selected, ...likeliest, ...rivals, ...replacements];
  return shown.length > 0
    ? claim('passages', '', shown)
    : claim('absent', request.format.ifAbsent ?? '', []);
}

/** The selected words, then the definitions and clauses that they rely on. */
function selectedPassages(
  { document, index }: IndexedDocument,
  selection: string | undefined,
): Span[] {
  if (!selection) return [];
  const verification = verifyQuote(document, { text: selection });
  if (!verification.verified) return index.search(selection, 1);
  const { start, end } = verification.evidence;
  return [{ start, end }, ...index.references({ start, end }).slice(0, PASSAGES_SHOWN)];
}

/** Leaves out each span that overlaps an earlier one. */
function apart(spans: Span[]): Span[] {
  return spans.filter((span, at) => !spans.slice(0, at).some((before) => overlaps(before, span)));
}
