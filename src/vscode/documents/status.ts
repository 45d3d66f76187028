/** How far the reading of a document has come. Plain data, so that a webview can show it. */
export type ReadingStatus = {
  /** Which file it is about, where there are several. */
  file?: string;
} & (
  | { state: 'reading'; activity: string; progress?: string }
  | { state: 'ready' }
  | { state: 'cancelled' }
  | { state: 'locked' }
  | { state: 'failed'; problem: string }
);
