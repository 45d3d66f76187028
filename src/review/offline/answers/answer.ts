import type { Document, Span } from '../../../document/document';
import { overlaps } from '../../../document/places';
import type { Quote } from '../../../evidence/evidence';
import { quoteAt, verifyQuote } from '../../../evidence/verify';
import { derived, uncertain, type Fact } from '../../../facts/fact';
import { isOriginal } from '../../../facts/instruments/instrument';
import type { IndexedDocument } from '../../../search/passage';
import type { AnswerClaim } from '../../claims';
import type { AskOptions } from '../../engine';
import { resolveFollowUp } from './follow-up';
import { formatted } from './format';
import { ownLabelAnswer } from './own-labels';
import { clausesSettingOut, decidingSentences } from './passages';
import type { Question } from './question';
import { inPlainWords, topicOf } from './topics/match';

/** Raise it when a change may alter an answer, so that stored reviews run again. */
export const ANSWERS_VERSION = 4;

const PASSAGES_READ = 12;
const REFERENCES_SHOWN = 3;
const CLAUSES_SHOWN = 4;

/** The value that a question asks for, where that is certain; or else the clause. Never a yes or a no. */
export function answerOffline(
  subject: IndexedDocument,
  asked: string,
  options: AskOptions,
): AnswerClaim {
  const { document, index } = subject;
  const question = resolveFollowUp(
    options.history?.map((exchange) => exchange.question) ?? [],
    asked,
  );
  const selected = selectedPassages(subject, options.selection);
  const cited = index.cited(question.query);
  const found = index.search(question.query, PASSAGES_READ);
  const scope = selected.length > 0 ? selected : cited;
  const plain = inPlainWords(question);
  const topic = topicOf(document, plain);
  const read = topic
    ? asFirstAgreed(topic.read?.(document, plain) ?? uncertain([]), plain)
    : ownLabelAnswer(document, question, scope);
  const fact = asAsked(document, read, question, scope);
  const quoteOf = (span: Span): Quote => quoteAt(document, span);
  const trace = {
    queries: [question.query],
    passages: found.map(({ start, end, clause, page }) => ({ start, end, clause, page })),
    refusals: [],
    turns: 0,
  };

  if (fact.value !== undefined) {
    const history = fact.history.map(({ words, how, instrument, quote }) => ({
      value: words,
      how,
      instrument: instrument.name,
      evidence: quoteOf(quote),
    }));
    const { words: answer, calculations } = fact;
    return {
      status: 'supported',
      answer,
      quotes: apart(fact.quotes).map(quoteOf),
      calculations,
      trace,
      ...(history.length > 1 && { history }),
    };
  }
  const known = fact.quotes.length > 0 ? fact.quotes : clausesSettingOut(document, topic);
  const clauses =
    cited.length > 0
      ? found.filter((passage) => cited.some((span) => overlaps(span, passage)))
      : known.length > 0
        ? known
        : decidingSentences(subject, question, topic, found);
  const quotes = apart([...selected, ...apart(clauses).slice(0, CLAUSES_SHOWN)]).map(quoteOf);
  const silence = quotes.length === 0;
  return {
    status: silence ? 'absent' : 'passages',
    answer: silence ? (question.format.ifAbsent ?? '') : '',
    quotes,
    calculations: [],
    trace,
  };
}

/** `scope` is the selection, or the clause that the question cites. Empty for the whole document. */
function asAsked(
  document: Document,
  fact: Fact<unknown>,
  question: Question,
  scope: Span[],
): Fact<unknown> {
  const isInScope =
    scope.length === 0 || fact.quotes.some((quote) => scope.some((span) => overlaps(span, quote)));
  return question.shape === 'judgement' || !isInScope
    ? uncertain(fact.quotes)
    : formatted(document, fact, question.format);
}

/** "The original landlord" and "the end of the initial term" are the first step of a history. */
function asFirstAgreed(fact: Fact<unknown>, { subject }: Question): Fact<unknown> {
  const [first] = fact.history;
  if (!first || /\brent\b/.test(subject) || !/\b(?:original|initial)\b/.test(subject)) return fact;
  if (!isOriginal(first.instrument))
    return subject.includes('original') ? uncertain([first.quote]) : fact;
  return fact.history.length === 1 && fact.value !== undefined
    ? fact
    : derived(first, [first.quote]);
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
  return [{ start, end }, ...index.references({ start, end }).slice(0, REFERENCES_SHOWN)];
}

/** Leaves out each span that overlaps an earlier one. */
function apart(spans: Span[]): Span[] {
  return spans.filter((span, at) => !spans.slice(0, at).some((before) => overlaps(before, span)));
}
