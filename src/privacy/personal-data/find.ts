import type { Document, Finding, Rect, Span } from '../../document/document';
import { textsOf } from '../texts';
import { findHomeAddresses, isAboutAHome } from './addresses';
import { findBankDetails } from './bank';
import { findEmails, findPhones, findPostcodes } from './contacts';
import { findBirthDates, findIdentityNumbers } from './identity';
import { findNames, learnNames } from './names';
import { findSignatures } from './signatures';

/** Personal data anywhere on the pages, whether or not it can be seen. */
export function findPersonalData(document: Document): Finding[] {
  const names = learnNames(withUnseenText(document));
  const aboutAHome = isAboutAHome(document.text);
  const finders: Record<string, (text: string) => Span[]> = {
    'email address': findEmails,
    'bank details': findBankDetails,
    'phone number': findPhones,
    'home address': (text) => findHomeAddresses(text, aboutAHome, names),
    postcode: (text) => findPostcodes(text, aboutAHome),
    'identity number': findIdentityNumbers,
    'date of birth': findBirthDates,
    name: (text) => findNames(text, names),
  };
  const inText = textsOf(document).flatMap((placed) => {
    const found = Object.entries(finders).flatMap(([detail, find]) =>
      find(placed.text).map((span) => ({ ...span, detail })),
    );
    return outermost(found).flatMap((span) =>
      finding(span.detail, placed.text.slice(span.start, span.end), placed.rectsOf(span)),
    );
  });
  return [
    ...inText,
    ...findSignatures(document).flatMap((rect) => finding('signature', '', [rect])),
  ];
}

function finding(detail: string, text: string, rects: Rect[]): Finding[] {
  const page = rects[0]?.page;
  return page === undefined ? [] : [{ kind: 'personal-data', page, text, detail, rects }];
}

/** Drops what lies inside something else: a surname in a full name, or in an email address. */
function outermost<T extends Span>(spans: T[]): T[] {
  let reach = 0;
  return spans
    .sort((a, b) => a.start - b.start || b.end - a.end)
    .filter(({ end }) => {
      const isInside = end <= reach;
      reach = Math.max(reach, end);
      return !isInside;
    });
}

/** Someone who paints over a name says that it is one, as a label would. */
function withUnseenText({ text, findings }: Document): string {
  const unseen = findings.map(({ kind, text: words }) =>
    kind === 'covered-text' ? words.replace(/^/gm, 'Name: ') : words,
  );
  return [text, ...unseen].join('\n');
}
