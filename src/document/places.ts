import type { BoundFile, Clause, Document, Rect, Span } from './document';

export const BOX_SCALE = 65_535;

/** The index of the last item that starts at or before `offset`, or 0. */
export function indexAt(items: readonly Span[], offset: number): number {
  let low = 0;
  let high = items.length - 1;
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if ((items[middle]?.start ?? 0) <= offset) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** The one of the ordered items that holds `offset`. */
export function spanAt<T extends Span>(items: readonly T[], offset: number): T | undefined {
  const item = items[indexAt(items, offset)];
  return item && item.start <= offset && offset < item.end ? item : undefined;
}

export function overlaps(a: Span, b: Span): boolean {
  return a.start < b.end && b.start < a.end;
}

/** From the first of the ordered parts to the last. */
export function spanOver(parts: readonly Span[]): Span {
  return { start: parts[0]?.start ?? 0, end: parts.at(-1)?.end ?? 0 };
}

export function textOf(document: Document, { start, end }: Span): string {
  return document.text.slice(start, end);
}

/** Grows a span to whole words. One of white space alone has none. */
export function wholeWords(text: string, selected: Span): Span | undefined {
  const isInk = (offset: number): boolean => /\S/.test(text.charAt(offset));
  let { start, end } = selected;
  while (start < end && !isInk(start)) start++;
  while (end > start && !isInk(end - 1)) end--;
  if (start >= end) return undefined;
  while (isInk(start - 1)) start--;
  while (isInk(end)) end++;
  return { start, end };
}

export function pageAt(document: Document, offset: number): number {
  const displaced = document.displaced && spanAt(document.displaced, offset);
  return displaced?.page ?? indexAt(document.pages, offset) + 1;
}

/** The stretches of the text that are printed on a page, in order. */
export function spansOnPage({ pages, displaced = [] }: Document, page: number): Span[] {
  const own = pages[page - 1];
  if (!own) return [];
  const others = displaced.filter((span) => overlaps(span, own));
  const rest = [...others, { start: own.end }].map(({ start }, at) => ({
    start: others[at - 1]?.end ?? own.start,
    end: start,
  }));
  return [...rest, ...displaced.filter((span) => span.page === page)];
}

export function fileAt({ files = [] }: Document, offset: number): BoundFile | undefined {
  return files[indexAt(files, offset)];
}

/** The file at `offset`, and the page as that file counts it: what a person is told. */
export function placeAt(document: Document, offset: number): { document?: string; page: number } {
  const file = fileAt(document, offset);
  const page = pageAt(document, offset);
  return file ? { document: file.name, page: page - file.firstPage + 1 } : { page };
}

/** The clause at `offset`, then the clauses that it stands under, innermost first. */
export function clausesAt(document: Document, offset: number): Clause[] {
  const chain: Clause[] = [];
  let clause = document.clauses[indexAt(document.clauses, offset)];
  while (clause) {
    chain.push(clause);
    clause = clause.parent === undefined ? undefined : document.clauses[clause.parent];
  }
  return chain;
}

/** How a lawyer would cite the clause at `offset`: "1.9(b) The Rent". */
export function citeClause(document: Document, offset: number): string {
  const chain = clausesAt(document, offset);
  const number = chain.find((clause) => clause.number)?.number;
  const heading = chain.find((clause) => clause.heading)?.heading;
  return [number, heading].filter(Boolean).join(' ');
}

function characterRect(document: Document, offset: number): Rect {
  const [left = 0, top = 0, right = 0, bottom = 0] = document.boxes.subarray(
    offset * 4,
    offset * 4 + 4,
  );
  return {
    page: pageAt(document, offset),
    x: left / BOX_SCALE,
    y: top / BOX_SCALE,
    width: (right - left) / BOX_SCALE,
    height: (bottom - top) / BOX_SCALE,
  };
}

/** One rect for each printed line of the span. A Word file has none. */
export function rectsOf(document: Document, { start, end }: Span): Rect[] {
  if (document.pages[pageAt(document, start) - 1]?.reading === 'word') return [];
  const rects: Rect[] = [];
  let last: Rect | undefined;
  let runsDown = false;
  for (let offset = start; offset < end; offset++) {
    if (/\s/.test(document.text.charAt(offset))) continue;
    const next = characterRect(document, offset);
    const line = rects.at(-1);
    const isAcross: boolean = !!last && !runsDown && isBeside(last, next);
    runsDown = !!last && !isAcross && isStacked(last, next);
    if (line && (isAcross || runsDown)) rects[rects.length - 1] = unionOf(line, next);
    else rects.push(next);
    last = next;
  }
  return rects;
}

function isBeside(a: Rect, b: Rect): boolean {
  const shared = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return a.page === b.page && shared >= Math.min(a.height, b.height) / 2;
}

/** As the letters of a line are on a page that is displayed on its side. */
function isStacked(a: Rect, b: Rect): boolean {
  const drift = Math.abs(a.x - b.x) + Math.abs(a.width - b.width);
  return a.page === b.page && drift < a.width / 4 && Math.abs(a.y - b.y) < 4 * a.width;
}

export function unionOf(a: Rect, b: Rect): Rect {
  const x = Math.min(a.x, b.x);
  const y = Math.min(a.y, b.y);
  const width = Math.max(a.x + a.width, b.x + b.width) - x;
  const height = Math.max(a.y + a.height, b.y + b.height) - y;
  return { page: a.page, x, y, width, height };
}
