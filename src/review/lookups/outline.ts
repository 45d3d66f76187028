import type { Clause, Document } from '../../document/document';
import { clausesAt, placeAt } from '../../document/places';
import { factsOf } from '../../facts/facts';
import { remember } from '../../facts/remember';

export interface OutlineEntry {
  /** 0 for a clause that stands under no other. */
  depth: number;
  number: string;
  heading: string;
  start: number;
  document?: string;
  page: number;
}

export interface Outline {
  /** Every clause that has a heading, and every outermost one that has a number. */
  entries: OutlineEntry[];
  /** Exhibits and schedules that the text refers to, and that are not in it: "Exhibit B". */
  missing: string[];
}

const ATTACHMENT =
  /\b(Exhibit|Schedule|Annex|Appendix|Rider|EXHIBIT|SCHEDULE|ANNEX|APPENDIX|RIDER) [“"]?([A-Z](?:-\d{1,2})?|\d{1,2}[A-Z]?|[IVX]{2,4})(?![\w-]|\.\d)[”"]?/g;
/** "Schedule 2 to the Housing Act 1988" is another paper's. */
const OF_ANOTHER =
  /^,? (?:\(|(?:Part \w+,? )?(?:of|to) (?!(?:this|the) (?:Lease|Agreement|Tenancy)\b)|(?:the )?(?:\w+ ){1,4}Act\b)/;
const OF_A_STATUTE = /\b(?:Act|Regulations|Order)(?: \d{4})?,? $/;
const AROUND = 60;

export const outlineOf = remember((document: Document): Outline => {
  const isListed = ({ kind, heading, number, parent }: Clause): boolean =>
    kind !== 'contents' && (heading !== '' || (number !== '' && parent === undefined));
  const entries = document.clauses.filter(isListed).map(({ number, heading, start }) => ({
    ...{ depth: clausesAt(document, start).length - 1, number, heading, start },
    ...placeAt(document, start),
  }));
  return { entries, missing: missingAttachments(document) };
});

function missingAttachments(document: Document): string[] {
  const { text } = document;
  const present = new Set(factsOf(document).instruments.map(({ name }) => name.toLowerCase()));
  const mentioned = new Map<string, string>();
  for (const { 0: written, 1: word = '', 2: label = '', index } of text.matchAll(ATTACHMENT)) {
    const name = `${word.charAt(0)}${word.slice(1).toLowerCase()} ${label}`;
    const before = text.slice(Math.max(0, index - AROUND), index);
    const after = text.slice(index + written.length, index + written.length + AROUND);
    const isTitle = /(?:^|\n)$/.test(before) && !/^ \p{Ll}/u.test(after);
    if (isTitle && !isInList(document, index, written)) present.add(name.toLowerCase());
    else if (!OF_ANOTHER.test(after) && !OF_A_STATUTE.test(before)) {
      mentioned.set(name.toLowerCase(), name);
    }
  }
  return [...mentioned]
    .filter(([key]) => !present.has(key))
    .map(([, name]) => name)
    .sort();
}

/** A title in the contents, or next to another, names an attachment without being one. */
function isInList(document: Document, offset: number, title: string): boolean {
  const { text } = document;
  if (clausesAt(document, offset)[0]?.kind === 'contents') return true;
  const previous = text.lastIndexOf('\n', offset - 2) + 1;
  const next = text.indexOf('\n', offset) + 1;
  return [previous, next].some(
    (start) =>
      start > 0 &&
      !text.startsWith(title, start) &&
      text.slice(start, start + AROUND).search(ATTACHMENT) === 0,
  );
}
