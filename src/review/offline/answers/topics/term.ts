import type { Document } from '../../../../document/document';
import { uncertain, type Fact } from '../../../../facts/fact';
import { dateOfInstrument } from '../../../../facts/instruments/dates';
import { endOf } from '../../../../facts/terms/end';
import {
  breakDateOf,
  breakNoticeOf,
  lastDayForNotice,
  renewalLengthOf,
  renewalNoticeOf,
  type NoticeWindow,
} from '../../../../facts/terms/options';
import type { Reader } from '../../../../facts/terms/reader';
import { expectedStartOf, startOf } from '../../../../facts/terms/start';
import { termLengthOf } from '../../../../facts/terms/term-length';
import { landlordsNoticeOf, tenantsNoticeOf } from '../../../../facts/terms/time-limits';
import type { Question } from '../question';
import { all, NOTICE, orElse, TENANT, TERM, type FactTopic } from './topic';

const RENEW = `${TENANT} renew renewal renewing extend extension option right exercise exercised term expiry expiration window`;
const BREAK = `${TENANT} break terminate termination cancel cancellation early option right clause exercise exercised end window`;
const ANY_CONTRACT = /\b(?:term|tenancy|lease|agreement|commenc)/i;
const RENEWAL = /\b(?:renew|extend|extension|option term)/;
const EARLY_END =
  /\bbreak\b(?! the)|\bearly\b.*\b(?:terminat|cancel)|\b(?:terminat|cancel|end).*\bearly\b|\b(?:termination|cancellation) (?:option|right)/;
const LAST_DAY = /\b(?:last|latest) (?:day|date)|\bby (?:when|what date)|\bdeadline/;
const TERM_CLAUSE = {
  under: /^(?:\w+ )?(?:term|duration)\b|\bterm$/i,
  says: /\b(?:commenc|begin|start|period of|term of|runs? from)/i,
};

/** The last day to give notice of an option, where that can be counted, and the notice itself. */
function noticeTopics(
  option: RegExp,
  words: string,
  notice: Reader<NoticeWindow>,
  event: Reader<string>,
): FactTopic[] {
  return [
    {
      asks: all(option, LAST_DAY),
      words: `${NOTICE} ${words} last latest day date deadline can`,
      shapes: ['time'],
      read: (document, { format }) =>
        orElse(
          lastDayForNotice(notice(document), event(document)),
          !format.date && notice(document),
        ),
    },
    {
      asks: all(option, /notice|exercis|window/),
      words: `${NOTICE} ${words} latest can stop prevent`,
      shapes: ['period', 'time'],
      read: notice,
    },
  ];
}

export const TERM_TOPICS: FactTopic[] = [
  ...noticeTopics(RENEWAL, RENEW, renewalNoticeOf, endOf),
  ...noticeTopics(EARLY_END, BREAK, breakNoticeOf, breakDateOf),
  {
    asks: /\brenew|\bextension (?:option|right)|\b(?:option|right)s? to extend|\boption (?:term|period)|\bcan .* extend/,
    words: `${RENEW} each length period duration can years months`,
    shapes: ['period'],
    raisedBy:
      /renew|\bexten(?:d|sion)|\b(?:another|further|additional) (?:\S+ )?(?:years?|term)\b/i,
    read: renewalLengthOf,
  },
  { asks: EARLY_END, words: `${BREAK} date can`, shapes: ['time'], read: breakDateOf },
  {
    asks: /\b(?:start|begin|began|commence|first day|^from (?:what date|when).* run)/,
    words: `${TERM} start begin began commence commencement first date day run`,
    shapes: ['time'],
    raisedBy: ANY_CONTRACT,
    read: startOf,
    clause: TERM_CLAUSE,
  },
  {
    asks: all(/\b(?:start|begin|commence)/, /estimated|anticipated|expected|scheduled|target/),
    words: `${TERM} start begin commence commencement date estimated anticipated expected scheduled target`,
    shapes: ['time'],
    read: (document) => orElse(startOf(document), expectedStartOf(document)),
    clause: TERM_CLAUSE,
  },
  {
    asks: /\b(?:end|expir|(?:last|final) day|run (?:until|out|through)|(?:until|through) (?:when|what)|termination date|terminate\?|finish)/,
    words: `${TERM} end expire expiry expiration last final day date run until out through terminate termination finish come scheduled due`,
    shapes: ['time'],
    isAmendable: true,
    read: endOf,
    clause: TERM_CLAUSE,
  },
  {
    asks: /\b(?:how long|how many (?:months|years)|length|duration)|\b(?:term|lease period)(?: of (?:the|this) \w+)?\??$/,
    words: `${TERM} length duration period last run months years`,
    shapes: ['period'],
    read: lengthOfTerm,
    clause: TERM_CLAUSE,
  },
  {
    asks: /\b(?:date|dated|made|signed|entered|executed)\b/,
    words:
      'date dated made signed entered into executed original amendment first second third fourth fifth sixth seventh eighth ninth tenth',
    shapes: ['time'],
    raisedBy: ANY_CONTRACT,
    read: (document, { subject }) => dateOfInstrument(document, subject),
    clause: { says: /^\W*this\b.{0,60}\b(?:made|entered into|dated)\b|^\W*date(?:d| of \w+)?:/i },
  },
  {
    asks: all(/\blandlord/, /notice/, /terminat|\bend\b/),
    words: `${NOTICE} landlord terminate end without cause`,
    shapes: ['period'],
    read: landlordsNoticeOf,
  },
  {
    asks: all(/\b(?:tenant|i)\b/, /notice/, /terminat|\bend\b|move out|leave|vacate/),
    words: `${NOTICE} ${TENANT} terminate end move out leave vacate`,
    shapes: ['period'],
    read: tenantsNoticeOf,
  },
];

/** Once the end has moved, only the first term has a length that the lease states. */
function lengthOfTerm(document: Document, { subject }: Question): Fact<unknown> {
  const [length, end] = [termLengthOf(document), endOf(document)];
  const hasMoved = end.history.length > 1 || (end.value === undefined && end.history.length > 0);
  return hasMoved && !/\b(?:initial|original|primary)\b/.test(subject)
    ? uncertain([...end.quotes, ...length.quotes])
    : length;
}
