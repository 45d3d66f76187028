import type { Document } from '../../../document/document';
import { clausesAt, textOf } from '../../../document/places';
import { isUnticked } from '../../../evidence/context';
import { readNumeral } from '../../../quantities/numbers';
import type { CalendarDate } from '../../../quantities/quantity';
import { termsOf } from '../../../search/words';
import { formatDate } from './format';
import type { Inquiry } from './inquiry';
import { CHANGES, isDoubtful, mentionsIn, tie, tieDeadline, type Mention } from './labelled';
import { labelAfter, labelBefore } from './labels';
import { isInLetting } from './letting';
import { openingOf, settingOf, type Reading } from './statements';
import {
  CONTRACTS,
  covers,
  isTopical,
  names,
  PLACES,
  termSet,
  topicFrom,
  type Topic,
} from './topic';

const TERM = termsOf(`term ${CONTRACTS} rental arrangement licence occupancy`);
const OF_THE_TERM =
  termSet(`${TERM.join(' ')} ${PLACES} fixed initial original contractual date period day
  grant let run last cover possession occupation automatically`);
const ABOUT_THE_TERM = [...TERM, ...termsOf('date duration')];
const STARTS = termsOf('start begin commence from move');
const ENDS = termsOf('end expire expiration terminate until through finish');
const MADE = termsOf('dated made make entered signed executed');
const LINKS = termSet('including inclusive noon midnight effective');

/** The three dates that every contract has, whatever it calls them. */
const KEY_DATES = {
  start: topicFrom(STARTS, [ABOUT_THE_TERM], OF_THE_TERM),
  end: topicFrom(ENDS, [ABOUT_THE_TERM], OF_THE_TERM),
  made: topicFrom(MADE, [], termSet(`${CONTRACTS} residential commercial day duplicate`)),
};

const A_CONTRACT =
  /\b(date of the|this|the|that|an?) (?:[\w-]+ ){0,3}?(?:agreement|contract|lease|tenancy)\b/gi;
const LABELLED_ROW = /\t|^[\w -]{1,20}: /;
const LABELLED_CELLS = /: [^\t]+\t[^\t]+: /;
const HAS_YEAR = /\d{4}|\d\/\d/;
const EXTENSION = /\b(?:exten[ds]|renew|additional|further)/i;
const LATER_TERM = /^(?:option|renewal|extension|extended) (?:term|period)\b/im;
const LAST_DAY = /\b(?:last|final) day\b/i;
const UP_TO =
  /^,? ?(?:[-–—]|(?:and running )?(?:to|until|till|through)|(?:and )?(?:end|expir)ing(?: on)?)(?: and including)?(?: the)? ?$/i;
const FROM = /\b(?:from|(?:start|beginn|commenc)ing(?: on)?)(?: and including)?(?: the)? $/i;
const PERIOD_ROW = /^(?:period|duration)(?::?\t|: )(?:from )?$/i;
const NUMERIC_DATE = /(?<![\d/.-])(\d\d?)([-/.])(\d\d?)\2[12]\d{3}/g;

export function readDates(inquiry: Inquiry): Reading[] {
  const { document, request, statements } = inquiry;
  const keyDate = keyDateAskedIn(request.subject);
  if (keyDate && inquiry.nearest) return [];
  return statements.flatMap((statement) => {
    if (!HAS_YEAR.test(statement.text)) return [];
    const mentions = mentionsIn(document, statement);
    // The dates beside a sum are those of a payment, unless each cell has a label of its own.
    const hasSum = mentions.some(({ figure }) => figure.kind === 'money');
    if (keyDate && hasSum && !LABELLED_CELLS.test(statement.text)) return [];
    return mentions.flatMap((mention, at) => {
      if (mention.figure.kind !== 'date') return [];
      const topic = { ...inquiry.topic, terms: new Set([...inquiry.topic.terms, 'date']) };
      const tied = keyDate
        ? tieKeyDate(inquiry, mentions, at, keyDate)
        : (tie(inquiry, mention, topic, { links: LINKS }) ?? tieDeadline(document, mention, topic));
      if (!tied) return [];
      const iso = isoDate(document, mention.figure);
      const { date: pattern } = request.format;
      return {
        answer: pattern && iso ? formatDate(iso, pattern) : mention.figure.text,
        key: iso ?? mention.figure.text,
        quotes: tied.quotes,
        doubtful: tied.doubtful || (pattern !== undefined && !iso),
      };
    });
  });
}

function keyDateAskedIn(subject: string): Topic | undefined {
  const all = termsOf(subject);
  const terms = all.filter((term) => isTopical(term) && !OF_THE_TERM.has(term));
  if (terms.length === 0) {
    if (all.includes('from')) return KEY_DATES.start;
    return all.includes('date') && !all.includes('term') ? KEY_DATES.made : undefined;
  }
  if (/\bmove[ -]out\b/i.test(subject)) return undefined;
  return Object.values(KEY_DATES).find(({ head }) => terms.every((term) => head.includes(term)));
}

function tieKeyDate(
  inquiry: Inquiry,
  mentions: Mention[],
  at: number,
  topic: Topic,
): Pick<Reading, 'quotes' | 'doubtful'> | undefined {
  const { document } = inquiry;
  const mention = mentions[at];
  if (!mention) return undefined;
  const setting = settingOf(document, mention.statement);
  const own = dateLabel(mentions, at);
  const caption = own.length === 0 && at === 0 ? setting.caption : undefined;
  const written = caption ? labelBefore(caption.text, LINKS).terms : own;
  // "The term is extended to" gives a rival end date.
  const label = written
    .map((term) => (term === 'extend' ? 'end' : term))
    .filter((term) => !CHANGES.has(term));
  const [, parent] = clausesAt(document, mention.statement.start);
  const context = [mention.statement.text, setting.text, parent ? textOf(document, parent) : ''];
  const isLabelled =
    names(label, topic) &&
    (isParticular(document, mention) || covers(context.join('\n'), topic)) &&
    (topic !== KEY_DATES.made || datesThisContract(document, mention));
  const isTied = isLabelled || unlabelledKeyDate(inquiry, mentions, at) === topic;
  const lead = mention.statement.text.slice(0, mention.figure.start);
  // "The tenant may terminate on 1 May" is a right, and not the end of the term.
  const isOptional = topic === KEY_DATES.end && /\b(?:may|can)\b(?! \d)/.test(lead);
  if (!isTied || isOptional) return undefined;
  const doubts = [
    EXTENSION.test(lead) || LATER_TERM.test(setting.text),
    label.length < written.length,
    mention.bound !== '',
    isDoubtful(document, mention),
  ];
  return { quotes: [mention.statement], doubtful: doubts.includes(true) };
}

/** In the table that opens a contract, "Expiry" needs no "of the term". */
function isParticular(document: Document, { statement }: Mention): boolean {
  return statement.start < openingOf(document).end && LABELLED_ROW.test(statement.text);
}

/** The start or the end of the term, where the sentence or row can be about nothing else. */
function unlabelledKeyDate(inquiry: Inquiry, mentions: Mention[], at: number): Topic | undefined {
  const first = mentions.findIndex(
    ({ figure, statement, before }) =>
      figure.kind === 'date' &&
      (PERIOD_ROW.test(before) ||
        (FROM.test(before) &&
          (isInLetting(inquiry, statement, figure.start) || opensWithTheTerm(mentions)))),
  );
  if (first < 0) return undefined;
  if (at === first) return KEY_DATES.start;
  return at === first + 1 && UP_TO.test(mentions[at]?.before ?? '') ? KEY_DATES.end : undefined;
}

/** "Term: 12 months from…", "The tenancy runs from…". */
function opensWithTheTerm([first]: Mention[]): boolean {
  const terms = termsOf(first?.before.replace(FROM, '').replace(/\d/g, '') ?? '');
  const isOwn = (term: string): boolean =>
    !isTopical(term) || OF_THE_TERM.has(term) || term === 'item';
  return terms.some((term) => TERM.includes(term)) && terms.every(isOwn);
}

/** As against the date of an earlier contract that it mentions, or of a signature. */
function datesThisContract(document: Document, { statement, figure }: Mention): boolean {
  const lead = statement.text.slice(0, figure.start).replace(/\([^)]*\)/g, '');
  const pointer = [...lead.matchAll(A_CONTRACT)].at(-1)?.[1]?.toLowerCase();
  const isOpening = statement.start < openingOf(document).end;
  return pointer === 'this' || (isOpening && (pointer === undefined || pointer === 'date of the'));
}

/** In "from 1 May to 30 June", the first date starts, and the second ends, the same thing. */
function dateLabel(mentions: Mention[], at: number): string[] {
  const [previous, mention, next] = [mentions[at - 1], mentions[at], mentions[at + 1]];
  if (!mention) return [];
  const defined = labelAfter(mention.after, LINKS);
  if (defined.defines && !defined.terms.every((term) => TERM.includes(term))) return defined.terms;
  const own = labelBefore(mention.before.replace(LAST_DAY, 'end'), LINKS).terms;
  if (previous?.figure.kind === 'date') {
    const inherited = dateLabel(mentions, at - 1).filter(
      (term) => !STARTS.includes(term) && !MADE.includes(term),
    );
    return [...inherited, ...(UP_TO.test(mention.before) ? ['end'] : own)];
  }
  // In "a rent holiday of two months from 1 May", the dates are those of the holiday.
  if (previous?.figure.kind === 'period' && FROM.test(mention.before)) {
    own.unshift(...labelBefore(previous.before, LINKS).terms);
  }
  const opensRange = next?.figure.kind === 'date' && UP_TO.test(next.before);
  return opensRange ? [...own.filter((term) => term !== 'date'), 'start'] : own;
}

/** The date, where the document shows whether it puts the day or the month first. */
export function isoDate(document: Document, { readings }: CalendarDate): string | undefined {
  if (readings.length === 1) return readings[0];
  const written = [...document.text.matchAll(NUMERIC_DATE)];
  const dayFirst = written.some(([, first]) => Number(first) > 12);
  const monthFirst = written.some(([, , , second]) => Number(second) > 12);
  if (dayFirst !== monthFirst) return readings[dayFirst ? 0 : 1];
  return !monthFirst && /[£€]/.test(document.text) ? readings[0] : undefined;
}

const DUE_DAY =
  /\b(?:on or before|on or prior to|no later than|on|by) the (\d\d?(?:st|nd|rd|th)|[a-z-]+)(?: \(\w+\))?(?: (?:business|working))?(?: day)?(?: of (?:each and every|each|every|the) (?:calendar )?month|(?=[,.]))/i;
const FALLS_DUE = /\b(?:due|payable|pay|paid|in advance|collect)\b/i;
const NOT_THE_RULE =
  /\b(?:if|not (?!later)|unless|late|overdue|unpaid|interest|additional|estimated?)\b/i;

/** "on or before the 5th day of each month". */
export function readDueDays({ document, request, topic, statements }: Inquiry): Reading[] {
  if (topic.needs.length === 0 || keyDateAskedIn(request.subject)) return [];
  return statements.flatMap((statement) => {
    const { text } = statement;
    const match = DUE_DAY.exec(text);
    if (!match || !FALLS_DUE.test(text) || NOT_THE_RULE.test(text)) return [];
    const [words, day = ''] = match;
    const key = day === 'last' ? day : readNumeral(day, 0)?.amount.toString();
    const isAbout = covers(`${text}\n${settingOf(document, statement).heading}`, topic);
    return key && isAbout && !isUnticked(document, statement)
      ? [{ answer: words, key, quotes: [statement] }]
      : [];
  });
}
