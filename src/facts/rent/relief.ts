import type { Document } from '../../document/document';
import { MONTH_NAMES } from '../../quantities/dates';
import { derived, uncertain, type Fact } from '../fact';
import { isOriginal, paperOf } from '../instruments/instrument';
import { remember } from '../remember';
import { provisionsOn } from '../text/mentions';
import type { Provision } from '../text/provisions';
import { stretchIn } from './step';
import { showStretch, withoutStretch, type TermStretch } from './stretch';

/** A time for which less rent is due than the schedule says: an abatement, a credit, a concession. */
export interface RentRelief {
  provision: Provision;
  /** Undefined where its time cannot be read. */
  stretch: TermStretch | undefined;
}

const RELIEF =
  /\babate|\bfree rent|\brent[ -]free|\brent (?:credit|holiday|concession)|\bno (?:\w+ ){0,2}rent\b[^.]{0,40}\b(?:due|payable)|\b(?:waive[sd]?|defer(?:s|red)?|excused?|releases)\b[^.]{0,80}\brent\b|\b(?:rent|instal+ments?)\b[^.]{0,80}\b(?:waived|deferred|forgiven|excused)|\b(?:not be (?:obligated|required)|no obligation) to pay\b[^.]{0,40}(?<!additional )\brent|\bpay only\b|\breduced rent|\bwill accept\b[^.]{0,80}\brent\b/i;
/** In a later paper these need not name the rent: "Landlord will accept $900 a month until May". */
const CONCESSION =
  /\b(?:accept|discount|concession|rebate|credit of|pay only|only pay|may pay at)\b[^.]{0,40}(?:[$£€%]|\bhalf\b)/i;
const ANY_RELIEF = new RegExp(`${RELIEF.source}|${CONCESSION.source}`, 'i');
/** Rent also abates after a fire, and that is no part of the bargain's arithmetic. */
const MISHAP =
  /\b(?:casualty|fire|damage[ds]?|destr\w+|condemn\w*|taking|eminent|interrupt\w+|untenantable|unusable|uninhabitable|unfit|repairs?|restor\w+|nuisance|delay\w*|evict\w+|hazardous|fails? to deliver|comparable|market|remain obligated|year-end|guarant\w+|unamorti[sz]ed)\b|\b(?:without|free of)\b[^.;]{0,90}\babate|\b(?:no|nor) (?:\w+ ){0,2}(?:abate|free rent)|\bnot (?:be )?(?:entitled to (?:\w+ ){0,2})?abate/i;
const MONTH_WITHOUT_YEAR = new RegExp(
  String.raw`\b(?:${MONTH_NAMES})(?:,| and| through| to|[-–]) ?(?:and )?(?:${MONTH_NAMES})\b|\d{4}(?:,|,? and) (?:${MONTH_NAMES}) \d{4}`,
  'i',
);
const A_TIME = /\b(?:months?|period|days|following amounts)\b|\d{4}/i;

export function isRelief({ text, headings, instrument }: Provision): boolean {
  if (
    !isOriginal(paperOf(instrument)) &&
    CONCESSION.test(text) &&
    /\b(?:month|quarter|annum|instal|rent)/i.test(text)
  )
    return true;
  return (
    RELIEF.test(text) &&
    /\brent|\binstal+ment/i.test(text) &&
    A_TIME.test(text) &&
    !MISHAP.test(text) &&
    !MISHAP.test(headings.slice(0, 2).join(' ')) &&
    !/\boption\b/i.test(headings[0] ?? '')
  );
}

const IN_PART =
  /[%$£€]|\b(?:half|portion|only|reduc\w+|defer\w*|credit|with respect to|as to|each|every|or)\b/i;

const ANOTHER_TIME = /\b(?:days|weeks|months|years?|second|third|last|final)\b/i;

/** The time for which no rent is due, where one sentence frees all of it. */
export function rentFreeTimeOf(document: Document): Fact<string> {
  const reliefs = reliefsOf(document);
  const [relief, ...others] = reliefs;
  const { from, firstMonth = 1, lastMonth = 0 } = relief?.stretch ?? {};
  const quotes = reliefs.map(({ provision }) => provision);
  if (
    !relief?.stretch ||
    IN_PART.test(relief.provision.text) ||
    (!from && ANOTHER_TIME.test(withoutStretch(relief.provision.text))) ||
    others.some(({ provision }) => /\d/.test(provision.text.replace(/^\S+|section \S+/gi, '')))
  )
    return uncertain(quotes);
  const months = lastMonth - firstMonth + 1;
  const time = showStretch(relief.stretch);
  const words = from ? time : `${months} month${months === 1 ? '' : 's'} (${time})`;
  return derived({ value: words, words }, [relief.provision]);
}

/** Those whose time is known come first. */
export const reliefsOf = remember((document: Document): RentRelief[] =>
  provisionsOn(document, ANY_RELIEF)
    .filter((provision) => isRelief(provision) && !provision.isRecital)
    .map((provision) => {
      const stretch = stretchIn(document, provision);
      const namesSeveral =
        (provision.text.match(
          /\b(?:\w+(?:th|nd|rd|st)\)? (?:\w+ ){0,2}month|months? \d+(?=,| and))/gi,
        )?.length ?? 0) > 1 ||
        /\bmonths \d+(?:,| and)/i.test(provision.text) ||
        MONTH_WITHOUT_YEAR.test(provision.text);
      const isBounded =
        stretch && ((stretch.from && stretch.to) ?? stretch.lastMonth) && !namesSeveral;
      return { provision, stretch: isBounded ? stretch : undefined };
    })
    .sort((a, b) => Number(!a.stretch) - Number(!b.stretch)),
);
