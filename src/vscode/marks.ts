import type { Rect } from '../document/document';

/** Something lit on the page. Each tone has its own colour and symbol. */
export interface Mark {
  /** Unique within its layer. */
  id: string;
  tone: 'quote' | 'passage' | 'pass' | 'fail' | 'unclear' | 'expected' | 'finding' | 'redaction';
  rects: Rect[];
  /** For its tooltip and for screen readers. */
  label: string;
}
