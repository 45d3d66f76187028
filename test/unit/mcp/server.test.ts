import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { decodePlace } from '../../../src/service/quote-link';
import { ROOT, scratchFolder } from '../../support/files';
import { item, LEGAL, paragraph, wordFile } from '../../support/word';

const REFUND = 'Landlord shall return the security deposit within 60 days after the Lease ends.';
const lease = wordFile(
  paragraph('RESIDENTIAL LEASE') +
    item(0, 'Rent. The rent is $900 a month, as Exhibit B shows.') +
    item(0, `Deposit. ${REFUND}`),
  LEGAL,
);
const amendment = wordFile(
  paragraph('FIRST AMENDMENT TO LEASE') +
    paragraph(
      'Section 1 of the Lease is deleted and replaced with the following: “The rent is $950 a month.”',
    ),
);
const base = scratchFolder({
  'served/lease.docx': lease,
  'served/later/first.docx': amendment,
  'private/secret.docx': lease,
  'private/rules/own.yaml': 'id: own\ntitle: Own\nrequirement: A private requirement.\n',
});
const served = join(base, 'served');
const client = new Client({ name: 'test', version: '1' });
const call = async (name, input) =>
  client.callTool({ name, arguments: { document: 'lease.docx', ...input } });
const result = async (name, input) => (await call(name, input)).structuredContent;

beforeAll(async () => {
  symlinkSync(join(base, 'private'), join(served, 'link'), 'junction');
  const args = [join(ROOT, 'dist/cli.js'), 'mcp', served, '--links', 'editor://quote'];
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args, env: process.env }),
  );
});
afterAll(() => client.close());

test('every tool is read-only', async () => {
  const { tools } = await client.listTools();
  expect(tools.map(({ name }) => name)).toEqual([
    'list',
    'outline',
    'search',
    'read',
    'verify',
    'check',
  ]);
  expect(tools.every(({ annotations }) => annotations.readOnlyHint)).toBe(true);
});

test('it lists the folder, and outlines, searches and reads a contract', async () => {
  const { documents, packs } = await result('list');
  expect(documents).toEqual(['later/first.docx', 'lease.docx']);
  expect(packs.map(({ name }) => name)).toContain('us-residential');
  expect(await result('outline')).toMatchObject({
    entries: expect.arrayContaining([expect.objectContaining({ number: '2' })]),
    missing: ['Exhibit B'],
  });
  expect((await result('search', { query: 'deposit refund' })).passages[0].text).toContain(REFUND);
  expect((await result('search', { query: 'the rent', exact: true })).count).toBe(1);
  expect((await result('read', { clause: '2' })).passages[0].text).toContain(REFUND);
});

test('a clause comes with the amendment that changes it', async () => {
  const { passages } = await result('read', { clause: '1', with: ['later/first.docx'] });
  expect(passages.at(-1)).toMatchObject({
    document: 'later/first.docx',
    text: expect.stringContaining('$950'),
  });
});

test('a true quote gets its place and a link, and a near miss is refused', async () => {
  const { results } = await result('verify', { quotes: [REFUND, REFUND.replace('60', '30')] });
  expect(results).toMatchObject([
    { verified: true, evidence: { text: REFUND } },
    { verified: false },
  ]);
  const { link, start, end } = results[0].evidence;
  expect(decodePlace(link.replace('editor://quote/', ''))).toMatchObject({ start, end });
});

test('it checks rules, and writes nothing in the folder', async () => {
  const { results } = await result('check', { rules: 'us-residential', only: ['deposit-return'] });
  expect(results).toMatchObject([{ rule: 'deposit-return', verdict: 'fail' }]);
  expect(readdirSync(served).sort()).toEqual(['later', 'lease.docx', 'link']);
});

test.each([
  ['verify', { document: '../private/secret.docx', quotes: [REFUND] }],
  ['verify', { document: '../private/none.docx', quotes: [REFUND] }],
  ['verify', { document: join(base, 'private/secret.docx'), quotes: [REFUND] }],
  ['verify', { document: 'link/secret.docx', quotes: [REFUND] }],
  ['outline', { with: ['link/secret.docx'] }],
  ['check', { rules: '../private/rules' }],
  ['check', { rules: 'link/rules' }],
])('%s refuses what is outside the folder: %j', async (name, input) => {
  const { isError, content } = await call(name, input);
  expect(isError).toBe(true);
  expect(content[0].text).toContain('outside the folder');
});
