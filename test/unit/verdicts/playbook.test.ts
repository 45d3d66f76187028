import { describe, expect, test } from 'vitest';
import { bundledRules, documentOf, judge, ruleFrom } from './judge';

const rules = Object.fromEntries((await bundledRules('us-residential')).map((it) => [it.id, it]));
const LEASE = 'OFFICE LEASE // 1. Rent. Tenant shall pay the rent and the Operating Expenses.';

test.each([
  ['Rent is $1,000 a month. // The deposit is $2,500.', 'deposit-cap', '$2,500', '$2,000'],
  ['Rent is $333 a week. // The late fee is $80.', 'late-fee-cap', '$80', '$72.15'],
  ["The deposit is three months' rent.", 'deposit-cap', "three months' rent", "2 months' rent"],
  [
    'The late fee is eight percent (8%) of the monthly rent.',
    'late-fee-cap',
    'eight percent (8%)',
    '5%',
  ],
  ['The late fee is 8% of the overdue amount.', 'late-fee-cap', '8%', '5%'],
  [
    'The deposit is returned within forty-five (45) days.',
    'deposit-return',
    'forty-five (45) days',
    '30 days',
  ],
  ['Rent is $1,000 a month. // The late fee is $10 a day.', 'late-fee-cap', undefined, undefined],
  [
    "Landlord may enter on 2 hours' notice, or on 3 hours' notice.",
    'entry-notice',
    undefined,
    undefined,
  ],
])('a fail points at its one figure: %s', async (text, id, figure, allowed) => {
  const document = documentOf(text);
  const { verdict, offending } = await judge(rules[id], document);
  const found = offending && document.text.slice(offending.start, offending.end);
  expect([verdict, found, offending?.allowed]).toEqual(['fail', figure, allowed]);
});

describe('a rule with only a requirement', () => {
  const audit = ruleFrom({
    requirement: 'The tenant may audit the operating expenses.',
    must_be_present: true,
  });
  const dark = ruleFrom({
    requirement: 'The tenant may go dark in the store.',
    must_be_present: true,
  });

  test('shows the clause, under other words too', async () => {
    const clause = 'Tenant may inspect the books and records of Operating Expenses.';
    const result = await judge(audit, `${LEASE} // 2. Records. ${clause}`);
    expect(result).toMatchObject({ why: 'needs-model', evidence: [{ text: clause }] });
  });

  test.each([
    [audit, LEASE, true],
    [audit, LEASE.replace('OFFICE LEASE', 'FIRST AMENDMENT TO LEASE'), false],
    [{ ...audit, mustBePresent: false }, LEASE, false],
    [dark, LEASE, true],
    [dark, `${LEASE} // Tenant may close the store.`, false],
  ])('is missing only where that is sure: %#', async (rule, text, isMissing) => {
    expect((await judge(rule, text)).why === 'missing').toBe(isMissing);
  });

  test('is not missing where a page was not read', async () => {
    const document = documentOf(LEASE);
    const pages = [
      ...document.pages,
      { ...document.pages[0], number: 2, reading: 'unread', problem: 'Blurred.' },
    ];
    expect((await judge(audit, { ...document, pages })).why).not.toBe('missing');
  });
});
