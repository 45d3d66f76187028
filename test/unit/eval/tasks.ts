import { readFileSync } from 'node:fs';
import { fixture, scratchFolder } from '../../support/files';

export const HOUSE = readFileSync(fixture('rule-leases', 'lease-03.pdf'));
export const RENT_CLAUSE = 'Lessee shall pay Two Thousand Three Hundred Dollars ($2,300.00)';
export const GARDEN_CLAUSE = 'Lessee may cultivate a vegetable garden in the existing raised beds.';

/** A sound case about the house, with `changes`. */
export const rentCase = (changes = {}) => ({
  id: 'case_01',
  label: 'rent',
  question: 'How much is the monthly rent?',
  answer: '$2,300',
  type: 'numeric',
  matchers: [{ kind: 'numeric', value: 2300 }],
  category: 'money',
  difficulty: 'easy',
  ...changes,
});

export const gardenCase = (changes = {}) =>
  rentCase({
    id: 'case_02',
    label: 'garden',
    question: 'May the tenant have a vegetable garden?',
    answer: 'yes',
    type: 'boolean',
    matchers: [{ kind: 'leading_word', value: 'yes' }],
    category: 'clauses',
    ...changes,
  });

export const casesJson = (cases) => JSON.stringify({ document: 'house.pdf', cases }, null, 2);

export const taskFolder = (cases, files = {}) =>
  scratchFolder({ 'gold.cases.json': casesJson(cases), 'house.pdf': HOUSE, ...files });

export const jsonLines = (values) => values.map((value) => `${JSON.stringify(value)}\n`).join('');
