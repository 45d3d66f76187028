import {
  PDFArray,
  PDFDict,
  PDFString,
  type PDFDocument,
  type PDFObject,
  type PDFPageLeaf,
} from '@cantoo/pdf-lib';
import { fold, PhraseIndex, wordsIn } from '../phrases';
import type { Removal } from '../removal';
import { captionsOf } from './captions';
import { dictionaryAt, itemsAt, key, nameAt, reachableObjects, stringOf } from './objects';
import { dropUnusedResources } from './resources';

/** Metadata, private data, previews, attachments, scripts, tags and digital signatures. */
const SIDE_CHANNELS = [
  ...['Metadata', 'PieceInfo', 'Thumb', 'EmbeddedFiles', 'AF', 'Collection', 'XFA'],
  ...[
    'JavaScript',
    'AA',
    'OpenAction',
    'StructTreeRoot',
    'MarkInfo',
    'Perms',
    'DSS',
    'SigFlags',
    'DV',
  ],
];
const COMMENTS = new Set([
  'Text',
  'Popup',
  'Redact',
  'FileAttachment',
  'Sound',
  'Movie',
  'Screen',
  'RichMedia',
]);
const HIDDEN_FLAGS = 2 | 32;

/** Leaves nothing off the pages that could repeat what was removed from them. */
export function scrub(pdf: PDFDocument, { gone, words }: Removal): void {
  const { context } = pdf;
  const pages = pdf.getPages().map(({ node }) => node);
  const shown = new Set(pages.flatMap(scrubAnnotations));
  const form = dictionaryAt(pdf.catalog, 'AcroForm');
  form?.delete(key('CO'));
  if (form) keepShownFields(form, 'Fields', shown);
  dropUnusedResources(pages);

  context.trailerInfo.Info = undefined;
  const removedWords = new Set(words);
  for (const caption of captionsOf(pdf)) {
    const left = caption.text.replace(/[\p{L}\p{M}\p{N}]+/gu, (word) =>
      removedWords.has(fold(word)) ? '…' : word,
    );
    if (left !== caption.text) caption.replace(left);
  }
  const isGone = (object: PDFObject | undefined): boolean => {
    const text = stringOf(context.lookup(object));
    if (!text) return false;
    const index = new PhraseIndex(text);
    return gone.some((phrase) => index.holds(phrase));
  };
  for (const object of reachableObjects(context)) {
    if (object instanceof PDFArray) {
      for (const [at, item] of object.asArray().entries())
        if (isGone(item)) object.set(at, PDFString.of(''));
    } else if (object instanceof PDFDict) {
      for (const name of SIDE_CHANNELS) object.delete(key(name));
      if (isPersonalLink(stringOf(object.lookup(key('URI'))), removedWords))
        object.set(key('URI'), PDFString.of(''));
      for (const [name, value] of object.entries())
        if (isGone(value)) object.set(name, PDFString.of(''));
    }
  }

  const reached = reachableObjects(context);
  for (const [reference] of context.enumerateIndirectObjects()) {
    if (!reached.has(reference)) context.delete(reference);
  }
}

/** A link may hold an address that its words do not show. */
function isPersonalLink(address: string | undefined, removedWords: Set<string>): boolean {
  if (!address) return false;
  return !/^https?:/i.test(address) || wordsIn(address).some((word) => removedWords.has(word));
}

/** Drops comments, and the authors and notes of markings. Returns the annotations that stay. */
function scrubAnnotations(page: PDFPageLeaf): PDFDict[] {
  const staying = keepItems(page, 'Annots', (annotation) => {
    const isHidden = Number(annotation.lookup(key('F'))?.toString() ?? 0) & HIDDEN_FLAGS;
    return !isHidden && !COMMENTS.has(nameAt(annotation, 'Subtype') ?? '');
  });
  for (const annotation of staying) {
    const subtype = nameAt(annotation, 'Subtype');
    if (subtype === 'Widget') continue;
    const notes = subtype === 'FreeText' ? [] : ['Contents', 'RC'];
    for (const name of ['T', 'Subj', 'Popup', 'IRT', ...notes]) annotation.delete(key(name));
  }
  return staying;
}

/** A field keeps its value after its widget is gone, so it must go too. Returns whether any stay. */
function keepShownFields(parent: PDFDict, list: 'Fields' | 'Kids', shown: Set<PDFDict>): boolean {
  const staying = keepItems(parent, list, (field) => {
    if (nameAt(field, 'FT') === 'Sig') field.delete(key('V'));
    return shown.has(field) || keepShownFields(field, 'Kids', shown);
  });
  return staying.length > 0;
}

function keepItems(holder: PDFDict, name: string, stays: (item: PDFDict) => boolean): PDFDict[] {
  const list = holder.lookup(key(name));
  if (!(list instanceof PDFArray)) return [];
  for (let at = list.size() - 1; at >= 0; at--) {
    const item = list.lookup(at);
    if (!(item instanceof PDFDict && stays(item))) list.remove(at);
  }
  return itemsAt(holder, name).filter((item) => item instanceof PDFDict);
}
