import type { PageContent } from '../page-content';
import type { Line } from './lines';

/** A line in reading order. */
export interface FlowLine {
  line: Line;
  page: PageContent;
  column: Column;
  /** How it follows the line before. */
  joint: 'paragraph' | 'cell' | 'wrap';
}

/** A column of a page, or a stretch of it that has only one. */
export interface Column {
  left: number;
  right: number;
  /** From one baseline of a paragraph to the next, as a multiple of the font's size. */
  pitch: number;
}
