import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Rect } from '../../document/document';
import { rectStyle } from './mark-layer';
import { clamp } from './selection';

/** Anything smaller, as a share of the page, was a click and no drag. */
const SMALLEST_SIDE = 0.003;

interface Point {
  x: number;
  y: number;
}

/** Where the pointer is, in fractions of the element that listens to it. */
export function pointOf(event: MouseEvent): Point {
  const box = (event.currentTarget as HTMLElement).getBoundingClientRect();
  return {
    x: clamp((event.clientX - box.left) / box.width, 0, 1),
    y: clamp((event.clientY - box.top) / box.height, 0, 1),
  };
}

/** Covers a page while the user drags out a rectangle. */
export function DrawLayer(props: { page: number; onDraw: (rect: Rect) => void }): JSX.Element {
  const corner = useRef<Point | undefined>(undefined);
  const [rect, setRect] = useState<Rect | undefined>(undefined);

  const rectTo = ({ x, y }: Point): Rect | undefined =>
    corner.current && {
      page: props.page,
      x: Math.min(x, corner.current.x),
      y: Math.min(y, corner.current.y),
      width: Math.abs(x - corner.current.x),
      height: Math.abs(y - corner.current.y),
    };

  return (
    <div
      class="draw-layer"
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        corner.current = pointOf(event);
      }}
      onPointerMove={(event) => setRect(rectTo(pointOf(event)))}
      onPointerUp={(event) => {
        const drawn = rectTo(pointOf(event));
        corner.current = undefined;
        setRect(undefined);
        if (drawn && Math.min(drawn.width, drawn.height) >= SMALLEST_SIDE) props.onDraw(drawn);
      }}
    >
      {rect && <div class="drawn" style={rectStyle(rect)} />}
    </div>
  );
}
