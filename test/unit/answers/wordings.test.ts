import { describe, test } from 'vitest';
import { asking, check, PASSAGES } from './asking';

describe('a known term is read under its heading', () => {
  test.each([
    [
      'What is the fee for a bounced payment?',
      'Each returned payment is subject to a $25 charge.',
      '$25',
    ],

    [
      'How much is the security deposit?',
      '5. Security Deposit. The Landlord has received $2,000, which goes into trust.',
      '$2,000',
    ],
    [
      'What is the holdover rate?',
      '9. Holdover. A Tenant who stays on shall pay for use 150% of the rent.',
      '150% of the rent',
    ],

    [
      'How soon do we get the deposit back?',
      '3. The Deposit. The balance will be repaid within 10 days.',
      'within 10 days',
    ],
    [
      'By what percentage will the rent go up?',
      'Rent: £900 a month\nYour rent goes up by 4% in May.',
      '4%',
    ],
  ])('%s', check);
});

describe('a figure that merely stands near the words of the question is no answer', () => {
  test.each([
    [
      'What is the fine for a second noise complaint?',
      'The fine for a first noise complaint is $75 and for a second is $150.',
    ],
    [
      'What is the fee for a lost key?',
      'Each returned payment is subject to a $25 charge. Keep your key safe.',
    ],
    [
      'How much renters insurance do I need?',
      'If coverage lapses, we may enrol you in our own plan at $14 a month.',
    ],
    [
      'How soon is the deposit returned?',
      '4. Deposit. The Tenant must return the condition form within 48 hours.',
    ],
    [
      'What is the tax charge per square foot?',
      '6. Common Costs. These are estimated at $4.75 per square foot.',
    ],
    [
      'What is the date of the Sixth Amendment?',
      'The Effective Date of this Sixth Amendment to Lease is 1 April 2030.',
    ],
    ['What day is the rent collected?', 'The Tenant had the guide on how to rent on 3 May 2030.'],
    ['By what percentage will the rent go up?', 'Monthly rent\t£1,235'],
    [
      'How long does the lessor have to cure a breach?',
      'It is a default if Lessee fails to cure a breach within 15 days.',
    ],
    [
      'How long do I have to return the report?',
      "The lessor or lessor's agent must return the report within 14 days.",
    ],
    [
      'What is the rent in the first year of the Option Term?',
      'The rent is $800 a month for the first year and $850 a month for the second year.',
    ],
    [
      'How long do I have to check the boiler?',
      'The Landlord shall check the boiler every five years.',
    ],
    [
      'What is the cleaning fee?',
      'We may charge an administration fee of £50 and any cleaning costs.',
    ],
    [
      'How soon is the deposit returned?',
      'Proof that the deposit is protected will be sent within 30 days.',
    ],
    [
      'How much notice is given before entry?',
      "Urgent entry may be on less than 48 hours' notice.",
    ],
    [
      'When does the lease start?',
      'From the start of the lease, rent is payable on the first day of each month.',
    ],
    ['What is the pet fee?', 'Tenant shall pay a pet deposit of $300.'],
    ['What is the pet fee?', 'Tenant shall pay a $300 pet deposit.'],
    ['What is the late fee?', 'There is no late fee on rent under $500.'],
    ['What is the late fee?', 'A late fee applies to the rent of $900.'],
    ['How much is the deposit?', '4. Deposit. Landlord will retain $200 to clean the carpets.'],
    ['How much is the deposit?', 'Tenant pays $900 plus a deposit.'],
    ['How soon is the deposit returned?', 'Return the keys within 2 days to get the deposit.'],
    [
      'What is the interest on the deposit?',
      'Arrears bear interest at 5%, which comes out of the deposit.',
    ],
  ])('%s', (question, text) => check(question, text, PASSAGES));
});

asking('What is the last day of the lease?', [
  ['Term\t12 months from and including 8 March 2030 to and including 7 March 2031', '7 March 2031'],
  ['Your lease\nA5 Commencement\t1 July 2030\tA6 Expiry\t30 June 2031', '30 June 2031'],
  ['Lease Begins: May 15, 2030\tLease Ends: June 14, 2031\tDeposit: $600', 'June 14, 2031'],
  [
    'The lease ends on 7 March 2031.\nYou may end it on two months’ notice, to expire on 7 September 2030.',
    '7 March 2031',
  ],
  [
    'The lease has a rent holiday of two months from 1 May 2030 to 30 June 2030, and is not to end early.',
    PASSAGES,
  ],
]);

asking('How much notice must the landlord give before entering?', [
  ["On 24 hours' notice, the Tenant shall allow the Landlord to enter.", '24 hours'],
]);

test.each([
  ['Name of the tenant?', 'Item 2 Tenant/s\tBo Chan and Cy Dunn', 'Bo Chan and Cy Dunn'],
  ['Who is the guarantor?', '(3) IDA MARSH, of 4 Mill Lane (Surety)', 'IDA MARSH'],
  ['Who is the lead tenant?', 'A1 Rooms\tFour\tA2 Lead tenant\tBo Chan', 'Bo Chan'],
  ['State the annual rent.', '"Rent" means £33,600 per annum.', '£33,600 a year'],
  ['How much is my rent?', '1. Key facts\nMonthly rent\t£1,235', '£1,235 a month'],
  [
    'What is the effective date?',
    'It is made as of May 4, 2030 (the "Effective Date").',
    'May 4, 2030',
  ],
  ['What is the fit-out allowance?', 'The fit-out allowance is $84,000.', '$84,000'],
  ["Which state's law applies?", 'Vermont law applies to this lease.', 'Vermont law'],
  [
    'What is the monthly minimum rent in year 2?',
    'Minimum Rent:\nLease Year\tAnnual\tMonthly\n1\t$60,000\t$5,000\n2\t$63,000\t$5,250',
    '$5,250 a month',
  ],
])('everyday wordings: %s', check);
