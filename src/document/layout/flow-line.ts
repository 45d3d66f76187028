import type { PageContent } from '../page-content';
import type { PrintedLine } from './lines';

/** A line in reading order. */
export interface FlowLine {
  line: PrintedLine;
  page: PageContent;
  column: PageColumn;
  /** How it follows the line before. */
  joint: 'paragraph' | 'cell' | 'wrap';
}

/** A column of a page, or a stretch of it that has only one. */
export interface PageColumn {
  left: number;
  right: number;
  /** From one baseline of a paragraph to the next, as a multiple of the font's size. */
  pitch: number;
}
