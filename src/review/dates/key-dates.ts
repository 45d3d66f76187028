import type { Document, Span } from '../../document/document';
import { quoteAt } from '../../evidence/verify';
import { assuming } from '../../facts/assuming';
import { showDate } from '../../facts/calendar';
import { endOf } from '../../facts/terms/end';
import { startOf } from '../../facts/terms/start';
import { termProvisionsOf } from '../../facts/text/provisions';
import { checkQuotes, isNotEmpty } from '../gate/quotes';
import { documentWarnings } from '../gate/warnings';
import { eventsOf, type DatedEvent } from './events';
import {
  bySoonest,
  KEY_DATE_TITLES,
  type EnteredDates,
  type KeyDate,
  type TermEvent,
} from './key-date';

const DEEMED_SERVICE =
  /\b(?:deemed|treated as|considered|taken|effective)\b[^.;]{0,40}\b(?:given|served|received|delivered|receipt|delivery)\b/i;
const BUSINESS_DAY =
  /\b(?:saturday|sunday|holiday|weekend|(?:not|other than) a (?:business|working) day)\b[^.]{0,160}\b(?:next|following|succeeding|preceding) (?:\w+ )?(?:business |working )?day/i;
const MOST_SHOWN = 3;
const ID_LENGTH = 16;

/** The dates of a lease as amended, soonest first, and then those that cannot be dated. */
export function keyDatesOf(document: Document, entered: EnteredDates = {}): KeyDate[] {
  const stated = eventsOf(document);
  const assumed = (entered.start ?? entered.end) ? assuming(document, entered) : document;
  const verified = (spans: Span[]): ReturnType<typeof checkQuotes> =>
    checkQuotes(
      document,
      spans.map((span) => quoteAt(document, span)),
      true,
    );
  const noticeRules = verified(noticeRulesIn(document)).evidence;
  const lease = (document.files?.[0] ?? document).hash.slice(0, ID_LENGTH);

  const dates = eventsOf(assumed).flatMap((event): KeyDate[] => {
    const { kind, fact, detail } = event;
    const { evidence, refusals } = verified(
      fact.value ? fact.quotes : fact.quotes.slice(0, MOST_SHOWN),
    );
    if (!isNotEmpty(evidence)) return [];
    const date = (refusals.length === 0 && fact.value) || null;
    const isEntered =
      date !== null && !stated.some((each) => each.kind === kind && each.fact.value === date);
    const waitsOn = date === null ? undatedEvent(assumed, event, entered) : undefined;
    return [
      {
        id: [lease, kind, kind === 'rent-change' && date].filter(Boolean).join('-'),
        kind,
        title: KEY_DATE_TITLES[kind] + (detail ? ` to ${detail}` : ''),
        date,
        evidence,
        calculations: date
          ? [...(isEntered ? describeEntered(entered, stated) : []), ...fact.calculations]
          : [],
        reason: date ? '' : reasonFor(kind, waitsOn),
        waitsOn,
        entered: isEntered,
        enteredAs:
          isEntered && (kind === 'start' || kind === 'end') && entered[kind] ? kind : undefined,
        noticeRules: kind.includes('notice') ? noticeRules : [],
        warnings: documentWarnings(document),
      },
    ];
  });
  return dates.sort(bySoonest);
}

function undatedEvent(
  document: Document,
  { countedFrom }: DatedEvent,
  entered: EnteredDates,
): TermEvent | undefined {
  if (!countedFrom || entered[countedFrom]) return undefined;
  return (countedFrom === 'start' ? startOf : endOf)(document).value ? undefined : countedFrom;
}

function reasonFor(kind: KeyDate['kind'], waitsOn: TermEvent | undefined): string {
  if (!waitsOn) return 'It could not be worked out for certain: read the clause.';
  return kind === waitsOn
    ? 'No date for it could be read for certain.'
    : `It hangs on the ${waitsOn} of the term, for which no date could be read for certain.`;
}

function describeEntered(entered: EnteredDates, stated: DatedEvent[]): string[] {
  return (['start', 'end'] as const).flatMap((event) => {
    const date = entered[event];
    const isStated = stated.some(({ kind, fact }) => kind === event && fact.value);
    return date && !isStated ? `You entered ${showDate(date)} as the ${event} of the term` : [];
  });
}

function noticeRulesIn(document: Document): Span[] {
  const provisions = termProvisionsOf(document).filter(({ text, headings }) => {
    const isOnNotices =
      /\bnotices?\b/i.test(headings[0] ?? '') ||
      /^.{0,60}\b(?:any|all|each|every|a|such) notices?\b|^\W*notices\b/i.test(text);
    return (isOnNotices && DEEMED_SERVICE.test(text)) || BUSINESS_DAY.test(text);
  });
  return provisions.slice(0, MOST_SHOWN);
}
