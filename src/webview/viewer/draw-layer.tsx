import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Rect } from '../../document/document';
import { pointOf, rectBetween, rectStyle, type PagePoint } from './geometry';

/** Anything smaller, as a share of the page, was a click and no drag. */
const SMALLEST_SIDE = 0.003;

/** Covers a page while the user drags out a rectangle. */
export function DrawLayer(props: { page: number; onDraw: (rect: Rect) => void }): JSX.Element {
  const corner = useRef<PagePoint | undefined>(undefined);
  const [rect, setRect] = useState<Rect | undefined>(undefined);

  const rectTo = (point: PagePoint): Rect | undefined =>
    corner.current && rectBetween(props.page, corner.current, point);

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
