import type { Document, Finding, Rect } from '../document/document';
import { textsOf } from './texts';

/** Something to remove. Its `text` is empty for a picture or a drawn rectangle. */
export interface Region extends Omit<Finding, 'kind'> {
  kind:
    | 'covered-text'
    | 'hidden-text'
    | 'pending-redaction'
    | 'unread-page'
    | 'black-box'
    | 'personal-data'
    | 'chosen';
}

export interface RedactionChoices {
  /** Contacts to spare. */
  keep?: string[];
  /** Names or other phrases to remove wherever they stand. */
  remove?: string[];
  /** Quotes that must come through intact. */
  quotes?: string[];
  /** Remove only the words, and never the lines that they stand in. */
  wordsOnly?: boolean;
  /** Leave in the pictures that could not be read. */
  keepPictures?: boolean;
}

/** Every place where a phrase stands. */
export function phraseRegions(document: Document, phrase: string): Region[] {
  return textsOf(document).flatMap((placed) =>
    placed
      .find(phrase)
      .flatMap((span) =>
        chosenRegion('phrase', placed.text.slice(span.start, span.end), placed.rectsOf(span)),
      ),
  );
}

export function chosenRegion(detail: string, text: string, rects: Rect[]): Region[] {
  const page = rects[0]?.page;
  return page === undefined ? [] : [{ kind: 'chosen', page, text, detail, rects }];
}
