import { PDFImage, type Evaluator, type ImageRequest, type PdfStream } from 'pdfjs-core';
import type { OpenPdf } from './open-pdf';

/** Red, green, blue and alpha for each pixel, row by row from the top. */
export interface Pixels {
  width: number;
  height: number;
  data: Uint8ClampedArray;
}

/** An image of the file. It is decoded only if the visibility of some text depends on it. */
export interface Picture {
  pixelCount: number;
  /** It has no transparent parts. */
  solid: boolean;
  decode(): Promise<Pixels | undefined>;
}

const MAX_DECODED_PIXELS = 10_000_000;
const KEPT_PICTURES = 3;

export function pictureOf(request: ImageRequest, evaluator: Evaluator, pdf: OpenPdf): Picture {
  const { dict } = request.image;
  const pixelCount = Number(dict.get('W', 'Width')) * Number(dict.get('H', 'Height'));
  const isStencil = dict.get('IM', 'ImageMask') === true;
  const solid = !isStencil && !dict.has('SMask') && !dict.has('Mask') && !dict.has('SMaskInData');

  function decode(): Promise<Pixels | undefined> {
    if (isStencil || !(pixelCount <= MAX_DECODED_PIXELS)) return Promise.resolve(undefined);
    if (!dict.objId) return decodePixels(request, evaluator);
    const pixels = pdf.pixels.get(dict.objId) ?? decodePixels(request, evaluator);
    if (pdf.pixels.size >= KEPT_PICTURES) pdf.pixels.clear();
    pdf.pixels.set(dict.objId, pixels);
    return pixels;
  }
  return { pixelCount, solid, decode };
}

/** Some printer drivers paint boxes and lines as a stencil of one pixel. */
export async function isSolidStencil(image: PdfStream): Promise<boolean> {
  const { dict } = image;
  const isOnePixel = dict.get('W', 'Width') === 1 && dict.get('H', 'Height') === 1;
  if (!isOnePixel || dict.get('IM', 'ImageMask') !== true) return false;
  return (await PDFImage.createMask({ image })).isSingleOpaquePixel === true;
}

async function decodePixels(
  { image, resources, isInline, localColorSpaceCache }: ImageRequest,
  evaluator: Evaluator,
): Promise<Pixels | undefined> {
  try {
    const built = await PDFImage.buildImage({
      xref: evaluator.xref,
      res: resources,
      image,
      isInline,
      pdfFunctionFactory: evaluator._pdfFunctionFactory,
      globalColorSpaceCache: evaluator.globalColorSpaceCache,
      localColorSpaceCache,
    });
    return await built.createImageData(true, false);
  } catch {
    // Text is then judged as if the picture's colours could be any.
    return undefined;
  }
}
