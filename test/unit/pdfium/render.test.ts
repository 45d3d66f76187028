import { degrees, PDFDocument, rgb } from '@cantoo/pdf-lib';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { withPdfium } from '../../../src/document/pdfium/open';
import { renderRegion, wholePage } from '../../../src/document/pdfium/render';
import { fixture } from '../../support/files';

/** A 200 by 100 crop of a larger page, red in the crop's top left quarter. */
async function redCorner(rotation) {
  const pdf = await PDFDocument.create();
  const page = pdf.addPage([400, 400]);
  page.setCropBox(50, 100, 200, 100);
  page.setRotation(degrees(rotation));
  page.drawRectangle({ x: 50, y: 150, width: 100, height: 50, color: rgb(1, 0, 0) });
  return { name: 'red.pdf', bytes: await pdf.save() };
}

const awkward = (name, password) => ({
  name,
  password,
  bytes: readFileSync(fixture('awkward-pdfs', name)),
});

test.each([
  [0, 0, 0],
  [90, 0.5, 0],
  [180, 0.5, 0.5],
  [270, 0, 0.5],
])('a region of a cropped page turned by %i degrees is as displayed', async (rotation, x, y) => {
  const region = { page: 1, x, y, width: 0.5, height: 0.5 };
  const { data } = await withPdfium(await redCorner(rotation), (pdf) =>
    renderRegion(pdf, region, { dpi: 72, colour: 'rgba' }),
  );
  expect(Buffer.from(data).toString('hex')).toBe('ff0000ff'.repeat(100 * 50));
});

test('grey rows have no padding, whatever their width', async () => {
  const { width, height, data } = await withPdfium(await redCorner(0), (pdf) =>
    renderRegion(pdf, wholePage(1), { dpi: 73, colour: 'grey' }),
  );
  expect([width, height, data.length]).toEqual([203, 101, 203 * 101]);
  expect(data[40 * width]).toBeLessThan(128);
  expect(data[41 * width - 1]).toBe(255);
});

test.each([
  ['password.pdf', 'sample'],
  ['edit-restricted.pdf', 'meant for another file'],
])('%s opens with the password "%s"', async (name, password) => {
  expect(await withPdfium(awkward(name, password), (pdf) => pdf.pageCount)).toBe(3);
});

test.each([
  ['password.pdf', undefined, 'password.pdf: this PDF needs a password.'],
  ['password.pdf', 'guess', 'password.pdf: the password is wrong.'],
  ['not-a-pdf.pdf', undefined, 'not-a-pdf.pdf: this PDF is damaged.'],
])('%s with the password %s is refused', async (name, password, message) => {
  await expect(withPdfium(awkward(name, password), () => 0)).rejects.toThrow(message);
});
