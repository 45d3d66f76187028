import { IdentityToUnicodeMap, type Glyph, type LoadedFont, type ParsedFont } from 'pdfjs-core';
import type { Font } from '../page-content';
import { looksLikeOtherDigit } from './digit-shapes';

/** A font, with what it takes to place its glyphs. */
export interface MeasuredFont {
  font: Font;
  /** Turns a glyph's width into a share of the font's size. */
  widthScale: number;
  /** The height of its letters, as a share of its nominal size. */
  heightScale: number;
  /** The parser could not load it, so its text is lost. */
  broken: boolean;
  /** To be called with each digit that is painted in it. */
  checkDigit: (glyph: Glyph) => void;
}

const USUAL_WIDTH_SCALE = 0.001;
const BOLD_NAME = /bold|black|heavy|demi|[-,]bd|cmbx|-medi(?!um)/i;
const BOLD_WEIGHT = 600;

const faces = new WeakMap<LoadedFont, MeasuredFont>();

export function faceOf(loaded: LoadedFont): MeasuredFont {
  const known = faces.get(loaded);
  if (known) return known;
  const { font, dict } = loaded;
  const name = font.name ?? '';
  const checked = new Set<number>();
  const face: MeasuredFont = {
    font: {
      id: dict?.objId ?? name,
      name,
      bold: BOLD_NAME.test(name) || weightOf(loaded) >= BOLD_WEIGHT,
      hasUnicodeMap: hasUnicodeMap(loaded),
    },
    widthScale: font.fontMatrix?.[0] ?? USUAL_WIDTH_SCALE,
    heightScale: heightScaleOf(font),
    broken: font.error !== undefined,
    checkDigit(glyph) {
      if (checked.has(glyph.originalCharCode)) return;
      checked.add(glyph.originalCharCode);
      if (looksLikeOtherDigit(glyph, font))
        (face.font.oddDigits ??= []).push(glyph.originalCharCode);
    },
  };
  faces.set(loaded, face);
  return face;
}

function weightOf({ font, dict }: LoadedFont): number {
  if (font.error !== undefined) return 0;
  const descriptor = dict?.get('FontDescriptor') as LoadedFont['dict'] | { get?: undefined };
  return Number(descriptor?.get?.('FontWeight') ?? 0);
}

function hasUnicodeMap({ font, dict }: LoadedFont): boolean {
  if (font.error !== undefined || font.toUnicode instanceof IdentityToUnicodeMap) return false;
  if (font.composite || font.missingFile || dict?.has('ToUnicode')) return true;
  return !font.isType3Font && dict?.has('Encoding') === true;
}

/** A Type 3 font may draw its letters at any scale, and only its bounding box tells which. */
function heightScaleOf({ isType3Font, bbox, fontMatrix }: ParsedFont): number {
  if (!isType3Font || !bbox || !fontMatrix) return 1;
  const height = Math.abs((bbox[3] - bbox[1]) * fontMatrix[3]);
  return height === 0 || (height > 0.3 && height < 3) ? 1 : height;
}
