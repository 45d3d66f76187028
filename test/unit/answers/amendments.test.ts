import { describe, test } from 'vitest';
import { check, PASSAGES } from './asking';

const LEASE = [
  'LEASE',
  'This Lease is made as of December 1, 2019 between Harbor LLC ("Landlord") and Vexby LLC ("Tenant") for premises at 5 Main Street, Marlow, Ohio 43004.',
  '1. Term. The Term begins on January 1, 2020 and ends on December 31, 2024.',
  '2. Base Rent. Base Rent is $5,000.00 per month.',
  '3. Security Deposit. The Security Deposit is $10,000.00.',
  "4. Premises. The Premises contain 3,000 rentable square feet. Tenant's Share is 5%.",
].join('\n');
const OPENING = [
  'FIRST AMENDMENT TO LEASE',
  'This First Amendment is made as of February 1, 2023 between Harbor LLC ("Landlord") and Vexby LLC ("Tenant").',
  '1. Defined Terms. Terms have their meanings in the Lease.',
].join('\n');

const after = (before) => (question, cases) =>
  describe(question, () => {
    test.each(cases)('%s', (text, expected) => check(question, `${before}\n${text}`, expected));
  });

/** Each case is the second clause of an amendment. */
const amending = after(`${LEASE}\n${OPENING}`);
/** Each case is a whole later instrument. */
const following = after(LEASE);

amending('Who is the landlord?', [
  [
    '2. Successor Landlord. Quorn Realty LLC has bought the Building and is now the Landlord under the Lease.',
    PASSAGES,
  ],
]);

amending('Who is the tenant?', [
  [
    '2. Name. Tenant has changed its name to Quorn Labs, Inc., and references to Tenant mean Quorn Labs, Inc.',
    PASSAGES,
  ],
]);

amending('When does the lease expire?', [
  [
    '2. Extension. The Lease Term is currently scheduled to expire on December 31, 2024. The Lease Term is hereby extended for a period of thirty-six (36) months, commencing January 1, 2025 and expiring December 31, 2027 (the "Extended Expiration Date").',
    'December 31, 2027',
  ],
  [
    '2. Extension. The Term, which is scheduled to expire on December 31, 2024, is hereby extended through and including June 30, 2028.',
    'June 30, 2028',
  ],
  [
    '2. Extension. The Expiration Date is hereby changed from December 31, 2024 to June 30, 2028.',
    'June 30, 2028',
  ],
  ['2. Extension. The Term is extended from December 31, 2024 to June 30, 2028.', 'June 30, 2028'],
  ['2. Extension. The Term is hereby extended for two (2) years.', '31 December 2026'],
  [
    '2. Renewal. Tenant has exercised its option to renew, and the Lease is renewed for the period January 1, 2025 through December 31, 2029.',
    'December 31, 2029',
  ],
  [
    '2. Term. Section 1 of the Lease is amended by deleting "December 31, 2024" and substituting "March 31, 2026".',
    'March 31, 2026',
  ],
  [
    '2. Early Termination. The Lease shall terminate on June 30, 2023 (the "Early Termination Date") as if that were the Expiration Date.',
    PASSAGES,
  ],
  [
    '2. Temporary Space. Tenant may occupy Suite 110 for a term commencing May 1, 2023 and ending August 31, 2023.',
    'December 31, 2024',
  ],
  [
    '2. Suite 110. Landlord leases to Tenant Suite 110 (the "Swing Space"). The term for the Swing Space commences May 1, 2023 and ends August 31, 2023.',
    'December 31, 2024',
  ],
  [
    '2. Storage. Landlord leases to Tenant the Storage Space for a term ending August 31, 2023.',
    'December 31, 2024',
  ],
  ["2. Term. The term of Tenant's lease of Suite 110 shall expire on August 31, 2023.", PASSAGES],
  [
    '2. Option. Tenant may extend the Term for five (5) years, to expire on December 31, 2029.',
    'December 31, 2024',
  ],
  [
    '2. Term. The Term is extended until the last day of the 62nd month after the Expansion Date.',
    PASSAGES,
  ],
  ['2. Term. The parties agree that the Term will now run to the end of June 2027.', PASSAGES],
  ['2. Term. Tenant shall remain in the Premises for three more years.', PASSAGES],
  [
    '2. Expansion and Extension. The Term is hereby extended to expire on May 31, 2030 for both the Existing Premises and the Expansion Premises.',
    'May 31, 2030',
  ],
  [
    '2. Amendment. Paragraph 1 of the Lease is deleted and replaced with the following: "The Term shall end on May 31, 2030."',
    'May 31, 2030',
  ],
  [
    '2. Extension. The Term shall be extended for sixty (60) months (the "Extension Term") and shall expire on December 31, 2029.',
    'December 31, 2029',
  ],
  [
    '2. Extension. The "Extended Term" means the period from January 1, 2025 to December 31, 2029. The Term includes the Extended Term.',
    'December 31, 2029',
  ],
  [
    '2. Extension. If Landlord completes the roof by June 1, 2023, the Term shall be extended to December 31, 2029.',
    PASSAGES,
  ],
  [
    '2. Termination Option. Tenant may terminate the Lease on June 30, 2024 (the "Termination Date") on 180 days\' notice. If it does, the Lease shall terminate on the Termination Date.',
    'December 31, 2024',
  ],
  [
    "2. Allowance. The Allowance must be used by June 30, 2024, when Landlord's obligation expires.",
    'December 31, 2024',
  ],
  ['2. Guaranty. The term of the Guaranty is extended to June 30, 2030.', 'December 31, 2024'],
  [
    '2. Expiration. Landlord and Tenant confirm that the Term expires on December 31, 2024.',
    'December 31, 2024',
  ],
  [
    '2. Extension of Term. The Term, currently expiring on December 31, 2024, is hereby extended for a period of five (5) years so as to expire on December 31, 2029 (the "New Expiration Date").',
    'December 31, 2029',
  ],
  [
    '2. Extension. The Term of the Lease is extended for sixty-two (62) months commencing on January 1, 2025 (the "Extension Date") and, unless sooner terminated in accordance with the Lease, expiring on February 28, 2030 (the "Extended Termination Date").',
    'February 28, 2030',
  ],
  [
    '2. Term. Notwithstanding anything in the Lease to the contrary, the "Expiration Date" shall mean June 30, 2026.',
    'June 30, 2026',
  ],
  [
    '2. Expansion Term. The term for the Expansion Premises shall commence on May 1, 2023 and end on the Expiration Date.',
    'December 31, 2024',
  ],
  [
    "2. Extension. The Term is extended to December 31, 2027. Tenant's option to renew in Section 9 may be exercised for a term ending December 31, 2032.",
    'December 31, 2027',
  ],
  [
    '2. Term. The Term is hereby extended on a month-to-month basis from January 1, 2025.',
    PASSAGES,
  ],
  [
    '2. Amendment. Section 1 of the Lease is amended to read as follows: "The Term begins on January 1, 2020 and ends on June 30, 2027."',
    'June 30, 2027',
  ],
  [
    '2. Additional Term. The parties agree to an additional term of three years, from January 1, 2025 to December 31, 2027.',
    'December 31, 2027',
  ],
  [
    '2. Renewal. Landlord and Tenant agree that Tenant will lease the Premises for 36 more months.',
    PASSAGES,
  ],
]);

amending('When does the term start?', [
  [
    '2. Extension. The Term is extended for three years. The Extended Term shall commence on January 1, 2025 and end on December 31, 2027.',
    'January 1, 2020',
  ],
  [
    '2. Commencement Date. The Commencement Date is changed to February 1, 2020.',
    'February 1, 2020',
  ],
]);

amending('How much is the security deposit?', [
  [
    '2. Security Deposit. Landlord currently holds a Security Deposit of $10,000.00. Upon execution Tenant shall deposit an additional $5,000.00, so that the total Security Deposit shall be $15,000.00.',
    '$15,000',
  ],
  [
    '2. Security Deposit. The Security Deposit is hereby increased from $10,000.00 to $15,000.00.',
    '$15,000',
  ],
  ['2. Security Deposit. The Security Deposit is hereby increased by $2,500.00.', '$12,500'],
  [
    '2. Security Deposit. The Security Deposit is reduced to $5,000.00, and Landlord shall refund the excess.',
    '$5,000',
  ],
  [
    '2. Security Deposit. Tenant shall pay Landlord $2,500.00 to be added to the Security Deposit.',
    '$12,500',
  ],
  [
    '2. Security Deposit. Tenant shall deposit $2,500.00 as an additional security deposit.',
    '$12,500',
  ],
  [
    '2. Security Deposit. No additional security deposit is required for this Amendment.',
    '$10,000',
  ],
  ['2. Security Deposit. Tenant shall deliver $2,500.00 to Landlord on signing.', PASSAGES],
  ['2. Deposit. Clause 3 is revised: the amount is $1,500.', PASSAGES],
  [
    '2. Security Deposit. Landlord shall apply $4,000 of the Security Deposit to the arrears.',
    PASSAGES,
  ],
  [
    '2. Security Deposit. Landlord holds $10,000.00 as the Security Deposit. Tenant shall on signing increase it to $18,000.00.',
    '$18,000',
  ],
  [
    '2. Security Deposit. Landlord shall return $4,000 of the Security Deposit to Tenant.',
    PASSAGES,
  ],
  [
    '2. Security Deposit. Within ten days Tenant shall pay a further $3,000, bringing the Security Deposit to $13,000.',
    '$13,000',
  ],
  [
    '2. Letter of Credit. Tenant shall replace the cash Security Deposit with a letter of credit for $25,000.',
    PASSAGES,
  ],
  [
    '2. Security Deposit. Tenant shall deposit $2,000 more. The Security Deposit is hereby revised to be $12,000.',
    '$12,000',
  ],
]);

amending('What is the monthly rent on June 1, 2023?', [
  [
    '2. Base Rent. Effective March 1, 2023, the monthly Base Rent shall be $5,600.00.',
    '$5,600 a month',
  ],
  [
    '2. Base Rent. Effective March 1, 2024, the monthly Base Rent shall be $5,600.00.',
    '$5,000 a month',
  ],
  ['2. Base Rent. Effective March 1, 2023, Base Rent is increased by $400 per month.', PASSAGES],
  [
    '2. Base Rent. Base Rent for the Expansion Premises shall be:\nPeriod\tMonthly Base Rent\n3/1/2023 - 2/29/2024\t$2,000.00\n3/1/2024 - 12/31/2024\t$2,060.00',
    PASSAGES,
  ],
  [
    '2. Base Rent. Tenant shall pay Base Rent as follows:\nPeriod\tMonthly Base Rent\nMarch 1, 2023 – February 29, 2024\t$6,000.00\nMarch 1, 2024 – December 31, 2024\t$6,180.00',
    '$6,000 a month',
  ],
  [
    '2. Base Rent. Tenant shall pay Base Rent as follows:\nFrom\tTo\tRate/SF\tMonthly\tAnnual\n03/01/23\t02/29/24\t$24.00\t6,000.00\t72,000.00\n03/01/24\t12/31/24\t$24.72\t6,180.00\t74,160.00',
    '$6,000 a month',
  ],
  ['2. Abatement. Base Rent for the months of May, June and July 2023 shall be abated.', PASSAGES],
  [
    '2. Rent Relief. For the period April 1, 2023 through September 30, 2023, Tenant shall pay only half of the Base Rent.',
    PASSAGES,
  ],
  ['2. Rent. Tenant shall pay an additional $300 per month for the new suite.', PASSAGES],
  ['2. Parking. Tenant shall pay $100 per month for each parking space.', '$5,000 a month'],
  [
    '2. Base Rent. From April 1, 2023 through December 31, 2023, Base Rent shall be $5,400.00 per month. From January 1, 2024 through December 31, 2024, Base Rent shall be $5,600.00 per month.',
    '$5,400 a month',
  ],
  [
    '2. Base Rent. Base Rent is reduced to $4,000.00 per month for the period March 1, 2023 through April 30, 2023.',
    '$5,000 a month',
  ],
  [
    '2. Base Rent. Base Rent is reduced to $4,000.00 per month for the period March 1, 2023 through August 31, 2023.',
    '$4,000 a month',
  ],
  [
    '2. Base Rent. Base Rent shall be: (a) $5,400.00 per month from April 1, 2023 to March 31, 2024; and (b) $5,600.00 per month from April 1, 2024 to December 31, 2024.',
    '$5,400 a month',
  ],
  ['2. Base Rent. Base Rent shall be $5,400.00 per month.', PASSAGES],
  [
    '2. Base Rent. Base Rent is $5,400.00 per month through June 30, 2024, and $5,600.00 per month thereafter.',
    PASSAGES,
  ],
  [
    '2. Base Rent. Beginning on the Expansion Date, Base Rent shall be $7,400.00 per month.',
    PASSAGES,
  ],
]);

amending('What is the rentable area?', [
  [
    '2. Expansion. Landlord leases to Tenant an additional 1,000 rentable square feet (the "Expansion Premises"). From the Expansion Date, the Premises shall consist of approximately 4,000 rentable square feet.',
    '4,000 rentable square feet',
  ],
  [
    '2. Expansion. The Premises are increased from 3,000 rentable square feet to 4,000 rentable square feet by the addition of Suite 210.',
    '4,000 rentable square feet',
  ],
  [
    '2. Suite 210. Landlord hereby leases to Tenant Suite 210, containing 1,000 rentable square feet.',
    PASSAGES,
  ],
  ['2. Parking. Tenant gets two more spaces.', '3,000 rentable square feet'],
]);

amending("What is the tenant's proportionate share?", [
  ["2. Share. Tenant's Share is increased from 5% to 7.5%.", '7.5%'],
  ["2. Share. Tenant's Proportionate Share for the Expansion Space shall be 1.5%.", PASSAGES],
]);

following('Who is the landlord?', [
  [
    'NOTICE OF CHANGE OF OWNERSHIP\nDear Tenant:\nPlease be advised that on May 1, 2022 Harbor LLC sold the Building to Quorn Realty LLC, which is your new landlord under the Lease dated December 1, 2019.',
    PASSAGES,
  ],
  [
    'ASSIGNMENT OF LEASES\nThis Assignment is made as of May 1, 2022 by Harbor LLC ("Seller") to Quorn Realty LLC ("Buyer").\n1. Seller assigns to Buyer all of its interest as landlord in the Lease.',
    'Quorn Realty LLC',
  ],
  [
    'ASSIGNMENT AND ASSUMPTION OF LEASE\nThis Assignment is made as of May 1, 2022 among Vexby LLC ("Assignor"), Quorn Inc. ("Assignee") and Harbor LLC ("Landlord").\n1. Assignor assigns the Lease to Assignee.',
    'Harbor LLC',
  ],
  [
    'ASSIGNMENT OF LEASE\nThis Assignment is made as of May 1, 2022 between Vexby LLC ("Original Tenant") and Quorn Inc. ("New Tenant").\n1. Original Tenant assigns the Lease to New Tenant.',
    'Harbor LLC',
  ],
]);

following('Who is the tenant?', [
  [
    'ASSIGNMENT OF LEASE\nThis Assignment is made as of May 1, 2022 between Vexby LLC ("Original Tenant") and Quorn Inc. ("New Tenant").\n1. Original Tenant assigns the Lease to New Tenant.',
    'Quorn Inc.',
  ],
  [
    'CONSENT TO SUBLEASE\nThis Consent is made as of May 1, 2022 among Harbor LLC ("Landlord"), Vexby LLC ("Tenant") and Quorn Inc. ("Subtenant").\n1. Landlord consents to the Sublease.',
    'Vexby LLC',
  ],
  [
    'COLLATERAL ASSIGNMENT OF LEASE\nThis Assignment is made as of May 1, 2022 between Vexby LLC ("Assignor") and Marlow Bank ("Assignee").\n1. As security for the loan, Assignor assigns the Lease to Assignee.',
    'Vexby LLC',
  ],
  [
    'SECOND AMENDMENT AND ASSIGNMENT OF LEASE\nThis Amendment is made as of May 1, 2022 among Harbor LLC ("Landlord"), Vexby LLC ("Tenant") and Quorn Inc. ("Successor").\n1. Tenant assigns the Lease to Successor.',
    PASSAGES,
  ],
]);

following('When does the lease expire?', [
  [
    'LEASE TERMINATION AGREEMENT\nThis Agreement is made as of May 1, 2022 between Harbor LLC ("Landlord") and Vexby LLC ("Tenant").\n1. Termination. The Lease shall terminate on June 30, 2022 (the "Termination Date").',
    'June 30, 2022',
  ],
  [
    'LEASE EXTENSION AGREEMENT\nThis Agreement is made as of May 1, 2024 between Harbor LLC ("Landlord") and Vexby LLC ("Tenant").\n1. The Lease is extended for an additional term of three (3) years, beginning January 1, 2025 and ending December 31, 2027.',
    'December 31, 2027',
  ],
]);
