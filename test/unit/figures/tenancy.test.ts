import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { createEngine } from '../../../src/review/create-engine';
import { openDocument } from '../../../src/review/open-document';
import { fixture } from '../../support/files';
import { startScriptedApi, submitAnswer } from '../../support/scripted-api';

const cases = readFileSync(fixture('tenancy/evidence.jsonl'), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));
let api, subject;

beforeAll(async () => {
  api = await startScriptedApi();
  subject = await openDocument(fixture('tenancy/AST_tenancy_redacted.pdf'));
});
afterAll(() => api.close());

const WORKING = {
  13: [
    '12 × £1,950 = £23,400',
    '12 × £2,100 = £25,200',
    '12 × £2,400 = £28,800',
    '£23,400 + £25,200 + £28,800 = £77,400',
  ],
  18: [
    '36 − 22 = 14',
    '14 / 36 = 0.3889',
    '14 - 1 = 13',
    '£2,100 + 12 × £2,400 = £30,900',
    '13.2% of £30,900 = £4,078.80',
    '£144 × 14/36 = £56.00',
    '£480 × 14/36 = £186.67',
    '£2,100 + £4,078.80 + £56.00 + £186.67 = £6,421.47',
  ],
};

async function submit(number, answer, calculations = []) {
  const { question, evidence } = cases[number - 1];
  api.script = () => submitAnswer(answer, evidence, { calculations });
  return (await createEngine(api.choice)).ask(subject, question, { fresh: true });
}

const RIGHT = [
  [1, 'Under clause 1.9b, for months 13-24 (05/09/2023 to 04/09/2024) it is GBP 2,100.00.'],
  [1, 'For the second 12 months the rent is £2,100 a month.'],
  [2, '£2,400.00 per calendar month in year 3 (months 25–36).'],
  [3, '£2,250.00 (clause 1.10).'],
  [4, '05/09/2022'],
  [5, 'On or before the 5th day of each month.'],
  [6, 'No. The agreement has no break clause.'],
  [7, 'Yes, under 6.1.'],
  [8, "Yes: at least 2 months' written notice."],
  [9, 'It will automatically extend for six months, a 6-month Extension Period.'],
  [10, 'The 5% rise applies only to the extension period.'],
  [11, 'The Tenancy Deposit Scheme (TDS).'],
  [12, "Only with the landlord's written consent."],
  [13, '12 × £1,950 = £23,400; 12 × £2,100 = £25,200; 12 × £2,400 = £28,800. Total £77,400.'],
  [13, '(1950 + 2100 + 2400) * 12 = 77400'],
  [
    13,
    'Over 3 years: 12 months at £1,950 (£23,400), 12 at £2,100 (£25,200) and 12 at £2,400 (£28,800), in all £77,400.',
  ],
  [
    13,
    `**£77,400.00** over the 36-month term.
1. Year 1 (05/09/2022 – 04/09/2023): £1,950.00/month x 12 months = £23,400.00
2. Year 2 (05/09/2023 – 04/09/2024): £2,100.00/month x 12 months = £25,200.00
3. Year 3 (05/09/2024 – 04/09/2025): £2,400.00/month x 12 months = £28,800.00
Total = £23,400 + £25,200 + £28,800 = £77,400.00`,
  ],
  [
    13,
    '| Months | Rent | Sum |\n| 1 to 12 | £1,950 × 12 | £23,400 |\n| Months 13-24 | £2,100 × 12 | £25,200 |\n| Months 25-36 | £2,400 × 12 | £28,800 |\n| Total | | £77,400 |',
  ],
  [14, '3% per annum above the Bank of England base rate'],
  [15, 'Housing Act 1988, Section 19A'],
  [16, 'Yes.'],
  [17, 'It may go to the Independent Case Examiner (ICE) for adjudication.'],
  [
    18,
    '(a) £2,100 (b) 13.2% × (£2,100 + 12 × £2,400) = £4,078.80 (c) £144 × 14/36 = £56.00 (d) £480 × 14/36 = £186.67. Total: £6,421.47',
  ],
  [
    18,
    `Months surrendered early: 36 − 22 = 14.
(a) Void, month 23: 1 × £2,100 = £2,100.00
(b) The replacement stays 13 months (months 24–36): month 24 at £2,100 + 12 months × £2,400 = £2,100 + £28,800 = £30,900. Fee at 11% + VAT = 13.2% of £30,900 = £4,078.80
(c) Check-in: £120 + VAT (£144) × 14/36 = £56.00
(d) Administration: (14 ÷ 36) × £480 ≈ £186.67
No shortfall (£0).
Total = £2,100.00 + £4,078.80 + £56.00 + £186.67 = £6,421.47`,
  ],
  [
    18,
    `The tenant leaves 14 months early, which is 14/36 = 0.3889 of the term.
a) rent: £2,100
b) rent of £2,100 + (12 × £2,400) = £30,900; fee 0.132 × £30,900 = £4,078.80
c) 0.3889 × £144 = £56.00
d) 0.3889 × £480 = £186.67
(a) £2,100 + (b) £4,078.80 + (c) £56.00 + (d) £186.67 = GBP 6,421.47`,
  ],
  [18, '2100 + 0.132 * (2100 + 12 * 2400) + 144 * 14 / 36 + 480 * 14 / 36 = 6421.47'],
  [
    19,
    'No. Under clause 6.5 the excess is neither paid to the tenant nor set against the costs in 6.3.',
  ],
  [
    20,
    'Five categories: 1) rent until the new tenancy; 2) any shortfall; 3) the letting fee; 4) the inventory charge; 5) the administration charge. The last two (6.3d and 6.3e) are scaled by the months surrendered early.',
  ],
];

test.each(RIGHT)('a right answer to case %i gets through at once: %s', async (number, answer) => {
  const result = await submit(number, answer, WORKING[number]);
  expect(result, result.reason).toMatchObject({ answer, trace: { turns: 1 } });
});

test.each([
  [3, '£2,500.00'],
  [4, '09/05/2022'],
  [13, '36 × £1,950 = £77,400'],
  [13, '12 × £1,950 = £23,400; 12 × £2,100 = £25,200; 12 × £2,400 = £28,800. Total £78,400.'],
  [14, '4% above the base rate'],
  [18, '£6,421.47'],
  [18, '(a) £2,100 (b) 12% × (£2,100 + 12 × £2,400) = £3,708. Total: £5,808'],
  [18, '£2,100 + £144 × 14/36 + £480 × 14/36 = £2,432.67'],
])('a wrong or bare answer to case %i is withheld: %s', async (number, answer) => {
  expect(await submit(number, answer)).toMatchObject({ status: 'unverified', answer: '' });
});
