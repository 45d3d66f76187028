import type { Page } from './document';

/** In points on the page as displayed (rotated and cropped), from its top left. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** The share of a glyph's box that is above the baseline. */
export const ASCENT = 0.8;

export interface Font {
  /** The same on every page that uses the font. */
  id: string;
  /** As in the file, with any subset prefix: "ABCDEF+Calibri-Bold". */
  name: string;
  bold: boolean;
  /** Whether the file says what its glyphs mean. If not, their text is the parser's guess. */
  hasUnicodeMap: boolean;
  /** The codes of glyphs that the file calls one digit, and that are shaped like another. */
  oddDigits?: number[];
}

/** Why a person does not read a run as a part of the contract. */
export type Concealment =
  | 'invisible'
  | 'transparent'
  | 'same-colour'
  | 'same-as-picture'
  | 'microscopic'
  | 'off-page'
  | 'clipped'
  /** The last few letters of a value that is too long for its field. */
  | 'overflow'
  | 'hidden-layer'
  | 'under-shape'
  | 'under-image'
  | 'under-annotation'
  | 'struck'
  /** The dashes or X's that strike other text out. */
  | 'overtyping';

/** Glyphs that follow one another on one baseline, and are painted alike. */
export interface TextRun {
  font: Font;
  /** The text of each glyph: usually one character, more for a ligature. */
  glyphs: string[];
  /** Each glyph's code in its font. */
  codes: number[];
  /**
   * Left, top, right and bottom of each glyph, as in `Box`. A box is as wide as the glyph's advance
   * and as high as `size`, with the baseline a fifth of the way up.
   */
  boxes: number[] | Float32Array;
  /** The font's size in points, as displayed. */
  size: number;
  /** The direction of writing as displayed, in degrees clockwise: 0 is upright, 90 runs down. */
  angle: number;
  /** From 0 (black) to 1 (white), as it would show on white paper. */
  lightness: number;
  concealed?: Concealment;
  /** Set where only drawing the page can tell whether it shows: why it would not. */
  mayBe?: Concealment;
  /** It is painted by a comment, a stamp or a form's field. */
  inAnnotation?: boolean;
  /** Set where OCR or a font repair is unsure of a glyph: indexes into `glyphs`. */
  doubts?: number[];
}

/** A run that glyphs are still being added to. */
export type GrowingRun = TextRun & { boxes: number[] };

/** What is painted on one page, before any of it is put in reading order. */
export interface PageContent extends Pick<Page, 'number' | 'width' | 'height' | 'problem'> {
  /** `text` where there is any run, otherwise `blank`; `unread` where the parser failed. */
  reading: Page['reading'];
  /** In the order of painting. Form values and typed-on annotations come last. */
  runs: TextRun[];
  images: Box[];
  /** The same on pages that have the same images in the same places. */
  imagesKey?: string;
  /** Filled shapes with curves, small enough to be letters or lines of them drawn as outlines. */
  outlines: { box: Box; curves: number }[];
  /** Thin horizontal and vertical lines, such as a table's borders. */
  rules: Box[];
  /** Tick boxes that are form fields or drawings. Those set in a font are in `runs`. */
  tickBoxes: { box: Box; ticked: boolean }[];
  blackBoxes: Box[];
  signatures: Box[];
  /** Drawings that wind about as handwriting does. */
  scribbles?: Box[];
  /**
   * Set for a skewed or sideways scan. Its runs, rules and tick boxes then lie as on the page turned
   * upright: turning them clockwise by this many degrees about its centre gives their place as displayed.
   */
  tilt?: number;
}
