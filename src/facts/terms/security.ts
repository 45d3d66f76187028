import Fraction from 'fraction.js';
import type { Document } from '../../document/document';
import { textOf } from '../../document/places';
import { showQuantity } from '../../quantities/display';
import type { Measure } from '../../quantities/measures';
import type { Money } from '../../quantities/quantity';
import type { Fact, Statement } from '../fact';
import { isBase, isOriginal, paperOf } from '../instruments/instrument';
import { laterSentencesOf } from '../later/sentences';
import { remember } from '../remember';
import { settle } from '../settle';
import { SUBJECTS } from '../later/subjects';
import {
  isNamed,
  labelOf,
  mentionsOn,
  plainName,
  provisionsOn,
  type NamedFigure,
} from '../text/mentions';
import { stating } from './reader';
import { BLANK, isSameValue, isUnreal, LANDLORD_PAYS, sumStatement } from './sums';

interface Security {
  subject: RegExp;
  name: RegExp;
}

const DEPOSIT: Security = {
  subject: /\bdeposit|\bsecurity\b|\bbond\b/i,
  name: /^(?:(?:total|refundable|cash|initial|prior|existing|current|original|standard|tenant's|damage) )*(?:(?:(?:security|tenancy|rent|rental|lease) )?deposit|security|(?:rental |security )?bond)s?$/,
};
const LETTER_OF_CREDIT: Security = {
  subject: /letter of credit|\bL[-/]?C\b/i,
  name: /^(?:(?:irrevocable|standby|unconditional|clean|initial|original) )*(?:letter of credit|l[-/]?c)$/,
};
const OF_ANOTHER_KIND =
  /\b(?:pets?|animals?|dogs?|cats?|keys?|cleaning|holding|utilit\w+|parking|garage|signs?|construction|application|reservation|temporary)\b/i;
const SECURITY_HEADING =
  /deposit|security|bond|credit|\brent|pay|money|basic|summary|particulars|defin|terms?\b|agree|^$/;
const ADDED_BEFORE =
  /\b(?:additional|further|increased? (?:\w+ ){0,3}by)(?: (?:security |cash )?(?:deposit|sum|amount))?(?: (?:of|in the amount of|equal to))? $/i;
const ADDED_AFTER =
  /^,? (?:(?:to|and such \w+ shall|which shall) be added|as (?:an )?additional|to increase)\b/i;
const TOTAL =
  /\b(?:total(?: of)?|total\b[^$£€]{0,60}\b(?:is|be|to|of|equals?)|(?:increas|reduc|bring|amend|revis)\w* (?:\w+ ){0,6}to(?: be)?) $/i;
const HELD =
  /\b(?:currently|presently|previously|heretofore|now holds|holds|holding|existing)\b[^$£€]*$/i;
const HANDED_OVER =
  /\b(?:deposit(?:s|ed)?|pa(?:ys?|id)|deliver\w*|receipt|received)\b.*?(?:\b(?:sum|amount) of|\bwith (?:the )?\w+|(?<=deposited|receipt of)) $/i;
const VARIES =
  /\b(?:shall|will) (?:be )?(?:automatically |further )?(?:reduced?|increased?|decreased?)\b|\bat all times (?:\w+ ){0,4}equal\b|\bmay (?:hereafter|later) require\b/i;
const NO_DEPOSIT =
  /\bthere (?:is|shall be|will be) no (?:security )?deposit\b|\bno (?:security )?deposit (?:is|shall be|will be)(?: being)? (?:required|due|payable)\b/i;
const BLANK_DEPOSIT = new RegExp(
  String.raw`\bsecurity deposit\b[^.;$£€]{0,40}[$£€] ?${BLANK}|[$£€] ?${BLANK}[^.;$£€]{0,25}\bsecurity deposit`,
  'i',
);

/** What is done with money when it stops being held. */
const PAID_OUT =
  /\b(?:(?:hand|giv|pai)\w+ back|refund|repa(?:y|id)|return|forfeit|releas|appl(?:y|ied)|credit(?:ed)?\b(?<!of credit)|dr[ae]wn?\b)/i;
const IN_DUE_COURSE = /\b(?:if|may|in accordance with|pursuant to|expir\w+|end of the)\b(?! \d)/i;

export const depositOf = remember((document: Document) => readSecurity(document, DEPOSIT));
export const letterOfCreditOf = remember((document: Document) =>
  readSecurity(document, LETTER_OF_CREDIT),
);

function readSecurity(document: Document, security: Security): Fact<Measure> {
  const { subject, name } = security;
  const isOwn = (text: string): boolean =>
    subject.test(text.replace(/\b(?:cleaning|pet|key) deposit|\bsecurity (?!deposit)\w+/gi, ''));
  const isOther = (words: string): boolean =>
    OF_ANOTHER_KIND.test(words) || (security === DEPOSIT && LETTER_OF_CREDIT.name.test(words));
  const sums = mentionsOn(document, subject).filter((mention) => {
    const { figure, provision, names, before } = mention;
    const payee =
      /\bpay(?: to)? the ([\w ]{3,30}) an? (?:\w+ )?deposit of $/i.exec(before)?.[1] ?? '';
    const heading = /security deposit/i.test(provision.text) ? '' : (provision.headings[0] ?? '');
    return (
      /money|rent/.test(figure.kind) &&
      !isUnreal(mention) &&
      ![heading, payee, ...names].some(isOther)
    );
  });
  const isLater = ({ provision }: NamedFigure): boolean =>
    !isBase(provision.instrument) ||
    (isPaidOut(provision.text) && laterSentencesOf(document).has(provision.instrument));
  const first = sums
    .filter(
      (mention) =>
        !isLater(mention) &&
        (isNamed(mention, name) || isLodged(document, mention, security)) &&
        isOnSecurity(mention) &&
        !VARIES.test(mention.before),
    )
    .map((mention) => sumStatement(mention, document));
  const later = sums.filter(
    (mention) =>
      isLater(mention) &&
      (isOwn(mention.provision.text) ||
        name.test(plainName(mention.provision.headings[0] ?? ''))) &&
      !isNamed(mention, /\brent\b(?! deposit)|\bfee\b/),
  );
  // Where it is given both as a sum and as so many months' rent, the sum is what is held.
  const hasSum = first.some(({ stated }) => stated?.value.kind === 'money');
  const byPaper = Map.groupBy(later, ({ provision }) => paperOf(provision.instrument));
  const fact = settle(document, {
    statements: [
      ...first.filter(({ stated }) => !hasSum || stated?.value.kind !== 'rent'),
      ...(security === DEPOSIT ? withoutSum(document) : []),
      ...[...byPaper.values()].flatMap((mentions) => changedBy(document, mentions, security)),
    ],
    subject: security === DEPOSIT ? SUBJECTS.deposit : { name: subject, figures: ['sum'] },
    isSame: isSameValue,
    reader: (varied) => readSecurity(varied, security),
  });
  const variation = provisionsOn(document, subject).find(
    ({ text, instrument }) =>
      instrument === fact.history.at(-1)?.instrument &&
      isOwn(text) &&
      VARIES.test(text) &&
      isOriginal(instrument),
  );
  return fact.value && variation
    ? { ...fact, words: `${fact.words} at first`, quotes: [...fact.quotes, variation] }
    : fact;
}

function isPaidOut(text: string): boolean {
  return PAID_OUT.test(text) && !IN_DUE_COURSE.test(text);
}

/** Under another heading, a mere "deposit" or "bond" secures something else: works, a purchase. */
function isOnSecurity({ provision, before, after }: NamedFigure): boolean {
  return (
    !LANDLORD_PAYS.test(before) &&
    !/\bcontractor|^(?:\S+ )?additional (?:security )?deposit/i.test(before) &&
    !/^,? (?:which shall|to) be applied/i.test(after) &&
    (SECURITY_HEADING.test(labelOf(provision)) ||
      /security deposit|letter of credit/i.test(provision.text))
  );
}

/** A sentence's one sum, which has no name and is handed over as security. */
function isLodged(document: Document, mention: NamedFigure, security: Security): boolean {
  const { before, names, figure, provision } = mention;
  const isSecurity =
    security === LETTER_OF_CREDIT ||
    /\bas (?:\w+ )?security\b/i.test(provision.text) ||
    DEPOSIT.name.test(labelOf(provision)) ||
    /\b(?:this|such|said) (?:deposit|sum) shall (?:guarantee|secure|be held (?:by \w+ )?as (?:a )?security)/i.test(
      document.text.slice(figure.end, figure.end + 500),
    );
  return (
    isSecurity &&
    !names.some((name) => /\b(?:rent|charge)/.test(name)) &&
    HANDED_OVER.test(before) &&
    LETTER_OF_CREDIT.subject.test(before) === (security === LETTER_OF_CREDIT) &&
    !/[$£€] ?\d.*[$£€]|\b(?:first|last) (?:\w+ )?month|\b(?:prepaid|advance rent|toward|restor|replenish|(?:fee|per|each)\b)/i.test(
      provision.text,
    )
  );
}

/** Where the agreement says that there is no deposit, or leaves its sum blank. */
function withoutSum(document: Document): Statement<Measure>[] {
  const none: Money = { kind: 'money', currency: '$', amount: new Fraction(0) };
  return provisionsOn(document, /\bdeposit\b/i)
    .filter(({ instrument, isExample }) => isBase(instrument) && !isExample)
    .flatMap((provision): Statement<Measure>[] => {
      const { text, entry } = provision;
      const isNil =
        entry &&
        DEPOSIT.name.test(plainName(entry.label)) &&
        /^[$£€ ]*(?:none|nil|waived|not (?:applicable|required)|n\/a)\b/i.test(
          textOf(document, entry.value),
        );
      const isDenied = NO_DEPOSIT.test(text) && !/\b(?:if|unless|instead|where)\b/i.test(text);
      if (isNil || isDenied)
        return [stating<Measure>(provision, { value: none, words: 'None (no security deposit)' })];
      return BLANK_DEPOSIT.test(text) ? [{ quotes: [provision] }] : [];
    });
}

/** Each sum that a later instrument has on the subject is the old one, an addition or the new total. */
function changedBy(
  document: Document,
  mentions: NamedFigure[],
  { subject, name }: Security,
): Statement<Measure>[] {
  const isAdded = ({ before, after }: NamedFigure): boolean =>
    ADDED_BEFORE.test(before) || ADDED_AFTER.test(after);
  const isTotal = (mention: NamedFigure): boolean =>
    TOTAL.test(mention.before) && !isAdded(mention);
  const [hasAddition, hasTotal] = [mentions.some(isAdded), mentions.some(isTotal)];
  const how =
    hasAddition || mentions.some(({ before }) => /increas/i.test(before))
      ? 'topped up to'
      : undefined;
  return mentions.flatMap((mention): Statement<Measure>[] => {
    const { figure, provision, before, isDoubtful } = mention;
    const isCalled = isNamed(mention, name) && subject.test(provision.text);
    const plain = figure.kind === 'money' && !figure.per && !isDoubtful ? figure : undefined;
    const stated = plain && { value: plain, words: showQuantity(plain) };
    if (/\bdeposits\b/i.test(before)) return [{ quotes: [provision] }];
    if (isTotal(mention)) return [{ quotes: [provision], stated, how }];
    if (isAdded(mention))
      return hasTotal
        ? []
        : [{ quotes: [provision], how, derive: (held) => plain && toppedUp(held, plain) }];
    if (!hasTotal && !provision.isRecital && isPaidOut(provision.text))
      return [{ quotes: [provision] }];
    if (HELD.test(before) || (isCalled && hasAddition && !hasTotal))
      return [{ quotes: [provision], stated, isPrior: true }];
    if (isCalled && !hasTotal) return [sumStatement(mention, document)];
    return hasTotal || provision.isRecital ? [] : [{ quotes: [provision] }];
  });
}

function toppedUp(held: Measure, added: Money): Statement<Measure>['stated'] {
  if (held.kind !== 'money') return undefined;
  const value = { ...held, amount: held.amount.add(added.amount) };
  const words = showQuantity(value);
  return {
    value,
    words,
    calculations: [`${showQuantity(held)} + ${showQuantity(added)} = ${words}`],
  };
}
