import type { Rect, Span } from '../../document/document';
import type { ReadingStatus } from '../documents/status';
import type { Mark } from '../marks';

export type PageWord = Span & { rect: Rect };

export interface MarkKey {
  layer: string;
  id: string;
}

export type ViewerAction = 'find' | 'goToPage' | 'zoomIn' | 'zoomOut' | 'fitWidth';

/** Where the reader is: a page, how far down it, and the zoom. */
export interface Position {
  place: { page: number; fraction: number };
  zoom: number | 'fit';
}

export type ToViewer =
  /** Where the file was left when its tab was last open. */
  | { type: 'position'; position: Position }
  | { type: 'file'; bytes: Uint8Array; password: string | undefined }
  | { type: 'status'; status: ReadingStatus }
  /** The document's visible text. Words, selections and copies all count in its offsets. */
  | { type: 'text'; text: string }
  | { type: 'words'; page: number; words: PageWord[] }
  | { type: 'matches'; query: string; matches: Rect[][]; more: boolean }
  | { type: 'marks'; layer: string; marks: Mark[] }
  | { type: 'reveal'; mark: MarkKey }
  | { type: 'goTo'; rects: Rect[] }
  | { type: 'draw' }
  | { type: 'action'; action: ViewerAction };

export type FromViewer =
  | { type: 'ready' }
  | { type: 'moved'; position: Position }
  | { type: 'needWords'; page: number }
  | { type: 'find'; query: string }
  | { type: 'selected'; span: Span | undefined }
  | { type: 'clickedMark'; mark: MarkKey }
  | { type: 'drew'; rect: Rect | undefined }
  | { type: 'cancelReading' | 'retryReading' }
  | { type: 'command'; command: 'ask' | 'askAboutSelection' | 'goToClause' };
