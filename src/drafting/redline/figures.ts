import { toCardinal } from 'n2words/en-US';
import { findMeasures, type FoundMeasure } from '../../quantities/measures';
import { SPELT_NUMBER } from './splices';

const DIGITS = /(?<![\d/])\d(?:[\d,.]*\d)?(?![\d/])/g;
const CENTS = /\b(?:\d\d|no|xx)(?=\/100)/i;
const TIME_UNIT = /(?:(?:business|working|calendar) )?\b(hour|day|week|month|year)s?(['’]s?)?/i;

/**
 * The figure `written`, changed to the amount of `wanted` in its own style: "forty-five (45) days"
 * and "30 days" give "thirty (30) days". Gives nothing unless the result reads back as `wanted`.
 */
export function restate(written: string, wanted: string): string | undefined {
  const [target] = findMeasures(wanted);
  const digits = wanted.match(DIGITS)?.at(-1);
  if (!target) return undefined;
  const amount = digits ? Number(digits.replaceAll(',', '')) : target.amount.valueOf();
  const withAmount = withNumerals(written, amount);
  const unit = TIME_UNIT.exec(wanted)?.[0].replace(/s?(?:['’]s?)?$/, '');
  const hasSameUnit = findMeasures(withAmount).some((each) => isSameMeasure(each, target));
  const restated = withAmount.replace(TIME_UNIT, (own, _, possessive?: string) => {
    const singular = hasSameUnit || !unit ? own.replace(/s?(?:['’]s?)?$/i, '') : unit;
    const mark = possessive?.charAt(0) ?? '';
    // "A ten-day period" and "5% a month" keep the singular.
    const isCount =
      target.kind !== 'money' && !/%|cent|-\w+$/.test(withAmount.replace(/\w-\w+ /g, ''));
    if (!isCount) return singular + (possessive ?? '');
    return amount === 1 ? singular + (mark && `${mark}s`) : `${singular}s${mark}`;
  });
  return [restated, wanted].find((candidate) => {
    const [read, other] = findMeasures(candidate);
    return read && !other && !read.conflict && isSameMeasure(read, target);
  });
}

export function isSameMeasure(a: FoundMeasure, b: FoundMeasure): boolean {
  const unitOf = (measure: FoundMeasure): string => ('unit' in measure ? measure.unit : '');
  return a.kind === b.kind && a.amount.equals(b.amount) && unitOf(a) === unitOf(b);
}

function withNumerals(written: string, amount: number): string {
  const [whole, cents] = [Math.floor(amount), Math.round((amount % 1) * 100)];
  const spelt = new RegExp(SPELT_NUMBER, 'i');
  return written
    .replace(spelt, (own) => inCaseOf(own, toCardinal(CENTS.test(written) ? whole : amount)))
    .replace(CENTS, (own) =>
      cents === 0 && !/\d/.test(own) ? own : String(cents).padStart(2, '0'),
    )
    .replace(DIGITS, (own) => {
      const hasCents = /\.\d\d$/.test(own) || (cents > 0 && /\p{Sc}/u.test(written));
      const useGrouping = !/\d{4}/.test(own);
      return amount.toLocaleString('en', { minimumFractionDigits: hasCents ? 2 : 0, useGrouping });
    });
}

function inCaseOf(model: string, words: string): string {
  if (model === model.toUpperCase()) return words.toUpperCase();
  if (model === model.toLowerCase()) return words;
  const starts = / \p{Ll}{4}/u.test(model)
    ? /^\w/
    : /-\p{Lu}/u.test(model)
      ? /\b\w/g
      : /(?<=^| )\w/g;
  return words.replace(starts, (letter) => letter.toUpperCase());
}
