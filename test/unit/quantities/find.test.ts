import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { isSameQuantity } from '../../../src/quantities/compare';
import { convertPeriod, convertRate } from '../../../src/quantities/convert';
import { showQuantity } from '../../../src/quantities/display';
import { findFigures } from '../../../src/quantities/find';
import { notationOf } from '../../../src/quantities/notation';

const show = (figure) => showQuantity(figure) + (figure.conflict ? '?' : '');
const read = (text, notation) => findFigures(text, notation).map(show).join(' | ');
const only = (text) => findFigures(text)[0];

describe('findFigures', () => {
  test.each([
    ['sixty (60) days', '60 days'],
    ['60 (sixty) calendar days’ notice', '60 days'],
    ['a twenty-four (24) hour notice', '24 hours'],
    ['a 30-day notice, or 48 hrs', '30 days | 48 hours'],
    ['one hundred and twenty days', '120 days'],
    ['three (3) full business days', '3 business days'],
    ['a fortnight', '2 weeks'],
    ['a month and a half', '1.5 months'],
    ['one and one-half (1½) months’ rent', '1.5 months'],
    ['two and a half months', '2.5 months'],
    ['1 1/2 months or 1-1/2 weeks', '1.5 months | 1.5 weeks'],
    ['half a month’s rent', '0.5 months'],
    ['one month and half a week', '1 month | 0.5 weeks'],
    ['two days (48 hours)', '2 days | 48 hours'],
    ['between thirty and sixty days', '30 | 60 days'],
    ['two thirty-day periods', '2 | 30 days'],
    ['five percent (5%)', '5%'],
    ['five (5%) percent', '5%'],
    ['five (5) per cent', '5%'],
    ['twelve (12%) percent per annum', '12% a year'],
    ['five (5) Lease Years', '5 years'],
    ['February1, 2012 to September 30 , 2016', '1 February 2012 | 30 September 2016'],
    ['half of one percent', '0.5%'],
    ['one-half of 1%', '0.5%'],
    ['four and three-quarters percent', '4.75%'],
    ['two point five percent', '2.5%'],
    ['1.5% per month, or 18% per annum', '1.5% a month | 18% a year'],
    ['One Thousand Two Hundred Dollars ($1,200.00)', '$1,200'],
    ['Twelve Hundred Fifty and 50/100 Dollars ($1,250.50) monthly', '$1,250.50 a month'],
    ['Nine Hundred and no/100 Dollars', '$900'],
    ['Fifty ($50.00) Dollars per day', '$50 a day'],
    ['ten dollars and five cents', '$10.05'],
    ['£950 (nine hundred and fifty pounds) pcm', '£950 a month'],
    ['GBP 2,100 per calendar month', '£2,100 a month'],
    ['2,100 GBP', '£2,100'],
    ['$425/wk, $1,900 a month', '$425 a week | $1,900 a month'],
    ['US$2.5 million, £5m, S$300', 'US$2,500,000 | £5,000,000 | SGD 300'],
    ['€1.200,50', '€1,200.50'],
    ['€1.250 a month, and €2.500 down', '€1,250 a month | €2,500'],
    ['€1.250, and €12,50 a day', '€1,250 | €12.50 a day'],
    ['€1.250,- monthly', '€1,250 a month'],
    ['1.250.000 euros', '€1,250,000'],
    ['€1.250 (one thousand two hundred and fifty euros)', '€1,250'],
    ['$2.125 per square foot', '$2.13'],
    ['£1.125 million', '£1,125,000'],
    ['€1 250 per month', '€1,250 a month'],
    ['1\u202f250,50 € or 2 500 euros', '€1,250.50 | €2,500'],
    ['€950,5 or 2,5 %', '€950.50 | 2.5%'],
    ['a fee of $50 120 days later', '$50 | 120 days'],
    ["CHF 2'480.– per month, or CHF 29’760.50", 'CHF 2,480 a month | CHF 29,760.50'],
    ['Rs. 1,25,000/- (Rupees One Lakh Twenty Five Thousand only) per month', 'INR 125,000 a month'],
    ['₹25,000, Rs.500 or 1.5 crore rupees', 'INR 25,000 | INR 500 | INR 15,000,000'],
    ['50p a day, 75 cents, 5¢ or ninety pence', '£0.50 a day | $0.75 | $0.05 | £0.90'],
    ['fifty ($0.50) cents, or ten (10) cents', '$0.50 | $0.10'],
    ['Nine Thousand Six Hundred Dollars Eighty Two Cents ($ 9,600.82)', '$9,600.82'],
    ['Ten Dollars and No Cents ($10.00)', '$10'],
    ['£.......1,175.00...... per month', '£1,175 a month'],
    ['$.75', '$0.75'],
    ['$___1,200___', '$1,200'],
    ['$900 ($450)', '$900 | $450'],
    ['a hundred dollars', '$100'],
    ['the 1st day of May, 2006', '1 May 2006'],
    ['the twenty-first day of June 2026', '21 June 2026'],
    ['Sept. 5th, 2022 to 2023-09-04', '5 September 2022 | 4 September 2023'],
    ['05/09/2022', '5 September 2022 or 9 May 2022'],
    ['12/31/26', '31 December 2026'],
    ['5-Sep-2022', '5 September 2022'],
    ['on the fifth (5th) day', '5'],
    ['one-twelfth of it', '0.0833'],
    ['2.5', '2.5'],
  ])('reads %s', (text, expected) => expect(read(text)).toBe(expected));

  test.each([
    'Section 4.2 and clauses 7, 8 and 9',
    'see 1.2.3 or § 12(3)',
    '4. Deposit',
    '4.1 The Tenant',
    'at 10:00 p.m. or 9 a.m.',
    'Apartment 2B',
    'a month-to-month tenancy, inspected once a year',
    'no one pays a one-time fee of $________',
    '$1,2OO',
    'at 5p.m.',
  ])('finds no figure in %s', (text) => expect(read(text)).toBe(''));

  test.each([
    ['€1.250', 'The deposit is €2.500,00.', '€1,250'],
    ['€1.250', 'The deposit is €2.500, and the rent €1.250.', '€1,250'],
    ['€1.250', 'The deposit is €2,500.00.', '€1,250?'],
    ['€1.250', 'Nothing else is due.', '€1,250?'],
    ['£1 250', 'The deposit is £2,500.', '£1,250?'],
    ['£1 050', 'The deposit is £2,500.', '£1,050'],
    ['£1 1 7 5', '', '1 | 1 | 7 | 5'],
  ])('reads %s in a document that says %j as %s', (text, elsewhere, expected) =>
    expect(read(text, notationOf(elsewhere))).toBe(expected),
  );

  test('keeps both amounts where words and digits disagree', () => {
    const figure = only('on sixty (90) days');
    expect(figure).toMatchObject({ kind: 'period', text: 'sixty (90) days', start: 3 });
    expect([figure.amount.valueOf(), figure.conflict.valueOf()]).toEqual([60, 90]);
    expect(only('Five Hundred Dollars ($550)').conflict.valueOf()).toBe(550);
  });

  test('gives ordered spans of the text, whatever it holds', () => {
    const words = 'one twenty hundred thousand million and a half of third point May per'.split(
      ' ',
    );
    const marks = [...'0159$£%()/.,-½ \n', ' days', ' dollars', '/100', '2026', '000'];
    const piece = fc.constantFrom(...words.map((word) => `${word} `), ...marks);
    const property = fc.property(fc.array(piece, { maxLength: 30, size: 'max' }), (pieces) => {
      const text = pieces.join('');
      let reached = 0;
      for (const figure of findFigures(text)) {
        expect(figure.start).toBeGreaterThanOrEqual(reached);
        expect(figure.text).toBe(text.slice(figure.start, figure.end));
        expect(showQuantity(figure)).not.toMatch(/NaN|undefined|Invalid/);
        reached = figure.end;
      }
    });
    fc.assert(property, { seed: 1, numRuns: 3000 });
  });

  test('reads back any sum that it shows', () => {
    const property = fc.property(fc.nat(1e9), fc.nat(99), (whole, pence) => {
      const sum = only(`£${whole}.${String(pence).padStart(2, '0')}`);
      expect(sum.amount.mul(100).valueOf()).toBe(whole * 100 + pence);
      expect(isSameQuantity(only(showQuantity(sum)), sum)).toBe(true);
    });
    fc.assert(property, { seed: 1 });
  });
});

describe('conversion', () => {
  test.each([
    ['2 days', 'hour', 48, 48],
    ['8 weeks', 'day', 56, 56],
    ['1 month', 'day', 28, 31],
    ['2 months', 'day', 59, 62],
    ['1 year', 'day', 365, 366],
    ['18 months', 'year', 1.5, 1.5],
    ['1 business day', 'day', 1, 5],
    ['30 business days', 'day', 40, 47],
  ])('%s in %ss', (text, unit, least, most) => {
    const range = convertPeriod(only(text), unit);
    expect([range.least.valueOf(), range.most.valueOf()]).toEqual([least, most]);
  });

  test('takes a week as a 52nd of the year', () => {
    expect(convertRate(only('£1,300').amount, 'month', 'week').valueOf()).toBe(300);
  });

  test.each([
    ['two weeks', '14 days', true],
    ['one month', '30 days', false],
    ['$50', 'USD 50.00', true],
    ['$50', '£50', false],
    ['$50 a week', '$50 a month', false],
    ['5%', '5', false],
    ['05/09/2022', 'May 9, 2022', true],
  ])('%s against %s', (a, b, same) => expect(isSameQuantity(only(a), only(b))).toBe(same));
});
