import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Span } from '../../document/document';
import type { WordView } from '../../document/word/view';
import type { ReadingStatus } from '../../vscode/documents/status';
import type { Mark } from '../../vscode/marks';
import type { MarkKey } from '../../vscode/viewer/messages';
import { ReadingState } from '../components/reading-state';
import { useFocusMemory } from '../use-focus-memory';
import { Blocks, type LitMark } from './blocks';
import { host, type Settings } from './connection';
import { scrollToChange, scrollToSpan, selectedSpan } from './places';
import { Toolbar } from './toolbar';

const ZOOM = { step: 1.1, least: 0.5, most: 3 };
const AT_FIRST: Settings = host.savedState() ?? { zoom: 1, showsChanges: true, scrollTop: 0 };

export function WordViewer(): JSX.Element {
  const [status, setStatus] = useState<ReadingStatus>({ state: 'reading', activity: 'Opening…' });
  const [view, setView] = useState<WordView | undefined>(undefined);
  const [layers, setLayers] = useState<Record<string, Mark[]>>({});
  const [current, setCurrent] = useState<MarkKey | undefined>(undefined);
  const [goal, setGoal] = useState<{ span?: Span } | undefined>(undefined);
  const [zoom, setZoom] = useState(AT_FIRST.zoom);
  const [showsChanges, setShowsChanges] = useState(AT_FIRST.showsChanges);
  const [hasSelection, setHasSelection] = useState(false);
  const scroller = useRef<HTMLDivElement>(null);
  const scrollTop = useRef(AT_FIRST.scrollTop);
  const stepZoom = (step: number): void =>
    setZoom((now) => Math.min(Math.max(now * ZOOM.step ** step, ZOOM.least), ZOOM.most));
  const save = (): void => host.saveState({ zoom, showsChanges, scrollTop: scrollTop.current });

  const marks = useMemo(
    () =>
      Object.entries(layers).flatMap(([layer, some]) =>
        some.flatMap(({ span, ...mark }): LitMark[] =>
          span
            ? [
                {
                  ...mark,
                  span,
                  layer,
                  current: current?.layer === layer && current.id === mark.id,
                },
              ]
            : [],
        ),
      ),
    [layers, current],
  );
  const blocks = useMemo(
    () => view && <Blocks blocks={view.blocks} marks={marks} />,
    [view, marks],
  );

  useLayoutEffect(() => {
    const stop = host.listen((message) => {
      if (message.type === 'status') setStatus(message.status);
      if (message.type === 'view') setView(message.view);
      if (message.type === 'marks')
        setLayers((now) => ({ ...now, [message.layer]: message.marks }));
      if (message.type === 'reveal') setCurrent(message.mark);
      if (message.type === 'reveal') setGoal({});
      if (message.type === 'goTo') setGoal({ span: message.span });
      if (message.type !== 'action') return;
      if (message.action === 'fitWidth') setZoom(1);
      if (message.action === 'zoomIn') stepZoom(1);
      if (message.action === 'zoomOut') stepZoom(-1);
    });
    document.addEventListener('selectionchange', () => {
      const span = selectedSpan();
      setHasSelection(!!span);
      host.post({ type: 'selected', span });
    });
    host.post({ type: 'ready' });
    return stop;
  }, []);
  useLayoutEffect(() => {
    if (view) scroller.current?.scrollTo(0, scrollTop.current);
  }, [view]);
  // A place that is asked for before the text has come is gone to once it has.
  useLayoutEffect(() => {
    if (!view || !goal || !scroller.current) return;
    const span = goal.span ?? marks.find((mark) => mark.current)?.span;
    if (span) scrollToSpan(scroller.current, span);
    setGoal(undefined);
  }, [view, goal]);
  useLayoutEffect(save, [zoom, showsChanges]);
  useFocusMemory('.scroller');

  return (
    <div class="viewer">
      <Toolbar
        {...{ showsChanges, hasSelection }}
        hasChanges={view?.hasMarkup === true}
        onShowChanges={setShowsChanges}
        onStepChange={(step) => scroller.current && scrollToChange(scroller.current, step)}
        onZoom={stepZoom}
      />
      <div class="stage">
        <div
          class="scroller"
          ref={scroller}
          tabIndex={0}
          data-vscode-context={JSON.stringify({ clauselightSelection: hasSelection })}
          onScroll={(event) => {
            if (view) scrollTop.current = event.currentTarget.scrollTop;
            save();
          }}
        >
          {view && (
            <article class={showsChanges ? 'paper' : 'paper accepted'} style={{ '--zoom': zoom }}>
              {view.headers.map((text) => (
                <header key={text}>{text}</header>
              ))}
              {blocks}
              {view.footers.map((text) => (
                <footer key={text}>{text}</footer>
              ))}
            </article>
          )}
        </div>
        <div class="messages alone">
          <ReadingState
            status={status}
            onCancel={() => host.post({ type: 'cancelReading' })}
            onRetry={() => host.post({ type: 'retryReading' })}
          />
        </div>
      </div>
    </div>
  );
}
