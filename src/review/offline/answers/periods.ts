import { convertPeriod } from '../../../quantities/convert';
import { showQuantity } from '../../../quantities/display';
import { NUMBER_WORDS } from '../../../quantities/numbers';
import type { Period } from '../../../quantities/quantity';
import { termsOf } from '../../../search/words';

import { bareNumber, inUnit } from './format';
import type { Inquiry } from './inquiry';
import {
  conditionsIn,
  isDeadline,
  isDoubtful,
  mentionsIn,
  tie,
  tieDeadline,
  type Mention,
  type Tie,
} from './labelled';
import { isInLetting } from './letting';
import { asksAboutEntry, fitOfNotice, NOTICE, topicOfNotice } from './notices';
import { actorAsked, actorIn } from './parties';
import { OF_RENT } from './shares';
import { settingOf, type Reading } from './statements';
import { CONTRACTS, isTopical, PLACES, termSet, topicFrom } from './topic';

const LINKS = termSet(`period give provide serve deliver receive written write prior advance clear
  calendar full minimum require last length duration`);
const OF_THE_TERM = termSet(
  `term ${CONTRACTS} ${PLACES} fixed initial original grant let run certain`,
);
const TERM = topicFrom(termsOf(`term ${CONTRACTS}`), [], OF_THE_TERM);
/** What follows a period that is not the term, though "term" or "tenancy" stands before it. */
const NOT_THE_TERM = /^['’]|^s?\s+(?:\w+ )?(?:notice|rent|before|after|prior|of|in advance)\b/i;
const FOR = /\bfor (?:(?:an?|the) (?:\w+ )?(?:term|period) of )?$/i;
/** What a period is counted from. */
const COUNTED_FROM = /^ (?:after|of|from|following|before|prior to) [^,;:.()]{3,60}(?=[,;.]|$)/;
const COUNTS_FROM = /^['’]?s? (?:after|of|from|following|before|prior|in advance)\b/;
/** The figure is only the first part of "five years and two months". */
const RUNS_ON = new RegExp(
  String.raw`^,? (?:and |plus |less )?(?:\d+|${NUMBER_WORDS}) (?:\(\d+\) )?(?:month|week|day)s?\b(?!['’])`,
  'i',
);
/** "Every five years" says how often, and "less than 48 hours" what falls short. */
const NOT_A_LENGTH = /\b(?:every|less than) $/i;
const HAS_UNIT = /hour|day|week|fortnight|month|year/i;

const AFTER_AN_EVENT = /^ (?:after|following|from)\b/;
const ASKS_WHEN = /^(?:by )?when\b/i;
/** Every notice of entry gives way to an emergency, so the period is still the answer. */
const USUAL_EXCEPTION = /\b(?:emergenc|urgent|in case of fire|left blank)/i;
const DENIED =
  /\b(?:not (?:be )?(?:obliged|required|need)|need not|no obligation|without)\b[^,;]*$/i;

export function readPeriods(inquiry: Inquiry): Reading[] {
  const { document, request, statements } = inquiry;
  const asked = termsOf(request.subject);
  const asksForTerm =
    asked.some((term) => TERM.head.includes(term)) &&
    asked.filter(isTopical).every((term) => OF_THE_TERM.has(term));
  return statements
    .filter(({ text }) => HAS_UNIT.test(text))
    .flatMap((statement) => mentionsIn(document, statement))
    .flatMap((mention) => {
      const { figure } = mention;
      if (
        figure.kind !== 'period' ||
        OF_RENT.test(mention.after) ||
        NOT_A_LENGTH.test(mention.before)
      )
        return [];
      const saysWhen = isDeadline(mention) || COUNTS_FROM.test(mention.after);
      if (ASKS_WHEN.test(request.subject) && !saysWhen) return [];
      const tied = asksForTerm ? tieTerm(inquiry, mention) : tiePeriod(inquiry, mention);
      return tied
        ? [
            {
              ...show(inquiry, mention, figure, !asksForTerm),
              quotes: tied.quotes,
              doubtful: tied.doubtful || RUNS_ON.test(mention.after),
            },
          ]
        : [];
    });
}

function tieTerm(inquiry: Inquiry, mention: Mention): Pick<Tie, 'quotes' | 'doubtful'> | undefined {
  const { document } = inquiry;
  const { statement, figure, before, earlier } = mention;
  const isLimit = /^(?!approx)./i.test(mention.bound) || /\b(?:may|can)\b/.test(mention.before);
  if (isLimit || NOT_THE_TERM.test(mention.after) || /\b(?:day|hour)/i.test(mention.figure.text))
    return undefined;
  const isFirst = earlier.every(({ kind }) => kind !== 'period');
  return isFirst && FOR.test(before) && isInLetting(inquiry, statement, figure.start)
    ? { quotes: [statement], doubtful: isDoubtful(document, mention) }
    : tie(inquiry, mention, TERM, { links: LINKS });
}

function tiePeriod(
  inquiry: Inquiry,
  mention: Mention,
): Pick<Tie, 'quotes' | 'doubtful'> | undefined {
  const { document, request, topic } = inquiry;
  const { statement } = mention;
  const isNotice = NOTICE.test(request.subject);
  const named = isNotice ? topicOfNotice(request.subject, topic) : topic;
  const tied =
    tie(inquiry, mention, named, { links: LINKS, wholeSentence: true }) ??
    tieDeadline(document, mention, topic);
  if (!tied) return undefined;

  const lead = `${settingOf(document, statement).text} ${statement.text.slice(0, mention.figure.start)}`;
  // Only a landlord gives notice of entry, though the sentence may bind the tenant to allow it.
  const isEntry = isNotice && asksAboutEntry(request.subject);
  const [wanted, actor] = isEntry ? [] : [actorAsked(request.subject), actorIn(lead)];
  if (wanted && actor && actor !== 'either' && actor !== wanted) return undefined;

  const fit = isNotice
    ? fitOfNotice(request.subject, `${lead}${statement.text.slice(mention.figure.start)}`)
    : 'fits';
  const saysWhenToGiveIt =
    isNotice && (/within/i.test(mention.bound) || AFTER_AN_EVENT.test(mention.after));
  if (fit === 'another' || saysWhenToGiveIt) return undefined;

  const isAskedAbout = (condition: string): boolean =>
    USUAL_EXCEPTION.test(condition) ||
    termsOf(condition).some((term) => isTopical(term) && topic.terms.has(term));
  const doubts = [
    tied.doubtful,
    fit === 'unsure',
    DENIED.test(lead),
    isNotice && wanted !== undefined && actor === undefined,
    isNotice && !wanted && actor !== undefined && actor !== 'either' && topic.needs.length === 1,
    !conditionsIn(statement.text).every(isAskedAbout),
  ];
  return { quotes: tied.quotes, doubtful: doubts.includes(true) };
}

function show(
  { request: { format } }: Inquiry,
  mention: Mention,
  written: Period,
  withOrigin: boolean,
): Omit<Reading, 'quotes'> {
  const { period, calculations } = inUnit(written, format.unit);
  const origin = withOrigin ? (COUNTED_FROM.exec(mention.after)?.[0] ?? '') : '';
  const words = format.asWritten ? mention.figure.text : showQuantity(period);
  const isBare =
    format.numberOnly &&
    !/approx/i.test(mention.bound) &&
    (format.unit ?? period.unit) === period.unit;
  const { least, most } = convertPeriod(period, 'day');
  return {
    answer: isBare ? bareNumber(period) : `${mention.bound.toLowerCase()}${words}${origin}`,
    key: `${least.toString()}-${most.toString()}`,
    calculations,
  };
}
