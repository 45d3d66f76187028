import type { Rect, Span } from '../../document/document';
import type { ReadingStatus } from '../documents/status';
import type { Mark } from '../marks';

export interface MarkKey {
  layer: string;
  id: string;
}

export type ViewerAction = 'find' | 'goToPage' | 'zoomIn' | 'zoomOut' | 'fitWidth';

/** What the page of every kind of document is told, and what it says. */
export type ToTab =
  | { type: 'status'; status: ReadingStatus }
  | { type: 'marks'; layer: string; marks: Mark[] }
  | { type: 'reveal'; mark: MarkKey }
  | { type: 'action'; action: ViewerAction };

export type FromTab =
  | { type: 'ready' }
  | { type: 'selected'; span: Span | undefined }
  | { type: 'clickedMark'; mark: MarkKey }
  | { type: 'cancelReading' | 'retryReading' }
  | { type: 'command'; command: 'ask' | 'askAboutSelection' | 'goToClause' | 'listIssues' };

export type PageWord = Span & { rect: Rect };

/** Where the reader is: a page, how far down it, and the zoom. */
export interface ViewerPosition {
  place: { page: number; fraction: number };
  zoom: number | 'fit';
}

export type ToViewer =
  | ToTab
  /** Where the file was left when its tab was last open. */
  | { type: 'position'; position: ViewerPosition }
  | { type: 'file'; bytes: Uint8Array; password: string | undefined }
  /** The document's visible text. Words, selections and copies all count in its offsets. */
  | { type: 'text'; text: string }
  | { type: 'words'; page: number; words: PageWord[] }
  | { type: 'matches'; query: string; matches: Rect[][]; more: boolean }
  | { type: 'goTo'; rects: Rect[] }
  | { type: 'draw' };

export type FromViewer =
  | FromTab
  | { type: 'moved'; position: ViewerPosition }
  | { type: 'needWords'; page: number }
  | { type: 'find'; query: string }
  | { type: 'drew'; rect: Rect | undefined };
