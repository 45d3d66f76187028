import { degrees, rgb } from '@cantoo/pdf-lib';
import { describe, expect, it } from 'vitest';
import { rectsOf } from '../../../src/document/places';
import { linesOf, paintRaw, readAwkward, readPages } from './reading';

const REPAIRS =
  'The Landlord shall keep the roof and the drains in good repair, and shall attend to any leak that the Tenant reports within five working days of hearing about it.';
const ACCESS =
  'The Tenant shall let the Landlord in to inspect the flat at any reasonable hour, if the Landlord has asked in writing at least one clear day before the visit.';

/** Draws rows of cells, as a word processor does: cell by cell, each wrapped to its column. */
function table(page, rows, lefts = [60, 200, 380]) {
  for (const row of rows) {
    const top = page.y;
    const bottoms = row.map((cell, column) => {
      page.y = top;
      page.paragraph(cell, {
        x: lefts[column],
        width: (lefts[column + 1] ?? 550) - lefts[column] - 25,
      });
      return page.y;
    });
    page.y = Math.max(...bottoms);
  }
}

describe('paragraphs', () => {
  it('are one line each', async () => {
    expect(await linesOf([REPAIRS, ACCESS])).toEqual([REPAIRS, ACCESS]);
  });

  it('keep the lines of an address apart', async () => {
    const address = ['Orla Finch', '4 Mill Yard', 'Sampleton'];
    expect(await linesOf([REPAIRS, address.join('\n')])).toEqual([REPAIRS, ...address]);
  });

  it.each([
    ['either party may give the other not less than sixty', '(60) days of notice in writing.'],
    [
      'the Tenant shall pay the charges that are set out in clause',
      '4.2 Schedule 1 gives the rest.',
    ],
    ['the Tenant shall pay for (a) the gas, (b) the water; and', '(c) the power.'],
  ])('do not end at a figure that starts a line: %s', async (first, second) => {
    expect(await linesOf([`1. From today ${first}\n${second}`])).toEqual([
      `1. From today ${first} ${second}`,
    ]);
  });

  it('end at each item of a tight list', async () => {
    const items = ['1. The Tenant shall pay for:', '(a) gas;', '(b) water; and', '(c) power.'];
    expect(await linesOf([items.join('\n')])).toEqual(items);
  });

  it('keep a number in a hanging indent with its words', async () => {
    const lines = await linesOf((page) =>
      table(
        page,
        [
          ['3.1', REPAIRS],
          ['3.2', ACCESS],
        ],
        [60, 100],
      ),
    );
    expect(lines).toEqual([`3.1 ${REPAIRS}`, `3.2 ${ACCESS}`]);
  });

  it('run on past a footnote, whose mark is no digit', async () => {
    const first = (page) => {
      const start = page.text('The Deposit is £500');
      page.text('1', { x: start.x + start.width, y: 116, size: 7 });
      page.text('The Landlord shall return it to the', { y: 700 });
      page.text('1 Held in a scheme.', { y: 740, size: 8 });
    };
    expect(await linesOf(first, ['Tenant within ten days.'])).toEqual([
      'The Deposit is £500¹',
      '1 Held in a scheme.',
      'The Landlord shall return it to the Tenant within ten days.',
    ]);
  });

  it('start at a bullet that is drawn', async () => {
    const lines = await linesOf((page) => {
      ['gas', 'water'].forEach((item, at) => {
        page.text(item, { x: 80, y: 120 + 14 * at });
        page.page.drawCircle({ x: 70, y: 725 - 14 * at, size: 1.8 });
      });
    });
    expect(lines).toEqual(['• gas', '• water']);
  });

  it('of a typewriter have no tabs where they are padded with spaces', async () => {
    expect(await linesOf(['The rent      is due on      Monday in advance.'])).toEqual([
      'The rent is due on Monday in advance.',
    ]);
  });

  it('keep a word that was painted after the next paragraph', async () => {
    const lines = await linesOf((page) => {
      page.text('The first rent is paid');
      page.text('The deposit is paid before the keys are handed over.', { y: 160 });
      page.text('on signing.', { x: 400 });
    });
    expect(lines[0]).toBe('The first rent is paid on signing.');
  });

  it('read a widely spaced heading as words', async () => {
    const draw = (page) => paintRaw(page, 'BT /F 12 Tf 3 Tc 60 700 Td (HOUSE RULES) Tj ET');
    expect(await linesOf(draw)).toEqual(['HOUSE RULES']);
  });
});

describe('a hyphen at the end of a line', () => {
  it.each([
    ['all instal-\nlations', 'all installations'],
    ['a two-\nbedroom flat', 'a two-bedroom flat'],
    ['never sub-\nlet it', 'never sub-let it'],
    ['a check-out fee at check-\nout', 'a check-out fee at check-out'],
    [
      'the landlord or a land-\nlord of land or a lord',
      'the landlord or a landlord of land or a lord',
    ],
    ['days 10-\n12', 'days 10-12'],
  ])('%j', async (printed, read) => {
    const { text, hyphenBreaks } = await readPages([printed]);
    expect(text).toBe(read);
    expect(hyphenBreaks).toEqual([read.length - printed.split('\n')[1].length]);
  });
});

describe('columns', () => {
  const lineUp = (words) => words.match(/\S.{0,42}(?= |$)/g);

  it('are read one after the other, between what spans them', async () => {
    const lines = await linesOf((page) => {
      page.paragraph(`Opening. ${ACCESS}`);
      const top = page.y;
      for (const [x, text] of [
        [60, REPAIRS],
        [310, ACCESS],
      ]) {
        page.y = top;
        page.paragraph(text, { x, width: 225 });
        page.paragraph(text, { x, width: 225 });
      }
      page.y += 20;
      page.paragraph('Signed today.');
    });
    expect(lines).toEqual([
      `Opening. ${ACCESS}`,
      REPAIRS,
      REPAIRS,
      ACCESS,
      ACCESS,
      'Signed today.',
    ]);
  });

  it('are found where they were painted line by line', async () => {
    const lines = await linesOf((page) =>
      lineUp(REPAIRS).forEach((line, at) => {
        page.text(line, { y: 120 + 14 * at });
        page.text(lineUp(ACCESS)[at], { x: 320, y: 120 + 14 * at });
      }),
    );
    expect(lines.join(' ')).toBe(`${REPAIRS} ${ACCESS}`);
  });
});

describe('a row of a table stays together', () => {
  it.each(
    Object.entries({
      figures: [
        ['Year', 'Monthly rent', 'Yearly rent'],
        ['1', '£1,000', '£12,000'],
        ['2', '£1,050', '£12,600'],
      ],
      'wrapped cells': [
        [
          'Charge for a lost key or a lost fob',
          '£25 for each one that has to be cut again',
          'On demand',
        ],
        ['Late rent', '3% a year', 'From the fifteenth day after the rent fell due'],
      ],
      prose: [
        ['Repairs', REPAIRS],
        ['Access for the purpose of inspection', ACCESS],
      ],
    }),
  )('%s', async (_, rows) => {
    const lefts = [60, 200, 380].slice(0, rows[0].length);
    expect(await linesOf((page) => table(page, rows, lefts))).toEqual(
      rows.map((row) => row.join('\t')),
    );
  });

  it('where only level rules part the rows, and a value is set higher than its label', async () => {
    const lines = await linesOf((page) => {
      for (const y of [100, 130, 190, 260]) page.line(55, y, 520, y);
      page.text('Rent', { y: 120 });
      page.text('£900 a month', { x: 200, y: 120 });
      page.text('Deposit', { y: 165 });
      page.text('£1,000', { x: 200, y: 145 });
      page.text('Term', { y: 228 });
      page.text('One year.', { x: 200, y: 205 });
      page.text('It starts on 1 May.', { x: 200, y: 248 });
    });
    expect(lines).toEqual([
      'Rent\t£900 a month',
      'Deposit\t£1,000',
      'Term\tOne year. It starts on 1 May.',
    ]);
  });

  it('where a cell spans two rows', async () => {
    const lines = await linesOf((page) => {
      page.text('Later years', { y: 130 });
      page.text('£1,100', { x: 200, y: 120 });
      page.text('£1,150', { x: 200, y: 140 });
      page.line(190, 126, 300, 126);
    });
    expect(lines.filter((line) => line.includes('£'))).toHaveLength(2);
  });

  it('where the values were painted after all the labels', async () => {
    const rows = [
      ['Rent:', '£900'],
      ['Deposit:', '£1,000'],
      ['Term:', 'One year'],
    ];
    const lines = await linesOf((page) => {
      for (const column of [0, 1]) {
        rows.forEach((row, at) =>
          page.text(row[column], { x: 60 + 140 * column, y: 120 + 15 * at }),
        );
      }
    });
    expect(lines).toEqual(rows.map((row) => row.join('\t')));
  });
});

describe('furniture', () => {
  const framed =
    (header, footer, ...paragraphs) =>
    (page) => {
      if (header) page.text(header, { y: 40, size: 9 });
      for (const paragraph of paragraphs) page.paragraph(paragraph);
      if (footer) page.text(footer, { x: 280, y: 810, size: 9 });
    };

  it.each([
    ['1', '2'],
    ['- 1 -', '- 2 -'],
    ['Page 1 of 2', 'Page 2 of 2'],
    ['i', 'ii'],
    ['Lease, p. 1', 'Lease, p. 2'],
  ])('is set apart in two pages numbered %s, %s', async (first, second) => {
    const { text, furniture, pages } = await readPages(
      framed('Mill Yard lease', first, 'The Tenant shall give the'),
      framed('Mill Yard lease', second, 'Landlord notice.'),
    );
    expect(text).toBe('The Tenant shall give the Landlord notice.');
    expect(furniture.map((each) => `${each.kind} ${each.text}`)).toEqual([
      'header Mill Yard lease',
      `footer ${first}`,
      'header Mill Yard lease',
      `footer ${second}`,
    ]);
    expect(text.slice(pages[1].start)).toBe('Landlord notice.');
  });

  it('includes a footer that floats with its page number', async () => {
    const page = (number) => (sheet) => {
      for (let count = 0; count < 4 + number; count++) sheet.paragraph(REPAIRS);
      sheet.text(String(number), { x: 295, y: sheet.y + 10 });
      sheet.text('Mill Yard lease', { y: sheet.y + 30 });
    };
    expect(new Set(await linesOf(page(1), page(2), page(3)))).toEqual(new Set([REPAIRS]));
  });

  it.each([
    ['Schedule 1', 'Schedule 2'],
    ['The Tenant shall pay the Rent on time.', 'The Tenant shall pay the Rent on time.'],
    ['Rent: £900', 'Rent: £950'],
  ])('never includes content at the top of two pages: %s', async (...tops) => {
    const pages = tops.map((top) => (page) => {
      page.text(top, { y: 80 });
      page.paragraph(ACCESS);
    });
    expect(await linesOf(...pages)).toEqual([tops[0], ACCESS, tops[1], ACCESS]);
  });

  it.each([35, 0])('includes a watermark at %i degrees', async (angle) => {
    const { text, furniture } = await readPages((page) => {
      page.paragraph(REPAIRS);
      page.text('COPY', {
        x: 150,
        y: 150,
        size: 70,
        rotate: degrees(angle),
        color: rgb(0.8, 0.8, 0.8),
        opacity: 0.5,
      });
    });
    expect(text).toBe(REPAIRS);
    expect(furniture).toMatchObject([{ kind: 'watermark', text: 'COPY' }]);
  });
});

describe('what stands beside the text stays out of its sentences', () => {
  const LONG = Array(4).fill(`${REPAIRS} ${ACCESS}`).join(' ');

  it.each([1, 5])('a number on every line, or every few: %d', async (step) => {
    const lines = await linesOf((page) => {
      page.paragraph(LONG, { width: 300 }).forEach(({ y }, at) => {
        if ((at + 1) % step === 0) page.text(`${at + 1}`, { x: 35, y: y + 8.8 });
      });
    });
    expect(lines).toEqual([LONG]);
  });

  it('but not the numbers of a list', async () => {
    const items = ['gas', 'water', 'power', 'broadband'].map(
      (item, at) =>
        `${at + 1}. the whole of each bill that is sent to the flat for the use of ${item};`,
    );
    expect(await linesOf([items.join('\n')])).toEqual(items);
  });

  it('a balloon, which is struck text where it holds a deletion', async () => {
    const comment = 'Commented [AB1]: Too long?';
    const { text, findings } = await readPages((page) => {
      page.paragraph(REPAIRS, { width: 330 });
      page.text('Deleted: ten days', { x: 430, y: 120, size: 7 });
      page.text(comment, { x: 430, y: 134, size: 7 });
    });
    expect(text).toBe(`${REPAIRS}\n${comment}`);
    expect(findings).toMatchObject([{ kind: 'struck-text', text: 'Deleted: ten days' }]);
  });

  it('a box that the paragraph flows around', async () => {
    const note = 'Ask an adviser if you are not sure what this part of the lease means for you.';
    const rest =
      'and shall do the work at its own cost and as soon as it can, using a builder who is fit for it.';
    const lines = await linesOf((page) => {
      page.paragraph(note, { x: 380, width: 150 });
      page.y = 120;
      page.paragraph(REPAIRS.slice(0, -1), { width: 290 });
      page.text(rest, { y: page.y - 8 });
    });
    expect(lines).toEqual([`${REPAIRS.slice(0, -1)} ${rest}`, note]);
  });

  it('a heading in the margin that was painted later', async () => {
    const lines = await linesOf((page) => {
      for (const text of [REPAIRS, ACCESS]) page.paragraph(text, { x: 160 });
      page.y = 120;
      page.paragraph('Repairs and\nreporting');
    });
    expect(lines).toEqual([`Repairs and reporting\t${REPAIRS}`, ACCESS]);
  });

  it('a small watermark all over the page', async () => {
    const lines = await linesOf((page) => {
      for (const y of [125, 300, 500]) page.text('SPECIMEN', { y, size: 18, opacity: 0.15 });
      page.paragraph(REPAIRS);
    });
    expect(lines).toEqual([REPAIRS]);
  });

  it('the heading row of a table, where it comes again inside a cell', async () => {
    const head = ['Term', 'Meaning'];
    const lines = await linesOf(
      (page) => {
        page.paragraph(REPAIRS);
        table(page, [head, ['Access', 'The Tenant shall let the']], [60, 200]);
      },
      (page) => table(page, [head, ['', 'agent in.']], [60, 200]),
    );
    expect(lines).toEqual([REPAIRS, 'Term\tMeaning', 'Access\tThe Tenant shall let the agent in.']);
  });
});

it('reads a cell that spans rows whole, with the first of them', async () => {
  const lines = await linesOf((page) => {
    page.text('Roof');
    page.paragraph(REPAIRS, { x: 200, width: 300 });
    page.text('Drains', { y: 139 });
    for (const x of [55, 195, 510]) page.line(x, 108, x, 155);
    for (const y of [108, 155]) page.line(55, y, 510, y);
    page.line(55, 126, 195, 126);
  });
  expect(lines).toEqual([`Roof\t${REPAIRS}`, 'Drains']);
});

it('reads a list of footnote marks as no part of a figure', async () => {
  const lines = await linesOf((page) => {
    const start = page.text('The Deposit is £600');
    page.text('2,3', { x: start.x + start.width, y: 116, size: 7 });
  });
  expect(lines).toEqual(['The Deposit is £600²,³']);
});

it.each([
  [
    'as a browser writes them',
    '<31> Tj\n7 0 Td <32> Tj\n20 0 Td <33> Tj\n7 0 Td <34> Tj\n',
    '12 34',
  ],
  ['and then an operator of another kind', '<31> Tj\n7 0 Td <32> Tj\n0 0 0 rg <33> Tj\n', '123'],
  ['and then a move to the next line', '<31> Tj\n7 0 Td <32> Tj\n0 -40 Td <58> Tj\n', '12\nX'],
])('reads glyphs that are placed one by one, %s', async (_, operators, text) => {
  const draw = (page) => paintRaw(page, `BT /F 12 Tf 60 500 Td ${operators}ET`);
  expect((await readPages(draw)).text).toBe(text);
});

it('puts an accent that is a glyph of its own on its letter', async () => {
  const draw = (page) => paintRaw(page, 'BT /F 12 Tf 60 700 Td [(Caf) -110 (\\264) 443 (e)] TJ ET');
  expect(await linesOf(draw)).toEqual(['Café']);
});

describe('the same lease', () => {
  const words = ({ text }) => text.split(/\s/);

  it.each(['two-column', 'hyphenated', 'rotated-cropped', 'edit-restricted'])(
    'reads alike as %s',
    async (name) => {
      const [clean, other] = await Promise.all([
        readAwkward('clean.pdf'),
        readAwkward(`${name}.pdf`),
      ]);
      expect(words(other)).toEqual(words(clean));
      expect(other.clauses.map(({ number }) => number)).toEqual(
        clean.clauses.map(({ number }) => number),
      );
    },
  );
});

describe('boxes', () => {
  it('follow the scale of a font that draws its own letters', async () => {
    const document = await readPages((page) => {
      const { context } = page.pdf;
      const letter = context.register(context.stream('50 0 0 0 40 70 d1 0 0 40 70 re f'));
      const font = context.obj({
        ...{ Type: 'Font', Subtype: 'Type3', FirstChar: 97, LastChar: 97, Widths: [50] },
        ...{ FontMatrix: [0.01, 0, 0, 0.01, 0, 0], FontBBox: [0, 0, 50, 90] },
        ...{ CharProcs: { a: letter }, Encoding: { Differences: [97, 'a'] } },
      });
      page.page.node.setFontDictionary(context.obj('T'), context.register(font));
      paintRaw(page, 'BT /T 10 Tf 60 700 Td (aa) Tj ET');
    });
    const [rect] = rectsOf(document, { start: 0, end: document.text.length });
    expect([rect.width * 595, rect.height * 842]).toEqual([
      expect.closeTo(10, 1),
      expect.closeTo(10, 1),
    ]);
  });

  it.each([
    [0, { x: 100 / 595, y: 192 / 842 }],
    [90, { x: 640 / 842, y: 100 / 595 }],
    [180, { x: 1 - 105.56 / 595, y: 640 / 842 }],
    [270, { x: 192 / 842, y: 1 - 105.56 / 595 }],
  ])('are on the page as displayed when it is turned by %i degrees', async (turn, corner) => {
    const document = await readPages((page) => {
      page.text('£900 is the Rent,', { x: 100, y: 200, size: 10 });
      page.text('payable monthly.', { x: 100, y: 213, size: 10 });
      page.page.setRotation(degrees(turn));
    });
    expect(document.text).toBe('£900 is the Rent, payable monthly.');
    expect(document.boxes).toHaveLength(4 * document.text.length);
    const [rect] = rectsOf(document, { start: 0, end: 1 });
    expect([rect.x, rect.y]).toEqual([expect.closeTo(corner.x, 3), expect.closeTo(corner.y, 3)]);
    expect(rectsOf(document, { start: 0, end: document.text.length })).toHaveLength(2);
  });
});
