import type { Document } from './document';

/** Plain text as a one-page document, for a rule's examples. A blank line ends a paragraph. */
export function documentFromText(text: string): Document {
  throw new Error(`PENDING ${text}`);
}
