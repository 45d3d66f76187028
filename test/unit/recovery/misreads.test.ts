import { expect, test } from 'vitest';
import { readDocument } from '../../../src/document/read';
import { verifyQuote } from '../../../src/evidence/verify';
import { scanned, withClaims } from '../../support/damaged-pdfs';
import { A4, buildPdf, makePdf } from '../../support/pdf';
import { paintRaw, readPages } from '../document/reading';

const RENT = 'The rent is 1,425 pounds a month, payable on day 19 of each month by standing order.';
const PETS =
  'The Tenant may keep two dogs at the Property for a fee of 300 pounds, and need not ask the Landlord for any consent before doing so, whatever the size of the dogs may be and however long they stay.';

async function strip(draw) {
  const pdf = await buildPdf(draw);
  pdf.getPage(0).setMediaBox(0, A4.height - 280, A4.height, 280);
  return pdf.save();
}

test('a font whose map swaps two digits is read as it looks', async () => {
  const swap = (texts) => texts.map((text) => ({ 4: '9', 9: '4' })[text] ?? text);
  const document = await readDocument('lease.pdf', await withClaims(await makePdf([RENT]), swap));
  expect([document.text, document.pages[0].reading]).toEqual([RENT, 'repaired']);
});

test('on a scan, a cross through a paragraph and a slash through a figure strike them out', async () => {
  const marked = await strip((page) => {
    page.paragraph(RENT);
    page.line(112, 121, 182, 111, { thickness: 0.9 });
    page.y += 10;
    page.paragraph(PETS);
    page.line(60, 142, 530, 184, { thickness: 1 });
    page.line(60, 184, 530, 142, { thickness: 1 });
  });
  const { text, findings } = await readDocument('scan.pdf', await scanned(marked));
  expect(text).toContain('payable on day 19');
  expect(text).not.toMatch(/425|dogs|300/);
  expect(findings.map(({ kind }) => kind)).toContain('struck-text');
});

test('on a scan, a figure under a wavy line is never a sure one', async () => {
  const marked = await strip((page) => {
    page.paragraph(RENT);
    for (let x = 112; x < 184; x += 4)
      page.line(x, x % 8 ? 115.5 : 118, x + 4, x % 8 ? 118 : 115.5);
  });
  const { text, doubts } = await readDocument('scan.pdf', await scanned(marked));
  const unsure = (at) => doubts.some(({ start, end }) => start <= at && at < end);
  const sure = text.replace(/\d/g, (digit, at) => (unsure(at) ? '?' : digit));
  expect(sure.replace(/\D/g, '')).toBe('19');
});

test('a scan’s own layer lights a word as far as its print goes', async () => {
  const original = await strip([RENT]);
  const layered = await buildPdf(async (page) => {
    const [picture] = await page.pdf.embedPdf(await scanned(original));
    page.page.setMediaBox(0, 0, picture.width, picture.height);
    page.page.drawPage(picture);
    let x = 60;
    for (const word of RENT.split(' ')) {
      paintRaw(page, `BT 3 Tr 75 Tz /F 11 Tf ${x} 160 Td (${word} ) Tj ET`);
      x += [...`${word} `].reduce(
        (sum, letter) => sum + page.fonts.regular.widthOfTextAtSize(letter, 11),
        0,
      );
    }
  });
  const endOf = async (bytes) => {
    const document = await readDocument('lease.pdf', bytes);
    const [{ x, width }] = verifyQuote(document, { text: 'by standing order.' }).evidence.rects;
    return { end: (x + width) * document.pages[0].width, reading: document.pages[0].reading };
  };
  const [printed, lit] = [await endOf(original), await endOf(await layered.save())];
  expect(lit.reading).toBe('scan-layer');
  expect(Math.abs(lit.end - printed.end)).toBeLessThan(2);
});

test('the pages of a file can be searched while its scans are read', async () => {
  const pdf = await buildPdf([PETS]);
  const [picture] = await pdf.embedPdf(await scanned(await strip([RENT])));
  pdf.addPage([picture.width, picture.height]).drawPage(picture);
  const parts = [];
  const whole = await readDocument('lease.pdf', await pdf.save(), {
    onPartial: (part) => parts.push(part),
  });
  expect(parts.map(({ text, pages }) => [text, pages[1].reading])).toEqual([[PETS, 'unread']]);
  expect(parts[0].hash).not.toBe(whole.hash);
  expect(whole.text).toBe(`${PETS}\n${RENT}`);
});

test.each([
  ['hides', '0 g', '', 'hidden-text'],
  ['hides on a tint', '0 g', '1 1 0.6 rg 0 0 300 20 re f 0 g', 'hidden-text'],
  ['shows', '1 g', '', undefined],
])('an annotation whose mask %s its text', async (_, mask, background, finding) => {
  const { text, findings } = await readPages((page) => {
    const { context } = page.pdf;
    const form = (operators, entries) =>
      context.register(
        context.stream(operators, { Subtype: 'Form', BBox: [0, 0, 300, 20], ...entries }),
      );
    const G = form(`${mask} 0 0 300 20 re f`, { Group: { S: 'Transparency', CS: 'DeviceGray' } });
    const Resources = {
      Font: { F: page.fonts.regular.ref },
      ExtGState: { M: { SMask: { S: 'Luminosity', G } } },
    };
    const N = form(`${background} /M gs BT /F 11 Tf 2 6 Td (No rent is due) Tj ET`, { Resources });
    page.paragraph(RENT);
    page.annotate({ x: 60, y: 200, width: 300, height: 20 }, { Subtype: 'FreeText', AP: { N } });
  });
  expect([text.includes('No rent'), findings[0]?.kind]).toEqual([!finding, finding]);
});
