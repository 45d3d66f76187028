import type { Glyph, Matrix } from 'pdfjs-core';
import { ASCENT, type Concealment, type TextRun } from '../page-content';
import { contrast, lightnessOnPaper, type Ink } from './colour';
import type { Face } from './fonts';
import { inkOf, type GraphicsState } from './graphics-state';
import { determinant, IDENTITY, multiply } from './matrix';
import type { PaintedRun, Painting } from './painting';

/** Where the text is being painted. */
export interface TextContext {
  state: GraphicsState;
  annotation: string | undefined;
  inHiddenLayer: boolean;
}

const TEXT_MODE = { fill: 0, stroke: 1, both: 2, neither: 3, paintBits: 3, clipBit: 4 };
/** In points, on a page of ordinary size. */
const SMALLEST_LEGIBLE = 2.5;
const ORDINARY_PAGE = 600;
/** As shares of the font's size. */
const SAME_BASELINE = 0.05;
const LONGEST_STEP_BACK = 0.5;

/** Follows the text operators, and adds their glyphs to the painting's runs. */
export class TextPainter {
  private lineMatrix = IDENTITY;
  /** How far the pen has moved along the line, in text space. */
  private advance = 0;
  /** How far along the last run's baseline its last glyph starts. */
  private lastGlyphAt = 0;

  constructor(private readonly painting: Painting) {}

  setMatrix(matrix: Matrix): void {
    this.lineMatrix = matrix;
    this.advance = 0;
  }

  moveLine(x: number, y: number): void {
    this.setMatrix(multiply(this.lineMatrix, [1, 0, 0, 1, x, y]));
  }

  /** A number among the glyphs moves the pen back by that many thousandths of the font's size. */
  show(glyphs: (Glyph | number)[], context: TextContext): void {
    const { state } = context;
    const { face, fontSize, horizontalScale } = state;
    if (!face) return;
    if (face.broken) this.painting.lostText = true;
    const matrix = multiply(state.matrix, this.lineMatrix);
    const x = matrix[4] + matrix[2] * state.rise;
    const y = matrix[5] + matrix[3] * state.rise;
    let painted: PaintedRun | undefined;
    for (const glyph of glyphs) {
      if (typeof glyph === 'number') {
        this.advance -= (glyph / 1000) * fontSize * horizontalScale;
        continue;
      }
      const width = glyph.width * face.widthScale * fontSize * horizontalScale;
      const startX = x + matrix[0] * this.advance;
      const startY = y + matrix[1] * this.advance;
      painted ??= this.runFor(face, matrix, startX, startY, context);
      this.addGlyph(painted, glyph, startX, startY, matrix[0] * width, matrix[1] * width);
      const spacing = state.characterSpacing + (glyph.isSpace ? state.wordSpacing : 0);
      this.advance += width + spacing * horizontalScale;
    }
  }

  private addGlyph(
    { run, baseline }: PaintedRun,
    glyph: Glyph,
    x: number,
    y: number,
    across: number,
    down: number,
  ): void {
    if (!Number.isFinite(x + y + across + down)) return;
    const upX = baseline.dy * run.size;
    const upY = -baseline.dx * run.size;
    const footX = x - upX * (1 - ASCENT);
    const footY = y - upY * (1 - ASCENT);
    run.glyphs.push(glyph.unicode);
    run.codes.push(glyph.originalCharCode);
    run.boxes.push(
      footX + Math.min(across, 0) + Math.min(upX, 0),
      footY + Math.min(down, 0) + Math.min(upY, 0),
      footX + Math.max(across, 0) + Math.max(upX, 0),
      footY + Math.max(down, 0) + Math.max(upY, 0),
    );
    this.lastGlyphAt = (x - baseline.x) * baseline.dx + (y - baseline.y) * baseline.dy;
  }

  /** The last run where the text carries it on, and otherwise a new one. */
  private runFor(
    face: Face,
    matrix: Matrix,
    x: number,
    y: number,
    context: TextContext,
  ): PaintedRun {
    const { state, annotation } = context;
    const stretch = Math.sqrt(matrix[0] ** 2 + matrix[1] ** 2) || 1;
    const nominalSize = Math.abs(state.fontSize) * face.heightScale;
    const size = (nominalSize * Math.abs(determinant(matrix))) / stretch;
    const emWidth = nominalSize * stretch * Math.abs(state.horizontalScale);
    const forwards = state.fontSize * state.horizontalScale < 0 ? -1 : 1;
    const dx = (forwards * matrix[0]) / stretch;
    const dy = (forwards * matrix[1]) / stretch;
    const ink = textInk(state);
    const concealed = this.concealmentOf(context, Math.min(size, 2 * emWidth));

    const { runs, paints } = this.painting;
    const last = runs[runs.length - 1];
    const paintedAlike =
      last?.run.font === face.font &&
      last.run.size === size &&
      last.run.concealed === concealed &&
      last.order === paints.length &&
      last.clip === state.clip &&
      last.annotation === annotation &&
      sameInk(last.ink, ink);
    if (paintedAlike && this.carriesOn(last, x, y, dx, dy)) return last;

    const run: TextRun = {
      font: face.font,
      glyphs: [],
      codes: [],
      boxes: [],
      size,
      angle: (Math.round((Math.atan2(dy, dx) * 180) / Math.PI) + 360) % 360,
      lightness: lightnessOnPaper(ink),
    };
    if (concealed) run.concealed = concealed;
    if (state.textMode & TEXT_MODE.clipBit) state.textClip = [...state.textClip, run];
    const baseline = { x, y, dx, dy };
    const painted = { run, ink, clip: state.clip, annotation, order: paints.length, baseline };
    runs.push(painted);
    return painted;
  }

  private carriesOn(
    { baseline, run }: PaintedRun,
    x: number,
    y: number,
    dx: number,
    dy: number,
  ): boolean {
    const along = (x - baseline.x) * dx + (y - baseline.y) * dy;
    const above = (x - baseline.x) * dy - (y - baseline.y) * dx;
    return (
      baseline.dx === dx &&
      baseline.dy === dy &&
      Math.abs(above) < SAME_BASELINE * run.size &&
      along > this.lastGlyphAt - LONGEST_STEP_BACK * run.size
    );
  }

  private concealmentOf(context: TextContext, size: number): Concealment | undefined {
    if (context.inHiddenLayer) return 'hidden-layer';
    if ((context.state.textMode & TEXT_MODE.paintBits) === TEXT_MODE.neither) return 'invisible';
    const { right, bottom } = this.painting.page;
    const pageScale = Math.min(1, Math.max(right, bottom) / ORDINARY_PAGE);
    return size >= SMALLEST_LEGIBLE * pageScale ? undefined : 'microscopic';
  }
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

function sameInk(a: Ink, b: Ink): boolean {
  if (a.alpha !== b.alpha || a.multiplies !== b.multiplies) return false;
  return a.colour === b.colour || (!!a.colour && !!b.colour && contrast(a.colour, b.colour) === 0);
}
