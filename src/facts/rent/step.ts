import type { Document, Span } from '../../document/document';
import { textOf } from '../../document/places';
import { convertRate } from '../../quantities/convert';
import { showQuantity } from '../../quantities/display';
import type { Money, TimeUnit } from '../../quantities/quantity';
import { datesIn } from '../text/figures';
import { readStretch, type TermStretch } from './stretch';

/** The rent for one part of the term, or for all of it. */
export interface RentStep extends TermStretch {
  /** The same rent for each period that is stated: a month, a year. Empty where it is not certain. */
  sums: Money[];
  /** "$32.50 per square foot", where it is stated. */
  byArea: { rate: Money; words: string } | undefined;
  /** "plus VAT", or empty. */
  tax: string;
  /** Its part of the term, for people. Empty where it is for all of it. */
  label: string;
  quote: Span;
}

const RENT = String.raw`(?:(?:tenant's|base|basic|minimum|fixed|net|principal|contract|annual|yearly|monthly|weekly|initial|guaranteed|total(?= (?:monthly|weekly|annual))) )*(?:rent|rental)(?: (?:rate|payments?|price))?`;
export const RENT_NAME = new RegExp(String.raw`^(?:(?:monthly )?instal+ments? of )?${RENT}$`);
export const ANOTHER_RENT =
  /\b(?:option|renewal|hold(?:ing)? ?over|parking|storage|additional rent|percentage rent|ground rent|pet|temporary|pro-?rated (?:\w+ )?rent|prepaid|paid upon execution|advance rent|late|deposit|letter of credit|allowance|termination (?:fee|payment)|operating|example|amorti[sz])/i;
const ROUNDING = 0.002;

export function stretchIn(document: Document, span: Span, unit?: string): TermStretch | undefined {
  const dates = datesIn(document, span).map((date) => ({
    ...date,
    start: date.start - span.start,
    end: date.end - span.start,
  }));
  return readStretch(textOf(document, span), dates, unit);
}

export function rateIn(text: string): TimeUnit | undefined {
  const rates: [TimeUnit, RegExp][] = [
    [
      'month',
      /\b(?:monthly|(?:per|a|each|every)(?: and every)? (?:calendar )?month|pcm)\b|\/ ?mo/i,
    ],
    ['week', /\b(?:weekly|(?:per|a|each|every) week)\b/i],
    [
      'year',
      /\b(?:annual(?:ly|i[sz]ed)?|yearly|(?:per|a|each|every) (?:year|annum))\b|\/ ?y(?:ea)?r/i,
    ],
  ];
  const found = rates.filter(([, pattern]) => pattern.test(text));
  return found.length === 1 ? found[0]?.[0] : undefined;
}

/** Whether two sums are one rent, as $1,000 a month and $12,000 a year are, but for rounding. */
export function isSameRent(a: Money, b: Money): boolean {
  const converted = a.per && b.per ? convertRate(a.amount, a.per, b.per) : a.amount;
  return a.per === b.per
    ? a.amount.equals(b.amount)
    : converted.sub(b.amount).abs().lte(b.amount.mul(ROUNDING));
}

/** A step's rent for people: for the period asked for if it is stated, and else the shortest. */
export function showStep({ sums, byArea, tax }: RentStep, per?: TimeUnit): string {
  const sum =
    sums.find((each) => each.per === per) ?? sums.toSorted((a, b) => a.amount.compare(b.amount))[0];
  return [sum ? showQuantity(sum) : byArea?.words, tax].filter(Boolean).join(' ');
}
