import { PDFHexString, PDFStream, type PDFObject } from '@cantoo/pdf-lib';
import type { Rect } from '../../document/document';
import { withPage, withPdf, type OpenPdf, type PdfSource } from '../../document/pdfium/open';
import { boundsOf, cornersOf } from '../../document/pdfium/page-space';
import { renderOpenPage, type Picture } from '../../document/pdfium/render';
import { listPages } from '../../runtime/wording';
import { holdsPhrase } from '../phrases';
import type { Removal } from '../removal';
import { drawingsIn } from './drawings';
import { contentOf, key, loadObjects, nameAt, reachableObjects, stringOf } from './objects';
import { isImage, objectsOn } from './page-objects';

/** What a copy still holds where a reader of its text would not look, as problems. */
export async function findLeftovers(copy: PdfSource, { rects, gone }: Removal): Promise<string[]> {
  const { context, pictured } = await withPdf(copy, async (pdf) => ({
    context: (await loadObjects(pdf)).context,
    pictured: pagesWithPixelsIn(pdf, rects),
  }));
  const texts = [...reachableObjects(context)].map(textInside).join('\n \n \n');
  return [
    ...gone
      .filter((phrase) => holdsPhrase(texts, phrase))
      .map(
        (phrase) =>
          `"${phrase}" is still in the file's data, such as a form value or its metadata.`,
      ),
    ...(pictured.length > 0
      ? [`A picture or drawing still shows something under a box on ${listPages(pictured)}.`]
      : []),
    ...(hasEarlierRevision(copy.bytes) ? ['The file holds an earlier revision of itself.'] : []),
  ];
}

/** Pictures and fonts. A font names its makers and their addresses. */
const BINARY_STREAMS = new Set(['Image', 'Type1C', 'CIDFontType0C', 'OpenType']);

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
    ? (content.match(/\((?:[^()\\]|\\.){1,2000}\)/g) ?? [])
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
/** Pixels at a rect's edge blend with what lies outside it. */
const EDGE = 3;
const VISIBLE_CONTRAST = 48;

/** Looks under each rect for drawings, then at the pages' pictures without the boxes on top. */
function pagesWithPixelsIn(pdf: OpenPdf, rects: Rect[]): number[] {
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

function isFlat({ data, width, height }: Picture): boolean {
  let [darkest, lightest] = [255, 0];
  for (let row = EDGE; row < height - EDGE; row++) {
    for (const grey of data.subarray(row * width + EDGE, (row + 1) * width - EDGE)) {
      [darkest, lightest] = [Math.min(darkest, grey), Math.max(lightest, grey)];
    }
  }
  return lightest - darkest < VISIBLE_CONTRAST;
}
