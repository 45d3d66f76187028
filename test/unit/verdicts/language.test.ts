import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { failsOwnTest } from '../../../src/review/offline/verdicts/judge';
import { indexDocument } from '../../../src/search/index-document';
import { bundledRules, documentOf, judge, ruleWith } from './judge';

const rules = Object.fromEntries((await bundledRules('us-residential')).map((it) => [it.id, it]));
const quoted = ({ evidence }) => evidence.map(({ text }) => text);

describe('rules on other subjects', () => {
  const insurance = { about: ['insurance'], at_least: '$100,000', not_near: ['deductible'] };
  const guests = { about: ['guest', 'visitor', 'stay'], at_least: '7 days' };
  const interest = { about: ['interest'], at_most: '12% a year' };
  const cars = { about: ['car/vehicle', 'park'], at_least: 2 };
  const rent = { about: ['rent'], at_most: '£1,000 a month' };
  const occupants = { about: ['occupant', 'live'], at_most: 4 };
  const dueDay = { about: ['rent'], at_most: '5th' };
  const returned = {
    about: ['returned check', 'check costs'],
    at_most: '$35',
    not_near: ['late fee'],
  };
  const holdover = { about: ['holdover', 'holdover rent'], at_most: '150%' };
  const holdoverRent = { ...holdover, at_most: '150% of rent' };
  const renewal = { about: ['renew'], near: ['notice'], at_most: '9 months' };
  const jury = {
    about: ['jury'],
    fails_if: ['waive ... jury'],
    passes_if: ['keep ... right ... jury'],
  };
  const sublet = {
    about: ['sublet'],
    synonyms: { sublet: ['sub-let', 'take in a lodger'] },
    fails_if: ['not sublet'],
  };
  const smoking = {
    about: ['smoke'],
    fails_if: ['not smoke'],
    excused_by: ['garden'],
    passes_if: ['may smoke'],
    unclear_if_anywhere: ['house rules'],
  };
  const periodic = { about: ['tenancy'], passes_if: ['tenancy is periodic'] };
  const weekly = { about: ['rent'], passes_if: ['rent is <weekly>'] };

  test.each([
    [smoking, 'fail', 'Tenant shall not smoke. // Tenant shall weed the garden.'],
    [smoking, 'unclear', 'Tenant shall not smoke. This does not cover the garden.'],
    [smoking, 'pass', 'Tenant may smoke.'],
    [smoking, 'unclear', 'Tenant may smoke. // The house rules prevail.'],
    [periodic, 'unclear', 'The tenancy is the period in Item 7.'],
    [weekly, 'pass', 'The rent is £200 a week.'],
    [weekly, 'unclear', 'The rent is £200 a month.'],
    [interest, 'pass', 'Interest runs at 8% a year, calculated daily.'],
    [sublet, 'unclear', 'If Tenant goes abroad Tenant shall not sublet.'],
    [sublet, 'unclear', 'If at any time Tenant shall not sublet, the fee is repaid.'],
    [insurance, 'pass', 'Tenant shall carry insurance of $300,000 with a deductible of $500.'],
    [insurance, 'fail', 'Tenant shall carry insurance of fifty thousand dollars.'],
    [insurance, 'unclear', 'Tenant shall carry insurance of £300,000.'],
    [
      insurance,
      'pass',
      'Tenant shall carry insurance of $300,000, with a deductible of at most $500.',
    ],
    [occupants, 'fail', 'Maximum number of occupants: 6'],
    [occupants, 'pass', 'Two occupants may live in Apartment 12.'],
    [occupants, 'unclear', 'The occupants live on the second floor.'],
    [dueDay, 'fail', 'Rent is due on the tenth.'],
    [returned, 'unclear', "A returned check costs $25 plus the bank's charges."],
    [returned, 'pass', 'A returned check costs $25 plus any late fees.'],
    [holdover, 'unclear', 'Holdover rent is 150% at first and 200% afterwards.'],
    [holdover, 'fail', 'Holdover rent is double the monthly rent.'],
    [holdoverRent, 'fail', 'Holdover rent is 150% of the rent at first and 200% thereafter.'],
    [renewal, 'unclear', 'Tenant may renew for five years by giving notice six months ahead.'],
    [interest, 'unclear', 'Interest runs at the prime rate plus 4%.'],
    [interest, 'unclear', 'Interest increases by the greater of 3% and inflation.'],
    [interest, 'fail', 'Interest runs at 13% above the prime rate.'],
    [guests, 'fail', 'A guest may stay 5 days in any 6 month period.'],
    [sublet, 'fail', '4. Tenant shall not: // (h) smoke; // (i) sublet.'],
    [guests, 'pass', 'A guest may stay for two weeks.'],
    [guests, 'fail', 'Visitors may stay for 72 hours.'],
    [interest, 'pass', 'Interest runs at 1% per month.'],
    [interest, 'fail', 'Interest runs at one and a half percent per month.'],
    [cars, 'pass', 'Tenant may park three cars.'],
    [cars, 'fail', 'Tenant may park one vehicle.'],
    [rent, 'pass', 'The rent is £230 a week.'],
    [rent, 'fail', 'The rent is £231 a week.'],
    [jury, 'fail', 'Each party waives trial by jury.'],
    [jury, 'unclear', 'Neither party waives trial by jury.'],
    [jury, 'unclear', 'Nobody waives trial by jury.'],
    [jury, 'unclear', 'No one waives trial by jury.'],
    [jury, 'unclear', 'None of the parties waives trial by jury.'],
    [jury, 'unclear', 'Guidance note: in some states a tenant waives trial by jury.'],
    [jury, 'pass', 'Both parties keep their right to a jury.'],
    [sublet, 'fail', 'Tenant shall not sub-let.'],
    [sublet, 'unclear', 'Tenant shall pay the rent.'],
  ])('%#', async (keys, verdict, text) => {
    const result = await judge(ruleWith(keys), text);
    expect(result.verdict, `${text} ${result.reason}`).toBe(verdict);
  });
});

describe('what a verdict shows', () => {
  test('the operative clause, then the definition and the rent, with the arithmetic', async () => {
    const result = await judge(
      rules['deposit-cap'],
      'Rent is $300 per week. // Tenant shall pay the Bond Sum as a deposit. // "Bond Sum" means $2,700.',
    );
    expect(quoted(result)).toEqual([
      'Tenant shall pay the Bond Sum as a deposit.',
      '"Bond Sum" means $2,700.',
      'Rent is $300 per week.',
    ]);
    expect(result.calculations).toEqual([
      "2 months' rent = $300 × 52 ÷ 12 × 2 = $2,600",
      '$2,700 > $2,600',
    ]);
  });

  test('the word of a lead-in that a provision opens with', async () => {
    const rule = ruleWith({ about: ['pet'], fails_if: ['not keep ... pet'] });
    const { reason } = await judge(rule, '4. Tenant shall not: // (a) keep a pet.');
    expect(reason).toContain('“not … (a) keep a pet”');
  });

  test('each step of a running fee', async () => {
    const text = 'Rent is $1,000 a month. // The late fee is $20 plus $5 a day, up to $90.';
    expect((await judge(rules['late-fee-cap'], text)).calculations).toEqual([
      '$5 × 30 days = $150',
      '$20 + $150 = $170',
      '$170 or more, capped at $90 = $90',
      "5% of a month's rent = $1,000 × 5% = $50",
      '$90 > $50',
    ]);
  });

  test('the amendment, then the clause that it replaces', async () => {
    const text =
      '1. The deposit is returned in 20 days. // RIDER // Section 1 is amended so that the deposit is returned in 50 days.';
    const result = await judge(rules['deposit-return'], text);
    expect(quoted(result)).toEqual([
      expect.stringContaining('in 50 days'),
      expect.stringContaining('in 20 days'),
    ]);
  });

  test('both sides of a conflict', async () => {
    const text = '1. The deposit is returned in 20 days. // 2. The deposit is returned in 50 days.';
    const result = await judge(rules['deposit-return'], text);
    expect(result).toMatchObject({ verdict: 'unclear', why: 'ambiguous' });
    expect(quoted(result)).toHaveLength(2);
  });

  test('why a month may be more than 30 days', async () => {
    const result = await judge(
      rules['deposit-return'],
      'The deposit is returned within one month.',
    );
    expect(result.calculations).toEqual(['1 month = 28 to 31 days']);
  });

  test('a figure that OCR doubted is no ground for a pass', async () => {
    const document = documentOf('The deposit is returned within 20 days.');
    const start = document.text.indexOf('20');
    const result = await judge(rules['deposit-return'], {
      ...document,
      doubts: [{ start, end: start + 2 }],
    });
    expect(result).toMatchObject({
      verdict: 'unclear',
      reason: expect.stringContaining('misread'),
    });
  });

  test('a paragraph of endless figures is unclear', async () => {
    const result = await judge(
      rules['deposit-return'],
      'The deposit is returned in 9 days. '.repeat(200),
    );
    expect(result).toMatchObject({ verdict: 'unclear', why: 'ambiguous' });
  });

  test('silence has no quote, and says what was searched', async () => {
    const result = await judge(rules['late-fee-cap'], 'The walls are blue.');
    expect(result).toMatchObject({ verdict: 'unclear', why: 'silent', evidence: [] });
    expect(result.trace.queries).toEqual(rules['late-fee-cap'].queries);
  });

  test('a rule with no test needs a model, and points to the likely clause', async () => {
    const result = await judge(
      { ...rules['entry-notice'], test: undefined },
      'Landlord may enter.',
    );
    expect(result).toMatchObject({ verdict: 'unclear', why: 'needs-model' });
    expect(quoted(result)).toEqual(['Landlord may enter.']);
  });
});

describe('properties', () => {
  test('a deposit passes exactly when it is within twice the rent', async () => {
    const cents = fc.integer({ min: 10_000, max: 900_000 });
    const property = fc.asyncProperty(
      cents,
      fc.integer({ min: -2, max: 2 }),
      async (rent, excess) => {
        const [monthly, deposit] = [rent, 2 * rent + excess].map((sum) => (sum / 100).toFixed(2));
        const text = `Rent is $${monthly} a month. // The deposit is $${deposit}.`;
        expect((await judge(rules['deposit-cap'], text)).verdict).toBe(
          excess > 0 ? 'fail' : 'pass',
        );
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 50 });
  });

  test('no jumble of lease words causes an error or a refused quote', async () => {
    const words = `Landlord Tenant shall not no deposit rent late fee notice enter terminate return
      habitable waives without except if and or plus means "Late Fee" Section 1. ADDENDUM replaced
      $0 $50 5% 0 days 30 days months' per day ____ ☐ ☒ ( ) , ; : .`.split(/\s+/);
    const jumble = fc.array(fc.constantFrom(...words, '\t', '//'), {
      minLength: 1,
      maxLength: 60,
      size: 'max',
    });
    const property = fc.asyncProperty(jumble, async (picked) => {
      for (const rule of Object.values(rules)) {
        const result = await judge(rule, `Lease ${picked.join(' ')}`);
        expect(result.failure).toBeUndefined();
        expect(result.trace.refusals).toEqual([]);
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 100 });
  });
});

test.each([
  ['returned in 45 days', /45 days is over the limit/],
  ['Rent is due', undefined],
])('the quote "%s" is held against the rule’s own test', async (quote, objection) => {
  const document = documentOf('Rent is due monthly. // The deposit is returned in 45 days.');
  const start = document.text.indexOf(quote);
  const quotes = [{ start, end: start + quote.length }];
  const found = failsOwnTest(await indexDocument(document), rules['deposit-return'], quotes);
  expect(found).toEqual(objection && expect.stringMatching(objection));
});
