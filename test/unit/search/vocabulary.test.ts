import { join } from 'node:path';
import { expect, test } from 'vitest';
import { documentFromText } from '../../../src/document/from-text';
import { indexDocument } from '../../../src/search/index-document';
import { scratchFolder } from '../../support/files';

const document = documentFromText(
  '1. The factor collects the rent.\n\n2. The close is swept weekly.',
);

async function indexWith(content) {
  const vocabulary = [join(scratchFolder({ 'my words.yaml': content }), 'my words.yaml')];
  return (await indexDocument(document, { vocabulary })).index;
}

const found = (index, query) => index.search(query, 1).map(({ text }) => text);

test.each([
  ['a line of words', 'same:\n  - stairwell, close\n'],
  ['a list', 'same:\n  - [stairwell, close]\n'],
  ['related words', 'related:\n  stairwell, landing: close\n'],
  ['a file from Windows', '\uFEFFSame:\r\n\t- “Stairwells”; Close\r\n\r\n'],
])("a user's vocabulary: %s", async (_shape, content) => {
  expect(found(await indexWith(content), 'stairwell')).toEqual(['2. The close is swept weekly.']);
});

test('extends the bundled vocabulary, and changes the fingerprint', async () => {
  const bundled = (await indexDocument(document)).index;
  const extended = await indexWith('same:\n  - stairwell, close\n');
  expect(found(bundled, 'stairwell')).toEqual([]);
  expect(found(extended, 'rental')).toEqual(['1. The factor collects the rent.']);
  expect(extended.fingerprint).not.toBe(bundled.fingerprint);
});

test('related words lead one way only', async () => {
  expect(found(await indexWith('related:\n  close: stairwell\n'), 'stairwell')).toEqual([]);
});

test.each([
  ['relatd:\n  a: b\n', /my words\.yaml:1:1: .*related/],
  ['same:\n  - a: b\n', /my words\.yaml:2:5: .*commas/],
  ['', /my words\.yaml.*empty/],
])('names the fault in %j', async (content, message) => {
  await expect(indexWith(content)).rejects.toThrow(message);
});
