import { array, assert, double, integer, property, record } from 'fast-check';
import { expect, test } from 'vitest';
import {
  heightOfPlace,
  layOut,
  placeAtHeight,
  scrollToShow,
  stepZoom,
} from '../../../src/webview/viewer/layout';

const A4 = { width: 595, height: 842 };

test('a place and its height are the same spot, whatever the pages and the zoom', () => {
  const side = integer({ min: 100, max: 3000 });
  const sizes = array(record({ width: side, height: side }), { minLength: 1 });
  const between = (min, max) => double({ min, max, noNaN: true });
  assert(
    property(sizes, between(0.25, 4), between(0, 1), (pages, zoom, share) => {
      const layout = layOut(pages, zoom, 800);
      const height = share * layout.height;
      expect(heightOfPlace(layout, placeAtHeight(layout, height))).toBeCloseTo(height);
    }),
    { seed: 7 },
  );
});

test('fitted pages need no sideways scrolling, and one wide plan does not shrink them', () => {
  const plain = layOut([A4, A4, A4], 'fit', 700);
  expect(plain.width).toBe(700);
  expect(layOut([A4, { width: 2400, height: 842 }, A4], 'fit', 700).scale).toBe(plain.scale);
});

test.each([
  [1, 1, 1.1],
  [1.17, -1, 1.1],
  [0.99, 1, 1.1],
  [4, 1, 4],
  [0.25, -1, 0.25],
])('zoom %d stepped by %d is %d', (zoom, direction, expected) => {
  expect(stepZoom(zoom, direction)).toBe(expected);
});

test.each([
  ['in view stays put', 1100, 1200, 1000],
  ['below comes a third of the way down', 2000, 2300, 1900],
  ['taller than the view shows its start', 2000, 4000, 1976],
])('a quote %s', (_, start, end, expected) => {
  expect(scrollToShow(start, end, 1000, 600)).toBe(expected);
});
