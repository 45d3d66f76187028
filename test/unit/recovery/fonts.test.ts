import { degrees, PDFDocument, PDFName, StandardFonts } from '@cantoo/pdf-lib';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { textOf } from '../../../src/document/places';
import { readDocument } from '../../../src/document/read';
import { verifyQuote } from '../../../src/evidence/verify';
import { scrambled, withClaims, withoutUnicodeMaps } from '../../support/damaged-pdfs';
import { fixture } from '../../support/files';
import { buildPdf, makePdf } from '../../support/pdf';

const RENT =
  'The Tenant shall pay £1,275.00 on the first day of each month, and a Deposit of £1,460.00 within 28 days of signing.';
const NOTICE =
  'If the Landlord gives 90 days of notice under clause 3.6, the Tenant will leave by 30 June 2049 and return every key.';

const load = (...parts) => readFileSync(fixture(...parts));

async function read(bytes) {
  const steps = new Set();
  const onProgress = ({ step }) => steps.add(step);
  const document = await readDocument('lease.pdf', await bytes, { onProgress });
  return {
    document,
    text: document.text.trim(),
    readings: document.pages.map(({ reading }) => reading),
    doubts: document.doubts.map((span) => textOf(document, span)),
    usedOcr: steps.has('repairing') || steps.has('ocr'),
  };
}

describe('a font shifted by 29', () => {
  test('gives every span of evidence in the tenancy, pound signs included', async () => {
    const { document, doubts } = await read(load('tenancy', 'tenancy-shifted.pdf'));
    const spans = String(load('tenancy', 'evidence.jsonl'))
      .trim()
      .split('\n')
      .flatMap((line) => JSON.parse(line).evidence);
    expect(spans.filter((span) => span.includes('£')).length).toBeGreaterThan(3);
    expect(spans.filter((text) => !verifyQuote(document, { text }).verified)).toEqual([]);
    expect(doubts).toEqual([]);
  });

  test.each(['shifted.pdf', 'scrambled.pdf'])('%s reads as the clean file does', async (name) => {
    const clean = await read(load('awkward-pdfs', 'clean.pdf'));
    const { text, readings } = await read(load('awkward-pdfs', name));
    expect(text).toBe(clean.text);
    expect(new Set(readings)).toEqual(new Set(['repaired']));
  });

  test('is repaired under a black box too, for the audit', async () => {
    const { document, text } = await read(load('awkward-pdfs', 'painted-over-shifted.pdf'));
    expect(JSON.stringify(document.findings)).toContain('imogen.exampleton@example.org');
    expect(text).not.toContain('Imogen');
  });
});

describe('a font in arbitrary order', () => {
  test.each([StandardFonts.Helvetica, StandardFonts.TimesRomanItalic, StandardFonts.Courier])(
    'is learnt: %s',
    async (name) => {
      const original = await makePdf(async (page) => {
        page.fonts.regular = await page.pdf.embedFont(name);
        page.paragraph(RENT);
        page.paragraph(NOTICE);
      });
      const { text, readings } = await read(scrambled(original));
      expect([text, readings]).toEqual([`${RENT}\n${NOTICE}`, ['repaired']]);
    },
  );

  test('is learnt in a locked file, on a page that is turned and cropped', async () => {
    const pdf = await PDFDocument.load(await scrambled(await makePdf([RENT])));
    pdf.getPage(0).setRotation(degrees(90));
    pdf.getPage(0).setCropBox(30, 300, 540, 500);
    pdf.encrypt({ userPassword: 'key', ownerPassword: 'owner' });
    const { text } = await readDocument('locked.pdf', await pdf.save(), { password: 'key' });
    expect(text.trim()).toBe(RENT);
  });

  test('is learnt where it is a Type 3 font', async () => {
    expect((await read(scrambled(load('fonts', 'type-3.pdf')))).text).toBe(RENT);
  });

  test('is learnt from glyphs that only stand under a black box', async () => {
    const original = await makePdf((page) => {
      page.paragraph(RENT);
      page.box(page.text('Write to jack@quiz.example'));
    });
    const { document } = await read(scrambled(original));
    expect(document.findings).toMatchObject([
      { kind: 'covered-text', text: 'Write to jack@quiz.example' },
    ]);
  });

  test('in a script that OCR does not know leaves its page unread', async () => {
    const { document, text } = await read(withoutUnicodeMaps(load('fonts', 'russian.pdf')));
    expect(text).toBe('');
    expect(document.pages).toMatchObject([
      { reading: 'unread', problem: 'it has text in a font that could not be read' },
    ]);
  });
});

test.each([
  ['a real character, which is left alone', '8'],
  ['its letters with their bytes swapped', '\u6600\u6900'],
])('a broken ligature is mended where it claims to be %s', async (_, claim) => {
  const pdf = await buildPdf(['The Tenant con¡rms the ¡rst bene¡t within 28 days, as speci¡ed.']);
  await pdf.flush();
  const Encoding = { BaseEncoding: 'WinAnsiEncoding', Differences: [0xa1, 'fi'] };
  for (const [, object] of pdf.context.enumerateIndirectObjects()) {
    if (object.has?.(PDFName.of('BaseFont'))) {
      object.set(PDFName.of('Encoding'), pdf.context.obj(Encoding));
    }
  }
  const misclaim = (texts) => texts.map((text) => text.replace('¡', claim));
  const { text } = await read(withClaims(await pdf.save(), misclaim));
  expect(text).toBe('The Tenant confirms the first benefit within 28 days, as specified.');
});

describe('a sound font', () => {
  test.each([
    ['English', `${RENT} Write to Ms McJoynt or to McJoynt's iPhone.`],
    ['German', 'Der Mieter zahlt spätestens am dritten Werktag die Miete in Höhe von 950,00 €.'],
    ['Welsh', 'Rhaid i ddeiliad y contract dalu’r rhent ar ddiwrnod cyntaf bob mis o’r flwyddyn.'],
    ['figures', '1,203.10 01/12/2020 9,122.17 (4.5%) 17,041.24 03/12/2022 24,960.31 $32,879'],
    ['a few glyphs', 'xq'],
  ])('is left alone, with no OCR: %s', async (_, line) => {
    expect(await read(makePdf([line]))).toMatchObject({
      text: line,
      readings: ['text'],
      usedOcr: false,
    });
  });

  test('in another script is left alone, with no OCR', async () => {
    const { text, usedOcr } = await read(load('fonts', 'russian.pdf'));
    expect(text).toContain('Размер платы составляет 45 000 рублей.');
    expect(usedOcr).toBe(false);
  });

  test('whose text only looks like gibberish is looked at, and left alone', async () => {
    const line = 'XK7Q-ZZ9P-W4XV QJXZ-8KKW-VVQ2 aGVsbG8gd29ybGQ= zxQw9Kj2VbN7 lI10Ol';
    expect(await read(makePdf([line]))).toMatchObject({
      text: line,
      readings: ['text'],
      usedOcr: true,
    });
  });
});
