import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { PageWord } from '../../vscode/viewer/messages';
import { host, useMessages } from './connection';
import type { Size } from './layout';

/** As in viewer.css. Each piece is set at this size, then stretched over its printed words. */
const FONT_PIXELS = 20;
const ruler = new OffscreenCanvas(1, 1).getContext('2d');
if (ruler) ruler.font = `${FONT_PIXELS}px sans-serif`;

interface TextLayerProps {
  page: number;
  /** The whole document's text. */
  text: string;
  /** In pixels. */
  size: Size;
}

/**
 * Transparent text over the picture, for selecting and for screen readers. It comes from our own
 * reading, so it is right on repaired and scanned pages, and holds no hidden text.
 */
export function TextLayer({ page, text, size }: TextLayerProps): JSX.Element {
  const [words, setWords] = useState<PageWord[]>([]);
  useMessages((message) => {
    if (message.type === 'text' && message.text !== text) setWords([]);
    if (message.type === 'words' && message.page === page) setWords(message.words);
  });
  useEffect(() => host.post({ type: 'needWords', page }), [page, text]);

  const pieces = useMemo(
    () => withSpaces(words).map((piece) => renderPiece(piece, text, size)),
    [words, size.width, size.height],
  );
  return <div class="text-layer">{pieces}</div>;
}

/** Adds the space after each word, so that a selected line shows as one band. */
function withSpaces(words: PageWord[]): PageWord[] {
  return words.flatMap((word, position) => {
    const next = words[position + 1];
    if (!next || next.start === word.end) return [word];
    const x = word.rect.x + word.rect.width;
    const isSameLine = Math.abs(next.rect.y - word.rect.y) < word.rect.height / 2;
    const width = isSameLine ? Math.max(0, next.rect.x - x) : 0;
    return [word, { start: word.end, end: word.end + 1, rect: { ...word.rect, x, width } }];
  });
}

function renderPiece({ start, end, rect }: PageWord, text: string, size: Size): JSX.Element {
  const content = text.slice(start, end).replace(/\s/g, ' ');
  const naturalWidth = ruler?.measureText(content).width || FONT_PIXELS;
  const style = {
    translate: `${rect.x * size.width}px ${rect.y * size.height}px`,
    scale: `${(rect.width * size.width) / naturalWidth} ${(rect.height * size.height) / FONT_PIXELS}`,
  };
  return (
    <span key={start} data-start={start} style={style}>
      {content}
    </span>
  );
}
