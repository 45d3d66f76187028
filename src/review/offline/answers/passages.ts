import type { Document, Span } from '../../../document/document';
import { clausesAt, textOf } from '../../../document/places';
import { sentencesOf, wholeSentences } from '../../../document/sentences';
import { changesTo } from '../../../facts/changes';
import { paperOf } from '../../../facts/instruments/instrument';
import { figuresIn } from '../../../facts/text/figures';
import { isHeading, quoteOf, termProvisionsOf } from '../../../facts/text/provisions';
import type { Figure } from '../../../quantities/quantity';
import type { IndexedDocument, Passage } from '../../../search/passage';
import { VAGUE_WEIGHT, type Concept } from '../../../search/query';
import { termsOf } from '../../../search/words';
import type { Question, AnswerShape } from './question';
import type { FactTopic } from './topics/topic';

/** Every clause has these, so they say nothing of which one is meant. */
const EVERYWHERE = new Set(
  termsOf('tenant landlord lessee lessor lease tenancy premises property keep pay get'),
);
const FIGURES: Partial<Record<AnswerShape, Figure['kind'][]>> = {
  sum: ['money', 'percentage'],
  period: ['period'],
  time: ['date', 'period'],
};
const PASSAGES_SHOWN = 3;
/** A passage that has less of the question than this, beside the best, is padding. */
const SHARE_OF_THE_BEST = 0.75;
const RELATED_WEIGHT = 0.6;
const FIGURE_WEIGHT = 0.5;
const SHORT_PASSAGE = 300;
const QUALIFIES = /^(?:however|but|notwithstanding|provided|except|this does not|otherwise)\b/i;

/** The first sentence of each paper to set a topic out, the latest first, after what has changed it. */
export function clausesSettingOut(document: Document, topic: FactTopic | undefined): Span[] {
  if (!topic?.clause) return [];
  const { under, says } = topic.clause;
  const found = termProvisionsOf(document).filter((provision) => {
    const { text, headings, entry } = provision;
    const labels = entry ? [entry.label, ...headings] : headings;
    const isPlaced = !under || labels.some((label) => under.test(label));
    return isPlaced && says.test(text) && !isHeading(provision) && !provision.isExample;
  });
  return [...Map.groupBy(found, ({ instrument }) => paperOf(instrument)).values()]
    .flatMap((provisions) => provisions.slice(0, 1))
    .toReversed()
    .flatMap((provision) => [...changesTo(document, provision), quoteOf(provision)]);
}

/**
 * The sentences that bear on a question, best first, each after what has since changed it. One
 * shared subject is enough to be shown: a needless passage costs less than a false "not found".
 */
export function decidingSentences(
  { document, index }: IndexedDocument,
  question: Question,
  topic: FactTopic | undefined,
  found: Passage[],
): Span[] {
  const concepts = index
    .concepts(question.query)
    .filter(
      ({ phrase, weight }) =>
        weight > VAGUE_WEIGHT && phrase.terms.some((term) => !EVERYWHERE.has(term)),
    );
  const worded = found.filter(
    ({ start, text }) => clausesAt(document, start)[0]?.kind === 'clause' && !text.startsWith('☐'),
  );
  const scored = (worded.length > 0 ? worded : found)
    .map((passage) => {
      const text = [
        ...clausesAt(document, passage.start).map(({ heading }) => heading),
        passage.text,
      ].join('\n');
      return { passage, text, score: coverage(text, concepts) };
    })
    .filter(({ text }) => topic?.raisedBy?.test(text) ?? true);
  if (topic?.raisedBy && scored.length === 0) {
    const at = document.text.search(topic.raisedBy);
    return at < 0 ? [] : [wholeSentences(document, { start: at, end: at + 1 })];
  }
  const best = Math.max(...scored.slice(0, PASSAGES_SHOWN).map(({ score }) => score));
  const isRaised = !!topic && (!!topic.raisedBy || topic.asks.test(document.text.toLowerCase()));
  return scored
    .filter(
      ({ score }, at) =>
        concepts.length === 0 ||
        (at === 0 ? isRaised || score > 0 : score > 0 && score >= best * SHARE_OF_THE_BEST),
    )
    .slice(0, PASSAGES_SHOWN)
    .map(({ passage }) => bestOf(document, passage, concepts, question.shape))
    .flatMap((sentence) => [
      ...changesTo(document, sentence)
        .filter(({ action }) => action !== 'add')
        .slice(-1),
      sentence,
    ]);
}

function coverage(text: string, concepts: Concept[]): number {
  const terms = ` ${termsOf(text).join(' ')} `;
  const has = (phrase: Concept['phrase']): boolean => terms.includes(` ${phrase.terms.join(' ')} `);
  return concepts.reduce(
    (sum, { phrase, same, related }) =>
      sum + ([phrase, ...same].some(has) ? 1 : related.some(has) ? RELATED_WEIGHT : 0),
    0,
  );
}

/** The sentence with most of the question and a figure of the kind asked for, and its exception. */
function bestOf(
  document: Document,
  passage: Passage,
  concepts: Concept[],
  shape: AnswerShape,
): Span {
  if (passage.text.length <= SHORT_PASSAGE) return passage;
  const { heading } = clausesAt(document, passage.start)[0] ?? {};
  const sentences = sentencesOf(document.text, passage).filter(
    (sentence) => !heading || sentence.end - sentence.start > heading.length + 12,
  );
  const scores = sentences.map((sentence) => {
    const hasFigure = figuresIn(document, sentence).some(({ kind }) =>
      FIGURES[shape]?.includes(kind),
    );
    return (
      coverage(`${heading ?? ''}\n${textOf(document, sentence)}`, concepts) +
      (hasFigure ? FIGURE_WEIGHT : 0)
    );
  });
  const at = scores.indexOf(Math.max(...scores));
  const [sentence = passage, next] = sentences.slice(at);
  return next && QUALIFIES.test(textOf(document, next))
    ? { start: sentence.start, end: next.end }
    : sentence;
}
