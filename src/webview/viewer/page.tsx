import type { JSX } from 'preact';
import type { Rect } from '../../document/document';
import { DrawLayer } from './draw-layer';
import { contains, pointOf, rectStyle } from './geometry';
import { boxOfPage, type Layout, type ScrollPlace } from './layout';
import { LinkLayer } from './link-layer';
import { clickMark, MarkLayer, type ShownMark } from './mark-layer';
import { PageCanvas } from './page-canvas';
import { TextLayer } from './text-layer';
import type { FindState } from './use-find';
import type { Pdf } from './use-pdf';

interface PageProps {
  page: number;
  pdf: Pdf;
  layout: Layout;
  /** A page far from the view has no picture: it stays only to hold an end of the selection. */
  isNear: boolean;
  text: string;
  marks: ShownMark[];
  find: FindState;
  onFollowLink: (place: ScrollPlace) => void;
  /** Set while the user is to draw a rectangle. */
  onDraw: ((rect: Rect) => void) | undefined;
}

export function Page(props: PageProps): JSX.Element {
  const { page, pdf, layout, text, marks, find, onDraw } = props;
  const { left, top, width, height } = boxOfPage(layout, page);

  const clickMarkUnderPointer = (event: MouseEvent): void => {
    const isOnButton = event.target instanceof Element && event.target.closest('button');
    if (onDraw || isOnButton || !getSelection()?.isCollapsed) return;
    const isUnder = (rect: Rect): boolean => rect.page === page && contains(rect, pointOf(event));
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
      <LinkLayer proxy={pdf.proxy} page={page} onFollow={props.onFollowLink} />
      {onDraw && <DrawLayer page={page} onDraw={onDraw} />}
    </section>
  );
}
