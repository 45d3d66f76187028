import type { Document } from '../../document/document';
import { overlaps, textOf } from '../../document/places';
import { addTo, isOverAMonthFrom, lastDayOf, showDate } from '../../facts/calendar';
import { isBase } from '../../facts/instruments/instrument';
import { rentSchedulesOf } from '../../facts/rent/schedule';
import { isSameRent } from '../../facts/rent/step';
import { statedLengthOf } from '../../facts/terms/stated-length';
import { endOf } from '../../facts/terms/end';
import { startOf } from '../../facts/terms/start';
import { datesIn, figuresIn, figuresOfKind, type FigureOf } from '../../facts/text/figures';
import { provisionsOf, type Provision } from '../../facts/text/provisions';
import { showQuantity } from '../../quantities/display';
import type { UnverifiedInconsistency } from './slip';

type Sum = FigureOf<'money'>;

export function wordsAgainstDigits(document: Document): UnverifiedInconsistency[] {
  return provisionsOf(document)
    .filter(({ text }) => /\(\W{0,3}\d|\d\W{0,2} \(/.test(text))
    .flatMap((provision) => figuresIn(document, provision))
    .filter(
      (figure) => figure.conflict && !document.doubts.some((doubt) => overlaps(doubt, figure)),
    )
    .filter(({ text }) => !/^(?:one[ -])?(?:half|third|quarter)\b.*%/i.test(text))
    .map((figure) => ({
      kind: 'words-and-digits',
      detail: `The words and the digits differ in “${figure.text}”.`,
      quotes: [figure],
    }));
}

/** The length against the two dates, and the start against the first rent. */
export function termAgainstDates(document: Document): UnverifiedInconsistency[] {
  const [start, end, length] = [startOf(document), endOf(document), statedLengthOf(document)];
  const [opening] = start.history.length > 0 ? [start.history[0]?.quote] : start.quotes;
  const first = start.history[0]?.value ?? (opening && datesIn(document, opening)[0]?.iso);
  if (!first || !opening) return [];
  const slips: UnverifiedInconsistency[] = [];

  // An end that conflicts with the length is no fact, so its date is taken from its quote.
  const [closing] = end.history.length === 0 ? end.quotes : [];
  const last = closing && datesIn(document, closing).findLast(({ iso }) => iso > first)?.iso;
  const due = length.value && start.value && lastDayOf(first, length.value);
  if (closing && last && due && isOverAMonthFrom(last, due)) {
    slips.push({
      kind: 'term-and-dates',
      detail: `A term of ${length.words} from ${showDate(first)} ends on ${showDate(due)}, and not on ${showDate(last)}.`,
      quotes: [opening, ...length.quotes, closing],
    });
  }
  const [schedule] = rentSchedulesOf(document);
  const step = schedule?.steps?.[0];
  if (
    step?.from &&
    schedule &&
    isBase(schedule.paper) &&
    step.from > addTo(first, { months: 18 })
  ) {
    slips.push({
      kind: 'term-and-dates',
      detail: `The term starts on ${showDate(first)}, but the rent schedule only on ${showDate(step.from)}.`,
      quotes: [opening, step.quote],
    });
  }
  return slips;
}

const isYearOf = (year: Sum, month: Sum): boolean =>
  isSameRent({ ...month, per: 'month' }, { ...year, per: 'year' });

/** A row whose sums break the twelve to one that the rows round it keep, or a sentence that does. */
export function annualAgainstMonthly(document: Document): UnverifiedInconsistency[] {
  const rows = provisionsOf(document).map((provision) => ({
    provision,
    sums: /\d/.test(provision.text) ? figuresOfKind(document, provision, 'money') : [],
  }));
  return rows.flatMap(({ provision, sums }, at): UnverifiedInconsistency[] => {
    if (sums.length < 2) return [];
    const alike = rows
      .slice(Math.max(0, at - 2), at + 3)
      .filter((row) => row.sums.length === sums.length && row.provision.text.includes('\t'));
    const pairs = sums.flatMap((year, y) => sums.map((month, m) => ({ year, month, y, m })));
    const pair = provision.text.includes('\t')
      ? pairs.find(
          ({ y, m }) =>
            alike.filter(
              (row) =>
                row.sums[y] &&
                row.sums[m] &&
                y !== m &&
                row.sums[y].amount.gt(0) &&
                isYearOf(row.sums[y], row.sums[m]),
            ).length >= 2,
        )
      : pairs.find(({ year, month }) => isInstalmentOf(document, provision, year, month));
    if (!pair || pair.month.amount.equals(0) || isYearOf(pair.year, pair.month)) return [];
    // A part year's row may give that part's total.
    const months = pair.year.amount.div(pair.month.amount);
    if (provision.text.includes('\t') && months.sub(months.round()).abs().lt(0.01)) return [];
    const twelve = showQuantity({
      ...pair.month,
      per: undefined,
      amount: pair.month.amount.mul(12),
    });
    const [month, year] = [pair.month, pair.year].map((sum) =>
      showQuantity({ ...sum, per: undefined }),
    );
    return [
      {
        kind: 'annual-and-monthly',
        detail: `12 × ${month} is ${twelve}, and not ${year}.`,
        quotes: [provision],
      },
    ];
  });
}

function isInstalmentOf(document: Document, provision: Provision, year: Sum, month: Sum): boolean {
  const between = textOf(document, { start: year.end, end: month.start });
  const isAnnual =
    year.per === 'year' ||
    /\bannual \w*\s?rent\w* (?:of|is) $/i.test(
      provision.text.slice(0, year.start - provision.start),
    );
  return (
    isAnnual && /^[^.;\d]{0,60}\bmonthly (?:instal+ments|payments) of [^\d]{0,90}$/i.test(between)
  );
}
