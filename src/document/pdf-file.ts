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
const OLD_OFFICE = '\xd0\xcf\x11\xe0';
const SAVE_AGAIN = 'Save it as one of those, and open that.';

/** Throws an `InputError` where the bytes are plainly neither a PDF nor a .docx. */
export function refuseOtherFiles({ name, bytes }: PdfFile): void {
  if (bytes.length === 0) throw new InputError(name, 'the file is empty.');
  refuseLargeFile(name, bytes.length, LIMITS.pdfBytes);
  const content = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const start = content.toString('latin1', 0, HEADER_BYTES);
  if (start.startsWith(OLD_OFFICE) && content.includes('EncryptedPackage', 0, 'utf16le')) {
    const remedy = 'Save a copy with no password or restriction, and open that.';
    throw new InputError(name, `this Office file is encrypted. ${remedy}`);
  }
  const kind = otherKind(start, content);
  if (kind) throw new InputError(name, `this is ${kind}, not a PDF or a .docx. ${SAVE_AGAIN}`);
  const isReadable = isZip(bytes)
    ? content.includes('word/') || content.includes('word\\')
    : start.includes('%PDF-');
  if (!isReadable) throw new InputError(name, 'this is not a PDF or a Word file.');
}

/** Of the files that are not refused, a zip is a Word file. */
export function isZip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b;
}

function otherKind(start: string, content: Buffer): string | undefined {
  if (start.startsWith('PK')) {
    if (start.includes('opendocument')) return 'an OpenDocument file';
    if (content.includes('word/document')) return undefined;
    return content.includes('xl/workbook') ? 'an Excel file' : undefined;
  }
  if (start.startsWith(OLD_OFFICE)) {
    const isWord = content.includes('WordDocument', 0, 'utf16le');
    return isWord ? 'a Word file in the old .doc format' : 'an Office file';
  }
  if (start.startsWith('{\\rtf')) return 'a Word file (RTF)';
  if (/^(\x89PNG|\xff\xd8\xff|GIF8|II\*|MM.\*)/.test(start)) return 'a picture';
  return /<!doctype html|<html/i.test(start) && !start.includes('%PDF-') ? 'a web page' : undefined;
}
