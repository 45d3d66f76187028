import { readFileSync } from 'node:fs';
import { readDocument } from '../../../src/document/read';
import { fixture } from '../../support/files';
import { makePdf } from '../../support/pdf';

/** Reads a PDF made of these pages: see `makePdf`. */
export async function readPages(...pages) {
  return readDocument('test.pdf', await makePdf(...pages));
}

export async function linesOf(...pages) {
  return (await readPages(...pages)).text.split('\n');
}

export const awkwardBytes = (name) => readFileSync(fixture('awkward-pdfs', name));

export const readAwkward = (name, options) => readDocument(name, awkwardBytes(name), options);

/** Adds content stream operators, with Helvetica as `/F` and the origin at the bottom left. */
export function paintRaw({ pdf, page, fonts }, operators, resources = {}) {
  const { context } = pdf;
  page.node.setFontDictionary(context.obj('F'), fonts.regular.ref);
  for (const [kind, entries] of Object.entries(resources)) {
    page.node.Resources().set(context.obj(kind), context.obj(entries));
  }
  page.node.addContentStream(context.register(context.stream(operators)));
}
