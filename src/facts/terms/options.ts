import type { Document } from '../../document/document';
import { isSameQuantity } from '../../quantities/compare';
import { showQuantity } from '../../quantities/display';
import type { Period } from '../../quantities/quantity';
import { addTo, shiftBy, showDate } from '../calendar';
import { uncertain, type Fact, type Statement } from '../fact';
import { remember } from '../remember';
import { settle } from '../settle';
import { isNamed, mentionsIn, type Mention } from '../text/mentions';
import { quoteOf, termProvisionsOf, type Provision } from '../text/provisions';
import { countedDate } from './counted-date';
import { lengthAt } from './lengths';

/** When notice must be given: by a date, or so long before the term ends or the option takes effect. */
export type NoticeWindow =
  | { by: string }
  | {
      latest: Period;
      earliest: Period | undefined;
      before: 'the end' | 'the renewal' | 'the break';
    };

const RENEWAL =
  /\b(?:options?|rights?|elect|entitled|may)\b(?:[^.;]{0,50}?\bto|,[^.;]{0,60},)? (?:renew|extend)\b(?! (?:the (?:time|date|period for|deadline|cure)|credit))|\b(?:renewal|extension) (?:options?|rights?)\b|\b(?:renewal|option) (?:terms?|periods?)\b|\bautomatically (?:be )?(?:renew|extend)|\b(?:renew|extend)(?:s|ed)? automatically|\brenew(?:s|ed)? for\b|\bdeemed (?:to be )?(?:renewed|extended)/i;
const RENEWAL_HEADING =
  /\b(?:renewal|options? to (?:renew|extend)|extension (?:options?|rights?)|option (?:terms?|periods?|right))\b/i;
const BREAK_HEADING =
  /\bbreak\b|\bearly termination|\b(?:termination|cancellation) (?:option|right)|\b(?:option|right) to (?:terminate|cancel|determine)|^cancellation$/i;
const BREAK =
  /\bbreak (?:date|option|notice|right)|\bearly termination date|\b(?:termination|cancellation) option|\b(?:tenant|lessee)\b[^.;]{0,80}\b(?:may|right to|option to) (?:terminate|cancel|end|determine) (?:this|the) (?:lease|tenancy|term)[^.;]{0,40}?\b(?:effective|on|as of) (?:as of |on )?(?:the break|\w+ \d|\d)/i;
const MAY_END = String.raw`(?:may|can|(?:shall have|has) (?:the|an?) (?:[\w-]+ )?(?:right|option) to|is entitled to) (?:terminate|cancel|end|determine)\b`;
const LANDLORD_MAY = new RegExp(String.raw`\b(?:landlord|lessor) ${MAY_END}`, 'i');
const TENANT_MAY = new RegExp(
  String.raw`\b(?:tenant|lessee)(?: (?:or|and) (?:the )?(?:landlord|lessor))? ${MAY_END}`,
  'i',
);
/** All that comes before the day on which the lease may be ended. */
const ENDS_ON = new RegExp(
  String.raw`${MAY_END} (?:this|the) (?:lease|tenancy|term),? (?:effective (?:as of |on |at )?|(?:on|as of|at) )`,
  'i',
);
const BREAK_DATE =
  /^(?:tenant's )?(?:break|early termination|cancellation|termination option) date$/;
const ANOTHER_OPTION =
  /\b(?:first (?:offer|refusal)|expansion|letter of credit|insurance|polic(?:y|ies)|purchase|parking|temporary|casualty|condemnation)\b/i;
const LENGTH_BEFORE =
  /\b(?:(?:periods?|terms?)(?: \([^()]*\))?(?: each)? (?:of|shall be(?: for)?(?: a period of)?|is)|(?:for|on)(?: an?)?|by|additional|successive|consecutive|further|\(\d\)|one|two|three|options?(?::| of))[, ]+(?:(?:additional|successive|consecutive|further),? )*$/i;
const EARLIEST =
  /\b(?:(?:not?|nor) (?:\w+ )?(?:more|earlier|sooner|greater) than|(?:or|nor) (?:more|earlier)(?: than)?|at most|not before)(?: the date (?:that|which) is)? $/i;
const LATEST =
  /\b(?:at least|(?:not?|nor) (?:\w+ )?(?:less|later|fewer) than|(?:on or )?(?:before|prior to)|by|minimum of|giv\w+(?: \w+){0,3}|upon|with|notice)(?: the date (?:that|which) is)? $/i;
const BEFORE_WHAT =
  /^(?:['’]s?)?(?:[^.;]{0,75}?)\b(?:prior,? to|before|in advance of|preceding) ([^.;,]{0,90})/i;
const IS_GONE = /\bno (?:further |other |additional |remaining )?(?:options?|rights?)\b/i;

function provisionsFor(document: Document, words: RegExp, heading: RegExp): Provision[] {
  return termProvisionsOf(document).filter(({ text, headings, entry, isRecital }) => {
    const labels = [entry?.label ?? '', ...headings.slice(0, 2)];
    return (
      !isRecital &&
      (words.test(text) || labels.some((label) => heading.test(label))) &&
      !ANOTHER_OPTION.test(headings[0] ?? '')
    );
  });
}

const renewalProvisions = remember((document: Document) => {
  const all = provisionsFor(document, RENEWAL, RENEWAL_HEADING);
  const inRider = termProvisionsOf(document).filter(
    ({ instrument }) =>
      instrument.attachedTo &&
      RENEWAL_HEADING.test(document.text.slice(instrument.start, instrument.start + 60)),
  );
  return [...new Set([...all, ...inRider])];
});
const breakProvisions = remember((document: Document) => {
  const all = provisionsFor(document, BREAK, BREAK_HEADING);
  const tenants = all.filter((provision) => !isLandlordsBreak(provision));
  return tenants.some(({ text }) => ENDS_ON.test(text)) ? tenants : all;
});

function isLandlordsBreak({ text }: Provision): boolean {
  return LANDLORD_MAY.test(text) && !TENANT_MAY.test(text);
}

const touchesRenewal = ({ text }: Provision): boolean =>
  /\b(?:options?|rights?) to (?:renew|extend)|\b(?:renewal|extension) (?:option|right)/i.test(text);
const touchesBreak = ({ text, instrument }: Provision): boolean =>
  instrument.kind === 'amendment' && (BREAK.test(text) || BREAK_HEADING.test(text));

/** "All options are void" names none, and so may mean any. */
const endsOptions = ({ text }: Provision): boolean =>
  /\b(?:all|any|no|the)(?: (?:other|further|remaining|existing|unexercised|of tenant['’]s))* options\b/i.test(
    text,
  );
const raisesRenewal = (provision: Provision): boolean =>
  endsOptions(provision) ||
  (/\brenew\b|\b(?:option|right)\b[^.;]{0,30}\b(?:prolong|extend|further term)/i.test(
    provision.text,
  ) &&
    !ANOTHER_OPTION.test(provision.text));
const raisesBreak = (provision: Provision): boolean =>
  endsOptions(provision) ||
  BREAK.test(provision.text) ||
  BREAK_HEADING.test(provision.text) ||
  /\b(?:end|terminate|cancel|determine) the (?:lease|term|tenancy) early\b/i.test(provision.text);
/** A new date for the break leaves its notice alone, and a new notice its date. */
const isOfBreakDate = ({ text }: Provision): boolean =>
  /\b(?:definition of \W?break date|break date\W? (?:is|shall be|means)|^\W*break date:)/i.test(
    text,
  ) &&
  /\d{4}/.test(text) &&
  !/\bnotice/i.test(text);
const isOfBreakNotice = ({ text }: Provision): boolean =>
  /\bnotice\b/i.test(text) && !/\d{4}|\b(?:postpon|defer|mov|anniversary|gives? up)/i.test(text);

/** The length of each renewal. */
export const renewalLengthOf = remember((document: Document): Fact<Period> => {
  const statements = renewalProvisions(document).flatMap((provision) =>
    mentionsIn(document, provision)
      .filter((mention) => isRenewalLength(mention))
      .map((mention): Statement<Period> => ({
        quotes: [quoteOf(provision)],
        stated: lengthAt(document, mention),
      })),
  );
  return settle(document, {
    statements,
    touches: touchesRenewal,
    raises: raisesRenewal,
    isSame: isSameQuantity,
  });
});

function isRenewalLength({ figure, before, after, provision }: Mention): boolean {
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

export const renewalNoticeOf = remember((document: Document): Fact<NoticeWindow> =>
  settle(document, {
    statements: renewalProvisions(document).flatMap((provision) =>
      noticeIn(document, provision, 'renewal'),
    ),
    touches: touchesRenewal,
    raises: raisesRenewal,
    isSame: isSameWindow,
  }),
);

export const breakNoticeOf = remember((document: Document): Fact<NoticeWindow> =>
  settle(document, {
    statements: breakProvisions(document).flatMap((provision) =>
      noticeIn(document, provision, 'break'),
    ),
    touches: (provision) =>
      touchesBreak(provision) &&
      !isOfBreakDate(provision) &&
      /\bnotice|delete|void|no (?:further|longer)/i.test(provision.text),
    raises: (provision) => raisesBreak(provision) && !isOfBreakDate(provision),
    isSame: isSameWindow,
  }),
);

export const breakDateOf = remember((document: Document): Fact<string> => {
  const statements = breakProvisions(document).flatMap((provision): Statement<string>[] => {
    const dates = mentionsIn(document, provision).filter(({ figure }) => figure.kind === 'date');
    const lead = ENDS_ON.exec(provision.text);
    const counted =
      lead && countedDate(document, provision, provision.text.slice(lead.index + lead[0].length));
    if (counted) return [isLandlordsBreak(provision) ? { quotes: [provision] } : counted];
    const isSwap = /\bdefinition of \W?break date/i.test(provision.text);
    return dates
      .filter((mention) =>
        isSwap
          ? mention === dates.at(-1)
          : isNamed(mention, BREAK_DATE) ||
            /\b(?:terminate|cancel|end|determine) (?:this|the) (?:lease|tenancy|term)[^.;]{0,40}?\b(?:effective|on|as of) (?:as of |on )?$/i.test(
              mention.before,
            ),
      )
      .map(({ figure, isDoubtful, after }): Statement<string> => {
        const isRead =
          figure.kind === 'date' &&
          !isDoubtful &&
          !isLandlordsBreak(provision) &&
          !/^,? (?:or|and) (?!pay|by|giv)/i.test(after);
        return {
          quotes: [quoteOf(provision)],
          how: 'moved to',
          stated: isRead ? { value: figure.readings[0], words: figure.text } : undefined,
        };
      });
  });
  return settle(document, {
    statements,
    touches: (provision) =>
      touchesBreak(provision) && /delete|void|no (?:further|longer)|waive/i.test(provision.text),
    raises: (provision) => raisesBreak(provision) && !isOfBreakNotice(provision),
  });
});

function noticeIn(
  document: Document,
  provision: Provision,
  option: 'renewal' | 'break',
): Statement<NoticeWindow>[] {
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
  const mentions = mentionsIn(document, provision);
  const quotes: Statement<NoticeWindow>['quotes'] = [provision];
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
    if (isUnread) return [{ quotes }];
    return by.map(({ figure, isDoubtful }) => ({
      quotes,
      stated:
        figure.kind === 'date' && !isDoubtful
          ? { value: { by: figure.readings[0] }, words: `by ${figure.text}` }
          : undefined,
    }));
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
  if (!isRead || !before || latest.figure.kind !== 'period') return [{ quotes }];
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
  return [
    {
      quotes,
      stated: { value, words: `at least ${showQuantity(value.latest)}${most} before ${name}` },
    },
  ];
}

function anchorOf(
  event: string,
  option: 'renewal' | 'break',
): Exclude<NoticeWindow, { by: string }>['before'] | undefined {
  if (option === 'break')
    return /\b(?:break|termination|cancellation|said|such|that|effective) date|^\w+ \d/i.test(event)
      ? 'the break'
      : undefined;
  if (/^(?:the |such |its )?(?:[\w-]+ ){0,4}(?:expir|end\b|last day|termination)/i.test(event))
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
    return { ...uncertain(notice.quotes), value: window.by, words: showDate(window.by) };
  const from =
    window?.before === 'the renewal' && event.value ? addTo(event.value, { days: 1 }) : event.value;
  const value = window && from ? shiftBy(from, window.latest, -1) : undefined;
  if (!window || !from || !value) return uncertain(notice.quotes.length > 0 ? quotes : []);
  const sum = `${showDate(from)} − ${showQuantity(window.latest)} = ${showDate(value)}`;
  return {
    value,
    words: showDate(value),
    quotes,
    calculations: [...event.calculations, sum],
    history: [],
  };
}
