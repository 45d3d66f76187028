import type { Document, Span } from '../../../document/document';
import { overlaps, textOf } from '../../../document/places';
import { uncertain, type Fact } from '../../../facts/fact';
import { nameAtStart } from '../../../facts/parties/names';
import { namedValue, type ValueKind } from '../../../facts/terms/named-values';
import { sentenceReader } from '../../../facts/terms/reader';
import { LANDLORD_PAYS } from '../../../facts/terms/sums';
import { opensEntry, termProvisionsOf } from '../../../facts/text/provisions';
import { withoutCitations } from '../../../search/clause-numbers';
import { termsOf } from '../../../search/words';
import { subjectTermsOf, type Question, type AnswerShape } from './question';

const KINDS: Partial<Record<AnswerShape, ValueKind[]>> = {
  sum: ['sum'],
  time: ['date'],
  period: ['period'],
  count: ['number'],
  any: ['sum', 'date', 'period', 'number'],
};
/** "What does the tenant pay as a holding deposit?" asks for the holding deposit. */
const PAYING = new Set(termsOf('tenant tenants i we my pay paid cost costs owe home'));
const FEE = new Set(termsOf('fee charge'));
const NO_VALUE =
  /\b(?:shall|will|must|may|is|are|see|none|n\/a|tbd|as (?:set|defined|described))\b|__|[[☐☒]|[\t\n:]/i;
const LONGEST_VALUE = 120;

/** The value that the contract itself gives to the very words of the question. */
export function ownLabelAnswer(
  document: Document,
  question: Question,
  scope: Span[],
): Fact<unknown> {
  const { shape, stretch, subject } = question;
  const isAboutAmount =
    shape === 'sum' || shape === 'count' || /\b(?:pa(?:y|id)|cost|owe)/.test(subject);
  const telling = (text: string): string[] =>
    subjectTermsOf(text)
      .filter((term) => !(isAboutAmount && PAYING.has(term)))
      .map((term) => (FEE.has(term) ? 'fee' : term));
  const keyOf = (text: string): string => [...new Set(telling(text))].sort().join(' ');
  const key = keyOf(withoutCitations(subject));
  const [word] = key
    .split(' ')
    .filter((term) => term !== 'fee')
    .sort((a, b) => b.length - a.length);
  if (stretch || key === '' || shape === 'judgement' || (!word && scope.length === 0))
    return uncertain([]);
  const is = (name: string): boolean => keyOf(name) === key;
  const isInScope = (span: Span): boolean =>
    scope.length === 0 || scope.some((part) => overlaps(part, span));
  const stem = (word ?? '').replace(/[^\p{L}\d]|[iy]$/gu, '');
  const named = new RegExp(word ? `\\b${stem}` : 'fee|charge', 'i');

  const figure = namedValue(document, { subject: named, is, isInScope }, KINDS[shape] ?? []);
  const isLandlords =
    subjectTermsOf(subject).some((term) => PAYING.has(term)) &&
    figure.quotes.some((quote) => LANDLORD_PAYS.test(textOf(document, quote)));
  if (figure.quotes.length > 0) return isLandlords ? uncertain(figure.quotes) : figure;
  if (shape !== 'any' && shape !== 'name') return figure;

  return sentenceReader<string>({
    on: termProvisionsOf,
    read: (provision) => {
      if (!opensEntry(provision) || !is(provision.entry.label) || !isInScope(provision.entry))
        return undefined;
      const written = textOf(document, provision.entry.value).replace(/[.;]$/, '');
      const words = shape === 'name' ? nameAtStart(written) : written;
      const isWhole = words && !/ and |;/.test(written.slice(words.length));
      const isRead = isWhole && written.length <= LONGEST_VALUE && !NO_VALUE.test(written);
      return { quotes: [provision.entry], stated: isRead ? { value: words, words } : undefined };
    },
    subject: { name: named, figures: ['sum', 'time', 'name'] },
  })(document);
}
