import type { Document } from '../../../../document/document';
import { inOrderOfEffect } from '../../../../facts/instruments/order';
import { ordinalOf } from '../../../../facts/instruments/titles';
import { mayBeSublease } from '../../../../facts/parties/named-parties';
import { withoutCitations } from '../../../../search/clause-numbers';
import { termsOf } from '../../../../search/words';
import { subjectTermsOf, type Question } from '../question';
import { MONEY_TOPICS } from './money';
import { PARTY_TOPICS } from './parties';
import { PREMISES_TOPICS } from './premises';
import { TERM_TOPICS } from './term';
import type { FactTopic } from './topic';

/** The many ways to say one thing, in the words that the topics use. They apply in order. */
const PLAIN_WORDS: [RegExp, string][] = [
  [/\bsub-(?=l|t)/g, 'sub'],
  [/^(?:which|what) (?:company|entity|party)\b/, 'who'],
  [/(?<=\b(?:is|are) )sublet\b/, 'subleased'],
  [/(?<=\b|sub)(?:lessor|owner|proprietor|housing provider)/g, 'landlord'],
  [/(?<=\b|sub)(?:lessee|renter|resident\b)/g, 'tenant'],
  [/\b(?:prime|master|superior|over) ?landlord/g, 'head landlord'],
  [
    /\b(?:rental )?(?:property|space|unit|flat|apartment|(?:town)?(?:home|house)|dwelling|cottage|duplex)\b/g,
    'premises',
  ],
  [
    /^who (?:is )?(?:grant(?:s|ed|ing)|let(?:s|ting)|(?:rent|leas)(?:e?s|ing) out)\b/,
    'who landlord',
  ],
  [/^who (?:am i|are we|is the tenant) (?:rent|leas)ing(?: the premises)? from\?/, 'who landlord'],
  [/^who is the premises (?:being )?(?:rented|let|leased) to\?/, 'who tenant'],
  [
    /^who (?:is )?(?:sub)?(?:rent|leas)(?:e?s|ing)(?: the \w+)? from the (?:sub)?landlord\?/,
    'who tenant',
  ],
  [/^who (?:is )?(?:takes|taking|renting)(?= the \w+\?)/, 'who tenant'],
  [
    /\b(?:hold(?:s|ing)?[ -]over|overholding|overstays|fails to (?:vacate|leave|surrender)|(?:stays|remains)(?: on| in(?: possession| the premises)?)? (?:after|past|beyond))\b/g,
    'holdover',
  ],
  [
    /(?<=holdover )(?:after )?(?:the )?(?:(?:term|lease)(?: ends| expires)?|expir\w+|end of the term)/,
    '',
  ],
  [/(?<=during \w+ holdover) period/, ''],
  [
    /\b(?:rented|demised) (?=premises)|(?<=premises (?:is |are )?(?:being )?)(?:rented|let)\b|(?<=\btenant |\bis )(?:rent|demised)(?=\?)/,
    '',
  ],
  [/\brental (?=term\b)/, ''],
  [/\b(?:psf|per (?:sq\.? ?ft|r?sf))\b/g, 'per square foot'],
  [/\b(?:sq\.? ?ft|rsf)\b/g, 'square feet'],
  [/\bpremises costs?(?= (?:per|a|each) )/, 'rent'],
  [
    /\b(?:initially|opening|when the (?:term|lease) (?:begins|starts)|at (?:first|(?:the )?(?:lease )?(?:start|outset|beginning|commencement)(?: date)?)|(?:in|for|during) the first (?:rent(?:al)? )?period)\b/,
    'initial',
  ],
];
const AMENDED =
  /\b(?:after|following|under|per|as \w+ed by) (?:this|the) (?:(\w+) )?amendment\b|\b(?:new|revised|amended)\b(?! premises)/g;
/** Harmless beside any topic, though they may tell one of a contract's own labels from another. */
const ANY_TOPIC = 'need needed required provide sum exactly approximate approximately';

const TOPICS = [...PARTY_TOPICS, ...PREMISES_TOPICS, ...TERM_TOPICS, ...MONEY_TOPICS].map(
  (topic) => ({ topic, known: new Set(termsOf(`${topic.words} ${ANY_TOPIC}`)) }),
);

export function inPlainWords(question: Question): Question {
  const subject = PLAIN_WORDS.reduce(
    (text, [words, plain]) => text.replace(words, plain),
    withoutCitations(question.subject),
  );
  return { ...question, subject };
}

/** The first topic that accounts for every word of a question that is in plain words. */
export function topicOf(
  document: Document,
  { subject, shape, stretch }: Question,
): FactTopic | undefined {
  const words = mayBeSublease(document)
    ? subject.replace(/\bsub(?=leas|tenant|landlord)/g, '')
    : subject;
  const last = inOrderOfEffect(document).findLast(({ kind }) => kind === 'amendment');
  const asItStands = words.replace(AMENDED, (all, nth?: string) =>
    last && (!nth || ordinalOf(`${nth} amendment`) === last.ordinal) ? '' : all,
  );
  const [terms, otherTerms] = [subjectTermsOf(words), subjectTermsOf(asItStands)];
  return TOPICS.find(
    ({ topic, known }) =>
      topic.asks.test(subject) &&
      (topic.isAmendable ? otherTerms : terms).every((term) => known.has(term)) &&
      (shape === 'any' || shape === 'judgement' || topic.shapes.includes(shape)) &&
      (!stretch || topic.isTimed),
  )?.topic;
}
