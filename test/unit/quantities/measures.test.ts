import { expect, test } from 'vitest';
import { findMeasures, showMeasure } from '../../../src/quantities/measures';

test.each([
  ['two (2) months’ rent', "2 months' rent"],
  ["five weeks' worth of the Base Rent", "5 weeks' rent"],
  ['rent for three months', "3 months' rent"],
  ['twice the monthly rent', "2 months' rent"],
  ['1.5x the monthly rent', "1.5 months' rent"],
  ['a sum equal to the weekly rent', "1 week's rent"],
  ['half the monthly rent', "50% of a month's rent"],
  ['ten percent (10%) of the annual rent', "10% of a year's rent"],
  ['5% of the overdue installment', "5% of a month's rent"],
  ['within five days of the rent falling due', '5 days'],
  ['two monthly installments of $900', '2 | $900'],
  ['the thirtieth day after', '30 days'],
  ['six cents for each dollar', '6%'],
  ['thirty minutes', '0.5 hours'],
])('reads %s', (text, expected) => {
  expect(findMeasures(text).map(showMeasure).join(' | ')).toBe(expected);
});
