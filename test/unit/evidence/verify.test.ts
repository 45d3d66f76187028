import * as fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { documentFromText } from '../../../src/document/from-text';
import { readDocument } from '../../../src/document/read';
import { verifyQuote } from '../../../src/evidence/verify';
import { fixture } from '../../support/files';

const read = (...path) => readDocument('lease.pdf', readFileSync(fixture(...path)));
const verify = (text, quote) => verifyQuote(documentFromText(text), { text: quote });

test.each([
  ['white space', 'pay the  Rent (in full)', 'pay\nthe Rent(in\u00a0full )'],
  ['curly quotes', 'sixty days’ “Notice”', `sixty days' "Notice"`],
  ['ligatures', 'the office fittings', 'the oﬃce ﬁttings'],
  ['dashes', 'Rent – monthly', 'Rent - monthly'],
  ['a hyphen at the end of a line of the quote', 'the installations', 'the instal-\nlations'],
  ['a soft hyphen', 'the installations', 'the instal\u00adlations'],
  ['composed accents', 'the café', 'the cafe\u0301'],
  ['a capital at the start', 'the Tenant pays', 'The Tenant pays'],
])('%s is forgiven, and the document’s own text is shown', (_name, text, quote) => {
  expect(verify(text, quote).evidence?.text).toBe(documentFromText(text).text);
});

test.each([
  ['a fee of £1,500.00', 'a fee of £1,500', /inside a word or a number/],
  ['a fee of £1,500.00', '500.00', /inside/],
  ['a fee of .5 percent', '5 percent', /inside/],
  ['within sixty-five days', 'within sixty', /inside/],
  ['a non-refundable fee', 'refundable fee', /inside/],
  ['it is unreasonable', 'reasonable', /inside/],
  ["the Tenant can't sublet", 'the Tenant can', /inside/],
  ['from 05/09/2022', 'from 05/09', /inside/],
  ['rows 1 500 and 2', 'rows 1500', /not in/],
  ['in 1. 5 days', 'in 1.5 days', /not in/],
  ['it is not able to', 'it is notable to', /not in/],
  ['to re-sign it', 'to resign it', /not in/],
  ['to resign it', 'to re-sign it', /not in/],
  ['an area of 10²', 'an area of 102', /not in/],
  [
    'The Tenant shall not sublet.',
    'The Tenant shall sublet',
    /has "shall sublet" where the document has "shall not sublet/,
  ],
  ['The Tenant shall not sublet.', 'The Tenant shall … sublet', /leaves words out/],
  ['The Tenant pays.', ' . ', /no words/],
  ['The Tenant pays.', 'a'.repeat(20_001), /longer than/],
])('in %j, a near miss is refused (%#)', (text, quote, cause) => {
  expect(verify(text, quote)).toMatchObject({
    verified: false,
    cause: expect.stringMatching(cause),
  });
});

test('a quote clipped after a "not" comes with its sentence and its lead-in', () => {
  const text =
    '4. Use. It is a home. The Tenant shall not:\n\n(a) smoke; or\n\n(b) keep a pet at No. 4 Elm St. overnight. Fish are fine.';
  const { before, after, clause } = verify(text, 'keep a pet').evidence;
  expect(before).toBe('The Tenant shall not: … (b) ');
  expect(after).toBe(' at No. 4 Elm St. overnight.');
  expect(clause).toBe('4(b) Use');
});

test('a repeated quote is told apart by its hint, and a wrong hint proves nothing', () => {
  const document = documentFromText('Pay the Rent now. Then pay the Rent again.');
  expect(verifyQuote(document, { text: 'the Rent', start: 25 }).evidence.start).toBe(27);
  expect(verifyQuote(document, { text: 'the Fees', start: 4 }).verified).toBe(false);
  expect(verifyQuote(document, { text: 'ent', start: 9 }).verified).toBe(false);
});

test('a quote across pages may hold the footer and header, and nothing else', async () => {
  const document = await read('awkward-pdfs', 'clean.pdf');
  const across = (between) =>
    verifyQuote(document, { text: `less any agreed ${between} deductions, within` });
  const { evidence } = across('Page 1 of 3\nEnvelope ID: 0000-SAMPLE-7F3A');
  expect(evidence.text).toBe('less any agreed deductions, within');
  expect(evidence.rects.map(({ page }) => page)).toEqual([1, 2]);
  expect(across('Page 1 of 3').verified).toBe(true);
  expect(across('Page 1 of 3 unlawful').verified).toBe(false);
  expect(verifyQuote(document, { text: 'less any Page 1 of 3 agreed' }).verified).toBe(false);
});

test('a word broken at a line end may be quoted with or without its hyphen', async () => {
  const document = await read('awkward-pdfs', 'hyphenated.pdf');
  expect(document.hyphenBreaks.length).toBeGreaterThan(0);
  for (const at of document.hyphenBreaks) {
    const head = /\p{L}+(?=-?$)/u.exec(document.text.slice(0, at))[0];
    const tail = /^\p{L}+/u.exec(document.text.slice(at))[0];
    for (const joint of ['', '-', '- ']) {
      expect(
        verifyQuote(document, { text: head + joint + tail }).verified,
        head + joint + tail,
      ).toBe(true);
    }
  }
});

describe('properties', () => {
  const options = { seed: 7, numRuns: 200 };
  let document;
  let runs;
  beforeAll(async () => {
    document = await read('tenancy', 'AST_tenancy_redacted.pdf');
    const words = [...document.text.matchAll(/\S+/g)];
    runs = fc
      .tuple(fc.nat(words.length - 40), fc.integer({ min: 4, max: 40 }))
      .map(([first, length]) => words.slice(first, first + length))
      .map((run) => ({
        words: run.map(([word]) => word),
        start: run[0].index,
        end: run.at(-1).index + run.at(-1)[0].length,
      }));
  });

  /** A change may happen to make other words of the document. */
  function expectRefused(words) {
    const squeeze = (text) => text.toLowerCase().replace(/\s/g, '');
    fc.pre(!squeeze(document.text).includes(squeeze(words.join(''))));
    expect(verifyQuote(document, { text: words.join(' ') }).verified).toBe(false);
  }

  test('any run of whole words verifies, and maps back to itself', () => {
    const property = fc.property(runs, ({ words, start, end }) => {
      const text = words.join(' ');
      expect(verifyQuote(document, { text }).verified).toBe(true);
      const { evidence } = verifyQuote(document, { text, start });
      expect(evidence).toMatchObject({ start, end, text: document.text.slice(start, end) });
      expect(evidence.rects.length).toBeGreaterThan(0);
    });
    fc.assert(property, options);
  });

  test('a changed digit is refused', () => {
    const property = fc.property(runs, fc.integer({ min: 1, max: 9 }), ({ words }, shift) =>
      expectRefused([words.join(' ').replace(/\d/, (digit) => (Number(digit) + shift) % 10)]),
    );
    fc.assert(property, options);
  });

  test('a word dropped or swapped inside is refused', () => {
    const property = fc.property(runs, fc.nat(), fc.boolean(), ({ words }, seed, drop) => {
      const at = 1 + (seed % (words.length - 2));
      expectRefused(
        drop ? words.toSpliced(at, 1) : words.toSpliced(at, 2, words[at + 1], words[at]),
      );
    });
    fc.assert(property, options);
  });

  test('no text makes it throw, or gives evidence that is not the document’s', () => {
    const texts = fc.string({ unit: fc.constantFrom(...'ab1 2.,-\n’"ﬁ\u00ad\u0301£😀') });
    const property = fc.property(
      texts,
      texts,
      fc.integer({ min: -5, max: 20 }),
      (text, quote, start) => {
        const small = documentFromText(text);
        const { evidence } = verifyQuote(small, { text: quote, start });
        if (evidence) expect(small.text.slice(evidence.start, evidence.end)).toBe(evidence.text);
      },
    );
    fc.assert(property, { ...options, numRuns: 2000 });
  });
});
