// Run in a fresh process: parses every page of a PDF, on one thread.
import { readFileSync } from 'node:fs';
import { extractPage } from '../../src/document/extract/extract-page';
import { withPdf } from '../../src/document/extract/open-pdf';

const [name = ''] = process.argv.slice(2);
await withPdf({ name, bytes: new Uint8Array(readFileSync(name)) }, async (pdf) => {
  for (let number = 1; number <= pdf.pageCount; number++) await extractPage(pdf, number);
  console.log(JSON.stringify({ pages: pdf.pageCount }));
});
