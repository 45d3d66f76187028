import type { Document, Finding } from '../document/document';
import type { UnreadContent } from './copy/extras';
import { inPageOrder } from './geometry';
import { findPersonalData } from './personal-data/find';
import { PlacedText } from './texts';

/**
 * What hides in a document, its personal data, and every page that could not be looked through, in
 * page order. `keep` spares personal data that is public, such as a business's contacts.
 */
export function audit(document: Document, keep: string[] = [], extras?: UnreadContent): Finding[] {
  const unread = document.pages.flatMap(({ number, problem }): Finding[] =>
    problem === undefined
      ? []
      : [{ kind: 'unread-page', page: number, text: '', detail: problem, rects: [] }],
  );
  const concealed = document.findings.filter(({ kind }) => kind !== 'unread-page');
  const captions = (extras?.captions ?? []).map(
    (text) =>
      new PlacedText(
        text,
        () => [],
        () => 1,
        'a bookmark or page label',
      ),
  );
  const personal = findPersonalData(document, keep, captions);
  return [...unread, ...concealed, ...(extras?.findings ?? []), ...personal].sort(inPageOrder);
}
