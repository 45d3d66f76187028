import type { Document } from '../../document/document';
import { textOf } from '../../document/places';
import { MONTH_NAMES } from '../../quantities/dates';
import { addTo } from '../calendar';
import { uncertain, type Fact, type HistoryStep } from '../fact';
import { isBase, paperOf } from '../instruments/instrument';
import { isLater } from '../instruments/order';
import { endOf } from '../terms/end';
import { startOf } from '../terms/start';
import { plainName, provisionsOn } from '../text/mentions';
import type { Provision } from '../text/provisions';
import { reliefsOf, type RentRelief } from './relief';
import { rentSchedulesOf, type RentSchedule } from './schedule';
import { ANOTHER_RENT, RENT_NAME, showStep, type RentStep } from './step';
import { dated, overlapOf, type TermStretch } from './stretch';

const RISES = /\b(?:increase[ds]?|escalat\w+|adjust\w+|review\w*|go(?:es)? up|rises?|index\w*)\b/i;
const FOR_NOW =
  /\brent\b.{0,120}\bsubject to (?:\w+ )?(?:adjust|increase|review|escalat)|\brent shall be (?:increased|adjusted)\b.*\b(?:follow|below)|\binitial (?:\w+ ){0,2}rent\b[^.]{0,40}[$£€]/i;
/** An amount that comes again each year, whatever verb brings it. */
const RECURS = new RegExp(
  String.raw`(?:[$£€][\d,.]+|%\)?|\bper ?cent) (?:more |higher )?(?:on |at |with )?(?:each|every) (?:(?:${MONTH_NAMES}|anniversary)\b|(?:\w+ )?year (?:after|thereafter))`,
  'i',
);
const MOVES_ON = /\b(?:becomes|thereafter|then)\b[^.]{0,40}[$£€]|\bescalat/i;
/** An abatement whose months cannot be read is taken to fall within so many of the start. */
const EARLY_MONTHS = 24;

/** The sentences by which a rent that is stated once may rise. */
export function rentRisesIn(document: Document): Provision[] {
  return provisionsOn(document, /\brent(?:al)?\b/i).filter(({ text, headings, entry }) => {
    const words = text.replace(/additional rent/gi, '');
    const isHeaded = [entry?.label, headings[0]].some((label) =>
      RENT_NAME.test(plainName(label ?? '')),
    );
    if (FOR_NOW.test(words) || (isHeaded && (RECURS.test(text) || MOVES_ON.test(text))))
      return true;
    return (
      RISES.test(words) &&
      /\brent(?:al)?\b/i.test(words) &&
      !ANOTHER_RENT.test(headings[0] ?? '') &&
      /\b(?:annual\w*|anniversary|each (?:lease )?year|every|review date|index|percent)|%/i.test(
        text,
      ) &&
      !/\b(?:tax(?:es)?|insurance|expenses?|costs?)\b/i.test(words.replace(/cost of living/i, ''))
    );
  });
}

/** The day on which a schedule's month 1 starts, where that is certain. */
export function originOf(document: Document, { paper, steps }: RentSchedule): string | undefined {
  if (steps?.[0]?.from) return steps[0].from;
  if (isBase(paper)) {
    return /rent commencement/i.test(textOf(document, paper))
      ? undefined
      : startOf(document).history[0]?.value;
  }
  const { history } = endOf(document);
  const before =
    history[
      history.findIndex(({ instrument, how }) => instrument === paper && how === 'extended to') - 1
    ];
  const isForExtension = /\b(?:exten\w+|renewal) (?:term|period)/i.test(
    textOf(
      document,
      steps
        ? { start: (steps[0]?.quote.start ?? 0) - 500, end: steps[0]?.quote.start ?? 0 }
        : paper,
    ),
  );
  return before && isForExtension ? addTo(before.value, { days: 1 }) : undefined;
}

/** The step that holds all of `asked`: 'none' if the schedule is for another time. */
function stepFor(
  document: Document,
  schedule: RentSchedule,
  asked: TermStretch,
): RentStep | 'none' | undefined {
  const { steps, paper } = schedule;
  if (!steps) return undefined;
  const origin = originOf(document, schedule);
  const [only] = steps;
  if (only && steps.length === 1 && !only.to && !only.lastMonth) {
    const from = only.from ?? origin;
    if (asked.from && from && (asked.to ?? asked.from) < from) return 'none';
    const isFirstYear =
      (asked.lastMonth ?? Infinity) <= 12 ||
      (!!from && !!asked.from && (asked.to ?? asked.from) < addTo(from, { months: 12 }));
    const isPlaced = asked.from ? !!from && asked.from >= from : isBase(paper) && isFirstYear;
    return isPlaced && (isFirstYear || rentRisesIn(document).length === 0) ? only : undefined;
  }
  // Where the term starts in mid-month, its months may be counted from the first of the next.
  const isLoose = !!asked.from && !only?.from && !only?.to && !origin?.endsWith('-01');
  const wanted =
    isLoose && asked.from
      ? { ...asked, from: addTo(asked.from, { months: -1 }), to: asked.to ?? asked.from }
      : dated(asked, only?.firstMonth ? undefined : origin);
  const overlaps = steps.map((step) => overlapOf(dated(step, origin), wanted));
  if (overlaps.every((overlap) => overlap === 'none')) return 'none';
  const step = steps[overlaps.indexOf('all')];
  // "$900 through May" in a later paper does not say since when.
  const hasStart = isBase(paper) || !!step?.from || !!step?.firstMonth;
  return hasStart && overlaps.filter((overlap) => overlap !== 'none').length === 1
    ? step
    : undefined;
}

/** The scheduled rent for a date or a part of the term, with what earlier instruments had set for it. */
export function scheduledRent(document: Document, asked: TermStretch): Fact<RentStep> {
  const schedules = rentSchedulesOf(document);
  const history: HistoryStep<RentStep>[] = [];
  let fact = uncertain<RentStep>(schedules.toReversed().flatMap(({ quotes }) => quotes));
  const end = endOf(document).value;
  if (asked.from && end && asked.from > end) return fact;
  for (const schedule of schedules) {
    const isPast =
      asked.from &&
      schedule.paper.date &&
      (asked.to ?? asked.from) < addTo(schedule.paper.date.iso, { months: -12 });
    const step = isPast ? 'none' : stepFor(document, schedule, asked);
    if (step === 'none') continue;
    const words = step ? showStep(step) : '';
    if (!step || words === step.tax) {
      fact = uncertain([...schedule.quotes, ...fact.quotes], history);
      continue;
    }
    history.push({
      value: step,
      words,
      quote: step.quote,
      instrument: schedule.paper,
      how: history.length > 0 ? 'changed to' : '',
    });
    fact = { value: step, words, quotes: [step.quote], calculations: [], history };
  }
  return fact;
}

/** The abatements and concessions that fall, or may fall, in a part of the term. */
export function reliefsDuring(document: Document, asked: TermStretch): RentRelief[] {
  const reliefs = reliefsOf(document);
  return reliefs.filter(({ provision, stretch }) => {
    const paper = paperOf(provision.instrument);
    const isExplained = reliefs.some(
      (other) => other.stretch && paperOf(other.provision.instrument) === paper,
    );
    // Months that cannot be read still lie within the years that the sentence names.
    const years = stretch ? [] : (provision.text.match(/\b(?:19|20)\d\d\b/g)?.sort() ?? []);
    const year = asked.from?.slice(0, 4);
    const isInYears = !!year && year >= (years.at(0) ?? '9') && year <= (years.at(-1) ?? '');
    const isOpenEnded = /\b(?:from|after|following|commenc|begin|start|until|dated)/i.test(
      provision.text,
    );
    if (isInYears || (year && years.length > 0 && !isOpenEnded)) return isInYears;
    if (!stretch && /\bfollow(?:s|ing)\b.*[:;]$/.test(provision.text)) return true;
    if (!stretch && isExplained) return false;
    const schedule = rentSchedulesOf(document).findLast(
      (each) => !isLater(document, each.paper, paper),
    );
    const origin = schedule?.paper === paper ? originOf(document, schedule) : paper.date?.iso;
    const time = stretch ?? { firstMonth: 1, lastMonth: EARLY_MONTHS };
    // Months that are counted from an uncertain day may run one over.
    const placed =
      asked.from && time.lastMonth && !time.from
        ? dated({ ...time, lastMonth: time.lastMonth + 1 }, origin)
        : time;
    return overlapOf(placed, dated(asked, placed.firstMonth ? undefined : origin)) !== 'none';
  });
}
