import { expect, test } from 'vitest';
import { bindDocuments } from '../../../src/document/bind';
import { documentFromText } from '../../../src/document/from-text';
import { createEngine } from '../../../src/review/create-engine';
import { indexDocument } from '../../../src/search/index-document';
import { say, useTool } from '../../support/scripted-api';
import { apiFor, inTurn, RULE, subjectOf } from './fixtures';

const PADDING = 'Each side bears its own expenses of this article, as is usual. '.repeat(22);
const LEASE = [
  'OFFICE LEASE',
  'SUMMARY OF BASIC LEASE INFORMATION',
  '1. Suite: 400, as shown on Exhibit A.',
  '2. Letter of Credit: $40,000.',
  '1. PREMISES. "Building" means the tower at 9 Quay Row.',
  '2. ALTERATIONS. Tenant shall paint nothing without consent.',
  '3. DEFAULTS',
  '3.1 Events of Default. Each of these is a default:',
  '3.1.1 Rent stays unpaid for five days;',
  '3.1.2 The suite is abandoned; or',
  '3.1.3 A receiver is appointed.',
  '4. SIGNS. Notwithstanding Section 2, Tenant may letter its door.',
  '5. PARKING. Tenant may use ten spaces in the garage.',
  ...Array.from(
    { length: 24 },
    (_, at) => `${at + 6}. FURTHER GENERAL MATTERS OF THE PARTIES ${at + 6}. ${PADDING}`,
  ),
];
const AMENDMENT = [
  'FIRST AMENDMENT TO LEASE',
  'This First Amendment is dated March 1, 2031.',
  '1. Section 5 of the Lease is deleted and replaced with the following: "Tenant gets four."',
];
const family = await indexDocument(
  bindDocuments([
    { name: 'clients/acme/lease.pdf', document: documentFromText(LEASE.join('\n\n')) },
    { name: 'clients/acme/first.pdf', document: documentFromText(AMENDMENT.join('\n\n')) },
  ]),
);

async function requestsOf(run, ...replies) {
  const api = await apiFor(inTurn(...replies, say('', 'refusal')));
  await run(await createEngine(api.choice));
  return api.requests;
}
const textOf = ({ content }) => content.map((block) => block.text ?? block.content).join('\n');

test.each([
  ['read_clause', { clause: '3.1' }, /five days.*abandoned.*receiver/s, /SIGNS/],
  ['read_clause', { clause: 'Events of Default' }, /five days.*receiver/s, /SIGNS/],
  ['read_clause', { clause: 'Section 2 of the Summary' }, /\$40,000/, /paint/],
  ['read_clause', { clause: 2 }, /paint nothing/, /\$40,000/],
  ['read_clause', { clause: '77' }, /No clause/, /<passage/],
  [
    'read_clause',
    { clause: '5' },
    /changed_by="First Amendment".*file="first.pdf" in="First Amendment, 2031-03-01".*gets four/s,
    /clients/,
  ],
  ['find_phrase', { phrase: 'tenant  MAY' }, /in 2 places.*its door.*ten spaces/s, /paint/],
  ['find_phrase', { phrase: 'a (b' }, /in 0 places/, /<passage/],
  ['find_phrase', { phrase: 'ten' }, /in 1 place/, /paint/],
  ['define', { term: 'building' }, /Quay Row/, /paint/],
  ['references', { clause: '2' }, /Notwithstanding Section 2/, /garage/],
  ['outline', {}, /not here: Exhibit A.*3\.1 Events of Default.*PARTIES 29/s, /…;/],
  ['search', { query: 'defaults' }, /five days.*abandoned.*receiver/s, /partial/],
  ['search', { query: 'tenant helicopter' }, /no form of: helicopter/, /<passage/],
])('%s %j', async (name, input, holds, lacks) => {
  const requests = await requestsOf(
    (engine) => engine.ask(family, 'Zebras?'),
    useTool(name, input),
  );
  const result = textOf(requests[1].messages.at(-1));
  expect(result).toMatch(holds);
  expect(result).not.toMatch(lacks);
});

test('the opening names the instruments and the last article, and says when nothing matched', async () => {
  const [{ messages, system }] = await requestsOf((engine) => engine.ask(family, 'Zebras?'));
  expect(textOf(messages[0])).toMatch(
    /lease \(lease\.pdf\); First Amendment.*; 29 FURTHER.*no form of: Zebras/s,
  );
  expect(system[0].text).toContain('6 calls a turn');
});

test("a rule's first search uses its requirement", async () => {
  const rule = { ...RULE, title: 'R-7', queries: ['R-7'], requirement: 'Painting needs consent.' };
  const [{ messages }] = await requestsOf((engine) => engine.check(family, rule));
  expect(textOf(messages[0])).toContain('paint nothing');
});

test('a short contract is one cached prefix, the same for a question and a rule', async () => {
  const short = await subjectOf();
  const requests = await requestsOf(async (engine) => {
    await engine.ask(short, 'Rent?');
    await engine.check(short, RULE);
  });
  const [asked, checked] = requests.map(({ tools, system, messages }) => [
    tools,
    system,
    messages[0].content[0],
  ]);
  expect(asked).toEqual(checked);
  expect(asked[2]).toMatchObject({
    text: expect.stringMatching(/\$900.*No pet/s),
    cache_control: {},
  });
});
