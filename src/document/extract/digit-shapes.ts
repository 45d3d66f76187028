import type { Glyph, ParsedFont } from 'pdfjs-core';
import { heightOf, widthOf } from '../boxes';
import { IDENTITY } from './matrix';
import { fillHolds, shapeOfPath, type PaintedShape } from './shapes';

const GRID = { across: 6, down: 8, samples: 2 };
/**
 * How much of each cell of its box a digit inks, from 0 to 9, row by row from the foot. Each is the
 * mean of that digit over the upright fonts of some fifty contracts. A 1 may have a foot or none.
 */
const USUAL_INK = [
  '0 068860571175940048930039930039840049471175067860',
  '1 679976006810006810006810006810106810557810037710',
  '2 998888473222037300002840000283220057551276168861',
  '3 477861631157100048002475005761000175541166168871',
  '4 000391111381877797540280072280027280004780000690',
  '5 378860631166000039110158487782452200461110388885',
  '6 068861571157940039950158867782651100373132036773',
  '7 056100027200016500003710001650000281322266888889',
  '8 277772840048930039473484177661660065660166177771',
  '9 267630331363000156287678850069930049761176168860',
  '1 000499000499000499000499000499222499677699002699',
].map((row) => ({ digit: row.charAt(0), cells: Array.from(row.slice(2), Number) }));
/** By so much more than its own digit a glyph must resemble another. */
const CLEARLY_CLOSER = 0.15;
/** pdf.js packs an outline in half the room where the runtime can. */
const PathNumbers = (Reflect.get(globalThis, 'Float16Array') ??
  Float32Array) as typeof Float32Array;

/**
 * Whether a glyph that the file calls a digit is shaped more like another digit. This is rough, and
 * only says which glyphs are worth showing to OCR.
 */
export function looksLikeOtherDigit(glyph: Glyph, font: ParsedFont): boolean {
  const shape = outlineOf(glyph, font);
  if (!shape?.contours.length) return false;
  const ink = inkOf(shape);
  const likenessTo = (digits: typeof USUAL_INK): number =>
    Math.max(...digits.map(({ cells }) => correlation(ink, cells)));
  const claimed = USUAL_INK.filter(({ digit }) => digit === glyph.unicode);
  return likenessTo(USUAL_INK) - likenessTo(claimed) > CLEARLY_CLOSER;
}

/** A Type 3 font has no outlines, and a damaged one may have none that can be read. */
function outlineOf({ fontChar }: Glyph, font: ParsedFont): PaintedShape | undefined {
  try {
    const path = font.isType3Font ? undefined : font.renderer.getPath(fontChar);
    return path ? shapeOfPath(new PathNumbers(path), IDENTITY, false) : undefined;
  } catch {
    return undefined;
  }
}

function inkOf(shape: PaintedShape): number[] {
  const { across, down, samples } = GRID;
  const { box } = shape;
  const ink = new Array<number>(across * down).fill(0);
  for (let row = 0; row < down * samples; row++) {
    for (let column = 0; column < across * samples; column++) {
      const x = box.left + ((column + 0.5) / (across * samples)) * widthOf(box);
      const y = box.top + ((row + 0.5) / (down * samples)) * heightOf(box);
      const cell = Math.floor(row / samples) * across + Math.floor(column / samples);
      if (fillHolds(shape, x, y)) ink[cell] = (ink[cell] ?? 0) + 1;
    }
  }
  return ink;
}

/** From -1 to 1, whatever the weight of the type. */
function correlation(a: number[], b: number[]): number {
  const [x, y] = [centred(a), centred(b)];
  const product = x.reduce((sum, value, at) => sum + value * (y[at] ?? 0), 0);
  return product / (Math.hypot(...x) * Math.hypot(...y) || 1);
}

function centred(values: number[]): number[] {
  const mean = values.reduce((sum, value) => sum + value) / values.length;
  return values.map((value) => value - mean);
}
