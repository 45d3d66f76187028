import { expect, test } from 'vitest';
import { bindDocuments } from '../../../src/document/bind';
import { documentFromText } from '../../../src/document/from-text';
import { noUsage } from '../../../src/model/usage';
import { questionAssignment, ruleAssignment } from '../../../src/review/agent/assignment';
import { emptyTrace } from '../../../src/review/results';
import { restoreResult, storedResultSchema } from '../../../src/review/stored-results';
import { parseRule } from '../../../src/rules/rule';
import { indexDocument } from '../../../src/search/index-document';

const PARTIES =
  'This lease is between Oriel Homes Ltd (the "Landlord") and Maud Fenwick (the "Tenant").';
const RENT = 'The Tenant shall pay rent of £800 per month.';
const DEPOSIT = 'The deposit is £900.';
const RETURN = 'The Landlord shall return the deposit within 45 days after the tenancy ends.';
const PETS = 'No pet may be kept at the home without written consent.';
const LATE = 'If the Tenant does not pay on time, the Landlord may charge interest at 3%.';
const LEASE = [
  'TENANCY AGREEMENT',
  PARTIES,
  `1. Rent. ${RENT}`,
  `2. Deposit. ${DEPOSIT} ${RETURN} What is not spent shall be repaid in full.`,
  `3. Pets. ${PETS}`,
  '4. Conduct. The Tenant shall not:',
  '(a) smoke tobacco inside the home;',
  '(b) light any open fire.',
  `5. Interest. ${LATE}`,
  '6. Keys\tFront door: Two',
].join('\n\n');
const lease = await indexDocument(documentFromText(LEASE));
const effort = { usage: noUsage('a-model'), trace: emptyTrace() };
const ask = (question, input, subject = lease) =>
  questionAssignment(subject, question, {}, 'full').decide(input, effort);

test.each([
  ['May the tenant sublet?', 'Yes, the tenant may sublet', ['the'], 'no statement'],
  ['May the tenant sublet?', 'Yes, the tenant may sublet', [RENT], 'No quote is about'],
  ['Are pets allowed?', 'Yes', ['3. Pets'], 'only a heading'],
  ['Are pets allowed?', 'Yes', ['pet may be kept at the home'], `whole sentence is: “${PETS}`],
  ['May the tenant smoke?', 'Yes', ['smoke tobacco inside the home'], 'shall not:”'],
  ['Who is the landlord?', 'Zephyrine Holdings Ltd', [PARTIES], 'No quote names'],
  ['Who is the landlord?', 'Zephyrine', [PARTIES], 'No quote names'],
  ['Who is the landlord?', 'Oriel Homes Ltd', [RETURN], 'No quote names'],
  ['Where is rent paid?', 'Rent is paid at an office in Leeds.', [RENT], '“Leeds”'],
  ['When is the deposit returned?', 'In October.', [RETURN], '“October”'],
  ['How much is the deposit?', '£900 per month', [DEPOSIT], '“£900 per month”'],
  ['How much is the rent?', '£9,600 for the year', [RENT], '“£9,600”'],
])('%s "%s" on %j is withheld', (question, answer, quotes, cause) => {
  const { result, objections } = ask(question, { answer, quotes });
  expect(result).toMatchObject({ status: 'unverified', answer: '' });
  expect(objections.join(' ')).toContain(cause);
});

test.each([
  ['Can I have a dog?', 'No', [PETS]],
  ['Is the deposit returned?', 'Yes', ['shall be repaid in full']],
  ['May the tenant smoke?', 'No', ['smoke tobacco inside the home']],
  ['Is interest charged?', 'Yes, at 3%.', ['the Landlord may charge interest at 3%']],
  ['Who is the landlord?', 'Oriel Homes Ltd', ['Oriel Homes Ltd']],
  ['Who must consent to a pet?', 'Unspecified, but written Consent is needed.', [PETS, 'the']],
  ['How many keys are there?', 'Two', ['Front door: Two']],
  ['What do I owe?', 'Monthly, the Tenant owes £800 a month.', [RENT]],
])('%s "%s" on %j stands', (question, answer, quotes) => {
  expect(ask(question, { answer, quotes })).toMatchObject({
    result: { status: 'supported', answer },
    objections: [],
  });
});

test.each([
  ['Is there parking?', 'Answer: No', [], 'Answer: No'],
  ['Is there parking?', 'NOT_FOUND', [], 'NOT_FOUND'],
  ['Is there parking?', 'I could not find a clause on it.', [], 'I could not find a clause on it.'],
  [
    'Is there a break?',
    'No, there is no break clause; clause 3 allows surrender.',
    [],
    'No, there is no break clause',
  ],
  ['Is there parking?', 'The tenant may park anywhere and the lease is silent on it.', [], ''],
  ['Is there parking?', 'The lease does not allow cars.', [], ''],
  ['Is there parking?', 'There is no restriction on parking.', [], ''],
  ['Is there parking?', 'The lease contains no restriction on parking.', [], ''],
  ['Is there parking?', 'Yes', [RENT], ''],
  ['Can a pet be kept?', 'There is no restriction on keeping a pet', [], ''],
  ['Can a pet be kept?', 'Not stated in the document.', [], ''],
  ['Is there a pet fee?', 'No fee is stated.', [PETS], 'No fee is stated.'],
])('silence supports no conclusion: %s "%s"', (question, answer, quotes, kept) => {
  const { result } = ask(question, { answer, quotes, absent: true });
  expect(result).toMatchObject({ status: kept ? 'absent' : 'unverified', answer: kept });
});

test('each point of a list rests on its own quotes, and the list is stored', () => {
  const points = [
    { text: 'Rent of £800 per month', quotes: [RENT] },
    { text: 'A deposit of £900', quotes: [DEPOSIT] },
  ];
  const submit = (some) =>
    ask('List what the tenant must pay.', {
      answer: 'Two sums:',
      points: some,
      caveat: 'No due date was found.',
    });
  const { result } = submit(points);
  expect(result).toMatchObject({
    answer: 'Two sums:\n- Rent of £800 per month\n- A deposit of £900',
    list: { lead: 'Two sums:', points: [{ evidence: [0] }, { evidence: [1] }] },
    warnings: ['The model adds, unchecked: No due date was found.'],
  });
  const stored = storedResultSchema.parse(JSON.parse(JSON.stringify(result)));
  expect(restoreResult(lease.document, stored)).toEqual(result);
  const swapped = points.map(({ text }, at) => ({ text, quotes: points[1 - at].quotes }));
  expect(submit(swapped).result.status).toBe('unverified');
  expect(submit([points[0], { text: 'Bills', quotes: [] }]).objections[0]).toContain(
    'no quote of its own',
  );
});

test('words that an amendment has replaced count only beside the change', async () => {
  const change =
    'Clause 1 is deleted and replaced with the following: "The Tenant shall pay rent of £950 per month."';
  const amendment = documentFromText(`FIRST AMENDMENT TO LEASE\n\n1. ${change}`);
  const family = await indexDocument(
    bindDocuments([
      { name: 'lease.pdf', document: lease.document },
      { name: 'first.pdf', document: amendment },
    ]),
  );
  const stale = ask('What is the rent?', { answer: '£800', quotes: [RENT] }, family);
  expect([stale.result.status, stale.objections[0]]).toEqual([
    'unverified',
    expect.stringContaining('£950'),
  ]);
  const both = { answer: '£950, up from £800.', quotes: [change, RENT] };
  expect(ask('What is the rent?', both, family).result.status).toBe('supported');
});

const RULE = parseRule(
  'return.yaml',
  'title: Deposit return\nrequirement: The deposit is returned within 30 days.\ntest:\n  at_most: 30 days\n  about: [deposit]\n',
).value;

test.each([
  ['fail', [RETURN], 'fail', ''],
  ['pass', [RETURN], 'unclear', '45 days'],
  ['pass', ['the'], 'unclear', 'no statement'],
  ['pass', [PETS], 'unclear', 'subject'],
])('a %s on %j is %s', (verdict, quotes, outcome, cause) => {
  const { result } = ruleAssignment(lease, RULE).decide({ verdict, quotes, reason: 'So.' }, effort);
  expect(result).toMatchObject({ verdict: outcome, reason: expect.stringContaining(cause) });
});
