// The obvious program: pdf.js's getTextContent, windows of 1,000 characters, default MiniSearch.
import MiniSearch from 'minisearch';
import { readFile } from 'node:fs/promises';
import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';

const WINDOW_CHARACTERS = 1000;

/** Reads and indexes a PDF, and returns its search function. */
export async function openBaseline(file) {
  const text = await readPdf(file);
  const windows = [];
  for (let start = 0; start < text.length; start += WINDOW_CHARACTERS) {
    windows.push({ id: windows.length, text: text.slice(start, start + WINDOW_CHARACTERS) });
  }
  const index = new MiniSearch({ fields: ['text'] });
  index.addAll(windows);
  return (query, limit) =>
    index
      .search(query)
      .slice(0, limit)
      .map(({ id }) => windows[id]);
}

async function readPdf(file) {
  const pdf = await getDocument({ data: new Uint8Array(await readFile(file)), verbosity: 0 })
    .promise;
  let text = '';
  for (let number = 1; number <= pdf.numPages; number++) {
    const { items } = await (await pdf.getPage(number)).getTextContent();
    text += `${items.map((item) => item.str + (item.hasEOL ? '\n' : '')).join('')}\n`;
  }
  return text;
}
