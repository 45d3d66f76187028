import { PDFDict, PDFHexString, PDFRef, type PDFDocument } from '@cantoo/pdf-lib';
import type { PdfSource } from '../../document/pdfium/open';
import { dictionaryAt, key } from './objects';

/** A copy has no XFA data, so a field that takes its value from there is given that value. */
export async function keepXfaValues(copy: PDFDocument, original: PdfSource): Promise<void> {
  if (!dictionaryAt(copy.catalog, 'AcroForm')?.has(key('XFA'))) return;
  const { withPdf } = await import('../../document/extract/open-pdf');
  await withPdf(original, async ({ parser, pageCount }) => {
    for (let index = 0; index < pageCount; index++) {
      const page = await parser.getPage(index);
      for (const { data } of await page._parsedAnnotations) {
        const { id, fieldType, fieldValue, password } = data;
        const [value]: unknown[] = [fieldValue].flat();
        const isTyped = (fieldType === 'Tx' || fieldType === 'Ch') && !password;
        if (!isTyped || typeof value !== 'string' || !value) continue;
        const field = fieldOf(copy, id);
        if (field && !field.has(key('V'))) field.set(key('V'), PDFHexString.fromText(value));
      }
    }
  });
}

/** pdf.js names a widget by its object, as "12R" or "12R1", and PDFium keeps those numbers. */
function fieldOf({ context }: PDFDocument, id: string): PDFDict | undefined {
  const [number = 0, generation = 0] = id.split('R').map(Number);
  const widget = context.lookup(PDFRef.of(number, generation));
  if (!(widget instanceof PDFDict)) return undefined;
  return widget.has(key('T')) ? widget : dictionaryAt(widget, 'Parent');
}
