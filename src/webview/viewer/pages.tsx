import type { ComponentChildren, JSX } from 'preact';
import { limitZoom } from './layout';
import { dragSelection, selectPage } from './selection';
import type { PagesViewport } from './use-view';

/** How far a wheel or a pinch must travel to zoom by a factor of e. */
const WHEEL_PIXELS_PER_ZOOM = 400;

interface PagesProps {
  view: PagesViewport;
  /** For the context menu, which offers to ask about it and to cite it. */
  hasSelection: boolean;
  children: ComponentChildren;
}

/** The scrolling column of pages, and what the mouse and the keyboard do in it. */
export function Pages({ view, hasSelection, children }: PagesProps): JSX.Element {
  const { layout, scroller } = view;

  const onMouseDown = (event: MouseEvent): void => {
    const isOnText = event.target instanceof Element && event.target.closest('.text-layer');
    if (!isOnText || event.button !== 0 || event.detail > 1 || !scroller.current) return;
    event.preventDefault();
    scroller.current.focus({ preventScroll: true });
    dragSelection(event, scroller.current);
  };

  const onWheel = (event: WheelEvent): void => {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    view.setZoom(limitZoom(view.zoom * Math.exp(-event.deltaY / WHEEL_PIXELS_PER_ZOOM)));
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    const isCommand = event.ctrlKey || event.metaKey;
    const turnsPages =
      !isCommand && !event.altKey && layout?.width === scroller.current?.clientWidth;
    if (isCommand && event.key === 'a') selectPage(view.page);
    else if (turnsPages && event.key === 'ArrowRight') view.goToPage(view.page + 1);
    else if (turnsPages && event.key === 'ArrowLeft') view.goToPage(Math.max(1, view.page - 1));
    else return;
    event.preventDefault();
    event.stopPropagation();
  };

  return (
    <div
      class="scroller"
      ref={scroller}
      role="document"
      aria-label="Pages"
      tabIndex={0}
      data-vscode-context={JSON.stringify({ clauselightSelection: hasSelection })}
      onScroll={view.onScroll}
      onMouseDown={onMouseDown}
      onWheel={onWheel}
      onKeyDown={onKeyDown}
    >
      {layout && (
        <div class="column" style={{ width: `${layout.width}px`, height: `${layout.height}px` }}>
          {children}
        </div>
      )}
    </div>
  );
}
