import { PDFImage, type Evaluator, type ImageRequest, type PdfStream } from 'pdfjs-core';
import { logError, logged } from '../../runtime/log';

/** Red, green, blue and alpha for each pixel, row by row from the top. */
export interface Pixels {
  width: number;
  height: number;
  data: Uint8ClampedArray;
}

/** An image of the file. It is decoded only if the visibility of some text depends on it. */
export interface EmbeddedImage {
  /** An inline image has none. */
  id: string | null;
  pixelCount: number;
  /** It has no transparent parts. */
  solid: boolean;
  decode(): Promise<Pixels | undefined>;
}

/** The pictures decoded most recently, by their object in the file. */
export type DecodedPictures = Map<string, Promise<Pixels | undefined>>;

const MAX_DECODED_PIXELS = 10_000_000;
const MAX_SOLID_STENCIL_PIXELS = 100_000;
const KEPT_PICTURES = 3;

export function pictureOf(
  request: ImageRequest,
  evaluator: Evaluator,
  decoded: DecodedPictures,
): EmbeddedImage {
  const { dict } = request.image;
  const pixelCount = Number(dict.get('W', 'Width')) * Number(dict.get('H', 'Height'));
  const isStencil = dict.get('IM', 'ImageMask') === true;
  const solid = !isStencil && !dict.has('SMask') && !dict.has('Mask') && !dict.has('SMaskInData');

  function decode(): Promise<Pixels | undefined> {
    if (isStencil || !(pixelCount <= MAX_DECODED_PIXELS)) return Promise.resolve(undefined);
    if (!dict.objId) return decodePixels(request, evaluator);
    const pixels = decoded.get(dict.objId) ?? decodePixels(request, evaluator);
    if (decoded.size >= KEPT_PICTURES) decoded.clear();
    decoded.set(dict.objId, pixels);
    return pixels;
  }
  return { id: dict.objId, pixelCount, solid, decode };
}

/** Some printer drivers paint boxes and lines as a stencil with no holes. */
export async function isSolidStencil(image: PdfStream): Promise<boolean> {
  const { dict } = image;
  const width = Number(dict.get('W', 'Width'));
  const isSmall = width * Number(dict.get('H', 'Height')) <= MAX_SOLID_STENCIL_PIXELS;
  if (!isSmall || dict.get('IM', 'ImageMask') !== true) return false;
  const mask = await PDFImage.createMask({ image }).catch(logged('decode a stencil'));
  if (!mask?.data) return mask?.isSingleOpaquePixel === true;
  // A bit that is set is a hole, unless it only pads the last byte of a row.
  const rowBytes = Math.ceil(width / 8);
  const padding = 8 * rowBytes - width;
  return mask.data.every((byte, at) => ((at + 1) % rowBytes ? byte : byte >> padding) === 0);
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
  } catch (error) {
    logError('decode a picture', error);
    // Text is then judged as if the picture's colours could be any.
    return undefined;
  }
}
