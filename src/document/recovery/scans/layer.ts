import { distance } from 'fastest-levenshtein';
import { BoxIndex } from '../../box-index';
import { boxOfPoints, grow, holdsCentreOf } from '../../boxes';
import { fluencyOf, GIBBERISH } from '../fonts/fluency';
import type { LayerWord, LocatedWord } from './layer-words';

/** OCR that is this confident overrules the layer. */
const OVERRULING_CONFIDENCE = 85;
/** The share of a layer's words that OCR may fail to confirm. */
const MAX_UNCONFIRMED = 0.15;
/** In points: how far a layer may lie from the print that it stands for. */
const MAX_DRIFT = 24;
/** The share of a line's letters that must be missing from the picture for it to be reported. */
const MIN_INVENTED = 0.3;
const MIN_INVENTED_LETTERS = 4;

export interface SightedWord extends LocatedWord {
  confidence: number;
}

/** Letters and figures alone, as two engines would agree on them. */
function essenceOf(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/(?<!\d)[.,]|[.,](?!\d)|[^\p{L}\d.,£$€%]/gu, '');
}

/**
 * Compares each word of the layer with OCR of the picture. Returns the words that OCR was too unsure
 * of to confirm, or `undefined` where the layer adds, omits or changes a word.
 */
export function checkLayer(layer: LayerWord[], seen: SightedWord[]): LayerWord[] | undefined {
  const [inLayer, inPicture] = [finderOf(layer), finderOf(seen)];
  const isSure = (word: SightedWord): boolean => word.confidence >= OVERRULING_CONFIDENCE;
  const isWord = ({ text }: LocatedWord): boolean => essenceOf(text).length > 1;
  const isOmitted = (word: SightedWord): boolean =>
    isSure(word) && isWord(word) && inLayer(word).length === 0;
  if (seen.some(isOmitted)) return undefined;

  const unconfirmed: LayerWord[] = [];
  for (const word of layer) {
    const sighted = inPicture(word);
    const claimed = new Set([...sighted.flatMap(inLayer), word]);
    if (lookOf(sighted) === lookOf([...claimed])) continue;
    if (sighted.length > 0 ? sighted.every(isSure) : isWord(word)) return undefined;
    unconfirmed.push(word);
  }
  return unconfirmed.length <= layer.length * MAX_UNCONFIRMED ? unconfirmed : undefined;
}

/** A layer is set in a font of its own, so its words are stretched to where the picture has them. */
export function fitToPrint(layer: LayerWord[], seen: SightedWord[]): void {
  const inPicture = finderOf(seen);
  for (const word of layer) {
    const { boxes, glyphs, angle } = word.run;
    const printed = inPicture(word).find((other) => lookOf([other]) === lookOf([word]));
    if (!printed) continue;
    const [from, to] = [glyphs.findIndex(isInk), glyphs.findLastIndex(isInk) + 1];
    const own = boxOfPoints(boxes, 4 * from, 4 * to);
    const isSideways = Math.round(angle / 90) % 2 !== 0;
    const [start, end] = isSideways ? (['top', 'bottom'] as const) : (['left', 'right'] as const);
    const scale = (printed.box[end] - printed.box[start]) / (own[end] - own[start] || 1);
    for (let at = isSideways ? 1 : 0; at < boxes.length; at += 2) {
      boxes[at] = printed.box[start] + ((boxes[at] ?? 0) - own[start]) * scale;
    }
  }
}

const isInk = (glyph: string): boolean => glyph.trim() !== '';

/** Finds those of the words that stand where another does. */
function finderOf<T extends LocatedWord>(words: T[]): (word: LocatedWord) => T[] {
  const index = new BoxIndex(words, ({ box }) => box);
  return (word) => index.touching(word.box).filter((other) => coincide(word, other));
}

/** The words run together, with characters that look alike made the same. */
function lookOf(words: LocatedWord[]): string {
  const essence = words.map(({ text }) => essenceOf(text)).join('');
  return essence.replace(/[il]/g, '1').replaceAll('o', '0');
}

function coincide(a: LocatedWord, b: LocatedWord): boolean {
  return holdsCentreOf(a.box, b.box) || holdsCentreOf(b.box, a.box);
}

/**
 * The lines of a layer that say what the picture does not: other words, or another figure. They stay
 * behind as hidden text. Mere misreadings by the scanner are not worth a finding.
 */
export function inventedLines(lines: LayerWord[][], seen: SightedWord[]): LayerWord[][] {
  const index = new BoxIndex(seen, ({ box }) => box);
  const isInvented = ({ text, box }: LayerWord): boolean => {
    const essence = essenceOf(text);
    const near = index.touching(grow(box, MAX_DRIFT)).map((word) => essenceOf(word.text));
    const slack = /^[\d.,£$€%]+$/.test(essence) ? 0 : essence.length / 3;
    return !near.some((other) => distance(other, essence) <= slack);
  };
  const [inLayer, inPicture] = [finderOf(lines.flat()), finderOf(seen)];
  // The layer may have one figure in several pieces.
  const isOtherFigure = (word: LayerWord): boolean =>
    isFigure(word) &&
    inPicture(word).some(
      (other) =>
        isFigure(other) &&
        other.confidence >= OVERRULING_CONFIDENCE &&
        digitsOf(other) !== inLayer(other).map(digitsOf).join(''),
    );
  return lines.filter((line) => {
    const invented = line.filter(isInvented);
    const letters = lettersIn(invented);
    const isWriting = fluencyOf(invented.map(({ text }) => text)).share >= GIBBERISH;
    const isMuch = letters >= Math.max(MIN_INVENTED_LETTERS, lettersIn(line) * MIN_INVENTED);
    return (isWriting && isMuch) || invented.some(isOtherFigure);
  });
}

const isFigure = ({ text }: LocatedWord): boolean => /^[£$€]?\d[\d.,]*%?$/.test(essenceOf(text));
const digitsOf = ({ text }: LocatedWord): string => text.replace(/\D/g, '');

function lettersIn(words: LocatedWord[]): number {
  return words.reduce((sum, { text }) => sum + essenceOf(text).length, 0);
}
