import type { Document, Span } from '../../../document/document';
import { overlaps, textOf } from '../../../document/places';
import { uncertain, type Fact, type Statement } from '../../../facts/fact';
import { nameAtStart } from '../../../facts/parties/names';
import { settle } from '../../../facts/settle';
import { namedValue, type ValueKind } from '../../../facts/terms/named-values';
import { LANDLORD_PAYS } from '../../../facts/terms/sums';
import { termProvisionsOf } from '../../../facts/text/provisions';
import { withoutCitations } from '../../../search/clause-numbers';
import { termOf, termsOf } from '../../../search/words';
import { subjectTermsOf, type Question, type AnswerShape } from './question';

const KINDS: Partial<Record<AnswerShape, ValueKind[]>> = {
  sum: ['sum'],
  time: ['date'],
  period: ['period'],
  any: ['sum', 'date', 'period', 'number'],
};
/** "What does the tenant pay as a holding deposit?" asks for the holding deposit. */
const PAYING = new Set(termsOf('tenant tenants i we my pay paid cost costs owe home'));
const FEE = new Set(termsOf('fee charge'));
const NO_VALUE =
  /\b(?:shall|will|must|may|is|are|see|none|n\/a|tbd|as (?:set|defined|described))\b|__|[[☐☒]|\t|:/i;
const LONGEST_VALUE = 120;

/** The value that the contract itself gives to the very words of the question. */
export function ownLabelAnswer(
  document: Document,
  question: Question,
  scope: Span[],
): Fact<unknown> {
  const { shape, stretch, subject } = question;
  const keyOf = (terms: string[]): string =>
    [
      ...new Set(
        terms.filter((term) => !PAYING.has(term)).map((term) => (FEE.has(term) ? 'fee' : term)),
      ),
    ]
      .sort()
      .join(' ');
  const terms = subjectTermsOf(withoutCitations(subject));
  const key = keyOf(terms);
  const [word] = terms
    .filter((term) => !PAYING.has(term) && !FEE.has(term))
    .sort((a, b) => b.length - a.length);
  if (stretch || key === '' || shape === 'judgement' || (!word && scope.length === 0))
    return uncertain([]);
  const is = (name: string): boolean => keyOf(subjectTermsOf(name)) === key;
  const isInScope = (span: Span): boolean =>
    scope.length === 0 || scope.some((part) => overlaps(part, span));
  const stem = (word ?? termOf('fee')).replace(/[^\p{L}\d]|[iy]$/gu, '');
  const named = new RegExp(word ? `\\b${stem}` : 'fee|charge', 'i');

  const figure = namedValue(document, { subject: named, is, isInScope }, KINDS[shape] ?? []);
  const isLandlords =
    terms.some((term) => PAYING.has(term)) &&
    figure.quotes.some((quote) => LANDLORD_PAYS.test(textOf(document, quote)));
  if (figure.quotes.length > 0) return isLandlords ? uncertain(figure.quotes) : figure;
  if (shape !== 'any' && shape !== 'name') return figure;

  const entries = new Set(
    termProvisionsOf(document).flatMap(({ entry }) =>
      entry && is(entry.label) && isInScope(entry) ? [entry] : [],
    ),
  );
  const statements = [...entries].map((entry): Statement<string> => {
    const written = textOf(document, entry.value).replace(/[.;]$/, '');
    const words = shape === 'name' ? nameAtStart(written) : written;
    const isRead =
      words &&
      written.length <= LONGEST_VALUE &&
      !NO_VALUE.test(written) &&
      !written.includes('\n');
    return { quotes: [entry], stated: isRead ? { value: words, words } : undefined };
  });
  return settle(document, {
    statements,
    subject: { name: named, figures: ['sum', 'time', 'name'] },
  });
}
