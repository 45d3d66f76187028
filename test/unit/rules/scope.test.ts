import { expect, test } from 'vitest';
import { ignoringScope } from '../../../src/rules/pack';
import { bundledRules, judge } from '../verdicts/judge';

const rules = await bundledRules('england-residential');
const TERMS = "The deposit is eight weeks' rent. // The Tenant must not keep a pet.";
const judged = async (id, opening, change = (rule) => rule) => {
  const result = await judge(
    change(rules.find((rule) => rule.id === id)),
    `${opening} // ${TERMS}`,
  );
  return result.why ?? result.verdict;
};

test.each([
  ['A home in England. Pay the rent to the Bank of Scotland.', 'fail', 'fail'],
  ['The law of Scotland applies, and the Bank of England rate.', 'out-of-scope', 'out-of-scope'],
  ['Parking costs $40.', 'out-of-scope', 'out-of-scope'],
  ['The Lodger may use the kitchen.', 'fail', 'out-of-scope'],
])('"%s" gives %s under the Tenant Fees Act, and %s under another', async (opening, fees, pets) => {
  expect([await judged('deposit-cap', opening), await judged('pets', opening)]).toEqual([
    fees,
    pets,
  ]);
});

test('a rule can be checked anyway, and its result is then stored apart', async () => {
  expect(await judged('pets', 'Scots law applies.', ignoringScope)).toBe('fail');
  expect(ignoringScope(rules[0]).hash).not.toBe(rules[0].hash);
});

test('a house playbook is not held back', async () => {
  const [cap] = await bundledRules('us-residential');
  const text = "Scots law applies. // The deposit is three months' rent.";
  expect((await judge(cap, text)).verdict).toBe('fail');
});
