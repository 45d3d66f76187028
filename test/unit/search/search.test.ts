import * as fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { documentFromText } from '../../../src/document/from-text';
import { indexDocument } from '../../../src/search/index-document';

const LEASE = `1. Definitions

1.1 "Service Media" means the pipes, wires and drains that serve the flat.

1.2 Security Sum: See clause 2.2.

2. Money

2.1 The Tenant shall pay the rent by standing order. Arrears bear interest.

2.2 The Tenant shall lodge £800 with the Agent, who holds it as stakeholder.

3. Prohibitions

3.1 The Tenant shall not:

(a) keep any animal in the flat;

(b) obstruct the Service Media; or

(c) underlet the flat, except as clause 5.1 allows.

4. Insurance

4.1 The Landlord shall maintain a policy with a reputable office.

5. Ending

5.1 The Landlord may recover possession on the grounds in section 2 of the Housing Act 1988.

5.2 The Landlord's authorized surveyor may inspect the neighbouring wall.`;

let document, index;
beforeAll(async () => {
  ({ document, index } = await indexDocument(documentFromText(LEASE)));
});

const numbersOf = (passages) => passages.map(({ clause }) => clause.split(' ')[0]);
const spanOf = (words) => {
  const start = document.text.indexOf(words);
  return { start, end: start + words.length };
};

describe('finds first', () => {
  test.each([
    ['another ending', 'obstructions', '3.1(b)'],
    ['a lay word', 'Can I have a dog?', '3.1(a)'],
    ['a lay phrase, interrupted', 'Can they kick me out?', '5.1'],
    ['a misspelling', 'stakeholdr', '2.2'],
    ['a missing space', 'standingorder', '2.1'],
    ['swapped letters', 'arrears and intreest', '2.1'],
    ['a misspelt lay word', 'subleting or sublett', '3.1(c)'],
    ['the other spelling of English', 'authorised neighboring', '5.2'],
    ['a clause by its heading', 'insurance', '4.1'],
    ['a clause by its number', 'What does clause 2.2 say about rent?', '2.2'],
    ['a definition', 'What does service media mean?', '1.1'],
    ['a bare number', '3.1(b)', '3.1(b)'],
  ])('%s', (_kind, query, number) => {
    expect(numbersOf(index.search(query, 1))).toEqual([number]);
  });
});

test('a section is found with its sub-clauses, in order', () => {
  expect(numbersOf(index.search('Section 5', 3))).toEqual(['5', '5.1', '5.2']);
  expect(numbersOf(index.cited('Article V'))).toEqual(['5', '5.1', '5.2']);
});

test('a clause that only points to another brings it along', () => {
  expect(numbersOf(index.search('security sum', 2))).toEqual(['1.2', '2.2']);
});

test('every passage that holds a term of each group', () => {
  const holding = (...groups) =>
    index.holding(groups).map(({ start }) => document.text.slice(start, start + 3));
  expect(holding(['landlord'], ['polici', 'wall'])).toEqual(['4.1', '5.2']);
  expect(holding(['anim'], ['not'], ['prohibit'])).toEqual(['(a)']);
  expect(holding(['landlord'], ['zeppelin'])).toEqual([]);
});

test('finds nothing for words that the document lacks', () => {
  expect(index.search('zeppelin', 5)).toEqual([]);
  expect(index.search('?', 5)).toEqual([]);
});

test("an item's neighbours are its lead-in and the items round it", () => {
  expect(numbersOf(index.neighbours(spanOf('underlet')))).toEqual(['3.1', '3.1(b)', '4']);
});

test.each([
  ['obstruct the Service Media', ['1.1']],
  ['except as clause 5.1 allows', ['5.1']],
  ['section 2 of the Housing Act 1988', []],
])('the references of "%s"', (words, numbers) => {
  expect(numbersOf(index.references(spanOf(words)))).toEqual(numbers);
});

test('a clause outranks the note that explains it', async () => {
  const clauses = Array.from(
    { length: 25 },
    (_, at) => `${at + 1}. The Tenant shall sweep room ${at}.`,
  );
  const text = [
    'Guidance note: chimney sweeping is explained here.',
    ...clauses,
    '26. The Tenant shall have the chimney swept once in each year of the term.',
    ...[
      'The tenant pays.',
      'The tenant signs.',
      'The tenant asks.',
      'The tenant sweeps the chimney.',
    ].map((note, at) => `${at + 27}. ${note}`),
  ].join('\n\n');
  const annotated = await indexDocument(documentFromText(text));
  expect(numbersOf(annotated.index.search('chimney', 1))).toEqual(['26']);
});

test('a long clause is cut only between sentences', async () => {
  const notice = "Landlord may terminate on not less than sixty (60) days' written notice.";
  for (let filler = 0; filler < 30; filler++) {
    const text = `9. ${'The hall is swept each week. '.repeat(filler)}${notice} ${'So is the yard. '.repeat(60)}`;
    const long = await indexDocument(documentFromText(text));
    const [best] = long.index.search('notice to terminate', 1);
    expect(best.text).toContain(notice);
    expect(best.text.length).toBeLessThan(1000);
  }
});

test("passages are the document's own text, and never overlap", () => {
  const word = fc.oneof(fc.constantFrom(...LEASE.split(/\s+/)), fc.string({ unit: 'grapheme' }));
  fc.assert(
    fc.property(fc.array(word), (words) => {
      const passages = index.search(words.join(' '), 8).sort((a, b) => a.start - b.start);
      expect(passages.length).toBeLessThanOrEqual(8);
      for (const [at, { start, end, text }] of passages.entries()) {
        expect(text).toBe(document.text.slice(start, end));
        expect(start).toBeGreaterThanOrEqual(passages[at - 1]?.end ?? 0);
      }
    }),
    { seed: 3, numRuns: 300 },
  );
});

test('a long document finds the same from the cache, and can be cancelled', async () => {
  const long = documentFromText(`${LEASE}\n\n`.repeat(200));
  await expect(indexDocument(long, { signal: AbortSignal.abort() })).rejects.toThrow(/abort/i);
  const [first, again] = [await indexDocument(long), await indexDocument(long)];
  expect(first.index.search('pets', 3)).toHaveLength(3);
  expect(again.index.search('pets', 3)).toEqual(first.index.search('pets', 3));
});

test('an empty document has no passages', async () => {
  const empty = await indexDocument(documentFromText(''));
  expect(empty.index.search('rent, clause 1', 5)).toEqual([]);
  expect(empty.index.neighbours({ start: 0, end: 0 })).toEqual([]);
});
