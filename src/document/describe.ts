import type { Document } from './document';

/** One line for the user: how the document was read, and which pages were not. */
export function describeReading(document: Document): string {
  return `PENDING ${document.pages.length}`;
}

/** The pages that could not be read, in whole or in part. */
export function unreadPages(document: Document): number[] {
  return document.pages.filter((page) => page.problem !== undefined).map((page) => page.number);
}
