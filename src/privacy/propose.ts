import type { Document } from '../document/document';
import { audit } from './audit';
import type { UnreadContent } from './copy/extras';
import { inPageOrder } from './geometry';
import { holdsPhrase } from './phrases';
import { phraseRegions, type RedactionChoices, type Region } from './regions';
import { hasUnreadPicture, unreadParts } from './unread-parts';

/**
 * All that is hidden, covered or marked for redaction, all personal data that is not kept, pictures
 * that could not be read, and the user's phrases. Each is as narrow as its words.
 */
export function proposeRegions(
  document: Document,
  choices: RedactionChoices,
  extras: UnreadContent,
): Region[] {
  const found = audit(document, choices.keep, extras).flatMap(({ kind, ...finding }) =>
    kind === 'covered-text' ||
    kind === 'hidden-text' ||
    kind === 'pending-redaction' ||
    kind === 'personal-data'
      ? [{ kind, ...finding }]
      : [],
  );
  const boxes = document.blackBoxes.map((rect): Region => ({
    kind: 'black-box',
    page: rect.page,
    text: '',
    detail: 'black box',
    rects: [rect],
  }));
  const pictures = document.pages.filter(hasUnreadPicture).map((page): Region => {
    const own = extras.pictures.filter((picture) => picture.page === page.number);
    const rects = unreadParts(document, page, own);
    return {
      kind: 'unread-page',
      page: page.number,
      text: '',
      detail: 'picture that could not be read',
      rects,
    };
  });
  const chosen = (choices.remove ?? []).flatMap((text): Region[] => {
    const isInCaption = extras.captions.some((caption) => holdsPhrase(caption, text));
    const detail = 'phrase in a bookmark or page label';
    const inCaption: Region[] = isInCaption
      ? [{ kind: 'chosen', page: 1, text, detail, rects: [] }]
      : [];
    return [...phraseRegions(document, text), ...inCaption];
  });
  return [...found, ...boxes, ...(choices.keepPictures ? [] : pictures), ...chosen].sort(
    inPageOrder,
  );
}
