import { OPS } from 'pdfjs-core';
import type { Corners, Glyph, LayerCondition, LineMove, Matrix } from 'pdfjs-core';
import { boxOfPoints, grow, intersect } from '../boxes';
import type { Box } from '../page-content';
import { parseColour, type Ink } from './colour';
import type { MeasuredFont } from './fonts';
import type { Gradient } from './gradients';
import { initialState, inkOf, NORMAL_BLEND, setParameter } from './graphics-state';
import type { Brush, GraphicsState } from './graphics-state';
import { isShown } from './layers';
import { cornersOf, determinant, IDENTITY, multiply } from './matrix';
import { clipTo, type Paint, type Painting } from './painting';
import type { EmbeddedImage } from './pictures';
import { shapeOfPath, shapeOfPolygon, type PaintedShape } from './shapes';
import { TextPainter } from './text-painter';
import type { TextContext } from './text-style';
import { isSeamless, type Tiling } from './tiles';

const EVEN_ODD_FILLS = [OPS.eoFill, OPS.eoFillStroke, OPS.closeEOFillStroke];
const FILLS = [OPS.fill, OPS.fillStroke, OPS.closeFillStroke, ...EVEN_ODD_FILLS];
const NO_STROKES = [OPS.fill, OPS.eoFill, OPS.endPath];

/** Follows a page's operators as a renderer would, but records what is painted where. */
export class Painter implements TextContext {
  readonly painting: Painting;
  state: GraphicsState;
  annotation: string | undefined;
  inHiddenLayer = false;
  private readonly text: TextPainter;
  private readonly saved: GraphicsState[] = [];
  private readonly wasInHiddenLayer: boolean[] = [];
  private pendingClip: number | undefined;

  constructor(
    private readonly display: Matrix,
    page: Box,
    private readonly hiddenLayers: ReadonlySet<string>,
  ) {
    this.painting = { page, paints: [], runs: [], lostText: false };
    this.state = initialState(display, page);
    this.text = new TextPainter(this.painting);
  }

  /** The shapes of the operands are pdf.js's, and are taken on trust here. */
  readonly follow = (operator: number, operands: unknown): void => {
    if (operator === OPS.showText) {
      this.text.show((operands as [(Glyph | LineMove | number)[]])[0], this);
    } else if (operator === OPS.moveText) {
      const move = operands as [number, number];
      this.text.moveLine(move[0], move[1]);
    } else {
      this.text.restyle();
      this.steps.get(operator)?.(operands as never);
    }
  };

  private readonly steps = new Map<number, (operands: never) => unknown>([
    [OPS.save, () => this.save()],
    [OPS.restore, () => this.restore()],
    [OPS.transform, (matrix: Matrix) => this.transform(matrix)],
    [OPS.setGState, ([entries]: [[string, unknown][]]) => this.setParameters(entries)],
    [OPS.setLineWidth, ([width]: [number]) => (this.state.lineWidth = width)],
    [OPS.setFillRGBColor, ([colour]: [string]) => this.setBrush('fill', colour)],
    [OPS.setStrokeRGBColor, ([colour]: [string]) => this.setBrush('stroke', colour)],
    [OPS.setFillColorN, (pattern: PatternOperands) => this.setPattern('fill', pattern)],
    [OPS.setStrokeColorN, (pattern: PatternOperands) => this.setPattern('stroke', pattern)],
    [OPS.clip, () => (this.pendingClip = OPS.clip)],
    [OPS.eoClip, () => (this.pendingClip = OPS.eoClip)],
    [OPS.constructPath, ([how, [path]]: [number, [Float32Array | null]]) => this.draw(how, path)],
    [OPS.shadingFill, ([gradient]: [Gradient]) => this.shade(gradient)],
    [OPS.paintImageXObject, ([picture]: [EmbeddedImage]) => this.drawPicture(picture)],
    [
      OPS.paintSolidColorImageMask,
      () => this.add(this.unitSquare(), inkOf(this.state, this.state.fill)),
    ],
    [OPS.paintFormXObjectBegin, (form: [Matrix | null, Corners | null]) => this.enter(...form)],
    [OPS.paintFormXObjectEnd, () => this.restore()],
    [OPS.beginGroup, ([group]: [GroupStart]) => this.beginGroup(group)],
    [OPS.endGroup, () => this.restore()],
    [OPS.beginAnnotation, (operands: AnnotationStart) => this.beginAnnotation(operands)],
    [OPS.beginMarkedContent, () => this.beginMarkedContent(null)],
    [
      OPS.beginMarkedContentProps,
      ([tag, layer]: MarkedContent) => this.beginMarkedContent(tag, layer),
    ],
    [OPS.endMarkedContent, () => (this.inHiddenLayer = this.wasInHiddenLayer.pop() ?? false)],

    [OPS.beginText, () => this.text.setMatrix(IDENTITY)],
    [OPS.setTextMatrix, ([matrix]: [Matrix]) => this.text.setMatrix([...matrix])],
    [OPS.setLeadingMoveText, ([x, y]: [number, number]) => this.moveAndSetLeading(x, y)],
    [OPS.nextLine, () => this.text.moveLine(0, -this.state.leading)],
    [OPS.setFont, (font: [MeasuredFont, number]) => setParameter(this.state, 'Font', font)],
    [OPS.setLeading, ([leading]: [number]) => (this.state.leading = leading)],
    [OPS.setCharSpacing, ([spacing]: [number]) => (this.state.characterSpacing = spacing)],
    [OPS.setWordSpacing, ([spacing]: [number]) => (this.state.wordSpacing = spacing)],
    [OPS.setHScale, ([percent]: [number]) => (this.state.horizontalScale = percent / 100)],
    [OPS.setTextRise, ([rise]: [number]) => (this.state.rise = rise)],
    [OPS.setTextRenderingMode, ([mode]: [number]) => (this.state.textMode = mode)],
  ]);

  private save(): void {
    this.saved.push(this.state);
    this.state = { ...this.state };
  }

  private restore(): void {
    this.state = this.saved.pop() ?? this.state;
  }

  private transform(matrix: Matrix): void {
    this.state.matrix = multiply(this.state.matrix, matrix);
  }

  private setParameters(entries: [string, unknown][]): void {
    for (const [key, value] of entries) setParameter(this.state, key, value);
  }

  private setBrush(which: 'fill' | 'stroke', hex: string): void {
    this.state[which] = { colour: parseColour(hex), alpha: this.state[which].alpha, tiled: false };
  }

  private setPattern(which: 'fill' | 'stroke', pattern: PatternOperands): void {
    const look =
      pattern[0] === 'Shading'
        ? { colour: pattern[1].colour, tiled: false }
        : this.lookOfTiles(pattern);
    this.state[which] = { ...look, alpha: this.state[which].alpha };
  }

  /** Paints one tile apart, to see whether the tiles hide what is under them. */
  private lookOfTiles([, tint, operators, , bounds, ...steps]: Tiling): Omit<Brush, 'alpha'> {
    const tile = boxOfPoints(cornersOf(bounds, IDENTITY));
    const { follow, painting } = new Painter(IDENTITY, tile, this.hiddenLayers);
    if (tint) follow(OPS.setFillRGBColor, [tint]);
    operators.fnArray.forEach((operator, at) => follow(operator, operators.argsArray[at]));
    const { paints } = painting;
    const tiled = !isSeamless(paints, tile, steps);
    return { colour: !tiled && paints.length === 1 ? paints[0]?.ink.colour : undefined, tiled };
  }

  private moveAndSetLeading(x: number, y: number): void {
    this.state.leading = -y;
    this.text.moveLine(x, y);
  }

  private clipToRectangle(corners: Corners, matrix: Matrix): void {
    this.state.clip = clipTo(this.state.clip, shapeOfPolygon(cornersOf(corners, matrix)));
  }

  private enter(matrix: Matrix | null, bounds: Corners | null): void {
    this.save();
    if (matrix) this.transform(matrix);
    if (bounds) this.clipToRectangle(bounds, this.state.matrix);
  }

  private beginGroup({ matrix, bbox }: GroupStart): void {
    this.save();
    const { state } = this;
    if (bbox) this.clipToRectangle(bbox, multiply(state.matrix, matrix ?? IDENTITY));
    state.group = inkOf(state, { ...state.fill, tiled: false });
    state.fill = { ...state.fill, alpha: 1 };
    state.stroke = { ...state.stroke, alpha: 1 };
    state.blend = NORMAL_BLEND;
    state.softMask = false;
  }

  private beginAnnotation([id, bounds, placement, matrix]: AnnotationStart): void {
    this.annotation = id;
    this.state = initialState(this.display, this.painting.page);
    this.clipToRectangle(bounds, this.display);
    this.transform(multiply(placement, matrix));
  }

  private beginMarkedContent(tag: string | null, layer?: LayerCondition | null): void {
    this.wasInHiddenLayer.push(this.inHiddenLayer);
    if (tag === 'OC' && layer) this.inHiddenLayer ||= !isShown(layer, this.hiddenLayers);
  }

  private draw(how: number, path: Float32Array | null): void {
    const { state, pendingClip } = this;
    this.pendingClip = undefined;
    if (!path) return;
    const shape = shapeOfPath(path, state.matrix, EVEN_ODD_FILLS.includes(how));
    if (FILLS.includes(how)) this.add(shape, inkOf(state, state.fill));
    if (!NO_STROKES.includes(how)) {
      const strokeWidth = state.lineWidth * Math.sqrt(Math.abs(determinant(state.matrix)));
      this.add(shape, inkOf(state, state.stroke), { strokeWidth });
    }
    if (pendingClip) {
      state.clip = clipTo(state.clip, { ...shape, evenOdd: pendingClip === OPS.eoClip });
    }
  }

  private shade({ colour, endless }: Gradient): void {
    const { left, top, right, bottom } = this.state.clip.box;
    const shape = shapeOfPolygon(cornersOf([left, top, right, bottom], IDENTITY));
    const { state } = this;
    this.add(shape, inkOf(state, { colour, alpha: state.fill.alpha, tiled: !endless }));
  }

  /** Where an image is painted. */
  private unitSquare(): PaintedShape {
    return shapeOfPolygon(cornersOf([0, 0, 1, 1], this.state.matrix));
  }

  private drawPicture(picture: EmbeddedImage): void {
    const { matrix, fill } = this.state;
    const ink = inkOf(this.state, { colour: undefined, alpha: fill.alpha, tiled: false });
    this.add(this.unitSquare(), ink, { image: { picture, matrix } });
  }

  private add(
    shape: PaintedShape,
    ink: Ink,
    more: Pick<Paint, 'strokeWidth' | 'image'> = {},
  ): void {
    const { clip, textClip } = this.state;
    const box = intersect(grow(shape.box, (more.strokeWidth ?? 0) / 2), clip.box);
    const shows = box.left <= box.right && box.top <= box.bottom && ink.alpha !== 0;
    if (!shows || this.inHiddenLayer) return;
    for (const run of textClip) if (run.concealed === 'invisible') delete run.concealed;
    if (textClip.length > 0) return;
    const { paints } = this.painting;
    paints.push({
      box,
      shape,
      ink,
      clip,
      annotation: this.annotation,
      order: paints.length,
      ...more,
    });
  }
}

interface GroupStart {
  matrix: Matrix | null;
  bbox: Corners | null;
}
type AnnotationStart = [id: string, bounds: Corners, placement: Matrix, matrix: Matrix];
type PatternOperands = Tiling | [kind: 'Shading', gradient: Gradient];
type MarkedContent = [tag: string, layer: LayerCondition | null];
