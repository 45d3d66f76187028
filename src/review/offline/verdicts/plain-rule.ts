import type { Span } from '../../../document/document';
import { unreadPages } from '../../../document/describe';
import { overlaps } from '../../../document/places';
import { within } from '../../../facts/text/lines';
import { readLimit } from '../../../rules/limit';
import type { Rule } from '../../../rules/rule';
import type { RuleTest } from '../../../rules/test-schema';
import type { SearchIndex } from '../../../search/passage';
import type { Concept } from '../../../search/query';
import { termsOf } from '../../../search/words';
import { isTime } from './language/grammar';
import type { ParsedDocument } from './language/reading';
import { isDescribing } from './language/word-lists';
import { lineOf } from './language/words';
import { requirementOf } from './requirement';

const AT_MOST =
  /\b(?:at most|(?:no|not|never)(?: \w+){0,3} (?:exceed|(?:more|greater|higher|longer|later) than)|(?:capped|limited) (?:at|to)|maximum of|within)$/;
const AT_LEAST =
  /\b(?:at least|(?:no|not|never)(?: \w+){0,3} (?:less|fewer|shorter|lower) than|minimum of)$/;
/** With one of these, the figure is not all that the requirement turns on. */
const INVOLVED = /\b(?:no|not|never|if|when|where|or|only|but|than)\b/;
const KINDS_OF_SUM = termsOf('fee charge rent cost notice');

/** The test that a requirement spells out, where it sets one plain limit on one thing. */
export function testFromRequirement(rule: Rule, index: SearchIndex): RuleTest | undefined {
  const {
    words,
    figures: [figure, other],
    topics,
  } = requirementOf(rule);
  if (!figure || other) return undefined;
  const at = words.indexOf(figure);
  const before = lineOf(words, 0, at);
  const bound = [AT_MOST, AT_LEAST].find((pattern) => pattern.test(before));
  const rest = `${before.replace(bound ?? '', '')} ${lineOf(words, at + 1, words.length)}`;
  const [subject, act] = keyConcepts(rule, index).filter(
    ({ phrase }) => !KINDS_OF_SUM.includes(phrase.terms.join(' ')),
  );
  if (!bound || INVOLVED.test(rest) || !readLimit(figure.text) || !subject) return undefined;
  const phrasesOf = ({ phrase, same }: Concept): string[] =>
    [phrase, ...same].map(({ terms }) => terms.join(' '));
  const isNotice = topics.some(({ term }) => term === 'notic');
  const near = isTime(figure) ? (isNotice ? ['notice'] : act && phrasesOf(act)) : undefined;
  return {
    [bound === AT_MOST ? 'at_most' : 'at_least']: figure.text,
    about: phrasesOf(subject),
    near,
  };
}

/** The things that a requirement speaks of, in its order. "Operating expenses" is one. */
function keyConcepts(rule: Rule, index: SearchIndex): Concept[] {
  const { text, topics } = requirementOf(rule);
  const telling = new Set(topics.filter((word) => !isDescribing(word)).map(({ term }) => term));
  const concepts = index
    .concepts(text)
    .filter(({ phrase }) => phrase.terms.some((term) => telling.has(term)));
  const isPartOfAnother = ({ phrase: { terms } }: Concept): boolean =>
    concepts.some(
      (other) =>
        other.same.length > 0 &&
        other.phrase.terms.length > terms.length &&
        terms.every((term) => other.phrase.terms.includes(term)),
    );
  return concepts.filter(
    (it) => !isPartOfAnother(it) && (it.phrase.terms.length === 1 || it.same.length > 0),
  );
}

/** Of the best passages for the rule, the sentence that speaks of most of what it does. */
export function likeliestSentence(
  { index, facts }: ParsedDocument,
  rule: Rule,
  passages: Span[],
  among?: Span[],
): Span | undefined {
  const concepts = keyConcepts(rule, index);
  const starts = among && new Set(among.map(({ start }) => start));
  const scored = [...passages, ...(among ?? [])].flatMap((passage) =>
    within(facts.provisions, passage)
      .filter((it) => starts?.has(it.start) ?? true)
      .map((provision) => {
        const [own = '', headed = ''] = [provision.text, provision.headings.join(' ')].map(
          (text) => ` ${termsOf(text).join(' ')} `,
        );
        const scores = concepts.map(({ phrase, same }, at) => {
          const says = (line: string): number =>
            [phrase, ...same].some(({ terms }) => line.includes(` ${terms.join(' ')} `)) ? 1 : 0;
          return (says(own) + says(headed)) * (at === 0 ? 2 : 1);
        });
        const isTitle = !/\p{Ll} \p{Ll}|\d\d/u.test(
          provision.text.replace(/^\W*[\d.]+| (?:and|of|to) /g, ''),
        );
        return { provision, score: isTitle ? -1 : scores.reduce((a, b) => a + b, 0) };
      }),
  );
  const [best] = scored.sort((a, b) => b.score - a.score);
  return best && (among || best.score > 0) ? best.provision : undefined;
}

/**
 * Whether a whole agreement was read, and lacks the rule's subject under every name that we know.
 * An amendment, a rider or a sublease may leave the protection to a paper that is not here.
 */
export function isMissing({ document, index, facts }: ParsedDocument, rule: Rule): boolean {
  const [first] = facts.instruments;
  if (!first || !['lease', 'contract'].includes(first.kind) || unreadPages(document).length > 0)
    return false;
  const holding = (phrases: Concept['same']): Span[] =>
    phrases.flatMap(({ terms }) => index.holding(terms.map((term) => [term])));
  const [subject, ...others] = keyConcepts(rule, index);
  const isKnown = !!subject && subject.same.length + subject.related.length > 0;
  if (rule.test && !isKnown) return true;
  if (!subject || holding([subject.phrase, ...subject.same]).length > 0) return false;
  const rest = holding(others.flatMap(({ phrase, same }) => [phrase, ...same]));
  // With no other name for the subject to go by, any passage on the rest may be it.
  if (!isKnown) return rest.length === 0;
  const hints = holding(subject.related);
  return !hints.some((hint) => others.length === 0 || rest.some((it) => overlaps(it, hint)));
}
