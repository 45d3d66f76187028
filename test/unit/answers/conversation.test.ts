import * as fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { documentFromText } from '../../../src/document/from-text';
import { offlineEngine } from '../../../src/review/offline/engine';
import { indexDocument } from '../../../src/search/index-document';

const LEASE = `1. Definitions. "Garden" means the lawn and beds behind the house.

2. Rent. The rent is £900 a month in year 1 and £950 a month in year 2.

3. Deposit. The deposit is £1,100. The Landlord shall return the deposit within 10 days.

4. Ending. The Landlord may terminate on two months' notice. The Tenant may terminate on one month's notice.

5. Upkeep. The Tenant shall keep the Garden tidy.

6. Keys. A fee of £15 is due for a lost key.

7. Cleaning. A fee of £80 is due if the oven is left dirty.

Premises: 12 Elm Street, Dayton`;

let subject;
beforeAll(async () => {
  subject = await indexDocument(documentFromText(LEASE));
});

const ask = (question, options) => offlineEngine.ask(subject, question, options);
const quotesOf = ({ evidence }) => evidence.map(({ text }) => text).join(' ');

test.each([
  [['What is the rent in year 1?', 'And in year 2?'], '£950 a month'],
  [['What is the rent in year 1?', 'What about the deposit?'], '£1,100'],
  [['What is the rent in year 1?', 'And in year 2?', 'And per year?'], '£11,400 a year'],
  [['How much is the deposit?', 'When is it returned?'], 'within 10 days'],
  [['Is there a deposit?', 'How much?'], '£1,100'],
  [['How much notice must the landlord give to terminate?', 'And the tenant?'], '1 month'],
  [['What is the rent in year 1?', 'How much is the deposit?'], '£1,100'],
  [['When is the rent due?', 'And the deposit?'], ''],
  [['Who is the landlord?', 'What is their address?'], ''],
  [['Can I be charged more rent?', 'And the deposit?'], ''],
])('follows up: %j', async (questions, expected) => {
  const history = questions.slice(0, -1).map((question) => ({ question, answer: '' }));
  expect((await ask(questions.at(-1), { history })).answer).toBe(expected);
});

test('shows the arithmetic of a conversion', async () => {
  const { calculations } = await ask('What is the annual rent in year 2?');
  expect(calculations).toEqual(['£950 a month × 12 = £11,400 a year']);
});

test('a selection or a clause number says which value is meant', async () => {
  expect((await ask('How much is the fee?')).status).toBe('passages');
  const selection = 'A fee of £80 is due if the oven is left dirty.';
  expect((await ask('How much is the fee?', { selection })).answer).toBe('£80');
  expect((await ask('How much is the fee in clause 7?')).answer).toBe('£80');
});

test('a question about a selection gets it, with the definitions that it uses', async () => {
  const answer = await ask('What does this mean?', { selection: 'keep the Garden tidy' });
  expect(answer.status).toBe('passages');
  expect(quotesOf(answer)).toMatch(/^keep the Garden tidy .*"Garden" means/);
});

test.each([
  [
    'the sum that stands for it',
    '8. Deposit\n\n8.1 Tenant shall lodge a deposit of $9,000 and a further $500.\n\n8.2 Landlord may apply the deposit to any amount or sum due, and Tenant shall restore the deposit.',
    /^8\.1 /,
  ],
  ['both values that conflict', 'The deposit is £700.\n\nThe deposit is £900.', /£700.*£900/],
])('with no certain amount, it shows %s', async (_what, text, quotes) => {
  const lease = await indexDocument(documentFromText(text));
  const answer = await offlineEngine.ask(lease, 'How much is the deposit?');
  expect(answer.status).toBe('passages');
  expect(quotesOf(answer)).toMatch(quotes);
});

test('a subject that the document never mentions is absent', async () => {
  const silent = await ask('May the tenant keep a dog at the property?');
  expect(silent).toMatchObject({ status: 'absent', answer: '', evidence: [] });

  expect((await ask("Who is the guarantor? Answer 'N/A' if there is none.")).answer).toBe('N/A');
});

test('no question crashes it, gets a quote refused, or gets a yes or a no', async () => {
  const words =
    `how much long when who what which is the rent deposit notice year 2 and it clause 3 ?
    ( ) [ * \\ £ % monthly total over term landlord DD/MM/YYYY constructor __proto__`.split(/\s+/);
  const question = fc
    .array(fc.constantFrom(...words), { minLength: 1 })
    .map((all) => all.join(' '));
  await fc.assert(
    fc.asyncProperty(question, question, async (earlier, asked) => {
      const { status, answer } = await ask(asked, { history: [{ question: earlier, answer: '' }] });
      expect(['supported', 'passages', 'absent']).toContain(status);
      expect(answer).not.toMatch(/^(?:yes|no)\b/i);
    }),
    { seed: 7, numRuns: 400 },
  );
});
