import type { Identity } from './identity';

const LABEL =
  /\b(Exhibit|EXHIBIT|Schedule|SCHEDULE|Annex|ANNEX|Appendix|APPENDIX) ?[“"‘]?([A-Z]|\d{1,2})(-\d)?[”"’]?(?![\w'’]|\.\d)/g;
const ATTACHED = /\b(?:attached|annexed|appended)\b/i;
/** "Exhibit C to the Lease", "Schedule 2 of the Housing Act". */
const OF_ANOTHER_PAPER =
  /^[^.;\n]{0,25}?\b(?:of|to) (?:the|that|said|such|an?) |^ (?:attached |annexed )?there(?:to|of)\b/i;
/** "Exhibit C is deleted", and a filing's own "Exhibit 10". */
const NOT_EXPECTED = /^(?:Exhibit (?:10|99))$|\b(?:deleted|omitted|reserved|not used)\b/i;
const HEADING_LENGTH = 120;
const CONTEXT = 120;

/**
 * The exhibits that a file holds, and those that it lacks although it says that they are attached,
 * or although it holds others. `headings` are lines that its pages carry outside the text.
 */
export function exhibitsOf(text: string, headings: string[]): Identity['exhibits'] {
  const lines = text.split('\n');
  const isHeading = (line = ''): boolean =>
    line.length <= HEADING_LENGTH && line.search(LABEL) === 0;
  const isListed = (at: number): boolean =>
    /\S\s+\S+\s+\S/.test(lines[at] ?? '') &&
    at < lines.length / 2 &&
    (isHeading(lines[at - 1]) || isHeading(lines[at + 1]));
  const titles = lines.filter((line, at) => isTitle(line) && !isListed(at));
  const held = new Set([...titles, ...headings].flatMap((line) => labelsIn(line)[0]?.label ?? []));
  const sortsHeld = new Set([...held].map(sortOf));

  const missing = labelsIn(text).filter(({ label, start, end }) => {
    const before = /[^.\n]*$/.exec(text.slice(Math.max(0, start - CONTEXT), start))?.[0] ?? '';
    const after = /^[^.\n]*/.exec(text.slice(end, end + CONTEXT))?.[0] ?? '';
    const isHeld = held.has(label) || held.has(label.replace(/-\d$/, '')) || held.has(`${label}-1`);
    if (isHeld || NOT_EXPECTED.test(label) || NOT_EXPECTED.test(after)) return false;
    if (OF_ANOTHER_PAPER.test(after)) return false;
    return ATTACHED.test(before + after) || sortsHeld.has(sortOf(label));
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
