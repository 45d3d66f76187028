import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { bindDocuments } from '../../../src/document/bind';
import { documentFromText } from '../../../src/document/from-text';
import { verifyQuote } from '../../../src/evidence/verify';

const named = (name, text) => ({ name, document: documentFromText(text) });
const lease = named('lease.pdf', '1. Rent. The rent is $900 a month.\n\n2. Pets. No pets');
const amendment = named(
  'first.pdf',
  'FIRST AMENDMENT\n\n1. Changes. The Tenant shall not:\n\n(a) pay less than $950 a month.',
);

test('a file alone keeps its hash, and its evidence names it', () => {
  const alone = bindDocuments([lease]);
  expect(alone.hash).toBe(lease.document.hash);
  expect(verifyQuote(alone, { text: '$900' }).evidence.document).toBe('lease.pdf');
});

test('a family’s hash follows its files and their order, not their names', () => {
  const { hash } = bindDocuments([lease, amendment]);
  expect(bindDocuments([{ ...lease, name: 'other.pdf' }, amendment]).hash).toBe(hash);
  expect(bindDocuments([amendment, lease]).hash).not.toBe(hash);
});

test('a quote cannot run from one file into the next', () => {
  const result = verifyQuote(bindDocuments([lease, amendment]), {
    text: 'No pets FIRST AMENDMENT',
  });
  expect(result).toMatchObject({ verified: false, cause: 'It runs from one file into another.' });
});

test('evidence from a family is what its own file gives', () => {
  const quote = { text: 'pay less than $950 a month' };
  const { start, end, ...alone } = verifyQuote(bindDocuments([amendment]), quote).evidence;
  const others = fc.array(fc.constantFrom(lease, named('empty.pdf', '')), { maxLength: 3 });
  fc.assert(
    fc.property(others, others, (before, after) => {
      const family = bindDocuments([...before, amendment, ...after]);
      const { evidence } = verifyQuote(family, quote);
      expect(evidence).toMatchObject(alone);
      expect(evidence.end - evidence.start).toBe(end - start);
    }),
    { seed: 1, numRuns: 30 },
  );
});
