import type { Document } from '../document/document';
import type { Quote, Verification } from './evidence';

export function verifyQuote(document: Document, quote: Quote): Verification {
  throw new Error(`PENDING ${document.hash} ${quote.text}`);
}
