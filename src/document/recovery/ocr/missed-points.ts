import type { BoxIndex } from '../../box-index';
import { centreOf, heightOf, holdsCentreOf, widthOf } from '../../boxes';
import type { Box } from '../../page-content';
import type { SeenWord } from './tesseract';

/** In line heights. */
const POINT = { least: 0.06, most: 0.22, offBaseline: 0.1 };
const MIN_DIGIT_HEIGHT = 0.5;
/** Legible, and still a doubt for a figure. */
const DOUBTFUL_CONFIDENCE = 65;

/**
 * Tesseract may read "1.4" as "14", and be sure of it. Where the print has a point that the text
 * lacks, the figure is a doubt. A clause number, with a mark for each digit, gets its point back.
 */
export function checkPoints(word: SeenWord, startsLine: boolean, marks: BoxIndex<Box>): SeenWord {
  const { text, box, baseline, lineHeight } = word;
  if (!/\d\d/.test(text)) return word;
  const own = marks.touching(box).filter((mark) => holdsCentreOf(box, mark));
  const tall = own.filter((mark) => heightOf(mark) >= lineHeight * MIN_DIGIT_HEIGHT);
  const digitsBefore = (mark: Box): number =>
    tall.filter((digit) => centreOf(digit) < centreOf(mark)).length;
  const isPointSized = (side: number): boolean =>
    side >= lineHeight * POINT.least && side <= lineHeight * POINT.most;
  const points = own
    .filter((mark) => isPointSized(widthOf(mark)) && isPointSized(heightOf(mark)))
    .filter((mark) => Math.abs(mark.bottom - baseline) <= lineHeight * POINT.offBaseline)
    .map(digitsBefore)
    .filter((place) => place > 0 && place < tall.length);
  if (points.length <= (text.match(/[.,:;](?=.)/g)?.length ?? 0)) return word;

  const digits = /^([\d.]*\d)(\.?)$/.exec(text);
  const bare = digits?.[1]?.replaceAll('.', '') ?? '';
  if (!startsLine || bare.length !== tall.length) {
    return { ...word, confidence: Math.min(word.confidence, DOUBTFUL_CONFIDENCE) };
  }
  const pointed = bare.replace(/\d/g, (digit, at: number) =>
    points.includes(at) ? `.${digit}` : digit,
  );
  return { ...word, text: pointed + (digits?.[2] ?? '') };
}
