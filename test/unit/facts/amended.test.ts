import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { parse } from 'yaml';
import { renderSupport } from '../../../src/cli/render';
import { bindDocuments } from '../../../src/document/bind';
import { documentFromText } from '../../../src/document/from-text';
import { textOf } from '../../../src/document/places';
import { factsOf } from '../../../src/facts/facts';
import { offlineEngine } from '../../../src/review/offline/engine';
import { restoreAnswer, storedAnswerSchema } from '../../../src/review/stored-results';
import { indexDocument } from '../../../src/search/index-document';
import { ROOT } from '../../support/files';

const FILES = {
  lease: `OFFICE LEASE
This Lease is made as of March 3, 2021 between Harbor LLC ("Landlord") and Vexby, Inc. ("Tenant").
1. Premises. Landlord leases to Tenant Suite 200, containing 4,000 rentable square feet, at 5 Main Street, Marlow, Ohio 43004.
2. Term. The Term begins on April 1, 2021 and ends on March 31, 2024.
3. Base Rent. Tenant shall pay Base Rent as follows:
Lease Year\tMonthly Rent\tAnnual Rent
1\t$8,000.00\t$96,000.00
2\t$8,240.00\t$98,880.00
3\t$8,487.20\t$101,846.40
4. Security Deposit. The Security Deposit is $16,000.
5. Use. The Premises shall be used only for general offices.
6. Assignment. Tenant shall not assign this Lease without consent. A change of control of Tenant is an assignment.
7. Repairs. Tenant shall keep the Premises in good repair. Landlord shall maintain the roof and structure.
8. Renewal Option. Tenant may renew this Lease for three (3) years by notice given at least 180 days before the Term expires.
9. Holding Over. Tenant shall pay 150% of the last Base Rent.
10. Law. Ohio law governs this Lease.
EXHIBIT A
FORM OF GUARANTY
This Guaranty is governed by the laws of the State of Utah.`,
  amendment: `FIRST AMENDMENT TO LEASE
This First Amendment is made as of January 9, 2024 between Harbor LLC ("Landlord") and Vexby, Inc. ("Tenant").
WHEREAS, the parties made an Office Lease dated March 3, 2021.
1. Extension. The Term is extended to March 31, 2027.
2. Base Rent. From April 1, 2024 through March 31, 2027, Base Rent shall be $9,000.00 per month.
3. Security Deposit. Tenant has paid an additional $2,000, to be held as part of the Security Deposit.
4. Option. Section 8 of the Lease is deleted in its entirety.`,
  assignment: `ASSIGNMENT OF LEASE
This Assignment is made as of June 1, 2025 among Vexby, Inc. ("Assignor"), Quorn Ltd ("Assignee") and Harbor LLC ("Landlord").
1. Assignor assigns the Lease to Assignee.`,
};

const bound = (...names) =>
  bindDocuments(
    names.map((name) => ({
      name,
      document: documentFromText(FILES[name].replace(/\n(?!\d\t)/g, '\n\n')),
    })),
  );

let family;
beforeAll(async () => {
  family = await indexDocument(bound('lease', 'assignment', 'amendment'));
});

test('instruments are told apart, dated and put in order', () => {
  const { instruments } = factsOf(family.document);
  expect(instruments.map(({ name, date, recited }) => [name, date?.iso, recited.length])).toEqual([
    ['lease', '2021-03-03', 0],
    ['Exhibit A', undefined, 0],
    ['First Amendment', '2024-01-09', 1],
    ['Assignment', '2025-06-01', 0],
  ]);
});

test('the commercial abstract gives each value, the clause or nothing', async () => {
  const set = parse(await readFile(join(ROOT, 'media/questions/commercial-abstract.yaml'), 'utf8'));
  const found = {};
  for (const { id, question } of set.questions) {
    const { status, answer, evidence } = await offlineEngine.ask(family, question);
    found[id] = status === 'passages' ? `“${evidence[0].text}”` : answer || status;
  }
  expect(found).toMatchObject({
    landlord: 'Harbor LLC',
    tenant: 'Quorn Ltd',
    'lease-date': 'March 3, 2021',
    premises: 'Suite 200, 5 Main Street, Marlow, Ohio 43004',
    area: '4,000 rentable square feet',
    'start-date': 'April 1, 2021',
    'end-date': 'March 31, 2027',
    term: '36 months (3 years)',
    'rent-schedule': '$9,000 a month (1 April 2024 to 31 March 2027)',
    security: '$18,000',
    'renewal-term': '“Section 8 of the Lease is deleted in its entirety.”',
    use: 'general offices',
    assignment: '“Tenant shall not assign this Lease without consent.”',
    'change-of-control': '“A change of control of Tenant is an assignment.”',
    'expense-cap': 'absent',
    'tenant-repairs': '“Tenant shall keep the Premises in good repair.”',
    'landlord-repairs': '“Landlord shall maintain the roof and structure.”',
    holdover: '150% of the last Base Rent',
    'governing-law': 'Ohio law',
  });
});

test.each([
  ['What is the monthly rent on May 1, 2022?', '$8,240 a month'],
  ['What is the monthly rent on May 1, 2025?', '$9,000 a month'],
  ['What is the monthly rent on May 1, 2027?', ''],
  ['Who was the original tenant?', 'Vexby, Inc.'],
  ['When did the initial term end?', 'March 31, 2024'],
  ['What is the date of the First Amendment?', 'January 9, 2024'],
])('%s', async (question, expected) => {
  expect((await offlineEngine.ask(family, question)).answer).toBe(expected);
});

test('a steady rise is read from the schedule', async () => {
  const lease = await indexDocument(bound('lease'));
  expect((await offlineEngine.ask(lease, 'What is the rent escalation?')).answer).toBe('3% a year');
});

test('an answer has its history, which is printed, stored and verified again', async () => {
  const answer = await offlineEngine.ask(family, 'How much is the deposit?');
  expect(answer.history.map(({ evidence }) => evidence.document)).toEqual(['lease', 'amendment']);
  expect(renderSupport(answer).join('\n')).toContain(
    '$16,000 (lease), topped up to $18,000 (First Amendment)',
  );

  const stored = storedAnswerSchema.parse(JSON.parse(JSON.stringify(answer)));
  expect(restoreAnswer(family.document, stored).history).toEqual(answer.history);
  stored.history[0].evidence.text = 'The Security Deposit is $61,000.';
  expect(restoreAnswer(family.document, stored).history).toBeUndefined();
});

test('superseded words point to what replaced them', () => {
  const { document } = family;
  const pairs = factsOf(document).superseded.map((old) => [
    textOf(document, old),
    textOf(document, old.by),
  ]);
  expect(pairs).toContainEqual([
    expect.stringMatching(/^8\. Renewal Option/),
    'Section 8 of the Lease is deleted in its entirety.',
  ]);
  expect(pairs).toContainEqual([
    expect.stringContaining('ends on March 31, 2024'),
    expect.stringContaining('extended to March 31, 2027'),
  ]);
});

test('a quote lists its figures, for marking', async () => {
  const { evidence } = await offlineEngine.ask(family, 'When does the term start?');
  expect(evidence[0].figures).toEqual(['April 1, 2021', 'March 31, 2024']);
});
