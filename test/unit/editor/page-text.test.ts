import { assert, nat, property, string } from 'fast-check';
import { expect, test } from 'vitest';
import { wholeWords } from '../../../src/document/places';
import { documentFromText } from '../../../src/document/from-text';
import { verifyQuote } from '../../../src/evidence/verify';
import { outlineOf } from '../../../src/vscode/viewer/outline';
import { findOnPages, wordsOnPage } from '../../../src/vscode/viewer/page-text';

const SEED = { seed: 7 };
const lease = documentFromText(
  [
    '1. Rent',
    '1.1 The Tenant’s Rent is £1,250.00 (in advance) [sic] for 2022–23.',
    '1.2 The “Rent Day” is the first of the month.',
    '2. Pets',
    '2.1 No pets live in the Café.',
  ].join('\n\n'),
);

test.each([
  ['RENT', 3],
  ["tenant's   rent", 1],
  ['"rent day"', 1],
  ['2022-23', 1],
  ['(in advance) [sic]', 1],
  ['cafe\u0301', 1],
  ['£1.250', 0],
  ['.*', 0],
  ['  ', 0],
])('find %j gives %i', (query, count) => {
  expect(findOnPages(lease, query).matches).toHaveLength(count);
});

test('any query is taken as plain text', () => {
  assert(
    property(string({ unit: 'grapheme-ascii' }), (query) => {
      const { matches } = findOnPages({ ...lease, text: `x${query}x` }, query);
      expect(matches.length > 0).toBe(query.trim() !== '');
    }),
    SEED,
  );
});

test('find says when it stops counting', () => {
  const { matches, more } = findOnPages(documentFromText('rent '.repeat(1001)), 'rent');
  expect([matches.length, more]).toEqual([1000, true]);
});

test("a page's words are all of its text, once and in order", () => {
  const words = wordsOnPage(lease, 1).map(({ start, end }) => lease.text.slice(start, end));
  expect(words.join('')).toBe(lease.text.replace(/\s/g, ''));
});

test('any selection that holds a word can be quoted', () => {
  const offset = nat(lease.text.length);
  assert(
    property(offset, offset, (a, b) => {
      const span = wholeWords(lease.text, { start: Math.min(a, b), end: Math.max(a, b) });
      if (!span) return;
      const quote = { text: lease.text.slice(span.start, span.end), start: span.start };
      expect(verifyQuote(lease, quote)).toMatchObject({ evidence: span });
    }),
    SEED,
  );
});

test('the outline nests clauses under their headings', () => {
  const shape = outlineOf(lease).map(({ label, children }) => [label, children.length]);
  expect(shape).toEqual([
    ['1 Rent', 2],
    ['2 Pets', 1],
  ]);
});
