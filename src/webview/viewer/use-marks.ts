import { useRef, useState } from 'preact/hooks';
import type { Mark } from '../../vscode/marks';
import type { MarkKey } from '../../vscode/viewer/messages';
import { useMessages } from './connection';
import type { ShownMark } from './mark-layer';
import type { PagesViewport } from './use-view';

/** The marks of every layer. Revealing one scrolls to it. */
export function useMarks(view: PagesViewport): ShownMark[] {
  // A reveal follows its marks at once, before they are drawn: it must not read stale state.
  const layers = useRef(new Map<string, Mark[]>());
  const current = useRef<MarkKey | undefined>(undefined);
  const [shown, setShown] = useState<ShownMark[]>([]);

  useMessages((message) => {
    if (message.type === 'marks') layers.current.set(message.layer, message.marks);
    else if (message.type === 'reveal') current.current = message.mark;
    else return;

    const marks = [...layers.current].flatMap(([layer, inLayer]) =>
      inLayer.map((mark) => ({
        ...mark,
        layer,
        current: layer === current.current?.layer && mark.id === current.current.id,
      })),
    );
    setShown(marks);
    if (message.type === 'reveal') view.show(marks.find((mark) => mark.current)?.rects ?? []);
  });
  return shown;
}
