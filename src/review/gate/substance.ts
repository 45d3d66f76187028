import type { Document, Span } from '../../document/document';
import { clausesAt, overlaps, textOf } from '../../document/places';
import { leadInsOf, wholeSentences } from '../../document/sentences';
import type { Evidence } from '../../evidence/evidence';
import { factsOf } from '../../facts/facts';
import { shorten } from '../../runtime/wording';
import type { IndexedDocument } from '../../search/passage';
import { isStopTerm, termsOf } from '../../search/words';
import { isTelling, subjectOf, wordingsOf } from '../lookups/subject';
import type { Refusal } from '../results';

const SENTENCE_SHOWN = 700;
const PASSAGES_TRIED = 3;
const STATEMENT = { words: 4, telling: 2 };
const NEGATION = /\b(?:no|not|never|neither|nor|none|nothing|cannot)\b|n['’]t\b/i;
/** These deny nothing that follows them. */
const NO_DENIAL =
  /\b(?:not limited to|whether or not|not only|no\.|(?:no|not) (?:to )?(?:more|less|later|earlier|fewer) than)/gi;
/** "If the Tenant does not pay, …" denies nothing after its comma. */
const CONDITION = /\b(?:if|where|when|unless|should|provided|in the event|so long as)\b[^,]*,/gi;
const NAMED_AFTER = /^,? \((?:\w+ ){0,2}["“]/;
const OPENS_WITH_YES = /^\W*yes\b/i;

const tellingTermsOf = (text: string): string[] =>
  termsOf(text).filter((term) => !isStopTerm(term));

/** Why a quote that is in the document says nothing by itself, if it does not. */
export function findFragment(document: Document, quote: Evidence): Refusal | undefined {
  const sentence = wholeSentences(document, quote);
  const [clause] = clausesAt(document, quote.start);
  const isTitle = clause?.kind === 'contents' || (!!clause?.number && isHeading(document, quote));
  if (isTitle) return { quote: quote.text, cause: 'It is only a heading.' };
  const telling = tellingTermsOf(quote.text).length;
  const isStatement = termsOf(quote.text).length >= STATEMENT.words && telling >= STATEMENT.telling;
  const isMostOfIt = 2 * quote.text.length >= sentence.end - sentence.start;
  const isLabelled =
    /[:\t]/.test(quote.text) || /[:\t☒]\s*$/.test(quote.before) || NAMED_AFTER.test(quote.after);
  if (isStatement || isMostOfIt || (isLabelled && /[\p{Lu}\d]/u.test(quote.text))) return undefined;
  return { quote: quote.text, cause: `It is no statement. ${showWhole(document, sentence)}` };
}

function isHeading(document: Document, quote: Evidence): boolean {
  const [clause] = clausesAt(document, quote.start);
  const title = new Set(termsOf(`section article clause ${clause?.number} ${clause?.heading}`));
  return termsOf(quote.text).every((term) => title.has(term)) && !/[$£€%]/.test(quote.text);
}

/** A quote that leaves out the "no" or "not" that governs it. */
export function findClipped(
  document: Document,
  quote: Evidence,
  { answer, evidence }: { answer: string; evidence: Evidence[] },
): Refusal | undefined {
  const sentence = wholeSentences(document, quote);
  const leftOut = (span: Span): string =>
    evidence.some((other) => other !== quote && overlaps(other, span) && NEGATION.test(other.text))
      ? ''
      : textOf(document, span);
  const before = leftOut({ start: sentence.start, end: quote.start })
    .split(/[;\t]|\b(?:but|however)\b/)
    .at(-1);
  const denies = (words = ''): boolean =>
    NEGATION.test(words.replace(NO_DENIAL, '').replace(CONDITION, ''));
  // A "not" belongs to another verb than the quote's own, and a "no" ends at an "and" or a heading.
  const hasOwnVerb = /^(?:\S+ ){0,4}(?:shall|may|must|will)\b/.test(quote.text);
  const governing = hasOwnVerb
    ? before?.replace(/^.*(?:\b(?:and|or|then),?|:) $|\bnot\b/gis, '')
    : before;
  if (denies(governing) || /^ (?:not|never)\b/i.test(quote.after)) {
    return {
      quote: quote.text,
      cause: `It leaves out a "no" or "not". ${showWhole(document, sentence)}`,
    };
  }
  const leadIn = leadInsOf(document, sentence.start).find((span) => denies(leftOut(span)));
  if (!leadIn || !OPENS_WITH_YES.test(answer)) return undefined;
  const words = shorten(textOf(document, leadIn), SENTENCE_SHOWN);
  return { quote: quote.text, cause: `It completes “${words}”, which must be quoted too.` };
}

function showWhole(document: Document, sentence: Span): string {
  return `Its whole sentence is: “${shorten(textOf(document, sentence), SENTENCE_SHOWN)}”`;
}

/** Words that a later instrument has replaced or deleted count only beside that change. */
export function findSuperseded(
  document: Document,
  quote: Evidence,
  evidence: Evidence[],
): Refusal | undefined {
  const change = factsOf(document).supersederOf(quote);
  if (!change || evidence.some((other) => overlaps(other, change))) return undefined;
  const words = shorten(textOf(document, change), SENTENCE_SHOWN);
  return { quote: quote.text, cause: `It no longer stands, so quote the change too: “${words}”` };
}

/**
 * Whether any quote is about what was asked: its clause has one of the request's own subjects, in
 * some wording, or the answer takes a telling word or a figure from it.
 */
export function isOnSubject(
  subject: IndexedDocument,
  evidence: Evidence[],
  { given, answer }: { given: string; answer: string },
): boolean {
  const { document } = subject;
  const wordings = subjectOf(subject, given).flatMap(wordingsOf);
  const said = tellingTermsOf(answer).filter(isTelling);
  return (
    wordings.length === 0 ||
    evidence.some((quote) => {
      const headings = clausesAt(document, quote.start).map(({ heading }) => heading);
      const quoted = new Set(termsOf(quote.text));
      const around = new Set([
        ...quoted,
        ...termsOf([...headings, quote.before, quote.after].join(' ')),
      ]);
      return (
        wordings.some(
          (terms) => terms.some(isTelling) && terms.every((term) => around.has(term)),
        ) || said.some((term) => quoted.has(term))
      );
    })
  );
}

/** A sentence that has every one of a question's subjects: the contract is not silent on it. */
export function findBearing(subject: IndexedDocument, question: string): string | undefined {
  const concepts = subjectOf(subject, question);
  const passage = subject.index.search(question, PASSAGES_TRIED).find(({ text, start }) => {
    const terms = new Set(termsOf(text));
    return (
      clausesAt(subject.document, start)[0]?.kind === 'clause' &&
      concepts.length > 0 &&
      concepts.every(({ phrase, same }) =>
        [phrase, ...same].some((wording) => wording.terms.every((term) => terms.has(term))),
      )
    );
  });
  return passage && shorten(passage.text, SENTENCE_SHOWN);
}
