import { withMemory } from '../../pdfium/module';
import type { PdfiumDocument } from '../../pdfium/open';
import { quantile } from '../../statistics';
import { findTypeface, type Typeface } from './find-typeface';
import type { Glyph, UsedFont } from './survey';

/** In ems. A Type 3 font has no em of its own, so its tallest glyphs are brought to `usual`. */
const TALLEST_GLYPH = { least: 0.4, usual: 0.72, most: 1.3 };
const MIN_GLYPHS_TO_ENLARGE = 10;

/** The bounds of a glyph's ink, with `top` and `bottom` measured up from the baseline. */
export interface InkBounds {
  left: number;
  bottom: number;
  right: number;
  top: number;
}

/** The document's own fonts in PDFium, with which any of their glyphs can be drawn anew. */
export class Typefaces {
  private readonly found = new Map<UsedFont, Typeface | undefined>();

  constructor(readonly pdf: PdfiumDocument) {}

  has(font: UsedFont): boolean {
    return this.typefaceOf(font) !== undefined;
  }

  /** A text object at the origin, for the caller to put on a page or destroy. */
  setText(font: UsedFont, codes: number[], size: number): number {
    const { module, handle } = this.pdf;
    const { keeper = 0, scale = 1, flipped } = this.typefaceOf(font) ?? {};
    const text = module.FPDFPageObj_CreateTextObj(handle, module.FPDFTextObj_GetFont(keeper), 1);
    withMemory(module, codes.length * 4, (pointer) => {
      codes.forEach((code, index) => module.pdfium.setValue(pointer + index * 4, code, 'i32'));
      module.FPDFText_SetCharcodes(text, pointer, codes.length);
    });
    module.FPDFPageObj_Transform(text, size * scale, 0, 0, size * (flipped ? -scale : scale), 0, 0);
    return text;
  }

  boundsOf(object: number): InkBounds {
    const { module } = this.pdf;
    return withMemory(module, 16, (at) => {
      module.FPDFPageObj_GetBounds(object, at, at + 4, at + 8, at + 12);
      const edge = (index: number): number => module.pdfium.getValue(at + index * 4, 'float');
      return { left: edge(0), bottom: edge(1), right: edge(2), top: edge(3) };
    });
  }

  /** In ems. */
  inkOf({ font, code }: Glyph): InkBounds {
    const text = this.setText(font, [code], 1);
    const ink = this.boundsOf(text);
    this.pdf.module.FPDFPageObj_Destroy(text);
    return ink;
  }

  isBlank(glyph: Glyph): boolean {
    if (!this.has(glyph.font)) return false;
    const { left, right, top, bottom } = this.inkOf(glyph);
    return right <= left || top <= bottom;
  }

  close(): void {
    for (const typeface of this.found.values()) {
      if (typeface) this.pdf.module.FPDFPageObj_Destroy(typeface.keeper);
    }
  }

  private typefaceOf(font: UsedFont): Typeface | undefined {
    if (this.found.has(font)) return this.found.get(font);
    const typeface = findTypeface(this.pdf, font);
    this.found.set(font, typeface);
    if (typeface) {
      const tops = [...font.glyphs.values()].map((glyph) => this.inkOf(glyph).top);
      const tallest = quantile(tops, 0.9);
      const isTiny = tallest < TALLEST_GLYPH.least && tops.length >= MIN_GLYPHS_TO_ENLARGE;
      if (tallest > TALLEST_GLYPH.most || (isTiny && tallest > 0)) {
        typeface.scale = TALLEST_GLYPH.usual / tallest;
      }
    }
    return typeface;
  }
}
