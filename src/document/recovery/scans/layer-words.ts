import { boxOfPoints, grow, holdsCentreOf, touches } from '../../boxes';
import type { Box, Concealment, PageContent, TextRun } from '../../page-content';

/** The ways in which scanners keep their own text out of sight. */
const LAYER_CONCEALMENTS: (Concealment | undefined)[] = [
  'invisible',
  'transparent',
  'under-image',
  'same-colour',
  'same-as-picture',
];
/** In ems. */
const WORD_GAP = 0.17;
const MAX_TAIL = 0.8;

/** A word as OCR or a scan's text layer has it, on the page as displayed. */
export interface LocatedWord {
  text: string;
  box: Box;
}

export interface LayerWord extends LocatedWord {
  /** The word alone, with the spaces beside it. */
  run: TextRun;
}

/** Whether a run is unseen text that lies on an image, and so may stand for what the image shows. */
export function isInLayer(run: TextRun, { images }: PageContent): boolean {
  if (!LAYER_CONCEALMENTS.includes(run.concealed)) return false;
  const box = boxOfPoints(run.boxes);
  return images.some((image) => holdsCentreOf(image, box));
}

/** The words of a scan's text layer, line by line. */
export function layerLines(runs: TextRun[]): LayerWord[][] {
  const lines: LayerWord[][] = [];
  for (const word of runs.flatMap(wordsOf)) {
    const line = lines.at(-1);
    const previous = line?.at(-1);
    if (line && previous && continues(previous, word)) line.push(word);
    else lines.push([word]);
  }
  return lines.map((line) => line.map((word, index) => withTail(word, line[index + 1])));
}

/** A layer starts each word in the right place, but its box may end short of the print. */
function withTail(word: LayerWord, next: LayerWord | undefined): LayerWord {
  const { box, run } = word;
  if (Math.cos((run.angle * Math.PI) / 180) < 0.9) return word;
  const limit = (next?.box.left ?? Infinity) - run.size * WORD_GAP;
  const right = Math.max(box.right, Math.min(box.right + run.size * MAX_TAIL, limit));
  return { ...word, box: { ...box, right } };
}

function continues(previous: LayerWord, { box, run }: LayerWord): boolean {
  const [from, to] =
    run.angle % 180 > 45 && run.angle % 180 < 135
      ? (['left', 'right'] as const)
      : (['top', 'bottom'] as const);
  const drift = Math.abs(box[from] + box[to] - previous.box[from] - previous.box[to]) / 2;
  return drift < run.size / 2 && touches(grow(previous.box, run.size * 2), box);
}

function wordsOf(run: TextRun): LayerWord[] {
  const boxAt = (from: number, to: number): Box => boxOfPoints(run.boxes, from * 4, to * 4);
  const isSpace = (index: number): boolean => !run.glyphs[index]?.trim();
  const starts = [...run.glyphs.keys()].filter((index) => {
    if (isSpace(index)) return false;
    if (isSpace(index - 1)) return true;
    return !touches(grow(boxAt(index - 1, index), run.size * WORD_GAP), boxAt(index, index + 1));
  });
  return starts.map((start, order) => {
    const from = order === 0 ? 0 : start;
    const next = starts[order + 1] ?? run.glyphs.length;
    const glyphs = run.glyphs.slice(from, next);
    const end = from + glyphs.findLastIndex((glyph) => glyph.trim()) + 1;
    const codes = run.codes.slice(from, next);
    const boxes = run.boxes.slice(from * 4, next * 4);
    const word = { ...run, glyphs, codes, boxes, doubts: undefined };
    return { text: glyphs.join('').trim(), box: boxAt(start, end), run: word };
  });
}
