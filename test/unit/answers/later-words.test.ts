import { describe, expect, test } from 'vitest';
import { bindDocuments } from '../../../src/document/bind';
import { documentFromText } from '../../../src/document/from-text';
import { offlineEngine } from '../../../src/review/offline/engine';
import { indexDocument } from '../../../src/search/index-document';

const LEASE = [
  'LEASE',
  'This Lease is made as of December 1, 2019 between Harbor LLC ("Landlord") and Vexby LLC ("Tenant") for premises at 5 Main Street, Marlow, Ohio 43004.',
  '1. Term. The Term begins on January 1, 2020 and ends on December 31, 2026.',
  '2. Base Rent. Base Rent is $5,000.00 per month.',
  '3. Security Deposit. The Security Deposit is $10,000.00.',
  "4. Premises. The Premises contain 3,000 rentable square feet. Tenant's Share is 5%.",
  '5. Renewal Option. Tenant may renew this Lease for one term of five years by notice given at least nine months before the Term expires.',
  "6. Termination Option. Tenant may terminate this Lease effective June 30, 2025 by giving at least six months' prior written notice.",
  '9. Governing Law. This Lease is governed by the laws of the State of Ohio.',
];
const PARTIES =
  'is made as of February 1, 2023 between Harbor LLC ("Landlord") and Vexby LLC ("Tenant").';
const PAPERS = [
  (text) => ['FIRST AMENDMENT TO LEASE', `This First Amendment ${PARTIES}`, `1. ${text}`],
  (text) => ['ADDENDUM TO LEASE', `This Addendum ${PARTIES}`, `1. ${text}`],
  (text) => ['LEASE SUPPLEMENT', `This Supplement ${PARTIES}`, `1. ${text}`],
  (text) => ['February 1, 2023', 'Re: Lease dated December 1, 2019', 'Dear Tenant:', text],
];

/** Asks with each paper in a file of its own. With all in one file, the answer must be the same. */
async function ask(question, ...papers) {
  const apart = bindDocuments(
    papers.map((lines, at) => ({
      name: `${at}.txt`,
      document: documentFromText(lines.join('\n\n')),
    })),
  );
  const [first, second] = await Promise.all(
    [apart, { ...apart, files: undefined }].map(async (document) =>
      offlineEngine.ask(await indexDocument(document), question),
    ),
  );
  expect([second.status, second.answer]).toEqual([first.status, first.answer]);
  return first;
}

const statusOf = async (question, ...papers) => (await ask(question, ...papers)).status;

const HARMLESS =
  'Landlord shall repaint the lobby by May 1, 2023. Except as stated here, the Lease remains in full force.';

describe.each([
  [
    'When does the term end?',
    [
      'The Lease will continue for another twelve months.',
      'Tenant shall vacate and surrender the Premises on March 31, 2024, and owes nothing after that day.',
      'All references to "December 31, 2026" shall be read as "December 31, 2028".',
      'Landlord and Tenant add three years to the Term.',
      'Tenant may stay until June 30, 2027 on the same terms.',
      'The parties agree that the tenancy comes to an end on April 30, 2024.',
    ],
  ],
  [
    'What is the monthly rent on June 1, 2024?',
    [
      'Starting March 1, 2023, rent goes up by $75 a month.',
      "From March 1, 2023 Tenant's monthly payment will be $4,000.",
      'Rent will be five percent higher from January 1, 2024.',
      'Tenant need pay only half of each installment falling due in 2024.',
      'Landlord grants a discount of $500 per month for calendar year 2024.',
      'The figure "$5,000.00" is changed to "$5,400.00" wherever it appears.',
      'Nothing is payable under Section 2 for June 2024.',
      'The rent stays the same until Easter. After that we will want a tenth more.',
      'The parties record that the Rent has been agreed at $5,600 a month with effect from January 1, 2024.',
    ],
  ],
  [
    'How much is the security deposit?',
    [
      "Tenant's security deposit in the amount of $10,000.00 shall be refunded to Tenant within ten days.",
      'Landlord currently holds a Security Deposit of $10,000.00. Landlord shall apply half of it to the March rent, and Tenant need not restore it.',
      'Landlord will return the deposit to Tenant this month.',
      'Landlord shall repay $4,000 of the sum held under Section 3.',
      'The Security Deposit is reduced by $4,000.00.',
      'Tenant shall top up the deposit with $2,000.',
      'The Security Deposit of $10,000.00 is forfeited to Landlord.',
    ],
  ],
  [
    'What is the rentable area of the premises?',
    [
      'Tenant gives back the rear storeroom, which ceases to be part of the Premises.',
      'Tenant shall relocate to Suite 900.',
    ],
  ],
  [
    'What is the last day on which the tenant can give notice to renew?',
    [
      'Tenant waives its rights under Section 5.',
      'Tenant has no further right to prolong the Term.',
      'All options contained in the Lease are null and void.',
      'Tenant has until June 30, 2026 to say whether it will renew.',
    ],
  ],
  [
    'On what date can the tenant terminate early?',
    [
      'Tenant gives up its right under Section 6.',
      'The date on which Tenant may end the Lease early is postponed by one year.',
      'All options contained in the Lease are null and void.',
      'Tenant agrees not to exercise the Termination Option.',
    ],
  ],
  [
    'How much notice is needed to terminate early?',
    ["Three months' notice is enough for the Termination Option."],
  ],
  [
    'Who is the tenant?',
    [
      'Vexby LLC is now known as Quorn Labs LLC.',
      'Quorn Labs LLC is added as a tenant, jointly and severally with Vexby LLC.',
      'Quorn Labs LLC takes over the Lease and Vexby LLC is released.',
    ],
  ],
  [
    'Who is the landlord?',
    [
      'Title to the Building has passed to Quorn Realty LLC, to whom all rent shall be paid.',
      'Quorn Realty LLC has succeeded to the interest of Harbor LLC.',
    ],
  ],
  ['What is the governing law?', ['Texas law applies to the Lease from now on.']],
  [
    'When does the term start?',
    ['The parties agree that the Term in fact began on March 1, 2020.'],
  ],
])('%s', (question, changes) => {
  test('keeps its value after a paper on something else', async () => {
    for (const paper of PAPERS)
      expect(await statusOf(question, LEASE, paper(HARMLESS))).toBe('supported');
  });

  test.each(changes)('shows the clause after: %s', async (text) => {
    for (const paper of PAPERS)
      expect(await statusOf(question, LEASE, paper(text))).toBe('passages');
  });
});

test.each([
  [
    'On what date can the tenant terminate early?',
    'Termination Option. It has been bargained away.',
  ],
  ['What is the rentable area of the premises?', 'Contraction. Tenant shall return Bay C.'],
  ['Who is the landlord?', 'The building was sold today to Quorn Realty LLC.'],
  ['Who is the tenant?', 'Ines Quorn goes on the tenancy from today.'],
  [
    'When does the term end?',
    'Term. The Expiration Date is amended to be December 31, 2030. However, if the works are late, it will be two years sooner, in 2028.',
  ],
  [
    'How much is the security deposit?',
    'Security. Landlord holds $10,000.00 as the Security Deposit. Tenant shall deliver a letter of credit for $30,000.00, whereupon the cash will be handed back.',
  ],
  [
    'What is the monthly rent on June 1, 2024?',
    'Base Rent. Commencing March 1, 2023, Base Rent shall be $5,400.00 per month. That sum steps up $200.00 each March 1 afterwards.',
  ],
  [
    'What is the monthly rent on June 1, 2024?',
    'The installments for May and June 2024 are forgiven.',
  ],
  [
    'How much notice is needed to renew?',
    'Brokers. No broker acted for Tenant, and Tenant waives its renewal option.',
  ],
  [
    'How much notice is needed to renew?',
    'Section 5 of the Lease continues to apply, save that the period is fifteen months.',
  ],
])('%s shows the clause after: %s', async (question, text) => {
  expect(await statusOf(question, LEASE, PAPERS[0](text))).toBe('passages');
});

const TERMS = [
  'When does the term end?',
  'What is the monthly rent on June 1, 2024?',
  'How much is the security deposit?',
  'What is the rentable area of the premises?',
  'What is the last day on which the tenant can give notice to renew?',
  'On what date can the tenant terminate early?',
];
const statusesAfter = (...papers) =>
  Promise.all(TERMS.map((question) => statusOf(question, LEASE, ...papers)));

test.each([
  'We had a think, and we will go along with what you proposed.',
  'Please treat the paper that we signed in the spring as never written.',
  'The whole thing slides by three months.',
  'The boiler is mended, so from March we knock $75 off.',
])('a sentence whose subject cannot be told leaves no term certain: %s', async (text) => {
  expect(new Set(await statusesAfter(PAPERS.at(-1)(text)))).toEqual(new Set(['passages']));
});

test('an amendment on side matters leaves every term standing', async () => {
  const amendment = [
    'FIRST AMENDMENT TO LEASE',
    `This First Amendment ${PARTIES}`,
    'WHEREAS, the parties entered into a Lease dated December 1, 2019, and wish to amend it.',
    'NOW, THEREFORE, for ten dollars and other good consideration, the parties agree:',
    '1. Generator. Tenant may keep a generator on the Premises during the Term for $200 a month. It shall be removed on the Expiration Date.',
    '2. Allowance. Landlord shall pay up to $9,000 for carpet. Any part not claimed by June 30, 2024 is forfeited.',
    '3. Parking. Tenant shall pay $90 per month for each space as Additional Rent.',
    '4. Notices. Notices go to Quorn Agency LLC, 9 Mill Street, Marlow, Ohio.',
    '5. No Surrender. This Amendment does not operate as a surrender.',
    '6. Miscellaneous. This Amendment binds successors and assigns, and may be signed in counterparts. The Lease is ratified.',
  ];
  expect(new Set(await statusesAfter(amendment))).toEqual(new Set(['supported']));
});

test('a licence beside the lease lends it no term, and takes none away', async () => {
  const licence = [
    'STORAGE LICENSE AGREEMENT',
    'This Agreement is made as of February 1, 2023 between Harbor LLC ("Licensor") and Vexby LLC ("Licensee").',
    '1. Term. The term shall end on August 31, 2024. Licensee may renew it for one year by notice given by May 31, 2024.',
    '2. Rent. Rent is $300 per month, and the deposit is $600.',
  ];
  const answers = await Promise.all(TERMS.map((question) => ask(question, LEASE, licence)));
  const alone = await Promise.all(TERMS.map((question) => ask(question, LEASE)));
  expect(answers.map(({ answer }) => answer)).toEqual(alone.map(({ answer }) => answer));
});

test('a consent that raises the deposit leaves it uncertain', async () => {
  const consent = [
    'CONSENT TO SUBLEASE',
    `This Consent ${PARTIES}`,
    '1. Landlord consents to the Sublease, whose rent is $900 a month.',
    '2. Tenant shall bring the Security Deposit up by $5,000.',
  ];
  expect((await statusesAfter(consent)).slice(0, 3)).toEqual([
    'supported',
    'supported',
    'passages',
  ]);
});

test('an extension counts from the end that the same paper recalls', async () => {
  const amendment = PAPERS[0]('The Term expires on December 31, 2026.');
  amendment.push('2. The Term is extended for two (2) years.');
  expect((await ask(TERMS[0], LEASE, amendment)).answer).toBe('31 December 2028');
});

test('a missing amendment leaves uncertain what the next does not set', async () => {
  const second = [
    'SECOND AMENDMENT TO LEASE',
    `This Second Amendment ${PARTIES}`,
    '1. Extension. The Term is extended to December 31, 2029.',
  ];
  expect((await statusesAfter(second)).slice(0, 4)).toEqual([
    'supported',
    'passages',
    'passages',
    'passages',
  ]);
});

test('a recital that does the work of a clause is read as one', async () => {
  const paper = [
    'PARKING AGREEMENT',
    `This Agreement ${PARTIES}`,
    'WHEREAS half of the money lodged with Landlord is hereby paid back;',
    'NOW, THEREFORE, Tenant may use two more stalls in the garage.',
  ];
  expect(await statusOf('How much is the security deposit?', LEASE, paper)).toBe('passages');
});

test.each([
  ['For "$10,000.00" substitute "$12,500.00".', TERMS[2], '$12,500'],
  ['In Section 1, for "2026" substitute "2029".', TERMS[0], 'December 31, 2029'],
  ['Section 5 is amended by replacing "nine" with "twelve".', TERMS[4], '31 December 2025'],
  [
    'In Section 6, "June 30, 2025" is deleted and replaced by "June 30, 2026", and "six" is changed to "three".',
    TERMS[5],
    'June 30, 2026',
  ],
  ['In Section 1, for "2026" substitute "2029" if the roof is mended.', TERMS[0], ''],
  [
    'In Section 6, "30, 2025" is changed to "30, 2026", and "notice" gives way to "a fee".',
    TERMS[5],
    '',
  ],
  ['In Section 5, "months" is changed to "weeks". Section 5 is deleted.', TERMS[4], ''],
])('swapped words are read in their clause: %s', async (text, question, expected) => {
  expect((await ask(question, LEASE, PAPERS[0](text))).answer).toBe(expected);
});

test('a sublease that is read with its head lease changes none of its terms', async () => {
  const sublease = [
    'SUBLEASE',
    'This Sublease is made as of May 2, 2022 between Vexby LLC ("Sublandlord") and Quorn Inc. ("Subtenant").',
    '1. Term. The Term begins on June 1, 2022 and ends on May 31, 2024.',
  ];
  const endWith = async (...papers) => {
    const document = bindDocuments(
      papers.map((lines, at) => ({
        name: `${at}`,
        document: documentFromText(lines.join('\n\n')),
      })),
    );
    return (await offlineEngine.ask(await indexDocument(document), TERMS[0])).answer;
  };
  expect(await endWith(LEASE, sublease)).toBe('December 31, 2026');
  expect(await endWith(sublease, LEASE)).toBe('May 31, 2024');
});
