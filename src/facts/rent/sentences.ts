import type { Document } from '../../document/document';
import type { Money } from '../../quantities/quantity';
import { isBase } from '../instruments/instrument';
import { BLANK, hasQualifier, isUnreal, LANDLORD_PAYS, wordsOf } from '../terms/sums';
import { isNamed, labelOf, mentionsIn, type NamedFigure } from '../text/mentions';
import { quoteOf, type Provision } from '../text/provisions';
import { ANOTHER_RENT, isSameRent, rateIn, RENT_NAME, stretchIn, type RentStep } from './step';
import { showStretch } from './stretch';

type Sum = NamedFigure & { figure: Money };

const PAYS_RENT =
  /\b(?:pay|pays|owes?|render|paying)\b[^.;]{0,120}\b(?:rent|rental)\b|^(?:\S+ )?(?:the |your )?(?:\w+ ){0,3}(?:rent|rental)(?:['’]s)?\b[^.;]{0,140}\b(?:is|shall be|will be)\b|^rent['’]s|\b(?:total|term|aggregate)(?: base)? rent\b/i;
const OTHER_COST =
  /\b(?:maintenance|tax(?:es)?|insurance|utilit\w+|water|fees?|charges?|share|expenses|discount|increas\w+)\b[^.;]{0,60}$|\bquarterly\b/i;
const LEADS_TO_SUM =
  /(?:^|\b(?:of|is|be|at|to|being|pay|pays|owes?|(?<=annum |year )and)|[:,(]|rent['’]s)[ \t_]*$/i;
const FOR_ANOTHER_THING =
  /^ (?:for|toward|as) (?!(?:the |each |and )?(?:\w+ )?(?:premises|rent|term|month|lease year|property))/i;
const INSTALMENT = /(?:\w+ ){0,2}instal+ments?(?:,? (?:\w+ ){0,3}(?:of|equal to)[ \t_]*|, )$/i;
const NO_NAME = /^(?:(?:equal|monthly|annual|initial) )*(?:instal+ments?|rate|sum|payment)$/;
const RATE_NAME = /\b(?:monthly|annual|weekly|yearly) (?:\w+ )?(?:rent\w*|rate)\b/i;
const BY_AREA =
  /^ ?(?:net |gross )?(?:(?:per|a|\/) ?(?:rentable |usable )?(?:square f|sq|r?sf)|p\.?s\.?f)/i;
const FOR_A_TIME =
  /\b(?:for|during|from|effective|commencing|beginning|starting|through|until|as of)\b/i;
const AFTER_AN_EVENT =
  /^(?:\S+[.)] )?(?:(?:until|after|once|following|before|prior to) (?!the (?:\w+ )?commencement)|(?:during|for) the (?![^,]*\b(?:term|year|lease|premises)\b)[^,]{3,30},)/i;
const NOT_THE_RENT =
  /\b(?:increase[ds]? by|reduced by|credit|abate|toward|first (?:full )?month['’]s|last month['’]s|partial month|execution|signing)\b|\bby $/i;
const OTHER_HEADING =
  /^(?!.*\brent\b).*\b(?:signs?|signage|garage|antenna|roof|insurance|default|remedies|sublet\w*)\b/;
const IN_AN_EXTENSION = /\bduring (?:the|any|each) (?:\w+ )?exten\w+[^$£€]*[$£€]/i;
const BLANK_SUM = new RegExp(`[$£€] ?${BLANK}`);

/** The one rent that a sentence states. Its `sums` are empty where it cannot be read for certain. */
export function rentIn(document: Document, provision: Provision): RentStep | undefined {
  const { text } = provision;
  const label = labelOf(provision);
  const isHeaded = RENT_NAME.test(label) || label === 'payment of rent';
  if (ANOTHER_RENT.test(label) && !/^rent (?:and|&)|^base rent/.test(label)) return undefined;
  if (isBase(provision.instrument) && (OTHER_HEADING.test(label) || IN_AN_EXTENSION.test(text)))
    return undefined;
  const money = mentionsIn(document, provision).filter(
    (each): each is Sum => each.figure.kind === 'money',
  );
  const own = money.filter((sum) => isRent(sum, isHeaded));
  if (own.length === 0 && !(isHeaded && BLANK_SUM.test(text))) return undefined;

  const rate = own.find(({ after }) => BY_AREA.test(after));
  const sums = own
    .filter(({ after }) => !BY_AREA.test(after))
    .map((sum) => withPeriod(sum, own.length))
    .map(yearlyByInstalments);
  const isAccountedFor = (other: Sum, at: number): boolean =>
    // The same sum after "and" is a second rent.
    !(money[at - 1]?.figure.text === other.figure.text && other.before.endsWith(' and ')) &&
    (own.includes(other) ||
      /\bquarterly\b[^$£€]*$/i.test(other.before) ||
      BY_AREA.test(other.after) ||
      (other.names.length > 0 && !isNamed(other, RENT_NAME)) ||
      sums.some((sum) => isSameRent(sum, other.figure)));
  const stretch = FOR_A_TIME.test(text) ? stretchIn(document, provision) : undefined;
  const isRead =
    money.every(isAccountedFor) &&
    sums.every((sum) => sums.every((other) => isSameRent(sum, other))) &&
    !hasQualifier(text) &&
    (!!stretch || !AFTER_AN_EVENT.test(text)) &&
    own.every(({ isDoubtful, after }) => !isDoubtful && !/^ (?:per|a|each) quarter/i.test(after));
  return {
    ...stretch,
    sums: isRead ? sums : [],
    byArea: isRead && rate ? byArea(rate) : undefined,
    tax: /\b(?:plus|exclusive of|excluding) (?:VAT|GST)\b/i.exec(text)?.[0] ?? '',
    label: stretch ? showStretch(stretch) : '',
    quote: quoteOf(provision),
  };
}

/** A sum is the rent if it is called so or, with no other name, is paid as rent for a period. */
function isRent(sum: Sum, isHeaded: boolean): boolean {
  const { before, after, names, figure, provision } = sum;
  const sinceRent = before.replace(/^.*\b(?:base|minimum|fixed|annual|monthly) rent\b/i, '');
  if (
    isUnreal(sum) ||
    NOT_THE_RENT.test(before) ||
    LANDLORD_PAYS.test(before) ||
    ANOTHER_RENT.test(sinceRent)
  )
    return false;
  if (isNamed(sum, RENT_NAME)) return !isNamed(sum, ANOTHER_RENT);
  if (/^ (?:as|for|in) (?:base )?rent\b/i.test(after)) return true;
  const isInstalment = INSTALMENT.test(before);
  const isUnnamed =
    before.endsWith(' being ') ||
    names.every((name) => NO_NAME.test(name) || name === labelOf(provision));
  const hasPeriod = !!figure.per || BY_AREA.test(after) || RATE_NAME.test(before);
  const isPaid =
    PAYS_RENT.test(before) ||
    (isHeaded && (!!provision.entry || /\b(?:pay|pays|owes?)\b/i.test(before)));
  return (
    (isInstalment || (isUnnamed && hasPeriod)) &&
    isPaid &&
    LEADS_TO_SUM.test(before) &&
    !OTHER_COST.test(before) &&
    !FOR_ANOTHER_THING.test(after)
  );
}

/** A sum with no period is a year's rent if it is twelve of the monthly instalments beside it. */
function yearlyByInstalments(sum: Money, _: number, all: Money[]): Money {
  const yearly: Money = { ...sum, per: 'year' };
  return !sum.per && all.some((other) => other.per === 'month' && isSameRent(other, yearly))
    ? yearly
    : sum;
}

function byArea(sum: Sum): RentStep['byArea'] {
  const words = wordsOf(sum);
  const isYearly =
    /^[^.;$]{20,70}\bper (?:year|annum)/.test(sum.after) && !/year|annum/.test(words);
  return {
    rate: { ...sum.figure, per: isYearly ? 'year' : rateIn(sum.after.slice(0, 50)) },
    words: isYearly ? `${words} a year` : words,
  };
}

/** A name such as "annual rent" says more than "payable monthly". */
function withPeriod({ figure, names, before, after }: Sum, count: number): Money {
  const isAlone = count === 1 && !figure.per;
  const named =
    INSTALMENT.exec(before)?.[0] ??
    `${names.join(' ')} ${(isAlone && RATE_NAME.exec(before)?.[0]) || ''}`;
  const stated = /payable|paid|due|ly$/.test(figure.text) ? undefined : figure.per;
  const opening = /^(?:\S+ )?(?:each|every) \w+/i.exec(before)?.[0] ?? '';
  const nearby = /instal+ments|quarter/i.test(after)
    ? undefined
    : (figure.per ?? rateIn(`${opening} ${after.replace(/☐ \w+/g, '').slice(0, 90)}`));
  const { amount, currency } = figure;
  return {
    kind: 'money',
    amount,
    currency,
    per:
      stated ??
      rateIn(named) ??
      nearby ??
      (count > 1 && /^ for the first lease year/i.test(after) ? 'year' : undefined),
  };
}
