import { useEffect, useState } from 'preact/hooks';
import type { Rect } from '../../document/document';
import { host, useMessages } from './connection';
import type { PagesViewport } from './use-view';

export interface FindState {
  /** `undefined` while the find bar is closed. */
  query: string | undefined;
  setQuery: (query: string | undefined) => void;
  matches: Rect[][];
  current: number;
  /** "3 of 12", or why there is no count. */
  summary: string;
  step: (direction: 1 | -1) => void;
}

const NOTHING = { query: '', matches: [] as Rect[][], more: false };

/** The extension does the searching, in the text as a person sees it. */
export function useFind(text: string, isWhole: boolean, view: PagesViewport): FindState {
  const [query, setQuery] = useState<string | undefined>(undefined);
  const [found, setFound] = useState(NOTHING);
  const [current, setCurrent] = useState(0);

  const goTo = (matches: Rect[][], position: number): void => {
    setCurrent(position);
    view.show(matches[position] ?? []);
  };

  useEffect(() => {
    if (text && query?.trim()) host.post({ type: 'find', query });
    else setFound(NOTHING);
  }, [query, text]);

  useMessages((message) => {
    if (message.type !== 'matches' || message.query !== query) return;
    setFound(message);
    // More pages of a scan have come: the reader stays at the match that they are on.
    const place = JSON.stringify(found.query === query && found.matches[current]);
    const same = message.matches.findIndex((rects) => JSON.stringify(rects) === place);
    if (same >= 0) {
      setCurrent(same);
      return;
    }
    const ahead = message.matches.findIndex(([rect]) => rect && rect.page >= view.page);
    goTo(message.matches, Math.max(0, ahead));
  });

  const { matches, more } = found;
  const count = `${current + 1} of ${matches.length}${more || !isWhole ? '+' : ''}`;
  const none = found.query ? (isWhole ? 'No results' : 'None so far') : '';
  return {
    query,
    setQuery,
    matches,
    current,
    summary: !text ? 'Not read yet' : matches.length > 0 ? count : none,
    step: (direction) => {
      if (matches.length === 0) return;
      goTo(matches, (current + direction + matches.length) % matches.length);
    },
  };
}
