import { distance } from 'fastest-levenshtein';
import { BoxIndex } from '../../box-index';
import { grow, heightOf, holdsCentreOf, widthOf } from '../../boxes';
import { fluencyOf, GIBBERISH } from '../fonts/fluency';
import type { LayerWord, PlacedWord } from './layer-words';

/** Words on which a clause turns. */
const DECISIVE = new RegExp(
  `\\d|^(${[
    'no|not|nor|never|cannot|may|must|shall|will|unless|except|more|less|before|after|with(in|out)',
    '(in|ex)clu\\w+|(landlord|tenant|less[eo][er])s?',
    'one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\\w+teen|\\w+ty|hundred|thousand',
    '(hour|da[iy]|week|month|quarter|year|annual)(s|ly)?',
  ].join('|')})$`,
);
/** After these, the picture may have a "not" that the layer has put another word over. */
const BEFORE_NOT = /^(shall|will|may|must|can|is|are|do|does|has|have|agrees?|but|and)$/;
/** A word this much wider than its letters call for may be lying over more than it says. */
const OVERSTRETCHED = 1.5;
/** OCR that is this confident overrules the layer. */
const OVERRULING_CONFIDENCE = 85;
/** The share of the checked words that OCR may fail to confirm. */
const MAX_UNCONFIRMED = 0.15;
/** In points: how far a layer may lie from the print that it stands for. */
const MAX_DRIFT = 24;
/** The share of a line's letters that must be missing from the picture for it to be reported. */
const MIN_INVENTED = 0.3;
const MIN_INVENTED_LETTERS = 4;

export interface SightedWord extends PlacedWord {
  confidence: number;
}

/** Letters and figures alone, as two engines would agree on them. */
function essenceOf(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/(?<!\d)[.,]|[.,](?!\d)|[^\p{L}\d.,£$€%]/gu, '');
}

/** The words to read again: every figure and decisive word, and the longest word of each line. */
export function wordsToCheck(lines: LayerWord[][]): Set<LayerWord> {
  return new Set(
    lines.flatMap((line) => {
      const lengthOf = ({ box, run }: LayerWord): number =>
        run.angle % 180 === 90 ? heightOf(box) : widthOf(box);
      const sum = (valueOf: (word: LayerWord) => number): number =>
        line.reduce((total, word) => total + valueOf(word), 0);
      const letterWidth = sum(lengthOf) / sum((word) => word.text.length);
      const longest = line.reduce((best, word) =>
        word.text.length > best.text.length ? word : best,
      );
      return line.filter(
        (word, index) =>
          word === longest ||
          BEFORE_NOT.test(essenceOf(line[index - 1]?.text ?? '')) ||
          DECISIVE.test(essenceOf(word.text)) ||
          lengthOf(word) > (word.text.length + 1) * letterWidth * OVERSTRETCHED,
      );
    }),
  );
}

/**
 * Compares the layer with OCR of the checked words, and of all print that the layer has no word for.
 * Returns the words that stay unconfirmed in a sound layer, or `undefined` for an unsound one.
 */
export function checkLayer(
  layer: LayerWord[],
  checked: Set<LayerWord>,
  seen: SightedWord[],
): LayerWord[] | undefined {
  const isSure = (word: SightedWord): boolean => word.confidence >= OVERRULING_CONFIDENCE;
  const isOmitted = (word: SightedWord): boolean =>
    isSure(word) &&
    essenceOf(word.text).length > 1 &&
    !layer.some((other) => coincide(word, other));
  if (seen.some(isOmitted)) return undefined;

  const unconfirmed: LayerWord[] = [];
  for (const word of checked) {
    const sighted = seen.filter((other) => coincide(word, other));
    const claimed = layer.filter(
      (other) =>
        other === word || (checked.has(other) && sighted.some((part) => coincide(part, other))),
    );
    if (lookOf(sighted) === lookOf(claimed)) continue;
    if (sighted.length > 0 && sighted.every(isSure)) return undefined;
    unconfirmed.push(word);
  }
  return unconfirmed.length <= checked.size * MAX_UNCONFIRMED ? unconfirmed : undefined;
}

/** The words run together, with characters that look alike made the same. */
function lookOf(words: PlacedWord[]): string {
  const essence = words.map(({ text }) => essenceOf(text)).join('');
  return essence.replace(/[il]/g, '1').replaceAll('o', '0');
}

function coincide(a: PlacedWord, b: PlacedWord): boolean {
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
  const isOtherFigure = (word: LayerWord): boolean =>
    isFigure(word) &&
    index
      .touching(word.box)
      .some(
        (other) =>
          coincide(word, other) &&
          isFigure(other) &&
          other.confidence >= OVERRULING_CONFIDENCE &&
          digitsOf(other) !== digitsOf(word),
      );
  return lines.filter((line) => {
    const invented = line.filter(isInvented);
    const letters = lettersIn(invented);
    const isWriting = fluencyOf(invented.map(({ text }) => text)).share >= GIBBERISH;
    const isMuch = letters >= Math.max(MIN_INVENTED_LETTERS, lettersIn(line) * MIN_INVENTED);
    return (isWriting && isMuch) || invented.some(isOtherFigure);
  });
}

const isFigure = ({ text }: PlacedWord): boolean => /^[£$€]?\d[\d.,]*%?$/.test(essenceOf(text));
const digitsOf = ({ text }: PlacedWord): string => text.replace(/\D/g, '');

function lettersIn(words: PlacedWord[]): number {
  return words.reduce((sum, { text }) => sum + essenceOf(text).length, 0);
}
