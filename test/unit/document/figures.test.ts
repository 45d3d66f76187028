import { describe, expect, test } from 'vitest';
import { bindDocuments } from '../../../src/document/bind';
import { documentFromText } from '../../../src/document/from-text';
import { pageAt, spansOnPage, textOf } from '../../../src/document/places';
import { verifyQuote } from '../../../src/evidence/verify';
import { splitIntoUnits } from '../../../src/search/units';
import { linesOf, paintRaw, readPages } from './reading';

const BODY =
  'The Tenant must keep the inside of the Property clean and in good order, and must tell the Landlord promptly of any leak, fault or damage that comes to light.';

/** Draws the pieces one after another. A piece is text, or text and its options. */
function inLine(page, ...pieces) {
  let x = 60;
  for (const piece of pieces) {
    const [text, { rise = 0, ...options } = {}] = [piece].flat();
    x += page.text(text, { x, y: page.y - rise, ...options }).width;
  }
  page.y += 22;
}
const raised = (text) => [text, { size: 7, rise: 4 }];

function row(page, cells, { lefts = [60, 200, 400], ...options } = {}) {
  const top = page.y;
  const ends = cells.map((cell, at) => {
    page.y = top;
    if (cell) page.paragraph(cell, { x: lefts[at], width: 130, ...options });
    return page.y;
  });
  page.y = Math.max(...ends);
}

describe('a figure reads as one', () => {
  test.each([
    [
      'with raised pence',
      (page) => inLine(page, 'Rent £1,175.', raised('50'), ' a month'),
      'Rent £1,175.50 a month',
    ],
    [
      'with raised cents and no point',
      (page) => inLine(page, 'Rent $975', raised('25'), ' a month'),
      'Rent $975.25 a month',
    ],
    [
      'beside a footnote’s mark',
      (page) => inLine(page, 'Rent', raised('11'), ' is £975', raised('12'), ' a month'),
      'Rent¹¹ is £975¹² a month',
    ],
    [
      'one digit to a box',
      (page) => {
        page.text('Rent £');
        [...'975.50'].forEach((digit, at) => page.text(digit, { x: 150 + 17 * at }));
      },
      'Rent\t£ 975.50',
    ],
    ...['_'.repeat(20), '.'.repeat(40), '. '.repeat(20).trim(), '…'.repeat(11)].map((blank) => [
      `typed on ${blank.slice(0, 5)}`,
      (page) => {
        page.text(`Rent £${blank}, paid monthly`);
        page.text('1,175', { x: 110, y: page.y - 3, size: 9 });
      },
      'Rent £1,175, paid monthly',
    ]),
    [
      'as a year after a printed 20',
      (page) => {
        page.text('From May 3, 20____ until June');
        page.text('24', { x: 140, y: page.y - 1, bold: true });
      },
      'From May 3, 2024 until June',
    ],
    [
      'painted four times for bold',
      (page) => {
        let x = 60;
        for (const piece of ['Rent ', '£', '1,100', '.']) {
          const widths = [0, 0.3, 0.6, 0.9].map(
            (shift) => page.text(piece, { x: x + shift }).width,
          );
          x += widths[0];
        }
      },
      'Rent £1,100.',
    ],
    [
      'beside a cell that is cut off',
      (page) => {
        paintRaw(page, 'q 60 700 70 40 re W n BT /F 11 Tf 60 722 Td (Receipt 20270419) Tj ET Q');
        page.text('350.00', { x: 132 });
      },
      'Receipt 20270\t350.00',
    ],
  ])('%s', async (_, draw, expected) => expect(await linesOf(draw)).toEqual([expected]));
});

test('a space inside a ligature parts nothing', async () => {
  const lines = await linesOf((page) =>
    paintRaw(page, 'BT /F 11 Tf 60 722 Td [(the fi) 278 ( rst of) 278 ( fice)] TJ ET'),
  );
  expect(lines).toEqual(['the first office']);
});

test.each([
  ['a pet¹ at home', 'a pet at home', true],
  ['is £1,350¹ and', 'is £1,350', true],
  ['is £1,350¹ and', 'is £1,350¹ and', true],
  ['is £1,350¹ and', 'is £1,3501 and', false],
  ['has 40 m² in all', 'has 40 m in all', false],
])('in %j the quote %j is found: %s', (text, quote, isFound) => {
  const document = documentFromText(`The flat ${text}.`);
  expect(verifyQuote(document, { text: `The flat ${quote}` }).verified).toBe(isFound);
});

describe('a sentence is read without', () => {
  test.each([
    ['initials on its left', (page) => page.text('J.S.', { x: 25, y: 134, bold: true })],
    ['initials on its right', (page) => page.text('JS', { x: 560, y: 120 })],
    [
      'the numbers of every fifth line',
      (page) =>
        [5, 10].forEach((line) => page.text(`${line}`, { x: 555, y: line === 5 ? 192 : 278 })),
    ],
  ])('%s', async (_, stamp) => {
    const lines = await linesOf((page) => {
      for (let count = 0; count < 5; count++) page.paragraph(BODY);
      stamp(page);
    });
    expect(lines).toEqual(Array(5).fill(BODY));
  });

  test.each(['Tenant’s initials: JS', 'JS'])('%j at the foot of its page', async (initials) => {
    const first = (page) => {
      page.paragraph(BODY);
      page.text('The Tenant may leave by giving not less than', { y: 740 });
      page.text(initials, { x: 440, y: 790 });
    };
    expect(await linesOf(first, ['two months of notice.'])).toEqual([
      BODY,
      'The Tenant may leave by giving not less than two months of notice.',
    ]);
  });
});

test('headings in a side column stand before their clauses', async () => {
  const headings = ['3. Heat', '4. Forms', '5. Care'];
  const lines = await linesOf((page) => {
    const tops = headings.map(() => page.paragraph(BODY, { x: 170 })[0].y + 8.8);
    headings.forEach((heading, at) => page.text(heading, { y: tops[at], bold: true }));
  });
  expect(lines.join(' ').replaceAll('\t', ' ')).toBe(
    headings.map((each) => `${each} ${BODY}`).join(' '),
  );
});

describe('a table', () => {
  const cellsOf = (document, { rows }) =>
    rows.map(({ cells }) => cells.map((cell) => `${cell.column} ${textOf(document, cell)}`));

  test('has its headings, and each cell in its column', async () => {
    const document = await readPages((page) => {
      row(page, ['Year', 'Monthly rent', 'Annual rent'], { bold: true });
      row(page, ['One', '', '$12,000']);
      row(page, ['Two', '$1,100', '$13,200']);
    });
    const bound = bindDocuments([
      { name: 'a', document: documentFromText(BODY) },
      { name: 'b', document },
    ]);
    expect(bound.tables.map((table) => [table.headings, cellsOf(bound, table)])).toEqual([
      [
        ['Year', 'Monthly rent', 'Annual rent'],
        [
          ['0 One', '2 $12,000'],
          ['0 Two', '1 $1,100', '2 $13,200'],
        ],
      ],
    ]);
  });

  test('has whole cells in a row that crosses a page, each word lit on its own page', async () => {
    const document = await readPages(
      (page) => {
        page.y = 720;
        row(page, ['Rent', '£900', 'In advance']);
        row(page, ['Break clause and', 'The Tenant may leave on', 'Not for any']);
      },
      (page) => row(page, ['its notice', 'two months of notice.', 'guarantor']),
    );
    expect(cellsOf(document, document.tables[0])[1]).toEqual([
      '0 Break clause and its notice',
      '1 The Tenant may leave on two months of notice.',
      '2 Not for any guarantor',
    ]);
    const pagesOf = (...words) =>
      words.map((word) => pageAt(document, document.text.indexOf(word)));
    expect(pagesOf('Break', 'its', 'leave', 'two', 'any', 'guarantor')).toEqual([1, 2, 1, 2, 1, 2]);
    expect(spansOnPage(document, 2).map((span) => textOf(document, span).trim())).toEqual([
      'its notice',
      'two months of notice.',
      'guarantor',
    ]);
  });

  test('of figures is one passage, and a long one keeps its headings for every part', () => {
    const unitsOf = (count) => {
      const rows = Array.from({ length: count }, (_, at) => `Year ${at}\t$1,000.00\t$12,000.00`);
      const table = ['Period\tMonthly rent\tAnnual rent', ...rows].join('\n');
      return [...splitIntoUnits(documentFromText(`1. ${BODY}\n\n${table}`))];
    };
    expect(unitsOf(20)).toHaveLength(1);
    expect(unitsOf(60).at(-1).context).toContain('Monthly rent');
  });
});
