import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { gunzipSync } from 'node:zlib';
import { installedPath } from '../../../runtime/installation';
import type { Box } from '../../page-content';
import type { RenderedImage } from '../../pdfium/render';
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
/** Tesseract's levels of layout. */
const [LINE, WORD] = [2, 3];
const MARGIN_PIXELS = 40;

export interface Tesseract {
  /** The lines of a grey picture, as words. */
  recognise: (picture: RenderedImage, layout: keyof typeof LAYOUTS) => SeenWord[][];
  /** Whether the English model's dictionary has it. */
  isWord: (text: string) => boolean;
}

interface Core {
  destroy(results: TesseractResults): void;
  FS: { writeFile(path: string, data: Uint8Array): void; unlink(path: string): void };
  TessBaseAPI: new () => {
    Init(folder: null, language: string, mode: number): number;
    SetVariable(name: string, value: string): boolean;
    SetImageFile(): number;
    Recognize(monitor: null): number;
    GetIterator(): TesseractResults;
    IsValidWord(word: string): number;
  };
}

interface Corners {
  x0: number;
  y0: number;
  x1: number;
  y1: number;
}

/** Stands at one word of the page. Tesseract's JSON would take a tenth of the time, for its letters. */
interface TesseractResults {
  Next(level: number): boolean;
  IsAtBeginningOf(level: number): boolean;
  GetUTF8Text(level: number): string;
  Confidence(level: number): number;
  getBoundingBox(level: number): Corners;
  getBaseline(level: number): Corners;
  getRowAttributes(): { row_height: number };
}

/**
 * Starts Tesseract's WebAssembly core from our own files. Its usual wrapper, tesseract.js, would add
 * a second kind of worker thread and a way to the network. `onProgress` is called for each word.
 */
export async function startTesseract(onProgress: () => void): Promise<Tesseract> {
  const loader = installedPath('dist', 'tesseract', 'tesseract-core-simd-lstm.cjs');
  const createCore = createRequire(loader)(loader) as (options: object) => Promise<Core>;
  const silent = (): void => undefined;
  const [core, model] = await Promise.all([
    createCore({ print: silent, printErr: silent, TesseractProgress: onProgress }),
    readFile(installedPath('media', 'ocr', 'eng.traineddata.gz')),
  ]);
  core.FS.writeFile('eng.traineddata', gunzipSync(model));
  const api = new core.TessBaseAPI();
  if (api.Init(null, 'eng', LSTM_ONLY) !== 0) throw new Error('The OCR model did not load.');
  core.FS.unlink('eng.traineddata');
  api.SetVariable('user_defined_dpi', '250');
  // A negative is turned before it gets here, so no doubtful line need be read again inverted.
  api.SetVariable('tessedit_do_invert', '0');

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
    const results = api.GetIterator();
    try {
      return linesOf(results, left, top);
    } finally {
      core.destroy(results);
    }
  };
  return { recognise, isWord: (text) => api.IsValidWord(text) !== 0 };
}

function linesOf(results: TesseractResults, left: number, top: number): SeenWord[][] {
  const lines: SeenWord[][] = [];
  do {
    if (results.IsAtBeginningOf(LINE)) lines.push([]);
    const text = results.GetUTF8Text(WORD).trim();
    if (text) lines.at(-1)?.push(wordAt(results, text, left, top));
  } while (results.Next(WORD));
  return lines.filter((words) => words.length > 0);
}

function wordAt(results: TesseractResults, text: string, left: number, top: number): SeenWord {
  const { x0, y0, x1, y1 } = results.getBoundingBox(WORD);
  const baseline = results.getBaseline(LINE);
  const slope = (baseline.y1 - baseline.y0) / (baseline.x1 - baseline.x0 || 1);
  return {
    text,
    confidence: Math.floor(results.Confidence(WORD)),
    box: { left: left + x0, top: top + y0, right: left + x1, bottom: top + y1 },
    baseline: top + baseline.y0 + slope * ((x0 + x1) / 2 - baseline.x0),
    lineHeight: results.getRowAttributes().row_height,
  };
}
