import type { LabelledParagraph } from './entries';
import type { ClauseLabel } from './labels';

/** A numbered paragraph, by its index, with the figures of its number. */
interface Counted {
  at: number;
  parts: number[];
  isDivision: boolean;
}

const COUNTED_DIVISION = /^(?:Article|Section|Clause|Paragraph|§) /;
/** A list may lose a few of its numbers to amendments. */
const LONGEST_SKIP = 3;
const MOST_INSIDE = 60;

/**
 * Follows each paper's own numbers. What stands between two that follow one another belongs to the
 * first: a list, a clause that an amendment quotes, or a figure that happens to start a paragraph.
 */
export function markSequence(entries: LabelledParagraph[]): LabelledParagraph[] {
  const marked = [...entries];
  const change = (at: number, changes: Partial<LabelledParagraph>): void => {
    const entry = marked[at];
    if (entry) marked[at] = { ...entry, ...changes };
  };
  for (const series of seriesOf(entries)) {
    let current: Counted | undefined;
    let hasDivisions = false;
    for (let index = 0; index < series.length; index++) {
      const resumed = current && resumptionOf(series, index, current, hasDivisions);
      if (resumed !== undefined) {
        series.slice(index, resumed).forEach((inner, place) => {
          const isInList = inner.parts.length === 1 && inner.parts[0] === place + 1;
          change(inner.at, isInList ? { counts: 'inside' } : { labels: [], isBare: false });
        });
        index = resumed;
      }
      const next = series[index];
      if (current && next && follows(current, next)) {
        for (let at = current.at + 1; at < next.at; at++) change(at, { isBetween: true });
        change(next.at, { counts: 'on' });
      }
      hasDivisions ||= next?.isDivision === true;
      current = next;
    }
  }
  return marked;
}

/** The numbered paragraphs of each paper or attachment. */
function seriesOf(entries: LabelledParagraph[]): Counted[][] {
  const series: Counted[][] = [[]];
  entries.forEach(({ labels: [label], role, isContents }, at) => {
    if (isContents || role === 'title' || role === 'signatures' || label?.kind === 'attachment') {
      if (series.at(-1)?.length) series.push([]);
    } else if (label?.kind === 'decimal' || label?.kind === 'division') {
      series.at(-1)?.push({ at, parts: partsOf(label), isDivision: label.kind === 'division' });
    }
  });
  // A part or a chapter has numbers of its own, and the clauses may count on through it.
  return series.map((counted) =>
    counted.filter(({ parts }, at) => parts.length > 0 || counted[at + 1]?.parts[0] === 1),
  );
}

/** "42B" counts as 42, 2. */
function partsOf({ kind, number, readings }: ClauseLabel): number[] {
  if (kind === 'division') {
    return COUNTED_DIVISION.test(number) && readings[0].position > 0 ? [readings[0].position] : [];
  }
  const parts = number.replace(/^[A-Z]+\.?|\.0+$/g, '').match(/\d+|[a-z]/gi) ?? [];
  return parts.map((part) => (/\d/.test(part) ? Number(part) : parseInt(part, 36) - 9));
}

/** Where the count goes on from `current`, if the paragraph at `index` interrupts it. */
function resumptionOf(
  series: Counted[],
  index: number,
  current: Counted,
  hasDivisions: boolean,
): number | undefined {
  const first = series[index];
  if (!first || current.parts.length === 0 || follows(current, first)) return undefined;
  const second = series[index + 1];
  const isAlone = !!second && follows(current, second);
  if (!isAlone && follows(current, first, LONGEST_SKIP)) return undefined;
  const countsAnew = current.isDivision && first.parts.every((part) => part === 1);
  if (countsAnew || (first.isDivision && (hasDivisions || first.parts.length === 0)))
    return undefined;
  for (let at = index + 1; at < Math.min(series.length, index + MOST_INSIDE); at++) {
    const [before, next, after] = [series[at - 1], series[at], series[at + 1]];
    if (!before || !next) break;
    if (follows(current, next)) {
      const goesOn = !after || follows(next, after, LONGEST_SKIP) || at - index <= LONGEST_SKIP;
      return goesOn && !follows(before, next) ? at : undefined;
    }
    if (next.isDivision && (hasDivisions || next.parts.length === 0)) break;
  }
  return undefined;
}

/** After 4.2 come 4.2.1, 4.3, 5 and 5.1. */
function follows({ parts: last }: Counted, { parts }: Counted, longestStep = 1): boolean {
  const level = parts.findIndex((part, at) => part !== last[at]);
  const step = (parts[level] ?? 0) - (last[level] ?? 0);
  return step >= 1 && step <= longestStep && parts.slice(level + 1).every((part) => part === 1);
}
