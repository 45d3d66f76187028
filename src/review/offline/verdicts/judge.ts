import type { Span } from '../../../document/document';
import { overlaps } from '../../../document/places';
import type { Rule } from '../../../rules/rule';
import { outOfScope } from '../../../rules/scope';
import type { IndexedDocument } from '../../../search/passage';
import type { VerdictClaim } from '../../claims';
import type { Doubt } from '../../results';
import { decide } from './decide';
import { ruleOnFigures } from './figures/limits';
import { isVerb } from './language/grammar';
import { Reading } from './language/reading';
import type { Sentence } from './language/sentence';
import { ruleOnProvisions } from './provisions';
import { findOwn, namingOf, subjectOf, type Subject } from './subject';
import { quotesOf, traceOf } from './support';

/** Raise it when a change may alter a verdict, so that stored reviews run again. */
export const VERDICTS_VERSION = 4;

const PASSAGES_PER_QUERY = 3;
/** A sentence no longer than this, with no verb or figure, is only a title. */
const MAX_TITLE_WORDS = 5;

export function judgeOffline(indexed: IndexedDocument, rule: Rule): VerdictClaim {
  const { document, index } = indexed;
  const search = (): Span[] =>
    rule.queries.flatMap((query) => index.search(query, PASSAGES_PER_QUERY));
  const support = (quotes: Span[], seen: Span[]): Pick<VerdictClaim, 'quotes' | 'trace'> => ({
    quotes: quotesOf(document, quotes),
    trace: traceOf(document, rule.queries, [...quotes, ...seen]),
  });
  const unclear = (why: Doubt, reason: string, quotes: Span[], seen: Span[]): VerdictClaim => {
    return { verdict: 'unclear', why, reason, calculations: [], ...support(quotes, seen) };
  };
  const misfit = outOfScope(rule, document.text);
  if (misfit) return unclear('out-of-scope', misfit, [], []);
  if (!rule.test) {
    const ranked = search();
    const reason = 'This rule has no test for the offline engine, so it needs a model.';
    return unclear('needs-model', reason, ranked.slice(0, 1), ranked);
  }

  const reading = Reading.of(indexed);
  const subject = subjectOf(rule.test);
  const rulings = [...ruleOnFigures(reading, subject), ...ruleOnProvisions(reading, subject)];
  const ruling = decide(reading, subject, rulings);
  const onSubject = reading
    .linesWith(subject.about)
    .flatMap((line) => reading.layout.lines[line] ?? []);
  if (ruling) {
    const { outcome, reason, calculations, quotes } = ruling;
    const claim = { reason, calculations, ...support(quotes, onSubject) };
    return outcome === 'unclear'
      ? { verdict: outcome, why: 'ambiguous', ...claim }
      : { verdict: outcome, ...claim };
  }

  const ranked = search();
  const seen = [...ranked, ...onSubject];
  const likely = likeliestSentence(reading, subject, ranked);
  if (!likely) return unclear('silent', 'Nothing was found on this subject.', [], seen);
  const lack = subject.hasLimit ? 'gives no figure that applies' : 'does not settle it';
  return unclear('ambiguous', `The likeliest clause ${lack}.`, [likely], seen);
}

/** Of the ranked passages' sentences on the subject, the first that has the test's own words. */
function likeliestSentence(
  reading: Reading,
  subject: Subject,
  ranked: Span[],
): Sentence | undefined {
  const { layout } = reading;
  const lines = reading.linesWith(subject.about);
  const sentences = ranked
    .flatMap((passage) => lines.filter((line) => overlaps(layout.lines[line] ?? passage, passage)))
    .flatMap((line) => reading.paragraph(line).sentences)
    .filter(
      ({ words }) => words.length > MAX_TITLE_WORDS || words.some((it) => isVerb(it) || it.figure),
    )
    .filter((sentence) => ['sentence', 'heading'].includes(namingOf(subject, sentence) ?? ''));
  return (
    sentences.find(({ words }) => findOwn(subject.near, subject, words).length > 0) ?? sentences[0]
  );
}

/** Why the rule's own test fails the quoted words, if it does and passes none of them. */
export function failsOwnTest(
  indexed: IndexedDocument,
  rule: Rule,
  quotes: Span[],
): string | undefined {
  if (!rule.test) return undefined;
  const reading = Reading.of(indexed);
  const subject = subjectOf(rule.test);
  const quoted = [...ruleOnFigures(reading, subject), ...ruleOnProvisions(reading, subject)].filter(
    ({ sentence }) => quotes.some((quote) => overlaps(quote, sentence)),
  );
  const ruling = decide(reading, subject, quoted);
  return ruling?.outcome === 'fail' ? ruling.reason : undefined;
}
