import type { Document, Span } from '../../document/document';
import { addTo, showDate } from '../../facts/calendar';
import { uncertain, type Fact } from '../../facts/fact';
import { originOf, rentRisesIn, scheduledRent } from '../../facts/rent/rent-during';
import { rentSchedulesOf } from '../../facts/rent/schedule';
import { dated } from '../../facts/rent/stretch';
import {
  breakDateOf,
  breakNoticeOf,
  lastDayForNotice,
  renewalNoticeOf,
  type NoticeWindow,
} from '../../facts/terms/options';
import { endOf } from '../../facts/terms/end';
import { startOf } from '../../facts/terms/start';
import type { KeyDate, TermEvent } from './key-date';

/** A key date before its quotes are verified. */
export interface DatedEvent {
  kind: KeyDate['kind'];
  fact: Fact<string>;
  /** The new rent, for a change of rent. */
  detail?: string;
  /** The event that it is counted from. */
  countedFrom?: TermEvent;
}

/** Each event that the contract speaks of, whether or not it can be dated. */
export function eventsOf(document: Document): DatedEvent[] {
  const [start, end] = [startOf(document), endOf(document)];
  const breakDate = breakDateOf(document);
  const renewal = renewalNoticeOf(document);
  const endHangsOn: TermEvent = !start.value && start.quotes.length > 0 ? 'start' : 'end';
  const events: DatedEvent[] = [
    { kind: 'start', fact: start, countedFrom: 'start' },
    { kind: 'end', fact: end, countedFrom: endHangsOn },
    ...rentChanges(document),
    ...noticeEvents('renewal', renewal, end).map((event) => ({
      ...event,
      countedFrom: renewal.value && endHangsOn,
    })),
    ...noticeEvents('break', breakNoticeOf(document), breakDate),
    { kind: 'break', fact: breakDate },
  ];
  return events.filter(({ fact }) => fact.quotes.length > 0);
}

function noticeEvents(
  option: 'renewal' | 'break',
  notice: Fact<NoticeWindow>,
  event: Fact<string>,
): DatedEvent[] {
  const last: DatedEvent = { kind: `${option}-notice`, fact: lastDayForNotice(notice, event) };
  const window = notice.value;
  if (!window || 'by' in window || !window.earliest) return [last];
  const first = lastDayForNotice(
    { ...notice, value: { ...window, latest: window.earliest } },
    event,
  );
  return [{ kind: `${option}-notice-opens`, fact: first }, last];
}

/** The first day of each step of the rent that still stands, and one undated event for the rest. */
function rentChanges(document: Document): DatedEvent[] {
  const start = startOf(document).value ?? '';
  const rentOn = (day: string): ReturnType<typeof scheduledRent> =>
    scheduledRent(document, { from: day, to: day });
  const schedules = rentSchedulesOf(document);
  const changes = schedules.flatMap((schedule, nth) => {
    const origin = originOf(document, schedule);
    return (schedule.steps ?? []).flatMap((step, at): DatedEvent[] => {
      const { from } = dated(step, origin);
      if (from === undefined || from <= start || (nth === 0 && at === 0)) return [];
      const rent = rentOn(from);
      const isChange =
        rent.value === step && rent.words !== rentOn(addTo(from, { days: -1 })).words;
      if (!isChange) return [];
      const isCounted = !step.from && origin !== undefined;
      const sum = isCounted
        ? [`Month ${step.firstMonth ?? 1} from ${showDate(origin)} starts on ${showDate(from)}`]
        : [];
      const quotes = [
        step.quote,
        ...(isCounted ? (nth === 0 ? startOf : endOf)(document).quotes : []),
      ];
      return [
        {
          kind: 'rent-change',
          detail: rent.words,
          fact: { ...uncertain(quotes), value: from, calculations: sum },
        },
      ];
    });
  });
  const last = schedules.at(-1);
  if (!last) return [];
  const isPlaced = (quote: Span): boolean => changes.some(({ fact }) => fact.quotes[0] === quote);
  const later = last.steps?.slice(1) ?? [];
  const isUnplaced = later.length > 0 && !later.some(({ quote }) => isPlaced(quote));
  const unplaced =
    isUnplaced || !last.steps ? last.quotes : later.length === 0 ? rentRisesIn(document) : [];
  const countedFrom = isUnplaced ? 'start' : undefined;
  return [...changes, { kind: 'rent-change', fact: uncertain(unplaced), countedFrom }];
}
