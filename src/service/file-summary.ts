import { describeReading, unreadPages } from '../document/describe';
import type { Document } from '../document/document';

export interface FileSummary {
  name: string;
  hash: string;
  pages: number;
  /** How it was read, in one line. */
  reading: string;
  unread: number[];
  /** Whether all of it was read from its own text, so that `reading` need not be shown. */
  isPlain: boolean;
}

export function describeFile(name: string, document: Document): FileSummary {
  const { hash, pages } = document;
  const unread = unreadPages(document);
  const isOwnText = pages.every(({ reading }) => ['text', 'word', 'blank'].includes(reading));
  const isPlain = isOwnText && unread.length === 0 && !document.trackedChanges?.length;
  return { name, hash, pages: pages.length, reading: describeReading(document), unread, isPlain };
}
