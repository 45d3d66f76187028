import type { Span } from '../../../document/document';
import { clausesAt, overlaps, textOf } from '../../../document/places';
import { verifyQuote } from '../../../evidence/verify';
import type { IndexedDocument, Passage } from '../../../search/passage';

import type { AnswerClaim } from '../../claims';
import type { AskOptions } from '../../engine';
import { resolveFollowUp } from './follow-up';
import { relevantPassages } from './relevance';
import { PASSAGES_READ, readValue } from './values';

/** Raise it when a change may alter an answer, so that stored reviews run again. */
export const ANSWERS_VERSION = 3;

const PASSAGES_SHOWN = 3;

/** The value that a question asks for; failing that, the likeliest clauses. Never a yes or a no. */
export function answerOffline(
  subject: IndexedDocument,
  question: string,
  options: AskOptions,
): AnswerClaim {
  const { document, index } = subject;
  const request = resolveFollowUp(
    options.history?.map((earlier) => earlier.question) ?? [],
    question,
  );
  const selected = selectedPassages(subject, options.selection);
  const named = selected.length > 0 ? selected : index.cited(request.query);
  const found = index.search(request.query, PASSAGES_READ);

  const claim = (
    status: AnswerClaim['status'],
    answer: string,
    spans: Span[],
    calculations: string[] = [],
  ): AnswerClaim => ({
    status,
    answer,
    quotes: [...new Map(spans.map((span) => [span.start, span])).values()].map((span) => ({
      text: textOf(document, span),
      start: span.start,
    })),
    calculations,
    trace: {
      queries: [request.query],
      passages: found.map(({ text, ...place }) => place),
      refusals: [],
      turns: 0,
    },
  });

  const value = readValue(subject, request, found, named);
  if (value) return claim('supported', value.answer, value.quotes, value.calculations);
  const likely =
    named.length > 0 && selected.length === 0
      ? withWords(
          subject,
          found.filter((passage) => named.some((span) => overlaps(span, passage))),
        )
      : relevantPassages(subject, request.query, withWords(subject, found));
  const shown = [...selected, ...likely.slice(0, PASSAGES_SHOWN)];
  return shown.length > 0
    ? claim('passages', '', shown)
    : claim('absent', request.format.ifAbsent ?? '', []);
}

/** The selected words, then the definitions and clauses that they rely on. */
function selectedPassages(
  { document, index }: IndexedDocument,
  selection: string | undefined,
): Span[] {
  const verification = selection ? verifyQuote(document, { text: selection }) : undefined;
  if (!verification?.verified) return selection ? index.search(selection, 1) : [];
  const { start, end } = verification.evidence;
  return [{ start, end }, ...index.references({ start, end }).slice(0, PASSAGES_SHOWN)];
}

/** A bare heading or a line of the contents is shown only where there is nothing else. */
function withWords({ document }: IndexedDocument, passages: Passage[]): Passage[] {
  const worded = passages.filter(({ start }) => clausesAt(document, start)[0]?.kind === 'clause');
  return worded.length > 0 ? worded : passages;
}
