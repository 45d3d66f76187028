import { parseLabel } from './labels';

const TITLE =
  /^(?:\d\.? )?(?:table of contents|contents|index|index of (?:defined terms|exhibits)|list of exhibits)\b.{0,20}$/i;
const WITH_LEADER = /(?:[.…_·] ?){4}\s*(?:\d{1,4}|[ivx]{1,5}|[A-Z]-\d+)$/;
const WITH_PAGE = /\p{L}.{0,3}\s(?:\d{1,3}|[ivx]{1,5}|[A-Z]-\d+)$/u;
const HEADING_AND_PAGE = /\p{L}{2}\t(\d{1,3})$/u;
const FEWEST_ENTRIES = 3;
const FEWEST_UNTITLED = 8;
/** Entries may wrap, or stand under headings that have no page. */
const LONGEST_BREAK = 4;
const LONGEST_ENTRY = 130;

/** The indexes of the paragraphs that are a table of contents. */
export function findContents(texts: string[]): Set<number> {
  const contents = new Set<number>();
  for (let at = 0; at < texts.length; at++) {
    const hasTitle = TITLE.test(texts[at] ?? '');
    const isPaged = hasTitle || countsPages(texts, at);
    if (!isPaged && !hasLeader(texts[at] ?? '')) continue;
    const end =
      endOfPagedEntries(texts, at, isPaged) ?? (hasTitle ? endOfBareEntries(texts, at) : undefined);
    for (; end !== undefined && at <= end; at++) contents.add(at);
    if (end !== undefined) at--;
  }
  return contents;
}

/** With no title and no dots, a table of contents is numbered headings whose pages count up. */
function countsPages(texts: string[], start: number): boolean {
  const pageOf = (text = ''): number =>
    Number(parseLabel(text) && HEADING_AND_PAGE.exec(text)?.[1]);
  if (!pageOf(texts[start])) return false;
  const pages = texts.slice(start, start + FEWEST_UNTITLED).map(pageOf);
  const countsUp = pages.every((page, at) => page >= (pages[at - 1] ?? 1));
  return pages.length === FEWEST_UNTITLED && countsUp && new Set(pages).size > 2;
}

function hasLeader(text: string): boolean {
  return WITH_LEADER.test(text.slice(-30));
}

function endOfPagedEntries(texts: string[], start: number, hasTitle: boolean): number | undefined {
  let entries = 0;
  let end = start;
  for (let at = start; at < texts.length && at <= end + LONGEST_BREAK; at++) {
    const text = texts[at] ?? '';
    const isShort = text.length <= LONGEST_ENTRY;
    const isOnlyLabel = parseLabel(text)?.length === text.length;
    if (
      hasLeader(text) ||
      (hasTitle &&
        (isShort || /\t\d+$/.test(text)) &&
        !isOnlyLabel &&
        WITH_PAGE.test(text.slice(-30)))
    ) {
      entries++;
      end = at;
    } else if (!isShort) {
      break;
    }
  }
  return entries >= FEWEST_ENTRIES ? end : undefined;
}

/** Entries with no page numbers end where the first of them comes again, as the heading itself. */
function endOfBareEntries(texts: string[], start: number): number | undefined {
  const plain = (text = ''): string => text.toLowerCase().replace(/[^\p{L}\d]/gu, '');
  const first = plain(texts[start + 1]);
  let end = start + 1;
  for (; end + 1 < texts.length; end++) {
    const text = texts[end + 1] ?? '';
    if (text.length > LONGEST_ENTRY || plain(text) === first || /\p{Ll}[.:;]$/u.test(text)) break;
  }
  const comesAgain = texts
    .slice(end + 1)
    .some((text) => plain(text.slice(0, LONGEST_ENTRY)).startsWith(first));
  return end - start >= FEWEST_ENTRIES && comesAgain ? end : undefined;
}
