import { describe, expect, test } from 'vitest';
import { documentFromText } from '../../../src/document/from-text';
import { offlineEngine } from '../../../src/review/offline/engine';
import { indexDocument } from '../../../src/search/index-document';

const LEASE = `LEASE
This Lease is made as of April 2, 2030 between Harbor LLC ("Landlord") and Vexby Inc. ("Tenant").
1. Premises. Landlord leases to Tenant 4,500 square feet at 12 Elm Street, Dayton (the "Premises").
2. Term. The Term begins on May 1, 2030 and ends on April 30, 2033.
3. Rent. Tenant shall pay Base Rent on the first day of each month as follows:
Lease Year\tMonthly Rent\tRent per Square Foot
1\t$9,000.00\t$24.00
2\t$9,375.00\t$25.00
3\t$9,750.00\t$26.00
4. Security Deposit. The Security Deposit is $18,000.
5. Holding Over. If Tenant holds over, it shall pay 150% of the Base Rent.
6. Late Charge. The late charge is $250.
7. Law. This Lease is governed by the laws of Ohio.`;

const SUBLEASE = `SUBLEASE
This Sublease is made between Vexby Inc. ("Sublessor") and Quorn LLC ("Sublessee").
1. Lease. Sublessor is the tenant under a lease with Harbor LLC ("Master Landlord").
2. Rent. Sublessee shall pay rent of $2,000 a month.`;

/** `answers` gives each answer its questions. An empty answer means that the clause is shown. */
function asks(text, answers) {
  const subject = indexDocument(documentFromText(text.replaceAll('\n', '\n\n')));
  const cases = Object.entries(answers).flatMap(([answer, questions]) =>
    questions.map((question) => [question, answer]),
  );
  test.each(cases)('%s', async (question, expected) => {
    const { status, answer } = await offlineEngine.ask(await subject, question);
    expect([status, answer]).toEqual([expected ? 'supported' : 'passages', expected]);
  });
}

describe('a standard question is known in many wordings', () => {
  asks(LEASE, {
    'Harbor LLC': [
      'Who is the lessor?',
      'Who owns the property?',
      'Who is granting the lease?',
      'Who is renting out the space?',
      'Who am I renting from?',
      "What is the landlord's legal name?",
    ],
    'Vexby Inc.': [
      'Who is the space leased to?',
      'Who is taking the lease?',
      'Name the lessee.',
      'Who leases the premises from the landlord?',
    ],
    '12 Elm Street, Dayton': ['Where is the rental unit?', 'What property is being leased?'],
    '4,500 square feet': [
      'How much space does the tenant lease?',
      'What is the approximate RSF?',
      'How many square feet does the tenant rent?',
      'How many sq. ft. are the premises?',
      'What is the gross leasable area?',
    ],
    'April 2, 2030': ['When was the lease executed?', 'As of what date is the lease made?'],
    'May 1, 2030': [
      'From what date does the lease run?',
      'What is the first day of the term?',
      'When did the lease commence?',
    ],
    'April 30, 2033': [
      'When does the lease terminate?',
      'When does the lease run out?',
      'Through what date does the term run?',
      'What is the final day of the tenancy?',
    ],
    '36 months (3 years)': [
      'What is the lease period?',
      'What is the rental term?',
      'What is the term of this lease?',
    ],
    '$9,000 a month': [
      'What is the monthly rent at the start?',
      'What is the monthly rent at the start of the term?',
      'What is the base rent at commencement?',
      'What is the first-year base rent?',
      'What is the monthly rent when the term begins?',
      'What is the initial rent for the rented premises?',
      'What does the tenant initially pay in rent each month?',
      'What is the monthly installment of base rent for the first lease year?',
    ],
    '$9,375 a month': ['What is the monthly rent from June 1, 2031 to July 31, 2031?'],
    '$25 per square foot': ['What is the rent psf in year 2?'],
    '$24 per square foot': ['What is the initial rent per square foot?'],
    '$18,000': [
      'How much do I have to put down as a security deposit?',
      'How large is the deposit?',
      'What security must the tenant provide?',
    ],
    '150% of the Base Rent': [
      'What rent is payable if the tenant holds over after expiry?',
      'What does the tenant pay if it stays on after the term ends?',
      'What is the overholding rate?',
      'What does the tenant owe if it fails to vacate?',
    ],
    $250: ['If I pay rent late, how much extra will I be charged?'],
    Ohio: ["Which state's law applies?", 'What is the choice of law?', 'What law controls?'],
    '': [
      'Who has a lease with the landlord?',
      'What must the tenant give?',
      'How many tenants are there?',
      'What is the deposit held in?',
      'What state is the landlord in?',
      'What is the increased rent?',
      "Who is the landlord's tenant?",
      'Who signed for the landlord?',
      'What is the holdover period?',
      'What is the rent per day?',
      'What is the overdue rent?',
      'What is the new expiration date?',
      'When does the renewal term end?',
      'When can the landlord terminate?',
      'When does the sublease end?',
      'When does the rent start?',
      'When is the first rent payment due?',
      'How much deposit must the landlord give?',
    ],
  });
});

describe('the term after the last amendment is the term as it stands', () => {
  const amendment = `FIRST AMENDMENT TO LEASE
This First Amendment is made as of June 9, 2032 between Harbor LLC ("Landlord") and Vexby Inc. ("Tenant").
1. Term. The Term is extended to April 30, 2035.`;
  asks(`${LEASE}\n${amendment}`, {
    'April 30, 2035': [
      'What is the new expiration date?',
      'When does the lease end under the first amendment?',
    ],
    '': ['When does the lease end after the second amendment?', 'When does the new term start?'],
  });
});

describe('in a sublease, a question is about the sublease', () => {
  asks(SUBLEASE, {
    'Vexby Inc. (sublandlord)': ['Who is granting the sublease?'],
    'Harbor LLC': ['Who is the prime lessor?'],
    'Quorn LLC': ['Who is the sub-lessee?'],
    '$2,000 a month': ['How much rent does the sublessee pay for the subleased premises?'],
    '': ['Who owns the premises?', 'What is the rent under the master lease?'],
  });
});
