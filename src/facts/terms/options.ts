import type { Document } from '../../document/document';
import { isSameQuantity } from '../../quantities/compare';
import { showQuantity } from '../../quantities/display';
import type { Period } from '../../quantities/quantity';
import { addTo, shiftBy, showDate } from '../calendar';
import { derived, uncertain, type Fact } from '../fact';
import { SUBJECTS } from '../later/subjects';
import { isNamed, mentionsIn, type NamedFigure } from '../text/mentions';
import type { Provision } from '../text/provisions';
import { countedDate } from './counted-date';
import { lengthAt } from './stated-length';
import {
  breakProvisions,
  ENDS_ON,
  isLandlordsBreak,
  isOfBreakDate,
  isOfBreakNotice,
  RENEWAL,
  RENEWAL_HEADING,
  renewalProvisions,
} from './option-sentences';
import { figureReader, sentenceReader, stating, type Reading } from './reader';

/** When notice must be given: by a date, or so long before the term ends or the option takes effect. */
export type NoticeWindow =
  | { by: string }
  | {
      latest: Period;
      earliest: Period | undefined;
      before: 'the end' | 'the renewal' | 'the break';
    };

const BREAK_DATE =
  /^(?:tenant's )?(?:break|early termination|cancellation|termination option) date$/;
const ENDED_ON =
  /\b(?:terminate|cancel|end|determine) (?:this|the) (?:lease|tenancy|term)[^.;]{0,40}?\b(?:effective|on|as of) (?:as of |on )?$/i;
const LENGTH_BEFORE =
  /(?:\b|(?=\())(?:(?:periods?|terms?)(?: \([^()]*\))?(?: each)? (?:of|shall be(?: for)?(?: a period of)?|is)|(?:for|on)(?: an?)?|by|additional|successive|consecutive|further|\(\d\)|one|two|three|options?(?::| of))[, ]+(?:(?:additional|successive|consecutive|further),? )*$/i;
const EARLIEST =
  /\b(?:(?:not?|nor) (?:\w+ )?(?:more|earlier|sooner|greater) than|(?:or|nor) (?:more|earlier)(?: than)?|at most|not before)(?: the date (?:that|which) is)? $/i;
const LATEST =
  /\b(?:at least|(?:not?|nor) (?:\w+ )?(?:less|later|fewer) than|(?:on or )?(?:before|prior to)|by|minimum of|giv\w+(?: \w+){0,3}|upon|with|notice)(?: the date (?:that|which) is)? $/i;
const BEFORE_WHAT =
  /^(?:['’]s?)?(?:[^.;]{0,75}?)\b(?:prior,? to|before|in advance of|preceding) ([^.;,]{0,90})/i;
const IS_GONE = /\bno (?:further |other |additional |remaining )?(?:options?|rights?)\b/i;

/** The length of each renewal. */
export const renewalLengthOf = figureReader<Period>({
  on: renewalProvisions,
  is: isRenewalLength,
  read: (mention, document) =>
    !/\b(?:up to|total of|aggregate)\b[^,;]{0,20}$/i.test(mention.before) &&
    (lengthAt(document, mention) ?? false),
  subject: SUBJECTS.renewal,
  isSame: isSameQuantity,
});

function isRenewalLength({ figure, before, after, provision }: NamedFigure): boolean {
  if (figure.kind !== 'period' || !/month|year/.test(figure.unit) || IS_GONE.test(before))
    return false;
  if (
    /^['’]|^,? (?:prior|before|after|following|of|written|notice|in advance|and no|but no|nor|preceding|experience)\b/i.test(
      after,
    )
  )
    return false;
  const lead = before.slice(before.lastIndexOf(';') + 1);
  const isOption =
    RENEWAL.test(lead) ||
    (RENEWAL_HEADING.test(provision.entry?.label ?? '') && !/\b(?:shall|will)\b/i.test(lead)) ||
    /^\W*(?:\w+ ){0,2}(?:renewal|extension|option)/i.test(after) ||
    (/\b(?:extend|renew)/i.test(lead) && /\boption\b/i.test(provision.text));
  const isGrant =
    !/\b(?:is|are) hereby (?:extended|renewed)/i.test(lead) &&
    !/\b(?:within|rent for|first|last|initial term (?:of|shall be|is))\W+(?:\w+ ){0,3}$/i.test(
      lead,
    );
  return isOption && isGrant && LENGTH_BEFORE.test(lead);
}

export const renewalNoticeOf = sentenceReader<NoticeWindow>({
  on: renewalProvisions,
  read: (provision, document) => noticeIn(document, provision, 'renewal'),
  subject: SUBJECTS.renewal,
  isSame: isSameWindow,
});

export const breakNoticeOf = sentenceReader<NoticeWindow>({
  on: breakProvisions,
  read: (provision, document) => noticeIn(document, provision, 'break'),
  subject: SUBJECTS.break,
  spares: isOfBreakDate,
  isSame: isSameWindow,
});

export const breakDateOf = sentenceReader<string>({
  on: breakProvisions,
  read: (provision, document) => {
    const dates = mentionsIn(document, provision).filter(({ figure }) => figure.kind === 'date');
    const lead = ENDS_ON.exec(provision.text);
    const counted =
      lead && countedDate(document, provision, provision.text.slice(lead.index + lead[0].length));
    if (counted) return !isLandlordsBreak(provision) && counted;
    const isSwap = /\bdefinition of \W?break date/i.test(provision.text);
    return dates
      .filter((mention) =>
        isSwap
          ? mention === dates.at(-1)
          : isNamed(mention, BREAK_DATE) || ENDED_ON.test(mention.before),
      )
      .map(({ figure, isDoubtful, after }) => {
        const isRead =
          figure.kind === 'date' &&
          !isDoubtful &&
          !isLandlordsBreak(provision) &&
          !/^,? (?:or|and) (?!pay|by|giv)/i.test(after);
        return {
          ...stating(provision, isRead && { value: figure.readings[0], words: figure.text }),
          how: 'moved to',
        };
      });
  },
  subject: SUBJECTS.break,
  spares: isOfBreakNotice,
});

function noticeIn(
  document: Document,
  provision: Provision,
  option: 'renewal' | 'break',
): Reading<NoticeWindow>[] {
  const { text } = provision;
  const isLandlords =
    /\b(?:landlord|lessor)(?:['’]s)? (?:shall|will|must|may)\b/i.test(text) &&
    !/\b(?:tenant|lessee)\b[^.;]{0,60}\b(?:shall|must|may|has|gives|delivers)\b|\bby (?:tenant|lessee)/i.test(
      text,
    );
  if (
    !/\bnoti[cf]|\bexercis/i.test(text) ||
    isLandlords ||
    /^(?:\S+ )?(?:if|in the event)\b[^,]*\b(?:fails?|does not|exercises)\b/i.test(text)
  )
    return [];
  const mentions = mentionsIn(document, provision).map(withSharedUnit);
  // "May end this lease on the Break Date on six months' notice" counts back from that date.
  const isOnNotice = (after: string): boolean =>
    option === 'break' &&
    /^['’]s?(?: (?:prior|previous|advance|written))* notice/i.test(after) &&
    /\b(?:effective|on|as of) (?:the (?:break|last day|\S+ (?:\S+ )?anniversary)|\d|[A-Z][a-z]+ \d)/i.test(
      text,
    );
  const periods = mentions.filter(
    ({ figure, before, after }) =>
      figure.kind === 'period' &&
      (BEFORE_WHAT.test(after) || isOnNotice(after)) &&
      (EARLIEST.test(before) ||
        LATEST.test(before) ||
        /\b(?:between|and|within|than) $/i.test(before)) &&
      !/^ (?:after|following|of)\b/.test(after) &&
      !(/\bby $/.test(before) && !/^ (?:prior|before)/.test(after)),
  );
  if (periods.length === 0) {
    const by = mentions.filter(
      ({ figure, before }) =>
        figure.kind === 'date' &&
        /\b(?:noti[cf]|exercis)[^.;]*\b(?:not? later than|on or before|by|prior to or on) $/i.test(
          before,
        ),
    );
    const isUnread =
      by.length === 0 &&
      /\b(?:days|months)\b.{0,40}\b(?:prior|before)\b/i.test(text) &&
      /\b(?:renew|exten|option|terminat)/i.test(text) &&
      /\bnoti[cf]/i.test(text);
    if (isUnread) return [false];
    return by.map(
      ({ figure, isDoubtful }) =>
        figure.kind === 'date' &&
        !isDoubtful && { value: { by: figure.readings[0] }, words: `by ${figure.text}` },
    );
  }
  const [latest, ...rivals] = periods.filter(({ before }) => !EARLIEST.test(before));
  const earliest = periods.find(({ before }) => EARLIEST.test(before))?.figure;
  const isRead =
    latest &&
    rivals.length === 0 &&
    LATEST.test(latest.before) &&
    periods.every(({ isDoubtful }) => !isDoubtful);
  const event = (latest && BEFORE_WHAT.exec(latest.after)?.[1]) ?? '';
  const before =
    latest && !event && isOnNotice(latest.after) ? 'the break' : anchorOf(event, option);
  if (!isRead || !before || latest.figure.kind !== 'period') return [false];
  const value = {
    latest: latest.figure,
    earliest: earliest?.kind === 'period' ? earliest : undefined,
    before,
  };
  const most = value.earliest ? ` and at most ${showQuantity(value.earliest)}` : '';
  const name = {
    'the end': 'the term ends',
    'the renewal': 'the renewal starts',
    'the break': 'the break date',
  }[before];
  return [{ value, words: `at least ${showQuantity(value.latest)}${most} before ${name}` }];
}

/** In "at least 6 but not more than 9 months", the 6 is months too. */
function withSharedUnit(mention: NamedFigure, at: number, all: NamedFigure[]): NamedFigure {
  const [{ figure, after }, next] = [mention, all[at + 1]?.figure];
  const gap = after.slice(0, (next?.start ?? 0) - figure.end);
  return figure.kind === 'number' &&
    next?.kind === 'period' &&
    /^,? (?:but|and|n?or)(?: not?)? \w+ than $/i.test(gap)
    ? { ...mention, figure: { ...figure, kind: 'period', unit: next.unit } }
    : mention;
}

function anchorOf(
  event: string,
  option: 'renewal' | 'break',
): Exclude<NoticeWindow, { by: string }>['before'] | undefined {
  if (option === 'break')
    return /\b(?:break|termination|cancellation|said|such|that|effective) date|^\w+ \d/i.test(event)
      ? 'the break'
      : undefined;
  if (/^(?:the |such |its )?(?:[\w-]+ ){0,4}(?:expir|ends?\b|last day|terminati)/i.test(event))
    return 'the end';
  return /\b(?:commencement|beginning|start|first day)\b.*\b(?:renewal|exten|option)/i.test(event)
    ? 'the renewal'
    : undefined;
}

function isSameWindow(a: NoticeWindow, b: NoticeWindow): boolean {
  if ('by' in a || 'by' in b) return 'by' in a && 'by' in b && a.by === b.by;
  return a.before === b.before && isSameQuantity(a.latest, b.latest);
}

/** The last day to give a notice that is counted back from `event`: the term's end or the break date. */
export function lastDayForNotice(notice: Fact<NoticeWindow>, event: Fact<string>): Fact<string> {
  const window = notice.value;
  const quotes = [...notice.quotes, ...event.quotes];
  if (window && 'by' in window)
    return derived({ value: window.by, words: showDate(window.by) }, notice.quotes);
  const from =
    window?.before === 'the renewal' && event.value ? addTo(event.value, { days: 1 }) : event.value;
  const value = window && from ? shiftBy(from, window.latest, -1) : undefined;
  if (!window || !from || !value) return uncertain(notice.quotes.length > 0 ? quotes : []);
  const sum = `${showDate(from)} − ${showQuantity(window.latest)} = ${showDate(value)}`;
  return derived({ value, words: showDate(value) }, quotes, ...event.calculations, sum);
}
