import { count, listPages } from '../runtime/wording';
import type { Document, Page } from './document';
import { isWordDocument } from './formats';

const METHODS: [Page['reading'], string][] = [
  ['repaired', 'fonts repaired on'],
  ['ocr', 'OCR on'],
  ['scan-layer', 'the scan’s own text on'],
  ['blank', 'nothing to read on'],
];

/** One line for the user: how the document was read, and which pages were not. */
export function describeReading(document: Document): string {
  const { pages } = document;
  const name = (some: Page[]): string =>
    some.length === pages.length && pages.length > 1
      ? 'every page'
      : listPages(some.map(({ number }) => number));
  const methods = METHODS.flatMap(([reading, phrase]) => {
    const some = pages.filter((page) => page.reading === reading);
    return some.length > 0 ? `${phrase} ${name(some)}` : [];
  });
  const read = pages.filter(({ reading }) => reading !== 'unread').length;
  const amount =
    read === pages.length ? count(read, 'page') : `${read} of ${count(pages.length, 'page')}`;
  const how = methods.length > 0 ? `, with ${methods.join('; ')}` : ' from the PDF’s own text';
  const troubled = Map.groupBy(
    pages.filter(({ problem }) => problem !== undefined),
    ({ problem }) => problem,
  );
  const problems = [...troubled].map(([problem, some]) => ` Not read: ${name(some)} (${problem}).`);
  if (isWordDocument(document)) {
    const changes = document.trackedChanges?.length ?? 0;
    const accepted =
      changes > 0 ? `, as if its ${count(changes, 'tracked change')} had been accepted` : '';
    return `Read the Word file${accepted}.${problems.join('')}`;
  }
  return `Read ${amount}${read > 0 ? how : ''}.${problems.join('')}`;
}

/** The pages that could not be read, in whole or in part. */
export function unreadPages(document: Document): number[] {
  return document.pages.filter((page) => page.problem !== undefined).map((page) => page.number);
}
