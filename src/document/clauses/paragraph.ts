import type { Span } from '../document';

/** One line of `Document.text`, with what its look says about its place in the outline. */
export interface LaidOutParagraph extends Span {
  /** The size of its font, in points. */
  size: number;
  /** How far its first line stands from the left of its column, in points. */
  indent: number;
  /** Where it starts, if the file has fixed pages. */
  page?: number;
  /** Its first stretch of bold type, if it has any. */
  boldStart?: number;
  boldEnd: number;
  /** Where each of its cells stands, if it is printed on a page. */
  cells?: HorizontalExtent[];
}

/** In points from the left of the page. */
export interface HorizontalExtent {
  left: number;
  right: number;
}
