import { hashValue } from '../store/hash';
import { assembleDocument } from './assemble';
import type { Document } from './document';
import type { PageContent } from './page-content';
import { PROBLEMS } from './recovery/scans/problems';

/** Putting a long document together takes time too, so it is given this share of it at most. */
const SHARE_OF_TIME = 0.05;
const FEWEST_MILLISECONDS_APART = 1000;

/** Returns what is to be called as pages are read. It delivers the document so far, now and then. */
export function partialDocuments(
  hash: string,
  pages: PageContent[],
  deliver: (document: Document) => void,
): (waiting: ReadonlySet<PageContent>) => void {
  let notBefore = 0;
  return (waiting) => {
    const started = performance.now();
    if (waiting.size === 0 || waiting.size === pages.length || started < notBefore) return;
    const copies = pages.map((page) => (waiting.has(page) ? unread(page) : structuredClone(page)));
    // What is stored under a document's hash must not be taken for the whole document's.
    deliver(assembleDocument(hashValue([hash, [...waiting].map(({ number }) => number)]), copies));
    const spent = performance.now() - started;
    notBefore = started + Math.max(FEWEST_MILLISECONDS_APART, spent / SHARE_OF_TIME);
  };
}

function unread(page: PageContent): PageContent {
  return { ...page, runs: [], tickBoxes: [], reading: 'unread', problem: PROBLEMS.waiting };
}
