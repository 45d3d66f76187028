import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { LocalPdfManager, onWarning, type Host } from 'pdfjs-core';
import { LIMITS } from '../../input/limits';
import { InputError } from '../../runtime/errors';
import { installedPath } from '../../runtime/installation';
import { count } from '../../runtime/wording';
import type { PdfFile } from '../pdf-file';
import { speedUpParser } from './faster-parser';
import { hiddenLayers } from './layers';
import type { DecodedPictures } from './pictures';

export interface OpenPdf {
  parser: LocalPdfManager;
  pageCount: number;
  hiddenLayers: ReadonlySet<string>;
  pixels: DecodedPictures;
}

const ASSET_FOLDERS: Record<string, string> = {
  cMapUrl: 'cmaps',
  standardFontDataUrl: 'standard_fonts',
  wasmUrl: 'wasm',
};

/** Gives the parser the files that ship with it. Nothing is drawn, so its messages are dropped. */
export const HOST: Host = {
  send: () => undefined,
  async sendWithPromise(_action, { kind, filename }) {
    const path = installedPath('dist', 'pdfjs', ASSET_FOLDERS[kind] ?? '', basename(filename));
    return new Uint8Array(await readFile(path));
  },
};

/** All set here, because pdf.js takes desktop VS Code for a browser. */
const PARSER_OPTIONS = {
  ignoreErrors: true,
  fontExtraProperties: true,
  disableFontFace: true,
  useSystemFonts: false,
  useWorkerFetch: false,
  useWasm: true,
  cMapPacked: true,
  isOffscreenCanvasSupported: false,
  isImageDecoderSupported: false,
  maxImageSize: -1,
  canvasMaxAreaInBytes: -1,
};

onWarning(() => undefined);
speedUpParser();

/** Opens the file for the length of `use`. Bad input throws an `InputError`. */
export async function withPdf<T>(file: PdfFile, use: (pdf: OpenPdf) => Promise<T>): Promise<T> {
  const { bytes, password } = file;
  const parser = new LocalPdfManager({
    // pdf.js reads the buffer under the bytes, which a small `Buffer` shares with others.
    source: bytes.length === bytes.buffer.byteLength ? bytes : new Uint8Array(bytes),
    docId: 'd',
    handler: HOST,
    evaluatorOptions: { ...PARSER_OPTIONS },
  });
  try {
    const pageCount = await countPages(parser, password).catch((error: unknown) => {
      throw explainFailure(file, error);
    });
    const problem = whyUnreadable(parser, pageCount);
    if (problem) throw new InputError(file.name, problem);
    const layers = hiddenLayers(parser.pdfDocument.catalog.optionalContentConfig);
    return await use({ parser, pageCount, hiddenLayers: layers, pixels: new Map() });
  } finally {
    parser.terminate();
    await parser.cleanup();
  }
}

/** The password is tried only if one is needed: it may be meant for other files of a folder. */
async function countPages(parser: LocalPdfManager, password: string | undefined): Promise<number> {
  try {
    await parse(parser);
  } catch (error) {
    if (!password || !isException(error, 'PasswordException')) throw error;
    parser.updatePassword(password);
    await parse(parser);
  }
  return parser.pdfDocument.numPages;
}

async function parse(parser: LocalPdfManager): Promise<void> {
  try {
    await parser.initDocument(false);
  } catch (error) {
    if (!isException(error, 'XRefParseException')) throw error;
    await parser.initDocument(true);
  }
}

function isException(error: unknown, name: string): boolean {
  return error instanceof Error && error.name === name;
}

function explainFailure({ name, password }: PdfFile, error: unknown): InputError {
  if (!isException(error, 'PasswordException')) {
    return new InputError(name, 'this PDF is damaged or incomplete. Ask for a fresh copy.');
  }
  return password
    ? new InputError(name, 'that is not the password of this PDF.', 'password-wrong')
    : new InputError(name, 'this PDF is locked, and needs its password.', 'password-needed');
}

function whyUnreadable({ pdfDocument }: LocalPdfManager, pageCount: number): string | undefined {
  if (pageCount < 1) return 'this PDF is empty: it has no pages.';
  if (pageCount > LIMITS.pdfPages) {
    return `this PDF has ${count(pageCount, 'page')}, and the limit is ${count(LIMITS.pdfPages, 'page')}.`;
  }
  const { catalog, formInfo } = pdfDocument;
  if (formInfo.hasXfa && (catalog.needsRendering || (pageCount === 1 && !formInfo.hasAcroForm))) {
    return 'this is an XFA form, which only Adobe Reader can show. Open it there, print it to PDF, and use that copy.';
  }
  if (catalog.collection && pageCount === 1) {
    return 'this is a PDF portfolio, which only holds other files. Save each of them, and open those.';
  }
  return undefined;
}
