import { PDFString, StandardFonts } from '@cantoo/pdf-lib';
import { describe, expect, it } from 'vitest';
import { documentFromText } from '../../../src/document/from-text';
import { textOf } from '../../../src/document/places';
import { linesOf, paintRaw, readAwkward, readPages } from './reading';

const untickedIn = (document) => document.unticked.map((span) => textOf(document, span).trim());
const BLANK = { x: 122, y: 108, width: 50, height: 15 };

describe('a value is read where it stands', () => {
  const freeText = {
    Subtype: 'FreeText',
    Contents: PDFString.of('£900'),
    DA: PDFString.of('/Helv 10 Tf'),
  };

  it.each(
    Object.entries({
      'in a field': (page) => {
        const field = page.pdf.getForm().createTextField('rent');
        field.setText('£900');
        field.addToPage(page.page, { ...page.place(BLANK), borderWidth: 0 });
      },
      'in a field with no appearance': (page) =>
        page.annotate(BLANK, {
          Subtype: 'Widget',
          FT: 'Tx',
          T: PDFString.of('rent'),
          V: PDFString.of('£900'),
        }),
      'in a typed-on annotation': (page) => page.annotate(BLANK, freeText),
      'typed over a blank': (page) => page.text('£900', { x: 130, y: 119 }),
    }),
  )('%s', async (_, fill) => {
    const lines = await linesOf((page) => {
      page.text('The Rent is __________ a month.');
      page.text('It is due on the first.', { y: 160 });
      page.pdf.getForm();
      fill(page);
    });
    expect(lines).toEqual(['The Rent is £900 a month.', 'It is due on the first.']);
  });

  it('but not from a hidden annotation or a sticky note', async () => {
    const { text, pages } = await readPages((page) => {
      page.text('The Rent is');
      page.annotate(BLANK, { ...freeText, F: 2 });
      page.annotate(BLANK, { ...freeText, Subtype: 'Text' });
      page.annotate({ ...BLANK, width: 0 }, { Subtype: 'Popup' });
    });
    expect([text, pages[0].reading]).toEqual(['The Rent is', 'text']);
  });
});

describe('tick boxes', () => {
  const square = (page, y) => paintRaw(page, `60 ${842 - y - 1} 9 9 re S`);

  it('are read from fields', async () => {
    const document = await readAwkward('form-fields.pdf');
    expect(document.text).toContain('☐ Pets are allowed.\n☒ Pets are not allowed.');
    expect(untickedIn(document)).toEqual(['☐ Pets are allowed.']);
  });

  it.each(
    Object.entries({
      'drawn squares with a drawn cross': (page, y, isTicked) => {
        square(page, y);
        if (isTicked) page.line(61, y - 7, 68, y);
      },
      'drawn squares with a typed X': (page, y, isTicked) => {
        square(page, y);
        if (isTicked) page.text('X', { x: 61, y, size: 9 });
      },
      'a white square on a black one': (page, y, isTicked) => {
        paintRaw(page, `q 60 ${841 - y} 9 9 re f 1 g 60.6 ${841.6 - y} 7.8 7.8 re f Q`);
        if (isTicked) page.line(61, y - 7, 68, y);
      },
      'four lines': (page, y, isTicked) => {
        for (const x of [60, 69]) page.line(x, y - 8, x, y + 1);
        for (const level of [y - 8, y + 1]) page.line(60, level, 69, level);
        if (isTicked) page.line(61, y - 7, 68, y);
      },
      "a browser's boxes": (page, y, isTicked) => {
        const bottom = 841 - y;
        const tick = `0 0.4 1 rg 60 ${bottom} 9 9 re f 1 G 62 ${bottom + 4} m 64 ${bottom + 2} l 67 ${bottom + 7} l S`;
        if (isTicked) paintRaw(page, `q ${tick} Q`);
        else square(page, y);
      },
      'a symbol font': async (page, y, isTicked) => {
        const font = await page.pdf.embedFont(StandardFonts.ZapfDingbats);
        for (const symbol of isTicked ? '❏✔' : '❏') {
          page.page.drawText(symbol, { x: 60, y: 842 - y, size: 11, font });
        }
      },
      'radio buttons': (page, y, isTicked) => {
        const form = page.pdf.getForm();
        const group = form.getFieldMaybe('use') ?? form.createRadioGroup('use');
        group.addOptionToPage(
          `at${y}`,
          page.page,
          page.place({ x: 60, y: y - 9, width: 10, height: 10 }),
        );
        if (isTicked) group.select(`at${y}`);
      },
    }),
  )('are read from %s', async (_, drawBox) => {
    const document = await readPages(async (page) => {
      page.text('Furnished', { x: 76, y: 120 });
      page.text('Unfurnished', { x: 76, y: 138 });
      await drawBox(page, 120, false);
      await drawBox(page, 138, true);
    });
    expect(document.text).toBe('☐ Furnished\n☒ Unfurnished');
    expect([document.findings, document.blackBoxes]).toEqual([[], []]);
  });

  it('are not squares that hold a figure', async () => {
    const lines = await linesOf((page) => {
      square(page, 120);
      page.text('2', { x: 62, size: 9 });
      page.text('occupiers', { x: 74 });
    });
    expect(lines).toEqual(['2 occupiers']);
  });

  it.each([
    ['Pets: ☐ Yes ☒ No', ['☐ Yes']],
    ['Are pets allowed? Yes ☐ No ☒', ['Yes ☐']],
    ['Notices by email Yes ☒ No ☐ orla@example.org', ['No ☐']],
    ['Pets are allowed ☐', ['Pets are allowed ☐']],
    ['[ ] Gas is included.\n\n[X] Water is included.', ['[ ] Gas is included.']],
    ['The rent is [ ] a month.', []],
    [
      '1. ☐ Pets are allowed if:\n(a) they are small.\n2. Rent is due.',
      ['☐ Pets are allowed if:\n(a) they are small.'],
    ],
  ])('leave unticked in %j', (text, unticked) => {
    expect(untickedIn(documentFromText(text))).toEqual(unticked);
  });
});
