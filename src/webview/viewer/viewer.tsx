import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { Rect } from '../../document/document';
import type { ReadingStatus } from '../../vscode/documents/status';
import type { ViewerAction } from '../../vscode/viewer/messages';
import { ReadingState } from '../components/reading-state';
import { Busy, Notice } from '../components/states';
import { useFocusMemory } from '../use-focus-memory';
import { host, useMessages } from './connection';
import { FIND_INPUT, FindBar } from './find-bar';
import { stepZoom } from './layout';
import { Page } from './page';
import { Pages } from './pages';
import { PAGE_INPUT, Toolbar } from './toolbar';
import { useFind } from './use-find';
import { useMarks } from './use-marks';
import { usePdf } from './use-pdf';
import { useSelection } from './use-selection';
import { useView } from './use-view';

export function Viewer(): JSX.Element {
  const [status, setStatus] = useState<ReadingStatus>({ state: 'reading', activity: 'Opening…' });
  const [text, setText] = useState('');
  const [isDrawing, setDrawing] = useState(false);
  const loaded = usePdf();
  const pdf = typeof loaded === 'object' ? loaded : undefined;
  const view = useView(pdf?.sizes);
  const marks = useMarks(view);
  const find = useFind(text, status.state === 'ready', view);
  const selection = useSelection(text);
  const focusInput = useInputFocus();
  const { layout, nearPages, scroller } = view;

  const actions: Record<ViewerAction, () => void> = {
    find: () => {
      find.setQuery(find.query ?? '');
      focusInput(FIND_INPUT);
    },
    goToPage: () => focusInput(PAGE_INPUT),
    zoomIn: () => view.setZoom(stepZoom(view.zoom, 1)),
    zoomOut: () => view.setZoom(stepZoom(view.zoom, -1)),
    fitWidth: () => view.setZoom('fit'),
  };
  const finishDrawing = (rect?: Rect): void => {
    setDrawing(false);
    host.post({ type: 'drew', rect });
  };
  const backToPages = (): void => {
    if (isDrawing) finishDrawing();
    find.setQuery(undefined);
    scroller.current?.focus();
  };

  useMessages((message) => {
    if (message.type === 'status') setStatus(message.status);
    if (message.type === 'text') setText(message.text);
    if (message.type === 'goTo') view.show(message.rects);
    if (message.type === 'action') actions[message.action]();
    if (message.type === 'draw') {
      setDrawing(true);
      scroller.current?.focus();
    }
  });
  useFocusMemory('.scroller');
  useEffect(() => host.post({ type: 'ready' }), []);

  const pages = [...new Set([...nearPages, ...(selection?.pages ?? [])])].sort((a, b) => a - b);
  return (
    <div class="viewer" onKeyDown={(event) => event.key === 'Escape' && backToPages()}>
      <Toolbar view={view} hasSelection={!!selection} act={(action) => actions[action]()} />
      <div class="stage">
        <Pages view={view} hasSelection={!!selection}>
          {pdf &&
            layout &&
            pages.map((page) => (
              <Page
                key={page}
                {...{ page, pdf, layout, text, marks, find }}
                isNear={nearPages.includes(page)}
                onFollowLink={view.goToPlace}
                onDraw={isDrawing ? finishDrawing : undefined}
              />
            ))}
        </Pages>
        {find.query !== undefined && <FindBar find={find} onClose={backToPages} />}
        <div class={pdf ? 'messages' : 'messages alone'}>
          <ReadingState
            status={status}
            onCancel={() => host.post({ type: 'cancelReading' })}
            onRetry={() => host.post({ type: 'retryReading' })}
          />
          {loaded === 'loading' && status.state === 'ready' && <Busy label="Opening…" />}
          {loaded === 'failed' && status.state === 'ready' && (
            <Notice kind="error">
              The pages could not be drawn. Close this tab and open it again.
            </Notice>
          )}
          {isDrawing && <Notice kind="info">Drag a rectangle on a page. Escape cancels.</Notice>}
        </div>
      </div>
    </div>
  );
}

/** Focuses an input once it is drawn: the find bar is not there until it is asked for. */
function useInputFocus(): (id: string) => void {
  const [request, setRequest] = useState<{ id: string } | undefined>(undefined);
  useLayoutEffect(() => {
    const input = request && document.querySelector<HTMLInputElement>(`#${request.id}`);
    input?.focus();
    input?.select();
  }, [request]);
  return (id) => setRequest({ id });
}
