import { lightFormat } from 'date-fns/lightFormat';
import { convertPeriod } from '../../../quantities/convert';
import { showNumber, showQuantity } from '../../../quantities/display';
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

export function formatDate(iso: string, pattern: string): string {
  const date = new Date(`${iso}T12:00`);
  return pattern.replace(/Month|M+|D+|Y+/gi, (part) => {
    if (/^(?:Month|M{3,})$/i.test(part)) {
      return date.toLocaleString('en-US', { month: part.length === 3 ? 'short' : 'long' });
    }
    return lightFormat(date, /^m/i.test(part) ? part.toUpperCase() : part.toLowerCase());
  });
}

/** The period in the unit asked for, where that is exact: two weeks are 14 days, a month is not 30. */
export function inUnit(
  period: Period,
  unit: TimeUnit | undefined,
): { period: Period; calculations: string[] } {
  if (!unit || unit === period.unit) return { period, calculations: [] };
  const { least, most } = convertPeriod(period, unit);
  if (!least.equals(most) || !least.equals(least.round(2))) return { period, calculations: [] };
  const converted: Period = { kind: 'period', amount: least, unit };
  return {
    period: converted,
    calculations: [`${showQuantity(period)} = ${showQuantity(converted)}`],
  };
}

export function bareNumber({ amount }: Pick<Period, 'amount'>): string {
  return showNumber(amount).replaceAll(',', '');
}
