import type { Glyph, LineMove, Matrix } from 'pdfjs-core';
import { ASCENT, type GrowingRun } from '../page-content';
import { lightnessOnPaper } from './colour';
import { IDENTITY } from './matrix';
import type { PaintedRun, Painting } from './painting';
import { isSameStyle, styleOf, type TextContext, type TextStyle } from './text-style';

/** As shares of the font's size. */
const SAME_BASELINE = 0.05;
const LONGEST_STEP_BACK = 0.5;

/**
 * Follows the text operators, and adds their glyphs to the painting's runs. Some programs move the
 * pen before every glyph, so a move costs no more than two additions.
 */
export class TextPainter {
  private matrix = IDENTITY;
  /** In text space: the start of the line, and how far the pen has moved along it. */
  private lineX = 0;
  private lineY = 0;
  private advance = 0;
  private style: TextStyle | undefined;
  private last: { painted: PaintedRun; style: TextStyle } | undefined;
  /** How far along the last run's baseline its last glyph starts. */
  private lastGlyphAt = 0;

  constructor(private readonly painting: Painting) {}

  /** To be called before any operator that may change how text looks. */
  restyle(): void {
    this.style = undefined;
  }

  setMatrix(matrix: Matrix): void {
    this.matrix = matrix;
    this.lineX = this.lineY = this.advance = 0;
  }

  moveLine(x: number, y: number): void {
    this.lineX += x;
    this.lineY += y;
    this.advance = 0;
  }

  /** A number among the glyphs moves the pen back by that many thousandths of the font's size. */
  show(glyphs: (Glyph | LineMove | number)[], context: TextContext): void {
    const { face, fontSize, horizontalScale, rise, characterSpacing, wordSpacing } = context.state;
    if (!face) return;
    if (face.broken) this.painting.lostText = true;
    const style = (this.style ??= styleOf(face, this.matrix, context, this.painting.page));
    const { matrix } = style;
    let painted: PaintedRun | undefined;
    for (const glyph of glyphs) {
      if (typeof glyph === 'number') {
        this.advance -= (glyph / 1000) * fontSize * horizontalScale;
        continue;
      }
      if ('move' in glyph) {
        this.moveLine(glyph.move, 0);
        painted = undefined;
        continue;
      }
      const width = glyph.width * face.widthScale * fontSize * horizontalScale;
      const along = this.lineX + this.advance;
      const x = matrix[0] * along + matrix[2] * (this.lineY + rise) + matrix[4];
      const y = matrix[1] * along + matrix[3] * (this.lineY + rise) + matrix[5];
      painted ??= this.runCarriedOn(style, x, y, context) ?? this.startRun(style, x, y, context);
      this.addGlyph(painted, glyph, x, y, matrix[0] * width, matrix[1] * width);
      const { unicode } = glyph;
      if (unicode.length === 1 && unicode <= '9' && unicode >= '0') face.checkDigit(glyph);
      const spacing = characterSpacing + (glyph.isSpace ? wordSpacing : 0);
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
    if (!Number.isFinite(x + y + across + down + run.size)) return;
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

  private runCarriedOn(
    style: TextStyle,
    x: number,
    y: number,
    context: TextContext,
  ): PaintedRun | undefined {
    if (!this.last || (this.last.style !== style && !isSameStyle(this.last.style, style)))
      return undefined;
    const { painted } = this.last;
    const { baseline } = painted;
    const along = (x - baseline.x) * style.dx + (y - baseline.y) * style.dy;
    const above = (x - baseline.x) * style.dy - (y - baseline.y) * style.dx;
    const carriesOn =
      painted.order === this.painting.paints.length &&
      painted.clip === context.state.clip &&
      painted.annotation === context.annotation &&
      Math.abs(above) <= SAME_BASELINE * style.size &&
      along >= this.lastGlyphAt - LONGEST_STEP_BACK * style.size;
    this.last.style = style;
    return carriesOn ? painted : undefined;
  }

  private startRun(style: TextStyle, x: number, y: number, context: TextContext): PaintedRun {
    const { face, size, dx, dy, ink, concealed, clips } = style;
    const { state, annotation } = context;
    const angle = (Math.round((Math.atan2(dy, dx) * 180) / Math.PI) + 360) % 360;
    const lightness = lightnessOnPaper(ink);
    const run: GrowingRun = {
      font: face.font,
      glyphs: [],
      codes: [],
      boxes: [],
      size,
      angle,
      lightness,
    };
    if (concealed) run.concealed = concealed;
    if (clips) state.textClip = [...state.textClip, run];
    const order = this.painting.paints.length;
    const baseline = { x, y, dx, dy };
    const painted = { run, ink, clip: state.clip, clips, annotation, order, baseline };
    this.painting.runs.push(painted);
    this.last = { painted, style };
    return painted;
  }
}
