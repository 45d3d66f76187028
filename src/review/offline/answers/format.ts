import { lightFormat } from 'date-fns/lightFormat';
import type { Document, Span } from '../../../document/document';
import { uncertain, type Fact } from '../../../facts/fact';
import { rentOf } from '../../../facts/rent/schedule';
import { isSameCurrency } from '../../../quantities/compare';
import { convertPeriod, convertRate } from '../../../quantities/convert';
import { showNumber } from '../../../quantities/display';
import { showMeasure, type Measure } from '../../../quantities/measures';
import type { Period, TimeUnit } from '../../../quantities/quantity';

/** What a question says about the shape of its answer. */
export interface AnswerFormat {
  /** Such as "DD/MM/YYYY". */
  date: string | undefined;
  unit: TimeUnit | undefined;
  currency: string | undefined;
  numberOnly: boolean;
  asWritten: boolean;
  /** What to answer where the document is silent, such as "N/A". */
  ifAbsent: string | undefined;
}

const ISO_DATE = /^\d{4}-\d\d-\d\d$/;
const DATE_PART = '(?:DD?|M{1,4}|Month|YYYY|YY)';
const DATE_FORMAT = new RegExp(String.raw`\b${DATE_PART}(?:[-/., ]{1,2}${DATE_PART}){2}\b`, 'i');
const UNIT = /\b(?:in|how many|number of) (hour|day|week|month|year)s\b(?! \d)/i;
const UNITS: TimeUnit[] = ['hour', 'day', 'week', 'month', 'year'];
const CURRENCIES: [RegExp, string][] = [
  [/\bin (?:GBP|pounds|sterling|£)/i, 'GBP'],
  [/\bin (?:EUR|€)/i, 'EUR'],
  [/\bin (?:USD|US dollars)/i, 'USD'],
  [/\bin (?:dollars|\$)/i, '$'],
];
const NUMBER_ONLY =
  /\b(?:(?:number|digits|figures?) only|(?:just|only) (?:the|a) (?:number|figure)|as a (?:plain |bare )?number)\b/i;
const IF_ABSENT =
  /["'“‘]?\b(N\/A|not specified|not stated|none|unknown)["'”’]? (?:if|where|when)\b/i;

export function readFormat(question: string): AnswerFormat {
  const unit = UNIT.exec(question)?.[1]?.toLowerCase();
  return {
    date: DATE_FORMAT.exec(question)?.[0] ?? (/\bISO\b/.test(question) ? 'YYYY-MM-DD' : undefined),
    unit: UNITS.find((each) => each === unit),
    currency: CURRENCIES.find(([pattern]) => pattern.test(question))?.[1],
    numberOnly: NUMBER_ONLY.test(question),
    asWritten: /\b(?:as written|verbatim|exact word)/i.test(question),
    ifAbsent: IF_ABSENT.exec(question)?.[1],
  };
}

/** A fact in the shape that the question asks for. It has no value where it cannot be put so. */
export function formatted(
  document: Document,
  fact: Fact<unknown>,
  format: AnswerFormat,
): Fact<unknown> {
  const { value } = fact;
  if (typeof value === 'string' && ISO_DATE.test(value)) {
    return format.date ? { ...fact, words: formatDate(value, format.date) } : fact;
  }
  if (value === undefined || format.asWritten) return fact;
  if (!isMeasure(value)) return format.date ? uncertain(fact.quotes) : fact;
  const [measure, ...reliedOn] =
    value.kind === 'period' ? inUnit(value, format.unit) : inMoney(document, value, format);
  const isOtherCurrency =
    format.currency &&
    !(measure.kind === 'money' && isSameCurrency(measure.currency, format.currency));
  if (isOtherCurrency || format.date) return uncertain(fact.quotes);
  const words = measure === value ? fact.words : showMeasure(measure);
  return {
    ...fact,
    words: format.numberOnly ? showNumber(measure.amount).replaceAll(',', '') : words,
    quotes: [...fact.quotes, ...reliedOn],
    calculations:
      measure === value ? fact.calculations : [...fact.calculations, `${fact.words} = ${words}`],
  };
}

function isMeasure(value: unknown): value is Measure {
  return typeof value === 'object' && value !== null && 'kind' in value && 'amount' in value;
}

function formatDate(iso: string, pattern: string): string {
  const date = new Date(`${iso}T12:00`);
  return pattern.replace(/Month|M+|D+|Y+/gi, (part) => {
    if (/^(?:Month|M{3,})$/i.test(part)) {
      return date.toLocaleString('en-US', { month: part.length === 3 ? 'short' : 'long' });
    }
    return lightFormat(date, /^m/i.test(part) ? part.toUpperCase() : part.toLowerCase());
  });
}

/** In the unit asked for, where that is exact: two weeks are 14 days, but a month is not 30. */
function inUnit(period: Period, unit: TimeUnit | undefined): [Measure] {
  if (!unit || unit === period.unit) return [period];
  const { least, most } = convertPeriod(period, unit);
  return [
    least.equals(most) && least.equals(least.round(2))
      ? { kind: 'period', amount: least, unit }
      : period,
  ];
}

/** "Five weeks' rent" as a sum, with the rent's quote, where there is only one rent. */
function inMoney(
  document: Document,
  share: Measure,
  { currency }: AnswerFormat,
): [Measure, ...Span[]] {
  if (share.kind !== 'rent' || !currency) return [share];
  const { value: [step, later] = [], quotes } = rentOf(document);
  const [rent] = step?.sums ?? [];
  if (!rent?.per || later) return [share];
  const amount = convertRate(rent.amount, rent.per, share.unit).mul(share.amount);
  return [{ kind: 'money', currency: rent.currency, amount }, ...quotes];
}
