// The one part of the core that webviews may import, so it imports nothing.

/** `count(1, 'page')` is "1 page"; `count(1200, 'page')` is "1,200 pages". */
export function count(amount: number, noun: string, plural = `${noun}s`): string {
  return `${amount.toLocaleString('en')} ${amount === 1 ? noun : plural}`;
}

/** "page 3", or "pages 1–3, 7". */
export function listPages(pages: Iterable<number>): string {
  const sorted = [...new Set(pages)].sort((a, b) => a - b);
  const runs: [number, number][] = [];
  for (const page of sorted) {
    const last = runs.at(-1);
    if (last?.[1] === page - 1) last[1] = page;
    else runs.push([page, page]);
  }
  const ranges = runs.map(([first, last]) => (first === last ? first : `${first}–${last}`));
  return `${sorted.length === 1 ? 'page' : 'pages'} ${ranges.join(', ')}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** One line of at most `length` characters, cut at a word. */
export function shorten(text: string, length: number): string {
  const line = text.replace(/\s+/g, ' ').trim();
  return line.length <= length ? line : `${line.slice(0, length).replace(/ \S*$|.$/, '')}…`;
}

/** "1.9(b) The Rent, page 2". A quote with no rects is from a Word file, whose pages may shift. */
export function citation(place: { clause: string; page: number; rects?: unknown[] }): string {
  const { clause, page, rects } = place;
  if (clause && rects?.length === 0) return clause;
  return clause ? `${clause}, page ${page}` : `page ${page}`;
}

/** The last part of a path, on any system. */
export function baseName(path: string): string {
  return path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
}

/** As `citation`, after the file's name: for a result that draws on several files. */
export function citationWithFile(place: {
  document?: string;
  clause: string;
  page: number;
}): string {
  return [baseName(place.document ?? ''), citation(place)].filter(Boolean).join(', ');
}

const SHOWN_IN_CENTS_FROM = 0.1;

/** "free", "$0.00042", "$1.25" or "price unknown". A small cost never shows as $0.00. */
export function formatCost(usd: number | null): string {
  if (usd === null) return 'price unknown';
  if (usd === 0) return 'free';
  const digits = usd < SHOWN_IN_CENTS_FROM ? { maximumSignificantDigits: 2 } : {};
  return usd.toLocaleString('en-US', { style: 'currency', currency: 'USD', ...digits });
}

/** "85%" or "66.7%". */
export function percent(share: number): string {
  return share.toLocaleString('en', { style: 'percent', maximumFractionDigits: 1 });
}

/** "$39,200 (lease), topped up to $51,700 (First Amendment)". */
export function describeHistory(
  steps: { value: string; how: string; instrument: string }[],
): string {
  return steps
    .map(({ value, how, instrument }) => `${how} ${value} (${instrument})`.trim())
    .join(', ');
}

/** `text` in pieces, of which the odd ones are its `figures`, in order. */
export function splitAtFigures(text: string, figures: string[]): string[] {
  const pieces: string[] = [];
  let done = 0;
  for (const figure of figures) {
    const at = text.indexOf(figure, done);
    if (at < 0) continue;
    pieces.push(text.slice(done, at), figure);
    done = at + figure.length;
  }
  return [...pieces, text.slice(done)];
}
