import type { Matrix } from 'pdfjs-core';
import type { Box, Concealment } from '../page-content';
import { contrast, lightnessOnPaper, type Ink } from './colour';
import type { MeasuredFont } from './fonts';
import { inkOf, type GraphicsState } from './graphics-state';
import { determinant, multiply } from './matrix';

/** Where the text is being painted. */
export interface TextContext {
  state: GraphicsState;
  annotation: string | undefined;
  inHiddenLayer: boolean;
}

/** How glyphs are painted for as long as only the pen moves. */
export interface TextStyle {
  face: MeasuredFont;
  /** From text space to the page as displayed. */
  matrix: Matrix;
  size: number;
  /** The unit vector along the baseline. */
  dx: number;
  dy: number;
  ink: Ink;
  concealed: Concealment | undefined;
  clips: boolean;
}

const TEXT_MODE = { fill: 0, stroke: 1, neither: 3, paintBits: 3, clipBit: 4 };
/** In points, on a page of ordinary size. */
const SMALLEST_LEGIBLE = 2.5;
const ORDINARY_PAGE = 600;

export function styleOf(
  face: MeasuredFont,
  textMatrix: Matrix,
  context: TextContext,
  page: Box,
): TextStyle {
  const { state } = context;
  const matrix = multiply(state.matrix, textMatrix);
  const stretch = Math.sqrt(matrix[0] ** 2 + matrix[1] ** 2) || 1;
  const nominalSize = Math.abs(state.fontSize) * face.heightScale;
  const size = (nominalSize * Math.abs(determinant(matrix))) / stretch;
  const emWidth = nominalSize * stretch * Math.abs(state.horizontalScale);
  const forwards = state.fontSize * state.horizontalScale < 0 ? -1 : 1;
  return {
    face,
    matrix,
    size,
    dx: (forwards * matrix[0]) / stretch,
    dy: (forwards * matrix[1]) / stretch,
    ink: textInk(state),
    concealed: concealmentOf(context, Math.min(size, 2 * emWidth), page),
    clips: (state.textMode & TEXT_MODE.clipBit) !== 0,
  };
}

export function isSameStyle(a: TextStyle, b: TextStyle): boolean {
  const isSameWay = a.face === b.face && a.size === b.size && a.dx === b.dx && a.dy === b.dy;
  return isSameWay && a.concealed === b.concealed && a.clips === b.clips && isSameInk(a.ink, b.ink);
}

function concealmentOf(context: TextContext, size: number, page: Box): Concealment | undefined {
  if (context.inHiddenLayer) return 'hidden-layer';
  if ((context.state.textMode & TEXT_MODE.paintBits) === TEXT_MODE.neither) return 'invisible';
  const pageScale = Math.min(1, Math.max(page.right, page.bottom) / ORDINARY_PAGE);
  return size >= SMALLEST_LEGIBLE * pageScale ? undefined : 'microscopic';
}

function textInk(state: GraphicsState): Ink {
  const mode = state.textMode & TEXT_MODE.paintBits;
  const fill = inkOf(state, state.fill);
  if (mode === TEXT_MODE.neither) return { ...fill, colour: undefined };
  if (mode === TEXT_MODE.fill) return fill;
  const stroke = inkOf(state, state.stroke);
  const strokeShowsMore = lightnessOnPaper(stroke) < lightnessOnPaper(fill);
  return mode === TEXT_MODE.stroke || strokeShowsMore ? stroke : fill;
}

function isSameInk(a: Ink, b: Ink): boolean {
  if (a.alpha !== b.alpha || a.multiplies !== b.multiplies) return false;
  return a.colour === b.colour || (!!a.colour && !!b.colour && contrast(a.colour, b.colour) === 0);
}
