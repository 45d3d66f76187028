import { useEffect, useState } from 'preact/hooks';
import { host } from './connection';
import { readSelection, type PageSelection } from './selection';

/** Keeps the extension told of the selection, and has a copy take the document's own text. */
export function useSelection(text: string): PageSelection | undefined {
  const [selection, setSelection] = useState<PageSelection | undefined>(undefined);

  useEffect(() => {
    const onChange = (): void => {
      const selected = readSelection();
      setSelection(selected);
      host.post({ type: 'selected', span: selected });
    };
    const onCopy = (event: ClipboardEvent): void => {
      const selected = readSelection();
      if (!selected) return;
      event.clipboardData?.setData('text/plain', text.slice(selected.start, selected.end));
      event.preventDefault();
    };
    const listening = new AbortController();
    document.addEventListener('selectionchange', onChange, { signal: listening.signal });
    document.addEventListener('copy', onCopy, { signal: listening.signal });
    setSelection(undefined);
    return () => listening.abort();
  }, [text]);

  return selection;
}
