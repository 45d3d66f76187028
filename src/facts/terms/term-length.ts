import type { Document } from '../../document/document';
import { convertPeriod } from '../../quantities/convert';
import { showQuantity } from '../../quantities/display';
import type { Period } from '../../quantities/quantity';
import { monthsFrom } from '../calendar';
import { derived, uncertain, type Fact } from '../fact';
import { isBase } from '../instruments/instrument';
import { remember } from '../remember';
import { datesIn } from '../text/figures';
import { conflictsWithLength, endOf } from './end';
import { startOf } from './start';
import { statedLengthOf } from './stated-length';

export const termLengthOf = remember((document: Document): Fact<Period> => {
  const [stated, start, end] = [statedLengthOf(document), startOf(document), endOf(document)];
  const last = end.history[0];
  if (stated.value) {
    const conflicts =
      (!last && end.quotes.some((quote) => datesIn(document, quote).length > 1)) ||
      conflictsWithLength(document, end);
    return conflicts && start.value ? uncertain([...stated.quotes, ...end.quotes]) : stated;
  }
  const months =
    start.value && last && isBase(last.instrument) && stated.quotes.length === 0
      ? monthsFrom(start.value, last.value)
      : undefined;
  if (!months || !last) return uncertain([...stated.quotes, ...start.quotes, ...end.quotes]);
  const years = convertPeriod(months, 'year').least;
  const words =
    showQuantity(months) +
    (years.d === 1n && years.gt(1)
      ? ` (${showQuantity({ ...months, amount: years, unit: 'year' })})`
      : '');
  const sum = `${start.words} to ${last.words} = ${showQuantity(months)}`;
  return derived({ value: months, words }, [...start.quotes, last.quote], sum);
});
