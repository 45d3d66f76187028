import type { Document, Span } from '../../document/document';
import { overlaps, textOf } from '../../document/places';
import { showQuantity } from '../../quantities/display';
import type { Money, TimeUnit } from '../../quantities/quantity';
import { addTo } from '../calendar';
import { figuresIn } from '../text/figures';
import type { Provision } from '../text/provisions';
import { isSameRent, rateIn, stretchIn, type RentStep } from './step';
import { showStretch, type TermStretch } from './stretch';

/** Rents for successive parts of the term, in a table, a list or one sentence. */
export interface RentTable {
  steps: RentStep[];
  /** What introduces it: the sentence before it and its column headings. */
  lead: Provision[];
  rows: Provision[];
}

interface Row extends Span {
  provision: Provision;
  stretch: TermStretch;
  sums: (Money & Span)[];
  isDoubtful: boolean;
}

const LEAD_LINES = 6;
const LONGEST_ROW = 260;
/** No premises cost less than this a month, and no square foot more a year. */
const MOST_FOR_A_FOOT = 400;
const BY_AREA = /\b(?:square f|sq\.? ?f|r?sf\b|psf|[pr]\.s\.f|per f)/i;
const OTHER_COLUMNS =
  /\b(?:total|combined|additional|operating|cam|opex|tax(?:es)?|utilit\w+|expansion|amorti\w+)\b/i;
const BASE_RENT = /\b(?:base|minimum|fixed|basic) rent/i;
const FREE = /\b(?:abated|free|waived)\b|\t-?0-?(?:\t|$)/i;
/** "Up by $75" is a difference, and "$900 for the month of May" a credit: neither is a step. */
const BY_A_SUM = /\bby [$£€]|\d for the (?:full )?(?:calendar )?month of\b/;
const BETWEEN_STEPS =
  /;|,? (?:and|then|rising to|increasing to) (?=[$£€])|, (?=[$£€]|\(\w+\) )|,? and (?=\(\w+\) )/g;

/** The runs of two rows or more that each give a part of the term and a sum. */
export function rentTablesIn(document: Document, provisions: Provision[]): RentTable[] {
  const tables: RentTable[] = [];
  for (let at = 0; at < provisions.length; at++) {
    if (!/[$£€]/.test(provisions[at]?.text ?? '')) continue;
    const lead = leadOf(provisions, at);
    const heading = lead.map(({ text }) => text).join('\n');
    const unit =
      /(?:^|\n|\t)(?:lease |term |rental |from |full |calendar )*(month|year)s?(?:\(s\))?(?!ly)\b/i.exec(
        heading,
      )?.[1];
    const rows: Row[] = [];
    let next = at;
    for (let provision = provisions[next]; provision; provision = provisions[++next]) {
      const found = rowsIn(document, provision, unit, rows[0]?.sums[0]?.currency);
      if (found.length === 0 || (next > at && OTHER_COLUMNS.test(provision.entry?.label ?? '')))
        break;
      rows.push(...found);
    }
    const [first] = rows;
    if (!first || (rows.length === 1 && !/\t/.test(first.provision.text) && !heading.endsWith(':')))
      continue;
    // A row before the first that was read holds the first rent.
    const unread = lead.slice(-1).filter(({ text }) => /^[^:]*\t[$£€] ?\d/.test(text));
    const lost = unread.map((quote) => ({
      sums: [],
      byArea: undefined,
      tax: '',
      label: '',
      quote,
    }));
    tables.push({
      lead,
      rows: provisions.slice(at, next),
      steps: [...lost, ...stepsOf(document, rows, heading)],
    });
    at = next - 1;
  }
  return tables;
}

/** Back over the headings to the first whole sentence. */
function leadOf(provisions: Provision[], at: number): Provision[] {
  const before = provisions.slice(Math.max(0, at - LEAD_LINES), at);
  return before.slice(
    Math.max(
      0,
      before.findLastIndex(
        ({ text }) =>
          (/[.:]$/.test(text) && text.length > 30 && !text.includes('\t')) ||
          /\brent(?:al)?:$|:\t.*[^:]$/i.test(text) ||
          /[$£€] ?\d/.test(text),
      ),
    ),
  );
}

function rowsIn(
  document: Document,
  provision: Provision,
  unit: string | undefined,
  currency: string | undefined,
): Row[] {
  const { text, start } = provision;
  const cuts = text.includes('\t')
    ? []
    : [...text.matchAll(BETWEEN_STEPS)].map(({ index }) => start + index);
  const pieces = [start, ...cuts].map((from, at) => ({
    start: from,
    end: cuts[at] ?? provision.end,
  }));
  const rows = pieces.flatMap((piece, at): Row[] => {
    const figures = figuresIn(document, piece);
    const sign = currency ?? figures.find((figure) => figure.kind === 'money')?.currency;
    // Often only the first row has its currency sign.
    const sums = figures.flatMap((figure): Row['sums'] => {
      if (figure.kind === 'money') return [figure];
      const isSum =
        figure.kind === 'number' && text.includes('\t') && sign && /\.\d\d$/.test(figure.text);
      return isSum ? [{ ...figure, kind: 'money', currency: sign }] : [];
    });
    const words = textOf(document, piece);
    if (sums.length === 0 && !(currency && FREE.test(words))) return [];
    const previous = /\bthereafter\W*$/i.test(words) && pieces[at - 1];
    const stretch = previous
      ? stretchAfter(stretchIn(document, previous))
      : stretchIn(document, piece, text.includes('\t') ? unit : undefined);
    const isDoubtful =
      figures.some(({ conflict }) => conflict) ||
      document.doubts.some((doubt) => overlaps(doubt, piece));
    return stretch && words.length <= LONGEST_ROW
      ? [{ ...piece, provision, stretch, sums, isDoubtful }]
      : [];
  });
  const sumsInAll = text.match(/[$£€]/g)?.length ?? 0;
  const isSentence =
    !text.includes('\t') &&
    (BY_A_SUM.test(text) || (rows.length === 1 && /\b(?:shall|will|is|are|has|paid)\b/.test(text)));
  return (rows.flatMap(({ sums }) => sums).length < sumsInAll && !text.includes('\t')) || isSentence
    ? []
    : rows;
}

function stretchAfter({ to, lastMonth }: TermStretch = {}): TermStretch | undefined {
  return to
    ? { from: addTo(to, { days: 1 }) }
    : lastMonth
      ? { firstMonth: lastMonth + 1 }
      : undefined;
}

function stepsOf(document: Document, rows: Row[], heading: string): RentStep[] {
  const hasAreaColumn = BY_AREA.test(heading) || /\brate\b/i.test(heading);
  const isRate = (sum: Money & Span): boolean =>
    BY_AREA.test(document.text.slice(sum.end, sum.end + 30).split(/[$£€\n]/)[0] ?? '') ||
    (hasAreaColumn && sum.amount.lt(MOST_FOR_A_FOOT) && sum.amount.gt(0));
  const cells = heading.split('\n').at(-1)?.split('\t') ?? [];
  const isAligned = rows.every(
    ({ provision }) => provision.text.split('\t').length === cells.length,
  );
  const cellOver = ({ provision }: Row, sum: Span): string =>
    (isAligned && cells[document.text.slice(provision.start, sum.start).split('\t').length - 1]) ||
    '';
  // Where headings and cells line up, the columns of other charges are left out.
  const isOther = (cell: string): boolean =>
    isAligned &&
    cells.some((each) => BASE_RENT.test(each)) &&
    OTHER_COLUMNS.test(cell) &&
    !BASE_RENT.test(cell);
  const paid = rows.map((row) =>
    row.sums.filter((sum) => !isRate(sum) && !isOther(cellOver(row, sum))),
  );
  const rents = paid.map((sums) =>
    sums.every(({ amount }) => amount.equals(0))
      ? sums.slice(0, 1).map((sum): Money => ({ ...sum, per: 'month' }))
      : sums,
  );
  const own = [
    ...new Set(rows.flatMap((row, at) => paid[at]?.map((sum) => cellOver(row, sum)) ?? [])),
  ];
  const columns = columnsOf(
    rents,
    (own.every(rateIn) ? own : heading.split('\t').filter((cell) => !isOther(cell))).join('\t'),
  );
  return rows.map((row, at): RentStep => {
    const next = rows[at + 1]?.stretch.from;
    const to = row.stretch.to ?? (next && row.stretch.from ? addTo(next, { days: -1 }) : undefined);
    const rates = row.sums.filter(isRate);
    // A lone "rate" may be for a foot, or for all of a small room.
    const isByArea = row.sums.length > 1 || BY_AREA.test(heading + row.provision.text);
    const rate = rates.length === 1 && isByArea ? rates[0] : undefined;
    const words = textOf(document, row);
    const byArea = rate && {
      rate,
      words: `${showQuantity({ ...rate, per: undefined })} per square foot${/per (?:annum|year)/i.test(words) ? ' a year' : ''}`,
    };
    const stretch = { ...row.stretch, ...(to ? { to } : {}) };
    const tax = /\b(?:plus|exclusive of) (?:VAT|GST)\b/i.exec(row.provision.text)?.[0] ?? '';
    // A row may leave one of two columns empty.
    const alone = columns.length === own.length && paid[at]?.length === 1 ? paid[at][0] : undefined;
    const sums = row.isDoubtful
      ? []
      : sumsOf(rents[at] ?? [], alone ? [columns[own.indexOf(cellOver(row, alone))]] : columns);
    const isWhole = row.provision.text.includes('\t');
    return {
      ...stretch,
      sums,
      byArea: row.isDoubtful || (sums.length === 0 && rents[at]?.length) ? undefined : byArea,
      tax,
      label: showStretch(stretch),
      quote: isWhole ? row.provision : trimmed(document, row),
    };
  });
}

/** What each column of sums is for. Twelve times a month's rent says more than any heading. */
function columnsOf(rents: Money[][], heading: string): (TimeUnit | undefined)[] {
  const cells = heading.split(/[\t\n]/);
  const headings = heading.includes('\t')
    ? cells.slice(cells.findIndex((cell) => heading.includes(`${cell}\t`)))
    : cells;
  const widest = Math.max(...rents.map(({ length }) => length));
  if (
    widest > 2 ||
    (widest > 1 &&
      headings.some((cell) => OTHER_COLUMNS.test(cell) && !/annual|period/i.test(cell)))
  )
    return [];
  for (const [a, b] of rents) {
    if (!a || !b || a.amount.equals(0)) continue;
    if (isSameRent({ ...a, per: 'month' }, { ...b, per: 'year' })) return ['month', 'year'];
    if (isSameRent({ ...a, per: 'year' }, { ...b, per: 'month' })) return ['year', 'month'];
  }
  const named = headings
    .filter((cell) => !BY_AREA.test(cell))
    .flatMap((cell) => rateIn(cell) ?? []);
  const distinct = [...new Set(named)];
  if (distinct.length === 0 && /\b(?:for each|per) month\b|\tmonthly instal/i.test(heading))
    distinct.push('month');
  return widest === 1 && distinct.length === 1 ? distinct : [];
}

function sumsOf(rents: Money[], columns: (TimeUnit | undefined)[]): Money[] {
  const sums = rents.map(({ amount, currency, per }, at): Money => ({
    kind: 'money',
    amount,
    currency,
    per: per ?? columns[at],
  }));
  const [a, b] = sums;
  if (sums.some(({ per }) => !per) || sums.length > 2) return [];
  if (!a || !b) return columns.length > 1 && !rents[0]?.per && columns[0] !== 'month' ? [] : sums;
  if (isSameRent(a, b)) return sums;
  // A part year's row may give that part's total under "annual".
  const [month, total] = a.per === 'month' ? [a, b] : [b, a];
  const months = month.amount.equals(0) ? undefined : total.amount.div(month.amount);
  return months && months.lt(12) && months.sub(months.round()).abs().lt(0.01) ? [month] : [];
}

function trimmed(document: Document, span: Span): Span {
  return {
    start: span.start + (/^[;,\s]*(?:and )?/.exec(textOf(document, span))?.[0].length ?? 0),
    end: span.end,
  };
}
