import type { Matrix } from 'pdfjs-core';
import type { Box, TextRun } from '../page-content';
import { BLACK, type Ink } from './colour';
import type { MeasuredFont } from './fonts';
import type { Clip } from './painting';

/** What the `q` operator saves. Its values are replaced, never changed, so a copy can be shallow. */
export interface GraphicsState {
  matrix: Matrix;
  clip: Clip;
  /** Runs that are themselves the clip, and show only if something is painted through them. */
  textClip: readonly TextRun[];
  fill: Brush;
  stroke: Brush;
  lineWidth: number;
  blend: string;
  softMask: boolean;
  /** How the transparency group being painted will itself be painted. */
  group: Pick<Ink, 'alpha' | 'multiplies'>;
  face: MeasuredFont | undefined;
  fontSize: number;
  characterSpacing: number;
  wordSpacing: number;
  horizontalScale: number;
  leading: number;
  rise: number;
  textMode: number;
}

export interface Brush {
  colour: Ink['colour'];
  alpha: number;
  /** A pattern that may leave gaps. */
  tiled: boolean;
}

export const NORMAL_BLEND = 'source-over';
const DARKENING_BLENDS = ['multiply', 'darken'];

export function initialState(matrix: Matrix, page: Box): GraphicsState {
  const brush = { colour: BLACK, alpha: 1, tiled: false };
  return {
    matrix,
    clip: { box: page, shapes: [] },
    textClip: [],
    fill: brush,
    stroke: brush,
    lineWidth: 1,
    blend: NORMAL_BLEND,
    softMask: false,
    group: { alpha: 1, multiplies: false },
    face: undefined,
    fontSize: 0,
    characterSpacing: 0,
    wordSpacing: 0,
    horizontalScale: 1,
    leading: 0,
    rise: 0,
    textMode: 0,
  };
}

export function inkOf({ blend, softMask, group }: GraphicsState, brush: Brush): Ink {
  const multiplies = DARKENING_BLENDS.includes(blend);
  const varies = softMask || brush.tiled || (blend !== NORMAL_BLEND && !multiplies);
  const alpha = brush.alpha * (group.alpha ?? 1);
  return {
    colour: brush.colour,
    alpha: alpha > 0 && (varies || group.alpha === undefined) ? undefined : alpha,
    multiplies: multiplies || group.multiplies,
  };
}

/** Applies one entry of a graphics state dictionary. */
export function setParameter(state: GraphicsState, key: string, value: unknown): void {
  const share = typeof value === 'number' ? Math.min(Math.max(value, 0), 1) : 1;
  if (key === 'ca') state.fill = { ...state.fill, alpha: share };
  else if (key === 'CA') state.stroke = { ...state.stroke, alpha: share };
  else if (key === 'LW') state.lineWidth = Number(value);
  else if (key === 'BM') state.blend = String(value);
  else if (key === 'SMask') state.softMask = value === true;
  else if (key === 'Font') [state.face, state.fontSize] = value as [MeasuredFont, number];
}
