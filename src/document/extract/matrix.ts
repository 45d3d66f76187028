import type { Corners, Matrix, PdfPage } from 'pdfjs-core';

export const IDENTITY: Matrix = [1, 0, 0, 1, 0, 0];

/** The matrix that applies `inner`, then `outer`. */
export function multiply(outer: Matrix, inner: Matrix): Matrix {
  return [
    outer[0] * inner[0] + outer[2] * inner[1],
    outer[1] * inner[0] + outer[3] * inner[1],
    outer[0] * inner[2] + outer[2] * inner[3],
    outer[1] * inner[2] + outer[3] * inner[3],
    outer[0] * inner[4] + outer[2] * inner[5] + outer[4],
    outer[1] * inner[4] + outer[3] * inner[5] + outer[5],
  ];
}

export function apply(matrix: Matrix, x: number, y: number): [number, number] {
  return [matrix[0] * x + matrix[2] * y + matrix[4], matrix[1] * x + matrix[3] * y + matrix[5]];
}

/** By how much the matrix scales areas. */
export function determinant(matrix: Matrix): number {
  return matrix[0] * matrix[3] - matrix[1] * matrix[2];
}

export function invert(matrix: Matrix): Matrix {
  const [a, b, c, d, e, f] = matrix;
  const scale = determinant(matrix);
  const [x, y] = [c * f - d * e, b * e - a * f];
  return [d / scale, -b / scale, -c / scale, a / scale, x / scale, y / scale];
}

/** The four corners of a rectangle under the matrix, as x, y pairs. */
export function cornersOf([x0, y0, x1, y1]: Corners, matrix: Matrix): number[] {
  return [
    ...apply(matrix, x0, y0),
    ...apply(matrix, x1, y0),
    ...apply(matrix, x1, y1),
    ...apply(matrix, x0, y1),
  ];
}

/** From the file's coordinates to points on the page as displayed, from its top left. */
export function displayMatrix({ view, rotate, userUnit }: PdfPage): Matrix {
  const [left, bottom, right, top] = view;
  const turns: Record<number, Matrix> = {
    90: [0, 1, 1, 0, -bottom, -left],
    180: [-1, 0, 0, 1, right, -bottom],
    270: [0, -1, -1, 0, top, right],
  };
  return multiply([userUnit, 0, 0, userUnit, 0, 0], turns[rotate] ?? [1, 0, 0, -1, -left, top]);
}
