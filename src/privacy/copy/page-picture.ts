import { deflateSync } from 'node:zlib';
import {
  concatTransformationMatrix,
  drawObject,
  fill,
  popGraphicsState,
  pushGraphicsState,
  rectangle,
  type PDFPageLeaf,
} from '@cantoo/pdf-lib';
import type { Document, Rect } from '../../document/document';
import { withPage, type PdfiumDocument } from '../../document/pdfium/open';
import { cornersOf, type PdfPoint } from '../../document/pdfium/page-space';
import { renderOpenPage, wholePage } from '../../document/pdfium/render';
import type { ErasedAreas } from './erase';
import { key } from './objects';
import { blacken } from './pixels';
import { textLayerOf } from './text-layer';

/** Three pixels to the point. Annotations stay on the page, so they are not drawn. */
const RENDERING = { dpi: 216, colour: 'rgba', annotations: false } as const;

/** How a page looks, without what lies under its boxes. */
export interface PagePicture {
  width: number;
  height: number;
  deflatedRgb: Uint8Array;
  /** In the page's own space, as `cornersOf` gives them. */
  corners: PdfPoint[];
}

export function takePicture(pdf: PdfiumDocument, number: number, boxes: Rect[]): PagePicture {
  return withPage(pdf, number, (page) => {
    const picture = renderOpenPage(pdf.module, page, wholePage(number), RENDERING);
    for (const box of boxes) blacken(picture, box);
    const { width, height, data } = picture;
    const rgb = new Uint8Array(3 * width * height);
    for (let at = 0; at < rgb.length; at++) rgb[at] = data[at + Math.floor(at / 3)] ?? 0;
    const corners = cornersOf(pdf.module, page, wholePage(number));
    return { width, height, deflatedRgb: deflateSync(rgb), corners };
  });
}

/** Makes the page a picture with a text layer, as a scan is. Nothing of its content stays. */
export function replaceWithPicture(
  node: PDFPageLeaf,
  picture: PagePicture,
  { document, number, erased }: { document: Document; number: number; erased: ErasedAreas },
): void {
  const { context } = node;
  const page = document.pages[number - 1];
  if (!page) return;
  const { width, height } = page;
  const image = context.stream(picture.deflatedRgb, {
    Type: 'XObject',
    Subtype: 'Image',
    Width: picture.width,
    Height: picture.height,
    ColorSpace: 'DeviceRGB',
    BitsPerComponent: 8,
    Filter: 'FlateDecode',
  });
  const layer = textLayerOf(context, document, page, [...erased.boxes, ...erased.fields]);
  const content = [
    concatTransformationMatrix(...fromDisplay(picture.corners, width, height)),
    pushGraphicsState(),
    concatTransformationMatrix(width, 0, 0, -height, 0, height),
    drawObject('Page'),
    popGraphicsState(),
    ...layer.operators,
    ...erased.boxes.flatMap((box) => [
      rectangle(box.x * width, box.y * height, box.width * width, box.height * height),
      fill(),
    ]),
  ];
  const resources = { XObject: { Page: context.register(image) }, Font: layer.fonts };
  node.set(key('Contents'), context.register(context.flateStream(content.join('\n'))));
  node.set(key('Resources'), context.obj(resources));
  node.delete(key('Group'));
}

/** The matrix from points on the page as displayed, from its top left, to the page's own space. */
function fromDisplay(
  corners: PdfPoint[],
  width: number,
  height: number,
): Parameters<typeof concatTransformationMatrix> {
  const [x = 0, y = 0, rightX = 0, rightY = 0, downX = 0, downY = 0] = corners.flat();
  const [across, down] = [
    [(rightX - x) / width, (rightY - y) / width],
    [(downX - x) / height, (downY - y) / height],
  ] as const;
  return [...across, ...down, x, y];
}
