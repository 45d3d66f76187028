import { array, assert, constantFrom, oneof, property, string, tuple } from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseLabel } from '../../../src/document/clauses/labels';
import { documentFromText } from '../../../src/document/from-text';
import { citeClause } from '../../../src/document/places';
import { leadInsOf } from '../../../src/document/sentences';
import { readPages } from './reading';

const BODY = 'The Tenant shall keep the flat clean and tidy for the whole of the term.';

/** `…` stands for a sentence. Each clause comes back as "number|heading", with a `>` for each parent. */
function outlineOf(...paragraphs) {
  const { clauses } = documentFromText(paragraphs.join('\n\n').replaceAll('…', BODY));
  const depthOf = ({ parent }) => (parent === undefined ? 0 : 1 + depthOf(clauses[parent]));
  return clauses.map((clause) => {
    const name = clause.kind === 'contents' ? 'contents' : `${clause.number}|${clause.heading}`;
    return '>'.repeat(depthOf(clause)) + name;
  });
}

describe('the outline', () => {
  it.each([
    [
      ['1. Rent', '1.1 …', '1.13 …', '2. Use', '2.1 …'],
      ['1|Rent', '>1.1|', '>1.13|', '2|Use', '>2.1|'],
    ],
    [
      ['4.2 …', '(a) …', '(i) …', '(ii) …', '(b) …'],
      ['4.2|', '>4.2(a)|', '>>4.2(a)(i)|', '>>4.2(a)(ii)|', '>4.2(b)|'],
    ],
    [
      ['1. …', '(h) …', '(i) …', '(j) …'],
      ['1|', '>1(h)|', '>1(i)|', '>1(j)|'],
    ],
    [
      ['1. …', '(h) …', '(i) …', '(ii) …'],
      ['1|', '>1(h)|', '>>1(h)(i)|', '>>1(h)(ii)|'],
    ],
    [
      ['3. (a)(i) …', '(ii) …', '(b) …'],
      ['3(a)(i)|', '>3(a)(ii)|', '>3(b)|'],
    ],
    [
      ['ARTICLE IV', 'RENT', 'Section 4.01. Base Rent. …'],
      ['Article IV|RENT', '>4.01|Base Rent'],
    ],
    [
      ['C1 Pets', 'C1.2 …'],
      ['C1|Pets', '>C1.2|'],
    ],
    [['§ 3 Late Fees — …'], ['§ 3|Late Fees']],
    [
      ['Repairs\t5.1 …', '5.2 …'],
      ['5.1|Repairs', '5.2|'],
    ],
    [
      ['PETS. …', 'WHEN WE MAY ENTER: …'],
      ['|PETS', '|WHEN WE MAY ENTER'],
    ],
    [
      ['9. …', 'SCHEDULE 2 House rules', '1. …', '2. …'],
      ['9|', 'Schedule 2|House rules', '>Schedule 2, 1|', '>Schedule 2, 2|'],
    ],
    [
      ['9. …', 'Schedule 3 To The Act', '…', '10. …'],
      ['9|', '10|'],
    ],
    [
      ['Exhibit 10.4', '1. …'],
      ['|', '1|'],
    ],
    [
      ['1. The Tenant shall pay:', '• gas;', '• water.', '2. …'],
      ['1|', '>|', '>|', '2|'],
    ],
    [
      ['5.1 The rules are:', '1. …', '2. …', '5.2 …'],
      ['5.1|', '>5.1(1)|', '>5.1(2)|', '5.2|'],
    ],
    [
      ['1. Definitions', '“Rent” means the monthly sum.', '“Term” means one year.'],
      ['1|Definitions', '>|Rent', '>|Term'],
    ],
    [
      ['2. Duties', 'Payments', '2.1 …', 'Repairs', '2.2 …'],
      ['2|Duties', '>|Payments', '>>2.1|', '>|Repairs', '>>2.2|'],
    ],
    [
      ['Part A', '1. …', 'Part B', '1. …'],
      ['Part A|', '>Part A, 1|', 'Part B|', '>Part B, 1|'],
    ],
    [
      ['…', '…'],
      ['|', '|'],
    ],
    [['1. …', '…'], ['1|']],
    [
      ['Contents', '1. Rent\t2', '2. Use\t3', '3. Notice\t5', '1. Rent', '…'],
      ['contents', '1|Rent'],
    ],
    [
      ['1. Rent ........ 2', '2. Use ........ 3', '3. Notice ........ 5', '1. Rent. …'],
      ['contents', '1|Rent'],
    ],
    [
      [...'ABCDEFGH'].map((letter, at) => `SEC. ${at + 1}.\tPART ${letter}${letter}\t${at + 2}`),
      ['contents'],
    ],
    [
      ['SEC. 1. RENT: …', 'A. …', 'B. …', 'SEC. 2. USE: …'],
      ['Section 1|RENT', '>Section 1(A)|', '>Section 1(B)|', 'Section 2|USE'],
    ],
    [
      ['9. …', 'Exhibit A Plan', 'Exhibit B Rules', '10. …', 'EXHIBIT A', '1. …'],
      ['9|', '10|', 'Exhibit A|', '>Exhibit A, 1|'],
    ],
    [
      ['Exhibit B-2', 'This Lease is made today.', '1. …'],
      ['|', '|', '1|'],
    ],
    [
      ['9. …', 'IN WITNESS WHEREOF, the parties sign.', 'LANDLORD:', 'By: /s/ Ann Reed'],
      ['9|', '|'],
    ],
    [
      ['9. …', 'LANDLORD', 'By: ________', 'TENANT', 'By: ________'],
      ['9|', '|'],
    ],
    [
      ['1. …', 'EXHIBIT A', '7. … …', 'FIRST AMENDMENT', 'This Amendment is made today. …', '1. …'],
      ['1|', 'Exhibit A|', '>Exhibit A, 7|', '|FIRST AMENDMENT', '|', '1|'],
    ],
    [
      ['…', 'WHEREAS:', 'A. …', 'NOW, THEREFORE, it is agreed:', '1. …'],
      ['|', '|Recitals', '>A|', '|', '1|'],
    ],
    [
      ['1. …', '2. Clause 7.4 now reads:', '7.4 Pets. …', '3. …'],
      ['1|', '2|', '>|Pets', '3|'],
    ],
    [
      ['7. …', '8. …', '1. …', '2. …', '9. …'],
      ['7|', '8|', '>8(1)|', '>8(2)|', '9|'],
    ],
    [
      ['5.1 …', '7 USC applies to the Tenant.', '5.2 …'],
      ['5.1|', '5.2|'],
    ],
    [
      ['3. …', 'Division 2 Entry', '4 Start of tenancy', '(1) …'],
      ['3|', 'Division 2|Entry', '>4|Start of tenancy', '>>4(1)|'],
    ],
    [
      ['1. …', 'a.) …', 'b.) …'],
      ['1|', '>1(a)|', '>1(b)|'],
    ],
    [
      ['…', 'Flat Repairs', '…', '…', ...Array(5).fill('The Landlord may enter at any hour.')],
      ['|', '|Flat Repairs', '|', '|', '|', '|', '|'],
    ],
  ])('of %j', (paragraphs, outline) => {
    expect(outlineOf(...paragraphs)).toEqual(outline);
  });

  it.each([
    '14 days after the start, the Tenant shall pay.',
    '1 March 2026 is the first day.',
    '22 Mill Road',
    '1.5 per cent is added.',
    '(30) days must pass.',
    'Section 21 of the Act applies.',
    'Part of the flat is shared.',
    'P. Finch, for the Landlord',
    '2026 is the base year.',
  ])('has no new clause at %j', (paragraph) => {
    expect(outlineOf('7. …', paragraph)).toEqual(['7|']);
  });

  it('takes headings from bold and large type', async () => {
    const document = await readPages((page) => {
      page.paragraph('Lease', { size: 18 });
      page.paragraph('When the rent is due', { bold: true });
      page.paragraph(BODY);
      const heading = page.text('Keeping pets', { bold: true });
      page.text(BODY, { x: heading.x + heading.width + 4 });
    });
    expect(document.clauses.map(({ heading }) => heading)).toEqual([
      'Lease',
      'When the rent is due',
      'Keeping pets',
    ]);
  });

  it("does not cite a table's row by the label of the row above", async () => {
    const document = await readPages((page) => {
      page.paragraph('Lease', { size: 18 });
      page.paragraph('Permitted fees', { bold: true });
      for (const [label, charge] of [
        ['Lost keys', 'The actual cost of a replacement, with a receipt'],
        ['Variation', '£50'],
      ]) {
        page.text(label, { bold: true });
        page.paragraph(charge, { x: 220 });
      }
    });
    expect(citeClause(document, document.text.indexOf('actual'))).toBe('Lost keys');
    expect(citeClause(document, document.text.indexOf('£50'))).toBe('Permitted fees');
  });

  it.each([
    ['The Tenant shall not:', 1],
    ['In this Lease the following words have these meanings:', 0],
    ['For good value, the parties agree as follows:', 0],
  ])('gives an item under %j %i lead-in', (opening, count) => {
    const document = documentFromText(`1. ${opening}\n\n(a) ${BODY}`);
    expect(leadInsOf(document, document.text.length - 9)).toHaveLength(count);
  });

  it('is cited by the nearest number and heading', () => {
    const document = documentFromText(`1.9 The Rent. ${BODY}\n\n(a) ${BODY}\n\n(b) ${BODY}`);
    expect(citeClause(document, document.text.length - 1)).toBe('1.9(b) The Rent');
  });
});

describe('for any paragraphs', () => {
  const opening = oneof(
    constantFrom('1.', '2.', '1.1', '2.1.3', '10', '(a)', '(b)', '(i)', '(ii)', 'A.', '•', '☐', ''),
    constantFrom('Article II', 'Schedule 1', 'Part B', 'Contents', '“Rent” means', 'RENT.'),
    string({ unit: constantFrom(...'0129.()aiIVx§ -\t'), maxLength: 12 }),
  );
  const paragraph = tuple(
    opening,
    constantFrom('', ' Rent', ` ${BODY}`, ' as follows:', ' .... 4'),
  );

  it('every one is in exactly one clause, whose parent comes before it', () => {
    const holds = (paragraphs) => {
      const { text, clauses } = documentFromText(
        paragraphs.map((parts) => parts.join('')).join('\n\n'),
      );
      expect(clauses.map(({ start, end }) => text.slice(start, end)).join('\n')).toBe(text);
      clauses.forEach(({ parent, number }, index) => {
        expect(parent ?? -1).toBeLessThan(index);
        expect(number).not.toMatch(/undefined|NaN/);
      });
    };
    assert(property(array(paragraph, { maxLength: 25 }), holds), { seed: 8, numRuns: 500 });
  });

  it('a label is a start of the text, and counts from a real position', () => {
    const holds = (text) => {
      const { length = 0, readings = [] } = parseLabel(text) ?? {};
      expect(length).toBeLessThanOrEqual(text.length);
      for (const { position } of readings) expect(Number.isInteger(position)).toBe(true);
    };
    assert(property(oneof(opening, string({ unit: 'binary' })), holds), { seed: 8, numRuns: 3000 });
  });
});
