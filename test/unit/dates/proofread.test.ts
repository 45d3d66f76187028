import { expect, test } from 'vitest';
import { documentFromText } from '../../../src/document/from-text';
import { proofread } from '../../../src/review/proofread/proofread';

const FILLERS = [
  'Use. Offices only.',
  'Repairs. Tenant repairs.',
  'Signs. None.',
  'Law. Ohio law governs.',
  'Keys. Two are given.',
];
const lease = (clause) =>
  documentFromText(
    ['OFFICE LEASE', ...[...FILLERS, clause].map((text, at) => `${at + 1}. ${text}`)].join('\n\n'),
  );
const rents = (last) =>
  `Rent. The rent is:\n\nYear\tMonthly\tAnnual\nYear 1\t$1,000\t$12,000\nYear 2\t$1,100\t$13,200\nYear 3\t$1,200\t${last}`;

test.each([
  ['Cure. Tenant has thirty (60) days to cure.', 'words-and-digits'],
  ['Cure. Tenant has thirty (30) days to cure.', undefined],
  [
    'Term. The term of this Lease is five (5) years, beginning on May 1, 2024 and ending on April 30, 2028.',
    'term-and-dates',
  ],
  [
    'Term. The term of this Lease is five (5) years, beginning on May 1, 2024 and ending on April 30, 2029.',
    undefined,
  ],
  [rents('$14,040'), 'annual-and-monthly'],
  [rents('$14,400'), undefined],
  [rents('$7,200'), undefined],
  [
    'Rent. Tenant shall pay $24,000 per annum, in equal monthly installments of $2,100.',
    'annual-and-monthly',
  ],
  ['Rent. Tenant shall pay $24,000 per annum, in equal monthly installments of $2,000.', undefined],
  ['Default. The remedies in Section 14 of this Lease apply.', 'missing-clause'],
  ['Default. The remedies in Section 2 of this Lease apply.', undefined],
  ['Default. The remedies in Section 14 of the Act apply.', undefined],
  ['Deposit. Tenant shall deposit $______ on signing.', 'blank'],
  ['Deposit. Tenant shall deposit [insert amount] on signing.', 'blank'],
  ['Signed. By: ________________', undefined],
])('%s', (clause, kind) => {
  expect(proofread(lease(clause)).map((found) => found.kind)).toEqual(kind ? [kind] : []);
});
