import { PDFDict, PDFNumber, type PDFDocument } from '@cantoo/pdf-lib';
import type { Document, Finding, Rect } from '../../document/document';
import {
  withPage,
  withPdfium,
  type PdfiumDocument,
  type PdfSource,
} from '../../document/pdfium/open';
import { boundsOf, cornersOf } from '../../document/pdfium/page-space';
import { wholePage } from '../../document/pdfium/render';
import { hasUnreadPicture } from '../unread-parts';
import { rectOf, type Bounds } from './bounds';
import { captionsOf } from './captions';
import { placeOf } from './drawings';
import {
  dictionaryAt,
  itemsAt,
  key,
  loadObjects,
  nameAt,
  reachableObjects,
  stringOf,
} from './objects';
import { isForm, isImage, objectsOn, ownObjectsOf } from './page-objects';

/** What a PDF holds that its reading does not. */
export interface UnreadContent {
  /** Comments, attachments, and marks for a redaction that was never applied. */
  findings: Finding[];
  /** The titles of bookmarks, and the labels of pages. */
  captions: string[];
  /** The pictures of pages on which one could not be read. */
  pictures: Rect[];
}

/** Their text is on the page, or is another annotation's. */
const NO_COMMENT = new Set(['Widget', 'Link', 'Popup', 'FreeText', 'FileAttachment']);
const NUMBERS_IN_A_QUAD = 8;

export function readExtras(file: PdfSource, document: Document): Promise<UnreadContent> {
  return withPdfium(file, async (pdf) => {
    const objects = await loadObjects(pdf);
    const annotated = objects
      .getPages()
      .flatMap(({ node }, at) =>
        itemsAt(node, 'Annots').flatMap((item) =>
          item instanceof PDFDict ? findingOf(pdf, at + 1, item) : [],
        ),
      );
    return {
      findings: [...annotated, ...attachmentsOf(objects)],
      captions: captionsOf(objects).map(({ text }) => text),
      pictures: document.pages
        .filter(hasUnreadPicture)
        .flatMap(({ number }) => picturesOn(pdf, number)),
    };
  });
}

function findingOf(pdf: PdfiumDocument, page: number, annotation: PDFDict): Finding[] {
  const subtype = nameAt(annotation, 'Subtype') ?? '';
  const [text = '', author] = ['Contents', 'T'].map((name) =>
    stringOf(annotation.lookup(key(name))),
  );
  const rects = (): Rect[] => displayed(pdf, page, placesOf(annotation));
  if (subtype === 'Redact') {
    return [
      {
        kind: 'pending-redaction',
        page,
        text: '',
        detail: 'marked, but still in the file',
        rects: rects(),
      },
    ];
  }
  if (NO_COMMENT.has(subtype) || !text.trim()) return [];
  const detail = `${subtype === 'Text' ? 'sticky note' : 'comment'}${author ? ` by ${author}` : ''}`;
  return [{ kind: 'comment', page, text, detail, rects: rects() }];
}

function placesOf(annotation: PDFDict): Bounds[] {
  const numbersAt = (name: string): number[] =>
    itemsAt(annotation, name).flatMap((item) => (item instanceof PDFNumber ? item.asNumber() : []));
  const quads = numbersAt('QuadPoints');
  const shapes = Array.from({ length: Math.floor(quads.length / NUMBERS_IN_A_QUAD) }, (_, at) =>
    quads.slice(at * NUMBERS_IN_A_QUAD, (at + 1) * NUMBERS_IN_A_QUAD),
  );
  return (shapes.length > 0 ? shapes : [numbersAt('Rect')])
    .filter((shape) => shape.length > 0)
    .map((shape) =>
      boundsOf(shape.flatMap((x, at) => (at % 2 === 0 ? [[x, shape[at + 1] ?? 0]] : []))),
    );
}

function attachmentsOf({ context }: PDFDocument): Finding[] {
  return [...reachableObjects(context)].flatMap((object): Finding[] => {
    if (!(object instanceof PDFDict) || !dictionaryAt(object, 'EF')) return [];
    const text = stringOf(object.lookup(key('UF')) ?? object.lookup(key('F'))) ?? '';
    return [{ kind: 'attachment', page: 1, text, detail: 'attached file, not read', rects: [] }];
  });
}

/** A picture inside a form is given the form's place. */
function picturesOn(pdf: PdfiumDocument, number: number): Rect[] {
  const { module } = pdf;
  const places = withPage(pdf, number, (page) => {
    const own = ownObjectsOf(module, page);
    const isNested = objectsOn(module, page).some(
      (object) => isImage(module, object) && !own.includes(object),
    );
    return own
      .filter((object) => isImage(module, object) || (isNested && isForm(module, object)))
      .map((object) => placeOf(module, object));
  });
  // Writing that is drawn as shapes may be anywhere on its page.
  return places.length > 0 ? displayed(pdf, number, places) : [wholePage(number)];
}

function displayed(pdf: PdfiumDocument, number: number, places: Bounds[]): Rect[] {
  const corners = withPage(pdf, number, (page) => cornersOf(pdf.module, page, wholePage(number)));
  return places.map((bounds) => rectOf(bounds, number, corners));
}
