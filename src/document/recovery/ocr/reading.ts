import type { PageContent } from '../../page-content';
import type { SeenWord } from './tesseract';

const LEGIBLE_CONFIDENCE = 60;
/** Where less of the print is read, the picture is illegible, or the wrong way up. */
const MIN_LEGIBLE_SHARE = 0.4;

export interface ScannedWord extends SeenWord {
  struck: boolean;
  /** It may be struck out by a wave or a scribble. */
  scribbled: boolean;
  /** The thickness of its strokes, in line heights. */
  weight: number;
}

/** How many letters a picture seems to hold, and how many of those are in no legible word. */
interface Coverage {
  letters: number;
  unreadLetters: number;
}

/** What OCR made of a picture. Places are in pixels of the picture once it is turned upright. */
export interface PictureReading extends Coverage {
  /** The direction in which the text runs, in degrees clockwise. */
  angle: number;
  /** Of the upright picture, whose centre is that of the original. */
  width: number;
  height: number;
  lines: ScannedWord[][];
  tickBoxes: PageContent['tickBoxes'];
  /** The borders of its tables. */
  rules: PageContent['rules'];
}

export function isLegible({ confidence }: SeenWord): boolean {
  return confidence >= LEGIBLE_CONFIDENCE;
}

/** True of a blank picture too. */
export function isMostlyLegible({ letters, unreadLetters }: Coverage): boolean {
  return letters - unreadLetters >= letters * MIN_LEGIBLE_SHARE;
}
