import type { Document, Span } from '../../document/document';
import { pageAt } from '../../document/places';
import { linesOf } from '../../facts/text/lines';
import type { Identity } from './identity';

const LABEL =
  /\b(Exhibit|EXHIBIT|Schedule|SCHEDULE|Annex|ANNEX|Appendix|APPENDIX)(?: [“"‘]?|[“"‘])([A-Z]|\d{1,2})(-\d)?[”"’]?(?![\w'’]|\.\d)/g;
const ATTACHED = /\b(?:attached|annexed|appended)\b/i;
/** "Exhibit C to the Lease", "Schedule 2 of the Housing Act". */
const OF_ANOTHER_PAPER =
  /^[^.;\n]{0,25}?\b(?:of|to) (?:the|that|said|such|an?) |^ (?:attached |annexed )?there(?:to|of)\b/i;
/** "Exhibit C is deleted", and a filing's own "Exhibit 10". */
const NOT_EXPECTED = /^(?:Exhibit (?:10|99))$|\b(?:deleted|omitted|reserved|not used)\b/i;
const HEADING_LENGTH = 120;
const CONTEXT = 120;

/**
 * The exhibits that a file holds, and those that it lacks although it lists them, says that they
 * are attached, or holds others.
 */
export function exhibitsOf(document: Document): Identity['exhibits'] {
  const { text, furniture } = document;
  const titles = linesOf(document).filter((line) => isTitle(line.text));
  // Exhibits that are only pictures follow each other too, but on pages of their own.
  const areListed = (line: Span | undefined, next: Span | undefined): boolean =>
    line !== undefined &&
    next?.start === line.end + 1 &&
    pageAt(document, line.start) === pageAt(document, next.start);
  const listed = new Set(
    titles.filter((line, at) => areListed(titles[at - 1], line) || areListed(line, titles[at + 1])),
  );
  const labelsOf = (lines: { text: string }[]): Set<string> =>
    new Set(lines.flatMap((line) => labelsIn(line.text)[0]?.label ?? []));
  const held = labelsOf([...titles.filter((line) => !listed.has(line)), ...furniture]);
  const inList = labelsOf([...listed]);
  const sortsHeld = new Set([...held].map(sortOf));

  const missing = labelsIn(text).filter(({ label, start, end }) => {
    const before = /[^.\n]*$/.exec(text.slice(Math.max(0, start - CONTEXT), start))?.[0] ?? '';
    const after = /^[^.\n]*/.exec(text.slice(end, end + CONTEXT))?.[0] ?? '';
    const isHeld = held.has(label) || held.has(label.replace(/-\d$/, '')) || held.has(`${label}-1`);
    if (isHeld || NOT_EXPECTED.test(label) || NOT_EXPECTED.test(after)) return false;
    if (OF_ANOTHER_PAPER.test(after)) return false;
    return inList.has(label) || ATTACHED.test(before + after) || sortsHeld.has(sortOf(label));
  });
  return { held: [...held], missing: [...new Set(missing.map(({ label }) => label))] };
}

/** The label stands alone or before a title, where a sentence would go on in small letters. */
function isTitle(line: string): boolean {
  const [first] = labelsIn(line.slice(0, HEADING_LENGTH));
  if (!first) return false;
  const isInCapitals = /^[A-Z]{2}/.test(line.slice(first.start));
  const rest = line.slice(first.end);
  if (first.start > 0) return isInCapitals && !/\p{Ll}/u.test(line);
  return isInCapitals || /^(?! (?!to |of )\p{Ll})/u.test(rest);
}

function labelsIn(text: string): { label: string; start: number; end: number }[] {
  return [...text.matchAll(LABEL)].map(({ index, 0: words, 1: sort = '', 2: id, 3: part }) => ({
    label: `${sort.charAt(0)}${sort.slice(1).toLowerCase()} ${id ?? ''}${part ?? ''}`,
    start: index,
    end: index + words.length,
  }));
}

function sortOf(label: string): string {
  return label.replace(/ .*/, '');
}
