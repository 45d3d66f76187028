import type { Span } from '../../../document/document';
import { clausesAt, overlaps } from '../../../document/places';
import type { IndexedDocument, Passage } from '../../../search/passage';
import { VAGUE_WEIGHT, type Concept } from '../../../search/query';
import type { Request } from './request';
import { settingOf } from './statements';
import { covers, isTopical, spaced, topicOf } from './topic';

const PASSAGES_WEIGHED = 10;
/** A sum, or the blank where one should stand. */
const PLACE_OF_A_SUM = /[£$€]|_{4}/;

/** What to show where there is no one value, best first. Empty where nothing bears on the question. */
export function likeliestPassages(
  subject: IndexedDocument,
  request: Request,
  found: Passage[],
  cited: Span[],
): Passage[] {
  if (cited.length > 0) {
    return withWords(
      subject,
      found.filter((passage) => cited.some((span) => overlaps(span, passage))),
    );
  }
  // Every lease gives its address, though few use the word.
  if (request.kinds[0] === 'address') return withWords(subject, found);
  const relevant = relevantTo(subject, request.subject, withWords(subject, found));
  return request.kinds[0] === 'amount' ? withSumFirst(subject, request, relevant) : relevant;
}

/** A bare heading or a line of the contents is shown only where there is nothing else. */
function withWords({ document }: IndexedDocument, passages: Passage[]): Passage[] {
  const worded = passages.filter(({ start }) => clausesAt(document, start)[0]?.kind === 'clause');
  return worded.length > 0 ? worded : passages;
}

/**
 * The passages that share more with the query than words such as "tenant", which every clause has.
 * One shared subject is enough: a needless passage costs less than a false "not found".
 */
function relevantTo(
  { document, index }: IndexedDocument,
  query: string,
  found: Passage[],
): Passage[] {
  const concepts = index
    .concepts(query)
    .filter(({ phrase, weight }) => weight > VAGUE_WEIGHT && phrase.terms.some(isTopical));
  if (concepts.length === 0) return found;
  const isRelevant = (text: string): boolean => {
    const terms = spaced(text);
    return concepts.some((concept) => mentions(terms, concept));
  };
  return found.filter(
    (passage) => isRelevant(passage.text) || isRelevant(settingOf(document, passage).text),
  );
}

function mentions(text: string, { phrase, same, related }: Concept): boolean {
  return [phrase, ...same, ...related].some(({ terms }) => text.includes(` ${terms.join(' ')} `));
}

/** A contract sets a sum before it says how that sum is used, changed or returned. */
function withSumFirst(
  { document, index }: IndexedDocument,
  request: Request,
  passages: Passage[],
): Passage[] {
  const topic = topicOf(request.subject, index);
  const withSums = passages.slice(0, PASSAGES_WEIGHED).filter(({ text, start }) => {
    const headings = clausesAt(document, start).map(({ heading }) => heading);
    return PLACE_OF_A_SUM.test(text) && covers([...headings, text].join('\n'), topic);
  });
  const [earliest] = withSums.toSorted((a, b) => a.start - b.start);
  if (!earliest || withSums[0] === passages[0]) return passages;
  return [earliest, ...passages.filter((passage) => passage !== earliest)];
}
