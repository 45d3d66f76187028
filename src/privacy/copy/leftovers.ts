import { PDFHexString, PDFStream, type PDFObject } from '@cantoo/pdf-lib';
import type { Rect } from '../../document/document';
import {
  withPage,
  withPdfium,
  type PdfiumDocument,
  type PdfSource,
} from '../../document/pdfium/open';
import { boundsOf, cornersOf } from '../../document/pdfium/page-space';
import { renderOpenPage } from '../../document/pdfium/render';
import { PhraseIndex } from '../phrases';
import type { Removal } from '../removal';
import { drawingsIn } from './drawings';
import { contentOf, key, loadObjects, nameAt, reachableObjects, stringOf } from './objects';
import { isImage, objectsOn } from './page-objects';
import { isFlat } from './pixels';

/** What a copy still holds where a reader of its text would not look. */
export interface Leftovers {
  /** Removed phrases that stand in the file's data. */
  phrases: string[];
  /** Pages with a picture or a drawing under a box. */
  pictured: number[];
  hasEarlierRevision: boolean;
}

export async function findLeftovers(copy: PdfSource, { rects, gone }: Removal): Promise<Leftovers> {
  const { context, pictured } = await withPdfium(copy, async (pdf) => ({
    context: (await loadObjects(pdf)).context,
    pictured: pagesWithPixelsIn(pdf, rects),
  }));
  const texts = [...reachableObjects(context)].map(textInside).join('\n \n \n');
  const index = new PhraseIndex(texts);
  const phrases = gone.filter((phrase) => index.holds(phrase));
  return { phrases, pictured, hasEarlierRevision: hasEarlierRevision(copy.bytes) };
}

/** Pictures and fonts. A font names its makers and their addresses. */
const BINARY_STREAMS = new Set(['Image', 'Type1C', 'CIDFontType0C', 'OpenType']);

/** Inside a word. Without it, "Land" would be found in "(Land) 5 (lord)". */
const KERNING = /\)\s?-?\d{0,2}(?:\.\d+)?\s?\(/g;

function textInside(object: PDFObject): string {
  if (!(object instanceof PDFStream)) return stringOf(object) ?? '';
  const isBinary =
    object.dict.has(key('Length1')) || BINARY_STREAMS.has(nameAt(object.dict, 'Subtype') ?? '');
  if (isBinary) return '';
  const content = contentOf(object) ?? '';
  const spelt = [...content.matchAll(/<(feff[\da-f]+)>/gi)].map(([, hex = '']) =>
    PDFHexString.of(hex).decodeText(),
  );
  // Of a page's operators only the strings count: its numbers could spell a postcode by chance.
  const isDrawing =
    /\b(?:BT|re|cm|begincmap)\s/.test(content) && nameAt(object.dict, 'Type') !== 'EmbeddedFile';
  const plain = isDrawing
    ? (content.replace(KERNING, '').match(/\((?:[^()\\]|\\.){1,2000}\)/g) ?? [])
    : [Buffer.from(content, 'latin1').toString()];
  return [...plain, ...spelt].join('\n');
}

function hasEarlierRevision(bytes: Uint8Array): boolean {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString('latin1');
  // A linearised file has two cross-reference sections from the start.
  const sections = file.slice(0, 1024).includes('/Linearized') ? 2 : 1;
  return (file.match(/startxref\s+\d+\s+%%EOF/g)?.length ?? 0) > sections;
}

const DPI = 100;

/** Looks under each rect for drawings, then at the pages' pictures without the boxes on top. */
function pagesWithPixelsIn(pdf: PdfiumDocument, rects: Rect[]): number[] {
  const { module } = pdf;
  const hasPixels = ([number, own]: [number, Rect[]]): boolean =>
    withPage(pdf, number, (page) => {
      const holdsDrawing = (rect: Rect): boolean =>
        drawingsIn(module, page, boundsOf(cornersOf(module, page, rect))).length > 0;
      if (own.some(holdsDrawing)) return true;
      for (const object of objectsOn(module, page)) {
        if (!isImage(module, object)) module.FPDFPageObj_SetIsActive(object, false);
      }
      const options = { dpi: DPI, colour: 'grey', annotations: false } as const;
      return own.some((rect) => !isFlat(renderOpenPage(module, page, rect, options)));
    });
  return [...Map.groupBy(rects, ({ page }) => page)].filter(hasPixels).map(([number]) => number);
}
