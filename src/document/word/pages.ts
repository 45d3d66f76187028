import type { Page } from '../document';
import type { InlinePiece } from './blocks';

const LETTER = { width: 612, height: 792 };

/**
 * A Word file has no pages until it is laid out. These start at its page breaks, and where Word
 * noted that a page began when it last saved the file.
 */
export function pagesOf(pieces: InlinePiece[], text: string): Page[] {
  const pages: Page[] = [{ number: 1, ...LETTER, reading: 'word', start: 0, end: text.length }];
  const unread = new Set<string>();
  for (const piece of pieces) {
    const page = pages.at(-1);
    const start = Math.min(piece.place?.start ?? 0, text.length);
    if (!page || piece.deleted) continue;
    if (piece.role === 'unread' && !piece.concealed) {
      page.problem = [...unread.add(piece.text)].join(', ');
    }
    const isEmpty = start <= page.start + 1 && !page.problem;
    if (piece.role !== 'page' || start === text.length || isEmpty) continue;
    page.end = start;
    unread.clear();
    pages.push({ number: page.number + 1, ...LETTER, reading: 'word', start, end: text.length });
  }
  return pages;
}
