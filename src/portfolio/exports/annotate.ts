import type { Rect } from '../../document/document';
import { withMemory, type PdfiumModule } from '../../document/pdfium/module';
import { withPage, type PdfiumDocument } from '../../document/pdfium/open';
import { boundsOf, cornersOf, withFloats } from '../../document/pdfium/page-space';
import { InputError } from '../../runtime/errors';
import type { HighlightColour } from './colours';

const SUBTYPES = { note: 1, highlight: 9 } as const;
const FPDF_ANNOT_FLAG_PRINT = 4;
const FPDFANNOT_COLORTYPE_COLOR = 0;
const OPAQUE = 255;
const BLEND_MULTIPLY = 1;

export interface Annotation {
  kind: keyof typeof SUBTYPES;
  page: number;
  /** As displayed: the lines of a highlight, or the place of a note. */
  rects: Rect[];
  ink: HighlightColour;
  author: string;
  subject: string;
  comment: string;
  /** An ISO 8601 time. */
  madeAt: string;
}

/** Adds a standard annotation, with an appearance of its own so that every reader draws it. */
export function annotate(pdf: PdfiumDocument, annotation: Annotation): void {
  const { module } = pdf;
  withPage(pdf, annotation.page, (page) => {
    const handle = module.EPDFPage_CreateAnnot(page, SUBTYPES[annotation.kind]);
    const isDrawn = handle !== 0 && draw(module, page, handle, annotation);
    module.FPDFPage_CloseAnnot(handle);
    if (!isDrawn) throw new InputError(pdf.name, `page ${annotation.page} takes no highlights.`);
  });
}

function draw(module: PdfiumModule, page: number, handle: number, annotation: Annotation): boolean {
  const { kind, rects, ink, author, subject, comment, madeAt } = annotation;
  const quads = rects.map((rect) => cornersOf(module, page, rect));
  for (const quad of kind === 'highlight' ? quads : []) {
    withFloats(module, quad.flat(), (at) => module.FPDFAnnot_AppendAttachmentPoints(handle, at));
  }
  withFloats(module, boundsOf(quads.flat()), (at) => module.FPDFAnnot_SetRect(handle, at));
  module.FPDFAnnot_SetColor(handle, FPDFANNOT_COLORTYPE_COLOR, ...ink, OPAQUE);
  module.FPDFAnnot_SetFlags(handle, FPDF_ANNOT_FLAG_PRINT);
  const date = `D:${madeAt.slice(0, 19).replace(/\D/g, '')}Z`;
  for (const [key, text] of Object.entries({
    T: author,
    Subj: subject,
    Contents: comment,
    M: date,
  })) {
    setText(module, handle, key, text);
  }
  return module.EPDFAnnot_GenerateAppearanceWithBlend(handle, BLEND_MULTIPLY);
}

function setText(module: PdfiumModule, handle: number, key: string, text: string): void {
  const size = 2 * (text.length + 1);
  withMemory(module, size, (pointer) => {
    module.pdfium.stringToUTF16(text, pointer, size);
    module.FPDFAnnot_SetStringValue(handle, key, pointer);
  });
}
