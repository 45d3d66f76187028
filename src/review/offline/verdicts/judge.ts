import type { Span } from '../../../document/document';
import type { Rule } from '../../../rules/rule';
import { outOfScope } from '../../../rules/scope';
import type { IndexedDocument } from '../../../search/passage';
import type { VerdictClaim } from '../../claims';
import type { Doubt } from '../../results';
import { decide } from './decide';
import { readingOf, type ParsedDocument } from './language/reading';
import { isMissing, likeliestSentence, testFromRequirement } from './plain-rule';
import { requirementOf } from './requirement';
import { doubted, type Ruling } from './ruling';
import { namesSubject, subjectsOf, type Subject } from './subject';
import { quotesOf, traceOf } from './support';

/** Raise it when a change may alter a verdict, so that stored reviews run again. */
export const VERDICTS_VERSION = 8;

const PASSAGES_RANKED = 5;
const PASSAGES_TRACED = 3;

export function judgeOffline(indexed: IndexedDocument, rule: Rule): VerdictClaim {
  const { document, index } = indexed;
  const support = (quotes: Span[], seen: Span[]): Pick<VerdictClaim, 'quotes' | 'trace'> => ({
    quotes: quotesOf(document, quotes),
    trace: traceOf(document, rule.queries, [...quotes, ...seen]),
  });
  const unclear = (why: Doubt, reason: string, quotes: Span[], seen: Span[]): VerdictClaim => {
    return { verdict: 'unclear', why, reason, calculations: [], ...support(quotes, seen) };
  };
  const misfit = outOfScope(rule, document.text);
  if (misfit) return unclear('out-of-scope', misfit, [], []);

  const reading = readingOf(indexed);
  const subjects = subjectsFor(reading, rule);
  const ruling = ruleOnAll(reading, subjects);
  const [subject] = subjects;
  const searched = subject ? reading.sentencesWith(subject.about) : [];
  if (ruling) {
    const { outcome, reason, calculations, quotes, offending } = ruling;
    const claim = {
      reason,
      calculations,
      ...support(
        quotes,
        searched.map((it) => it.paragraph),
      ),
    };
    return outcome === 'unclear'
      ? { verdict: outcome, why: 'ambiguous', ...claim }
      : { verdict: outcome, offending, ...claim };
  }

  const onSubject = searched.filter(({ words }) => subject && namesSubject(subject, words));
  const found = rule.queries.map((query) => index.search(query, PASSAGES_RANKED));
  const seen = [...found.flatMap((passages) => passages.slice(0, PASSAGES_TRACED)), ...onSubject];
  if (rule.mustBePresent && onSubject.length === 0 && isMissing(reading, rule)) {
    return unclear(
      'missing',
      'This protection must be present, and nothing on it was found.',
      [],
      seen,
    );
  }
  const likely = likeliestSentence(
    reading,
    rule,
    [...index.search(rule.requirement, PASSAGES_RANKED), ...found.flat()],
    rule.test && onSubject,
  );
  if (!likely) return unclear('silent', 'Nothing was found on this subject.', [], seen);
  if (!rule.test) {
    const reason =
      'This is the likeliest clause. A person or a model must hold it against the requirement.';
    return unclear('needs-model', reason, [likely], seen);
  }
  const lack = subject?.limit ? 'gives no figure that applies' : 'does not settle it';
  return unclear('ambiguous', `The likeliest clause ${lack}.`, [likely], seen);
}

/** Why the rule's own test fails the quoted words, if it does and passes none of them. */
export function failsOwnTest(
  indexed: IndexedDocument,
  rule: Rule,
  quotes: Span[],
): string | undefined {
  const reading = readingOf(indexed);
  const ruling = ruleOnAll(reading, subjectsFor(reading, rule), quotes);
  return ruling?.outcome === 'fail' ? ruling.reason : undefined;
}

function subjectsFor({ index }: ParsedDocument, rule: Rule): Subject[] {
  const test = rule.test ?? testFromRequirement(rule, index);
  return test ? subjectsOf(test, requirementOf(rule), index, !rule.test) : [];
}

/** Any part may fail a rule, and it passes only where each part does. */
function ruleOnAll(
  reading: ParsedDocument,
  subjects: Subject[],
  quotes?: Span[],
): Ruling | undefined {
  const rulings = subjects.map((subject) => decide(reading, subject, quotes));
  const found = rulings.filter((ruling) => ruling !== undefined);
  const worst = ['fail', 'unclear'].flatMap((outcome) =>
    found.filter((it) => it.outcome === outcome),
  );
  const [first] = [...worst, ...found];
  if (first?.outcome !== 'pass') return first;
  const pass = {
    ...first,
    reason: [...new Set(found.map(({ reason }) => reason))].join(' '),
    quotes: found.flatMap((ruling) => ruling.quotes),
    calculations: found.flatMap(({ calculations }) => calculations),
  };
  const unmet = subjects.find((_, at) => !rulings[at]);
  return unmet
    ? doubted(
        pass,
        `nothing was found for ${unmet.test.reads ? `“${unmet.test.reads}”` : 'another part of the requirement'}`,
      )
    : pass;
}
