import type { Problem } from '../../input/problem';
import type { Span } from '../../document/document';
import type { Verdict } from '../../review/results';

export interface PreviewView {
  /** The rule as it last stood without problems. */
  rule?: { title: string; requirement: string };
  documentName: string;
  /** What is wrong with the rule as it is typed now. */
  problems: Problem[];
  verdict?: Verdict;
  /** Whether the rule has changed since the verdict. */
  outdated: boolean;
  /** How the verdict differs from the one before the edits, or a model's from the one before it. */
  changes?: { since: string; sentences: string[] };
  /** Whether the rule differs from the one that edits are compared with. */
  isEdited: boolean;
  folder?: FolderView;
  /** The quote that the page shows. */
  currentQuote?: number;
  activity?: { label: string; canStop: boolean };
  /** Why there is no verdict. */
  error?: string;
  /** The model that the user has picked, if any. */
  model?: string;
}

export interface FolderView {
  name: string;
  isRunning: boolean;
  rows: FolderRow[];
}

export interface FolderRow {
  /** Its path within the folder. */
  name: string;
  /** Missing until the rule as it stands has been tried on it. */
  now?: Pick<Verdict, 'verdict' | 'reason'>;
  /** Its verdict before the edits. */
  before?: Verdict['verdict'];
}

export const PREVIEW_VIEW_TYPE = 'clauselight.preview';

/** The URIs from which the preview is opened again after a reload. */
export interface SavedPreview {
  rule: string;
  document: string;
}

export interface ToPreview {
  view: PreviewView;
  saved: SavedPreview;
}

export type FromPreview =
  | { type: 'ready' | 'pick-document' | 'run-model' | 'run-offline' | 'stop' }
  | { type: 'pick-folder' | 'close-folder' | 'compare-from-here' | 'keep-example' }
  | { type: 'show-row'; name: string }
  | { type: 'show-quote'; quote: number }
  | { type: 'show-passage'; passage: Span }
  | { type: 'show-problem'; problem: Problem };
