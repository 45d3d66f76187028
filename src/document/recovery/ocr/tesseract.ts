import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { gunzipSync } from 'node:zlib';
import { installedPath } from '../../../runtime/installation';
import type { Box } from '../../page-content';
import type { Picture } from '../../pdfium/render';
import { cropToInk } from '../picture/pixels';

/** In pixels. */
export interface SeenWord {
  text: string;
  box: Box;
  /** From 0 to 100. */
  confidence: number;
  /** The height of the baseline, under the middle of the word. */
  baseline: number;
  /** From the descenders of the word's line to its ascenders. */
  lineHeight: number;
}

/** Tesseract's page segmentation modes. */
const LAYOUTS = { page: '3', block: '6' } as const;
const LSTM_ONLY = 1;
const MARGIN_PIXELS = 40;

export interface Tesseract {
  /** The lines of a grey picture, as words. */
  recognise: (picture: Picture, layout: keyof typeof LAYOUTS) => SeenWord[][];
  /** Whether the English model's dictionary has it. */
  isWord: (text: string) => boolean;
}

interface Core {
  FS: { writeFile(path: string, data: Uint8Array): void; unlink(path: string): void };
  TessBaseAPI: new () => {
    Init(folder: null, language: string, mode: number): number;
    SetVariable(name: string, value: string): boolean;
    SetImageFile(): number;
    Recognize(monitor: null): number;
    GetJSONText(): string;
    IsValidWord(word: string): number;
  };
}

interface Corners {
  x0: number;
  y0: number;
  x1: number;
  y1: number;
}

interface CoreLine {
  baseline: Corners;
  rowAttributes: { rowHeight: number };
  words: { text: string; confidence: number; bbox: Corners }[];
}

interface CorePage {
  blocks: { paragraphs: { lines: CoreLine[] }[] }[];
}

/**
 * Starts Tesseract's WebAssembly core from our own files. Its usual wrapper, tesseract.js, would add
 * a second kind of worker thread and a way to the network. `onProgress` is called for each word.
 */
export async function startTesseract(onProgress: () => void): Promise<Tesseract> {
  const asset = (name: string): string => installedPath('dist', 'tesseract', name);
  const loader = asset('tesseract-core-simd-lstm.cjs');
  const createCore = createRequire(loader)(loader) as (options: object) => Promise<Core>;
  const silent = (): void => undefined;
  const [core, model] = await Promise.all([
    createCore({ print: silent, printErr: silent, TesseractProgress: onProgress }),
    readFile(asset('eng.traineddata.gz')),
  ]);
  core.FS.writeFile('eng.traineddata', gunzipSync(model));
  const api = new core.TessBaseAPI();
  if (api.Init(null, 'eng', LSTM_ONLY) !== 0) throw new Error('The OCR model did not load.');
  core.FS.unlink('eng.traineddata');
  api.SetVariable('user_defined_dpi', '250');

  const recognise: Tesseract['recognise'] = (picture, layout) => {
    // Blank margins cost as much time in layout analysis as print does.
    const {
      part: { width, height, data },
      left,
      top,
    } = cropToInk(picture, MARGIN_PIXELS);
    core.FS.writeFile(
      '/input',
      Buffer.concat([Buffer.from(`P5\n${width} ${height}\n255\n`), data]),
    );
    api.SetVariable('tessedit_pageseg_mode', LAYOUTS[layout]);
    if (api.SetImageFile() !== 0 || api.Recognize(null) !== 0) throw new Error('OCR failed.');
    const { blocks } = JSON.parse(api.GetJSONText()) as CorePage;
    return blocks
      .flatMap((block) => block.paragraphs)
      .flatMap((paragraph) => paragraph.lines)
      .map((line) => wordsOf(line, left, top))
      .filter((words) => words.length > 0);
  };
  return { recognise, isWord: (text) => api.IsValidWord(text) !== 0 };
}

function wordsOf(
  { words, baseline, rowAttributes }: CoreLine,
  left: number,
  top: number,
): SeenWord[] {
  const slope = (baseline.y1 - baseline.y0) / (baseline.x1 - baseline.x0 || 1);
  return words
    .filter(({ text }) => text.trim())
    .map(({ text, confidence, bbox }) => ({
      text: text.trim(),
      confidence,
      box: {
        left: left + bbox.x0,
        top: top + bbox.y0,
        right: left + bbox.x1,
        bottom: top + bbox.y1,
      },
      baseline: top + baseline.y0 + slope * ((bbox.x0 + bbox.x1) / 2 - baseline.x0),
      lineHeight: rowAttributes.rowHeight,
    }));
}
