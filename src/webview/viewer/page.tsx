import type { JSX } from 'preact';
import type { Rect } from '../../document/document';
import { DrawLayer, pointOf } from './draw-layer';
import { boxOfPage, type Layout } from './layout';
import { clickMark, MarkLayer, rectStyle, type ShownMark } from './mark-layer';
import { PageCanvas } from './page-canvas';
import { TextLayer } from './text-layer';
import type { Find } from './use-find';
import type { Pdf } from './use-pdf';

interface PageProps {
  page: number;
  pdf: Pdf;
  layout: Layout;
  /** A page far from the view has no picture: it stays only to hold an end of the selection. */
  isNear: boolean;
  text: string;
  marks: ShownMark[];
  find: Find;
  /** Set while the user is to draw a rectangle. */
  onDraw: ((rect: Rect) => void) | undefined;
}

export function Page(props: PageProps): JSX.Element {
  const { page, pdf, layout, text, marks, find, onDraw } = props;
  const { left, top, width, height } = boxOfPage(layout, page);

  const clickMarkUnderPointer = (event: MouseEvent): void => {
    const isOnButton = event.target instanceof Element && event.target.closest('button');
    if (onDraw || isOnButton || !getSelection()?.isCollapsed) return;
    const { x, y } = pointOf(event);
    const isUnder = (rect: Rect): boolean =>
      rect.page === page &&
      x >= rect.x &&
      x <= rect.x + rect.width &&
      y >= rect.y &&
      y <= rect.y + rect.height;
    const mark = marks.findLast(({ rects }) => rects.some(isUnder));
    if (mark) clickMark(mark);
  };

  return (
    <section
      class="page"
      data-page={page}
      aria-label={`Page ${page}`}
      style={{ left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` }}
      onClick={clickMarkUnderPointer}
    >
      {props.isNear && <PageCanvas proxy={pdf.proxy} page={page} width={width} />}
      <MarkLayer page={page} marks={marks} />
      {find.matches.flatMap((rects, position) =>
        rects
          .filter((rect) => rect.page === page)
          .map((rect) => (
            <div class="match" aria-current={position === find.current} style={rectStyle(rect)} />
          )),
      )}
      {text && <TextLayer page={page} text={text} size={{ width, height }} />}
      {onDraw && <DrawLayer page={page} onDraw={onDraw} />}
    </section>
  );
}
