import type { Document } from '../../document/document';
import type { Money } from '../../quantities/quantity';
import { BLANK, hasQualifier, isUnreal, LANDLORD_PAYS, wordsOf } from '../terms/sums';
import { isNamed, mentionsIn, plainName, type NamedFigure } from '../text/mentions';
import { quoteOf, type Provision } from '../text/provisions';
import { ANOTHER_RENT, isSameRent, rateIn, RENT_NAME, stretchIn, type RentStep } from './step';
import { showStretch } from './stretch';

const PAYS_RENT =
  /\b(?:pay|pays|owes?|render|paying)\b[^.;]{0,120}\b(?:rent|rental)\b|^(?:\S+ )?(?:the |your )?(?:\w+ ){0,3}(?:rent|rental)(?:['’]s)?\b[^.;]{0,140}\b(?:is|shall be|will be)\b|^rent['’]s/i;
const OTHER_COST =
  /\b(?:maintenance|tax(?:es)?|insurance|utilit\w+|water|fees?|charges?|share|expenses|discount|increas\w+)\b[^.;]{0,60}$/i;
const LEADS_TO_SUM =
  /(?:\b(?:of|is|be|at|to|being|pay|pays|owes?|(?<=annum |year )and)|[:,(]|rent['’]s)[ \t_]*$/i;
const IS_INSTALMENT = /\binstal+ments?,? (?:\w+ ){0,3}(?:of|equal to)[ \t_]*$|\binstal+ments, $/i;
const RATE_NAME = /\b(?:monthly|annual|weekly|yearly) (?:\w+ )?(?:rent\w*|rate)\b/i;
const IS_TOTAL = /^(?:total|term|aggregate)(?: base)? rent$/;
const BY_AREA =
  /^ ?(?:net |gross )?(?:(?:per|a|\/) ?(?:rentable |usable )?(?:square f|sq|r?sf)|p\.?s\.?f)/i;
const AFTER_AN_EVENT =
  /^(?:\S+[.)] )?(?:until|after|once|following|before|prior to) (?!the (?:\w+ )?commencement)/i;
const NOT_THE_RENT =
  /\b(?:increase[ds]? by|reduced by|credit|abate|toward|first (?:full )?month['’]s|last month['’]s|partial month|execution|signing)\b|\bby $/i;

/** The one rent that a sentence states. Its `sums` are empty where it cannot be read for certain. */
export function rentIn(document: Document, provision: Provision): RentStep | undefined {
  const { text, headings, entry } = provision;
  const label = plainName(entry?.label ?? headings[0] ?? '');
  const isHeaded = RENT_NAME.test(label) || label === 'payment of rent';
  if (ANOTHER_RENT.test(label) && !/^rent (?:and|&)|^base rent/.test(label)) return undefined;
  const money = mentionsIn(document, provision).filter(({ figure }) => figure.kind === 'money');
  const hasTotal = money.some((mention) => isNamed(mention, IS_TOTAL));
  const isRent = (mention: NamedFigure): boolean => {
    const { before, after, names, figure } = mention;
    if (
      isUnreal(mention) ||
      NOT_THE_RENT.test(before) ||
      LANDLORD_PAYS.test(before) ||
      ANOTHER_RENT.test(before.replace(/^.*\b(?:base|minimum|fixed|annual|monthly) rent\b/i, ''))
    )
      return false;
    if (isNamed(mention, RENT_NAME)) return !names.some((name) => ANOTHER_RENT.test(name));
    if (
      /^ (?:as|for|in) (?:base )?rent\b/i.test(after) ||
      (entry && isHeaded && before === '' && 'per' in figure && figure.per)
    )
      return true;
    if (/\bquarterly\b/i.test(before)) return false;
    const isInstalment = IS_INSTALMENT.test(before);
    const isUnnamed =
      isInstalment ||
      /\bbeing $/.test(before) ||
      names.every(
        (name) =>
          /^(?:(?:equal|monthly|annual|initial) )*(?:instal+ments?|rate|sum|payment)$/.test(name) ||
          name === label,
      );
    const hasRate =
      ('per' in figure && !!figure.per) ||
      isInstalment ||
      BY_AREA.test(after) ||
      RATE_NAME.test(before);
    return (
      isUnnamed &&
      hasRate &&
      ((isHeaded &&
        (!!entry || /\b(?:pay|pays|owes?)\b/i.test(before)) &&
        !OTHER_COST.test(before)) ||
        hasTotal ||
        (PAYS_RENT.test(before) && !OTHER_COST.test(before))) &&
      LEADS_TO_SUM.test(before) &&
      !/^ (?:for|toward|as) (?!(?:the |each |and )?(?:\w+ )?(?:premises|rent|term|month|property))/i.test(
        after,
      )
    );
  };
  const own = money.filter(isRent);
  const [first] = own;
  if (!first) {
    const isBlank = isHeaded && new RegExp(`[$£€] ?${BLANK}`).test(text);
    return isBlank
      ? { sums: [], byArea: undefined, tax: '', label: '', quote: provision }
      : undefined;
  }

  const rate = own.find(({ after }) => BY_AREA.test(after));
  const sums = own
    .filter(({ after }) => !BY_AREA.test(after))
    .flatMap((mention) => sumOf(mention, own.length) ?? []);
  const isApart = (other: NamedFigure): boolean =>
    own.includes(other) ||
    /\bquarterly\b[^$£€]*$/i.test(other.before) ||
    BY_AREA.test(other.after) ||
    (other.names.length > 0 && !isNamed(other, RENT_NAME)) ||
    sums.some((sum) => other.figure.kind === 'money' && isSameRent(sum, other.figure));
  const isRead =
    money.every(isApart) &&
    sums.every((sum) => sums.every((other) => isSameRent(sum, other))) &&
    // The same sum after "and" is a second rent.
    !money.some(
      ({ figure, before }, at) =>
        money[at - 1]?.figure.text === figure.text && /\band $/.test(before),
    ) &&
    !hasQualifier(text) &&
    !(AFTER_AN_EVENT.test(text) && !stretchIn(document, provision)) &&
    own.every(({ isDoubtful }) => !isDoubtful);
  const stretch =
    /\b(?:for|during|from|effective|commencing|beginning|starting|through|until|as of)\b/i.test(
      text,
    )
      ? stretchIn(document, provision)
      : undefined;
  const byArea =
    isRead && rate?.figure.kind === 'money'
      ? {
          rate: { ...rate.figure, per: rateIn(rate.after.slice(0, 50)) },
          words:
            wordsOf(rate) +
            (/^[^.;$]{20,70}\bper (?:year|annum)/.test(rate.after) &&
            !/year|annum/.test(wordsOf(rate))
              ? ' a year'
              : ''),
        }
      : undefined;
  const tax = /\b(?:plus|exclusive of|excluding) (?:VAT|GST)\b/i.exec(text)?.[0] ?? '';
  return {
    ...stretch,
    sums: isRead && !/^ (?:per|a|each) quarter/i.test(first.after) ? sums : [],
    byArea,
    tax,
    label: stretch ? showStretch(stretch) : '',
    quote: quoteOf(provision),
  };
}

/** A name such as "annual rent" says more than "payable monthly". */
function sumOf({ figure, names, before, after }: NamedFigure, count: number): Money | undefined {
  if (figure.kind !== 'money') return undefined;
  const isInstalment = IS_INSTALMENT.test(before);
  const named = isInstalment
    ? rateIn(/(?:\w+ ){0,2}instal\D*$/i.exec(before)?.[0] ?? '')
    : (rateIn(names.join(' ')) ??
      (count === 1 && !figure.per ? rateIn(RATE_NAME.exec(before)?.[0] ?? '') : undefined));
  const stated = /payable|paid|due|ly$/.test(figure.text) ? undefined : figure.per;
  const opening = /^(?:\S+ )?(?:each|every) \w+/i.exec(before)?.[0] ?? '';
  const later = /instal+ments|quarter/i.test(after)
    ? undefined
    : (figure.per ?? rateIn(`${opening} ${after.replace(/☐ \w+/g, '').slice(0, 90)}`));
  return {
    kind: 'money',
    amount: figure.amount,
    currency: figure.currency,
    per: stated ?? named ?? later,
  };
}
