import {
  decodePDFRawStream,
  PDFArray,
  PDFDict,
  PDFDocument,
  PDFHexString,
  PDFName,
  PDFRawStream,
  PDFRef,
  PDFStream,
  PDFString,
  type PDFContext,
  type PDFObject,
} from '@cantoo/pdf-lib';
import type { PdfiumDocument } from '../../document/pdfium/open';
import { savePdf } from '../../document/pdfium/save';

/** The file as PDFium now has it, unlocked, as objects that can be read and changed one by one. */
export function loadObjects(pdf: PdfiumDocument): Promise<PDFDocument> {
  pdf.module.EPDF_RemoveEncryption(pdf.handle);
  return PDFDocument.load(savePdf(pdf), { updateMetadata: false });
}

export const key = (name: string): PDFName => PDFName.of(name);

/** Every object that can be reached from the file's catalogue and information, references too. */
export function reachableObjects(context: PDFContext): Set<PDFObject> {
  const { Root, Info } = context.trailerInfo;
  const reached = new Set([Root, Info].filter((object) => object !== undefined));
  // A Set's iterator also visits what is added on the way.
  for (const object of reached) {
    for (const child of childrenOf(context, object)) if (child) reached.add(child);
  }
  return reached;
}

function childrenOf(context: PDFContext, object: PDFObject): (PDFObject | undefined)[] {
  if (object instanceof PDFRef) return [context.lookup(object)];
  if (object instanceof PDFStream) return [object.dict];
  if (object instanceof PDFDict) return object.values();
  return object instanceof PDFArray ? object.asArray() : [];
}

export function dictionaryAt(holder: PDFDict | undefined, name: string): PDFDict | undefined {
  const value = holder?.lookup(key(name));
  return value instanceof PDFDict ? value : undefined;
}

/** The items of the array at `name`; or its one value, where it is no array. */
export function itemsAt(holder: PDFDict, name: string): PDFObject[] {
  const value = holder.lookup(key(name));
  const items = value instanceof PDFArray ? value.asArray() : [value];
  return items.map((item) => holder.context.lookup(item)).filter((item) => item !== undefined);
}

export function nameAt(holder: PDFDict, name: string): string | undefined {
  const value = holder.lookup(key(name));
  return value instanceof PDFName ? value.decodeText() : undefined;
}

export function stringOf(object: PDFObject | undefined): string | undefined {
  return object instanceof PDFString || object instanceof PDFHexString
    ? object.decodeText()
    : undefined;
}

/** A stream's bytes, one character each; or nothing, where its filter is an image's. */
export function contentOf(stream: PDFObject | undefined): string | undefined {
  if (!(stream instanceof PDFRawStream)) return undefined;
  try {
    return Buffer.from(decodePDFRawStream(stream).decode()).toString('latin1');
  } catch {
    return undefined;
  }
}
