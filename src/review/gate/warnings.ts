import { unreadPages } from '../../document/describe';
import type { Document } from '../../document/document';
import { placeAt } from '../../document/places';
import { factsOf } from '../../facts/facts';
import { isOriginal } from '../../facts/instruments/instrument';
import { canAmend } from '../../facts/instruments/order';
import { listPages, shorten } from '../../runtime/wording';

const TITLE_SHOWN = 100;

const known = new WeakMap<Document, string[]>();

/** What limits every result on this document: pages not read, and amendments. */
export function documentWarnings(document: Document): string[] {
  let warnings = known.get(document);
  if (!warnings) {
    warnings = [unreadWarning(document), amendmentWarning(document)].filter((text) => text !== '');
    known.set(document, warnings);
  }
  return warnings;
}

function unreadWarning(document: Document): string {
  const pages = unreadPages(document);
  if (pages.length === 0) return '';
  return `Some or all of ${listPages(pages)} could not be read, so what stands there was not searched.`;
}

function amendmentWarning(document: Document): string {
  const { instruments, missingChanges } = factsOf(document);
  if (!instruments.some(isOriginal) && instruments.some(canAmend)) {
    return 'This file seems to be an amendment. The result speaks for it alone, not for the agreement that it amends.';
  }
  const [missing] = missingChanges;
  if (!missing) return '';
  const place = `“${shorten(missing.title, TITLE_SHOWN)}”, page ${placeAt(document, missing.start).page}`;
  return `The text mentions an amendment that was not read (${place}). The result speaks only for what was read.`;
}
