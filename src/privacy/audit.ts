import type { Document, Finding } from '../document/document';
import { inPageOrder } from './geometry';
import { findPersonalData } from './personal-data/find';
import { holdsPhrase } from './phrases';

/**
 * What hides in a document, its personal data, and every page that could not be looked through, in
 * page order. `keep` spares personal data that is public, such as a business's contacts.
 */
export function audit(document: Document, keep: string[] = []): Finding[] {
  const unread = document.pages.flatMap(({ number, problem }): Finding[] =>
    problem === undefined
      ? []
      : [{ kind: 'unread-page', page: number, text: '', detail: problem, rects: [] }],
  );
  const concealed = document.findings.filter(({ kind }) => kind !== 'unread-page');
  const personal = findPersonalData(document).filter((finding) => !isKept(finding, keep));
  return [...unread, ...concealed, ...personal].sort(inPageOrder);
}

/** An entry spares what it holds whole; `@example.com` spares every address at that domain. */
function isKept({ text, detail }: Finding, keep: string[]): boolean {
  const digits = (words: string): string => words.replace(/\D/g, '');
  return keep.some((entry) => {
    if (entry.startsWith('@')) return text.toLowerCase().endsWith(entry.toLowerCase());
    if (detail === 'phone number') return digits(entry).includes(digits(text));
    return holdsPhrase(detail === 'name' ? entry.replace(/\S+@\S+/g, '') : entry, text);
  });
}
