import type { PageContent } from '../page-content';
import type { ReadProgress } from '../read';

export interface RecoveryContext {
  bytes: Uint8Array;
  password?: string;
  report: (progress: ReadProgress) => void;
}

/** Repairs unreadable fonts and reads scanned pages, in place. */
export function recoverText(pages: PageContent[], { report }: RecoveryContext): Promise<void> {
  // PENDING
  report({ step: 'reading', done: pages.length, total: pages.length });
  return Promise.resolve();
}
