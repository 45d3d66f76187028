import type { Document, Finding } from '../../document/document';
import type { Region } from '../../privacy/regions';
import type { Mark } from '../marks';
import type { Viewer } from '../workbench';

export const LAYER = 'privacy';

export interface Entry {
  id: string;
  item: Finding | Region;
  /** Whether a region is to be removed. A finding has no tick box. */
  ticked?: boolean;
}

/** An audit, or a redaction under review, of the document in one viewer. */
export interface Session {
  mode: 'audit' | 'redaction';
  viewer: Viewer;
  document: Document;
  entries: Entry[];
  /** Quotes that must come through a redaction intact. */
  quotes: string[];
}

let nextId = 0;

export function entriesFor(items: (Finding | Region)[], ticked?: boolean): Entry[] {
  return items.map((item) => ({ id: String(nextId++), item, ticked }));
}

export function marksOf({ entries }: Session): Mark[] {
  return entries.map(({ id, item, ticked }) => ({
    id,
    tone: ticked ? 'redaction' : 'finding',
    rects: item.rects,
    label: [ticked && 'To be removed', item.detail, item.text].filter(Boolean).join(': '),
  }));
}
