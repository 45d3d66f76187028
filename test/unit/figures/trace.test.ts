import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { documentFromText } from '../../../src/document/from-text';
import { traceFigures } from '../../../src/evidence/figures/trace-figures';
import { verifyQuote } from '../../../src/evidence/verify';

const CLAUSES = {
  term: 'The term is 24 months, from 03/04/2030 to 02/04/2032.',
  rent: 'The rent is £800.00 per month in the first year and £950.00 per month in the second.',
  due: 'Rent is due on the 9th day of each month.',
  deposit: 'The deposit is £1,100.',
  notice: 'Either party may give sixty (60) days’ notice.',
  grace: 'Keys are returned within two weeks, and sums owed within 10 working days.',
  fee: 'The fee is 8% plus VAT (9.6% in all), and the survey costs £210.',
  rise: 'The rent then rises by 5%.',
  act: 'The Letting Act 1977 applies.',
  home: 'The tenant of Flat 6, 30 Mill Road gets two keys.',
  copies: 'Copies cost 50p a page, and stamps £0.85.',
  table: 'Parking (£) 1,300 Licence (months) 18',
  share: 'The tenant pays half of a fee of £210, and one-third of a bill of £900.',
  charges: 'Cleaning is £430 a fortnight, and the ground rent is £600 a quarter.',
  quarter: 'The service charge falls due on 25 March.',
};
const document = documentFromText(
  Object.values(CLAUSES)
    .map((text, at) => `4.${at + 1} ${text}`)
    .join('\n\n'),
);

/** Unless it is given apart, the working is the text's own equations. */
function trace(text, quoted, { given = '', calculations = equationsIn(text) } = {}) {
  const evidence = quoted
    .split(' ')
    .filter(Boolean)
    .map((name) => verifyQuote(document, { text: CLAUSES[name] }).evidence);
  return traceFigures(document, { text, calculations, evidence, given });
}

const equationsIn = (text) => text.split('\n').filter((line) => line.includes('='));
const faultsOf = ({ mistakes, untraced }) => [...mistakes, ...untraced];

describe('these are traced', () => {
  test.each([
    ['deposit', '£1,100.00'],
    ['deposit', '1100'],
    ['rent', '£800 a month'],
    ['term', 'It ends in April.'],
    ['deposit', 'GBP 1100, under clause 4.4 (see also 4.2, section 19A and page 3).'],
    ['deposit', 'It is **£1,100**: one thousand one hundred pounds.'],
    ['notice', '60 days, or sixty days in words.'],
    ['grace', '14 days, and ten working days.'],
    ['term', 'Two years, from 3 April 2030 (2030-04-03).'],
    ['term', 'It ends in April 2032.'],
    ['due', 'On or before the 9th; that is, the ninth day of each month.'],
    ['act', 'The Letting Act 1977, not the Housing Act 1988.'],
    ['', 'Three things: (1) keys; (2) post;\n3. the 2nd floor, in year 2 and months 13–24.'],
    ['rent', '12 × £800 = £9,600'],
    ['rent', '£800 / 12 = £66.666…, or £66.67'],
    ['rent', '12x800=9600, so £9,600.'],
    ['rent', 'Rent for 12 months = 12 × £800 = £9,600'],
    ['rent', '12 x (£800 + £950) = £21,000'],
    ['rent', '£800 (first year) + £950 (second year, clause 4.2) = £1,750'],
    ['rent', 'Year 1 (12 months): 12 × £800 = £9,600'],
    ['rent', '£800 × 12 / 52 = £184.62 a week, and £800 ÷ 30 = £26.67 a day.'],
    ['rent rise', '£950 × 1.05 = £997.50'],
    ['rent rise', '£950 + 5% = £997.50'],
    ['rent rise', '£950 × (1 + 5%) = £997.50'],
    ['rent deposit', '£1,100 / (£800 × 12 / 52) = 5.96 weeks'],
    ['fee rent', '8% + VAT = 9.6%; 0.096 × £950 = £91.20'],
    ['fee term', '7/24 = 29.2%, and 29.2% × £210 = £61.25.'],
    ['fee term', '7/24 of £210 = £61.25'],
    ['term notice', '02/04/2032 − 60 days = 02/02/2032'],
    ['term', '2 years − 12 months = 12 months'],
    ['fee term', '12 / 24 = 1 / 2, and £210 × 1 / 2 = £105'],
    ['rent rise', '£800 × 1.05² = £882, or £800 × (1 + 5%)^2 = £882'],
    ['copies', '£0.50 and 85p; 12 × 50p = £6'],
    ['table', '£1,300 for 18 months'],
    ['home', 'Flat 6, 30 Mill Road, with 2 keys'],
    ['deposit', '£1,100 (p. 31; s.213 of the Act). Clause 6 may apply.'],
    ['term notice', '3 April 2030 + 60 days + 60 days = 1 August 2030'],
    ['term', '03/04/2030 + 24 months = 02/04/2032, and 03/04/2030 – 02/04/2032 = 24 months'],
    ['term', '3 April 2030 + 1 year = 3 April 2031'],
    ['term rent', '3 April 2030 to 30 April 2030 = 28 days; £800 × 28 / 30 = £746.67'],
    ['term rent', '30 − 3 + 1 = 28 days; £800 × 28 / 30 = £746.67'],
    ['rent rise', '£950 × 105% = £997.50'],
    ['share', '£210 / 2 = £105, or £210 × 50% = £105; £900 × 1/3 = £300'],
    ['charges', '£430 × 26 = £11,180; 4 × £600 = £2,400; £600 / 3 = £200'],
    ['term quarter', 'From 3 April, and then on March 25th.'],
  ])('%s: %s', (quoted, text) => expect(faultsOf(trace(text, quoted))).toEqual([]));
});

describe('these are caught', () => {
  test.each([
    ['deposit', '£1,200', '£1,200'],
    ['deposit', '1200', '1200'],
    ['deposit', '£1,200ish', '£1,200'],
    ['deposit', '£１２００', '£1200'],
    ['notice', '12 months plus 7 days', '12 months'],
    ['notice', '90days', '90 days'],
    ['rent', 'The deposit is £9,600.', '£9,600'],
    ['rent', 'It is £9,600 for the year.', '£9,600'],
    ['rent', 'It goes from £800 to £950, a rise of £150.', '£150'],
    ['term', 'The term is 731 days.', '731 days'],
    ['deposit', '£1,100 per month', '£1,100 per month'],
    ['term', 'It ends in October.', 'October'],
    ['deposit', '7', '7'],
    ['deposit', '$1,100', '$1,100'],
    ['deposit', '£0', '£0'],
    ['deposit', 'It is two thousand.', 'two thousand'],
    ['deposit', 'It is £1,100, due in 12 months.', '12 months'],
    ['deposit', '£800', '£800'],
    ['notice', '£60', '£60'],
    ['notice', 'Sixty weeks', 'Sixty weeks'],
    ['notice', 'Two months', 'Two months'],
    ['notice', '5-60 days', '5'],
    ['grace', '10 days', '10 days'],
    ['rent', '£800 per week', '£800 per week'],
    ['rent', 'The rent is £800, then £950, and the fee is £150.', '£150'],
    ['rent', '£21,000', '£21,000'],
    ['rise', '6%', '6%'],
    ['due', 'On the 7th.', '7th'],
    ['due', 'On the seventh day of each month.', 'seventh'],
    ['term', '4 March 2030', '4 March 2030'],
    ['term', 'It ends on 03/04/2032.', '03/04/2032'],
    ['term', 'It ends in 2033.', '2033'],
    ['rent', '12 × £800 = £9,700', '12 × £800 comes to £9,600, not £9,700.'],
    ['rent', '1 × £800 = £950', '1 × £800 comes to £800, not £950.'],
    ['rent', '£950 + 12 × £800 = £9,600', '£950 + 12 × £800 comes to £10,550, not £9,600.'],
    ['rent', '£800 × 12 / 52 = £184.61', '£800 × 12 ÷ 52 comes to £184.62, not £184.61.'],
    ['rent', '£800 / 0 = £800', '£800 ÷ 0 divides by zero.'],
    ['rent', '9 × £800 = £7,200', '9'],
    ['rent', '12 × £825 = £9,900', '£825'],
    ['rent', '12 × £800 = £9,600\n12 × £950 = £11,400\nTotal: £22,000', '£22,000'],
    ['rent', '£7,654 × 1 = £7,654', '£7,654'],
    ['rent', '52 − 7 = 45 days', '45 days'],
    ['rent', '£800 + 100 = £900', '100'],
    ['rent', '£800 × 12 = £9,600, or $9,600', '$9,600'],
    ['rent', '£800 / 12 = £66.67; the notice is 67 days', '67 days'],
    ['fee term', '12 / 24 = 2 / 3, and £210 × 2 / 3 = £140', '12 ÷ 24 comes to 0.5, not 2 ÷ 3.'],
    ['deposit', '£1,1000', '£1,1000'],
    ['copies', '75p', '75p'],
    ['home', 'Two months', 'Two months'],
    ['home', '30 days', '30 days'],
    ['home', '6%', '6%'],
    ['act', '£1,977', '£1,977'],
    ['term', 'From 3 May.', '3 May'],
    ['term', 'It ends in October 2032.', 'October 2032'],
    ['deposit', 'It is 7.', '7'],
    ['deposit', 'Seven', 'Seven'],
    ['deposit', '{"months": 6}', '6'],
    ['deposit', '3 nights', '3'],
    ['deposit', '5k', '5 thousand'],
    ['deposit', '48h', '48 hours'],
    ['deposit', '1200pcm', '1200'],
    ['rent rise', 'The rent rises by 105%.', '105%'],
    ['rent rise', '£950 × 106% = £1,007', '106%'],
    ['deposit', '£1,100 / 2 = £550', '£550'],
    ['term rent', '30 × £800 = £24,000', '£24,000'],
    ['term', '3 April 2030 + 45 days = 18 May 2030', '45 days'],
    ['term', '3 April 2030 to 29 April 2030 = 26 days', '29 April 2030'],
    [
      'term notice',
      '2 April 2032 − 3 April 2030 = 60 days',
      '2 April 2032 − 3 April 2030 is not 60 days.',
    ],
    [
      'term notice',
      '2 April 2032 − 60 days = 1 June 2032',
      '2 April 2032 − 60 days comes to 2 February 2032, not 1 June 2032.',
    ],
  ])('%s: %s', (quoted, text, fault) => expect(faultsOf(trace(text, quoted))).toContain(fault));
});

test('steps are redone and shown once each, in order', () => {
  const given = 'What is owed after 19 months?';
  const calculations = [
    '5 months × £950 = £4,750',
    '24 months - 19 months = 5 months',
    '5 × 950 = 4750',
  ];
  const result = trace('£4,750: 5 months × £950 = £4,750.', 'term rent', { given, calculations });
  expect(result.calculations).toEqual([
    '24 months − 19 months = 5 months',
    '5 months × £950 = £4,750',
  ]);
});

test('working counts only in the calculations', () => {
  expect(trace('12 × £800 = £9,600', 'rent', { calculations: [] }).untraced).toEqual(['£9,600']);
});

test('a figure that stands only in the question is marked', () => {
  const result = trace('No, £1,100 and not £5,000.', 'deposit', {
    given: 'Is it £5,000 or £1,100?',
  });
  expect(result).toMatchObject({ untraced: [], onlyGiven: ['£5,000'] });
});

test.each([
  ['How many tenants are named?', '2', []],
  ['How many months of notice?', '2', ['2']],
  ['Which clause sets the deposit?', '4.4', []],
  ['What is the rate?', '4.4', ['4.4']],
])(
  'a bare number needs a source, unless it is a count or a clause: %s',
  (given, text, untraced) => {
    expect(trace(text, 'act', { given }).untraced).toEqual(untraced);
  },
);

test('a date must be in the order that the question asks for', () => {
  expect(trace('04/03/2030', 'term', { given: 'As MM/DD/YYYY' }).untraced).toEqual([]);
  expect(trace('04/03/2030', 'term', { given: 'As DD/MM/YYYY' }).untraced).toEqual(['04/03/2030']);
});

test('a product is traced when it is right, and only then', () => {
  const money = (pence) => `£${(pence / 100).toFixed(2)}`;
  const property = fc.property(
    fc.integer({ min: 2, max: 400 }),
    fc.integer({ min: -999, max: 999 }),
    (months, slip) => {
      const check = (pence) =>
        trace(`${months} × £950 = ${money(pence)}`, 'rent', { given: `${months} months` });
      expect(faultsOf(check(months * 95_000))).toEqual([]);
      expect(check(months * 95_000 + (slip || 1)).mistakes).toHaveLength(1);
    },
  );
  fc.assert(property, { seed: 3 });
});

test('a date is traced when it lies the period away, and not when it is two days out', () => {
  const day = (offset) => new Date(Date.UTC(2030, 3, 3 + offset)).toISOString().slice(0, 10);
  const property = fc.property(
    fc.integer({ min: 2, max: 4000 }),
    fc.constantFrom(1, -1),
    fc.constantFrom(-30, -2, 2, 365),
    (days, sign, slip) => {
      const check = (offset) =>
        trace(`${day(0)} ${sign > 0 ? '+' : '-'} ${days} days = ${day(offset)}`, 'term', {
          given: `${days} days`,
        });
      expect(faultsOf(check(sign * days))).toEqual([]);
      expect(check(sign * days + slip).mistakes).toHaveLength(1);
    },
  );
  fc.assert(property, { seed: 3 });
});

test('no jumble of figures and signs throws, or vouches for an invented sum', () => {
  const piece = fc.constantFrom(
    ...'£800 12 0 5% 1/3 03/04/2030 + - × / = ( ) [ of at months total : . \n'.split(' '),
  );
  const property = fc.property(fc.array(piece, { maxLength: 40 }), (pieces) => {
    expect(trace(`${pieces.join(' ')} £7,654.31`, 'rent term rise').untraced).toContain(
      '£7,654.31',
    );
  });
  fc.assert(property, { seed: 3, numRuns: 400 });
});
