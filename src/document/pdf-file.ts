import { LIMITS, refuseLargeFile } from '../input/limits';
import { InputError } from '../runtime/errors';

export interface PdfFile {
  /** What to call it in a message. */
  name: string;
  bytes: Uint8Array;
  password?: string;
}

/** Viewers look this far for the start of a PDF. */
const HEADER_BYTES = 1024;
const SAVE_AS_PDF = 'Save it as a PDF, and open that.';

/** Throws an `InputError` where the bytes are plainly not a PDF that we can read. */
export function refuseOtherFiles({ name, bytes }: PdfFile): void {
  if (bytes.length === 0) throw new InputError(name, 'the file is empty.');
  refuseLargeFile(name, bytes.length, LIMITS.pdfBytes);
  const content = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const start = content.toString('latin1', 0, HEADER_BYTES);
  const kind = otherKind(start, content);
  if (kind) throw new InputError(name, `this is ${kind}, not a PDF. ${SAVE_AS_PDF}`);
  if (!start.includes('%PDF-')) throw new InputError(name, 'this is not a PDF.');
}

function otherKind(start: string, content: Buffer): string | undefined {
  if (start.startsWith('PK')) {
    if (content.includes('word/')) return 'a Word file';
    return start.includes('opendocument') ? 'an OpenDocument file' : undefined;
  }
  if (start.startsWith('\xd0\xcf\x11\xe0')) {
    return content.includes('WordDocument', 0, 'utf16le') ? 'a Word file' : 'an Office file';
  }
  if (start.startsWith('{\\rtf')) return 'a Word file (RTF)';
  if (/^(\x89PNG|\xff\xd8\xff|GIF8|II\*|MM.\*)/.test(start)) return 'a picture';
  return /<!doctype html|<html/i.test(start) && !start.includes('%PDF-') ? 'a web page' : undefined;
}
