import type { Box, PageContent } from '../../page-content';
import type { PdfiumModule } from '../../pdfium/module';
import { withPage, type PdfiumDocument } from '../../pdfium/open';
import { renderOpenPage, wholePage, type RenderedImage } from '../../pdfium/render';

/** About 256 dpi on A4. Fixed in pixels, because a photographed page may claim any size. */
const LONG_SIDE_PIXELS = 3000;
const POINTS_PER_INCH = 72;
const MAX_FORM_DEPTH = 16;

const OBJECT_TYPE = { text: 1, path: 2, form: 5 };

/** The kinds of object that each view of a page leaves out. */
const LEFT_OUT = {
  everything: [],
  'without-text': [OBJECT_TYPE.text],
  'images-only': [OBJECT_TYPE.text, OBJECT_TYPE.path],
};

export type PagePictures = Record<'whole' | 'withoutAnnotations' | 'withoutText', RenderedImage>;

export function pixelsPerPoint({ width, height }: PageContent): number {
  return LONG_SIDE_PIXELS / Math.max(width, height);
}

export function inPixels({ left, top, right, bottom }: Box, page: PageContent, share = 1): Box {
  const scale = pixelsPerPoint(page) * share;
  return { left: left * scale, top: top * scale, right: right * scale, bottom: bottom * scale };
}

/** The page in grey, as OCR takes it. */
export function pictureOfPage(
  pdf: PdfiumDocument,
  page: PageContent,
  view: keyof typeof LEFT_OUT,
  scale = 1,
): RenderedImage {
  const { module } = pdf;
  return withPage(pdf, page.number, (handle) => {
    leaveOutOfPage(module, handle, LEFT_OUT[view]);
    return renderOpenPage(module, handle, wholePage(page.number), {
      dpi: pixelsPerPoint(page) * POINTS_PER_INCH * scale,
      colour: 'grey',
      annotations: view !== 'images-only',
    });
  });
}

/** The page in colour, and without its annotations or its text. Its images are decoded once. */
export function withAndWithoutText(
  pdf: PdfiumDocument,
  page: PageContent,
  dpi: number,
): PagePictures {
  const { module } = pdf;
  return withPage(pdf, page.number, (handle) => {
    const draw = (annotations = true): RenderedImage =>
      renderOpenPage(module, handle, wholePage(page.number), { dpi, colour: 'rgba', annotations });
    const whole = draw();
    const isAnnotated = page.runs.some(({ inAnnotation, mayBe }) => inAnnotation && mayBe);
    const withoutAnnotations = isAnnotated ? draw(false) : whole;
    leaveOutOfPage(module, handle, LEFT_OUT['without-text']);
    return { whole, withoutAnnotations, withoutText: draw() };
  });
}

function leaveOutOfPage(module: PdfiumModule, page: number, types: number[]): void {
  for (let index = 0; index < module.FPDFPage_CountObjects(page); index++) {
    leaveOut(module, module.FPDFPage_GetObject(page, index), types, 0);
  }
}

function leaveOut(module: PdfiumModule, object: number, types: number[], depth: number): void {
  const type = module.FPDFPageObj_GetType(object);
  if (types.includes(type)) module.FPDFPageObj_SetIsActive(object, false);
  if (type !== OBJECT_TYPE.form || depth >= MAX_FORM_DEPTH) return;
  for (let index = 0; index < module.FPDFFormObj_CountObjects(object); index++) {
    leaveOut(module, module.FPDFFormObj_GetObject(object, index), types, depth + 1);
  }
}
