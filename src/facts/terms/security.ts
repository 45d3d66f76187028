import type { Document } from '../../document/document';
import { showQuantity } from '../../quantities/display';
import type { Measure } from '../../quantities/measures';
import type { Money } from '../../quantities/quantity';
import type { Fact, Statement } from '../fact';
import { instrumentAt } from '../instruments/find-instruments';
import { isBase, isOriginal } from '../instruments/instrument';
import { remember } from '../remember';
import { settle } from '../settle';
import { isNamed, mentionsIn, mentionsOn, provisionsOn, type Mention } from '../text/mentions';
import { isSameMeasure, isSum, isUnreal, sumStatement } from './sums';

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
const TOP_UP =
  /\b(?:additional|further|increased? (?:\w+ ){0,3}by)(?: (?:security |cash )?(?:deposit|sum|amount))?(?: (?:of|in the amount of|equal to))? $/i;
const VARIES =
  /\b(?:shall|will|may|to) (?:be )?(?:automatically |further )?(?:reduced?|increased?|decreased?)\b|\bat all times (?:\w+ ){0,4}equal\b/i;
const CHANGES =
  /\b(?:increase|reduc|decrease|additional|further|replace|return|refund|release|waive|appl(?:y|ied)|credit|delete|in lieu|no longer)/i;

export const depositOf = remember((document: Document) => readSecurity(document, DEPOSIT));
export const letterOfCreditOf = remember((document: Document) =>
  readSecurity(document, LETTER_OF_CREDIT),
);

function readSecurity(document: Document, { subject, name }: Security): Fact<Measure> {
  const isOwn = (text: string): boolean =>
    subject.test(text.replace(/\b(?:cleaning|pet|key) deposit|\bsecurity (?!deposit)\w+/gi, ''));
  const statements = mentionsOn(document, subject)
    .filter(
      (mention) => isSum(mention) && mention.figure.kind !== 'percentage' && !isUnreal(mention),
    )
    .filter(
      ({ provision }) =>
        !OF_ANOTHER_KIND.test(provision.headings[0] ?? '') ||
        /security deposit/i.test(provision.text),
    )
    .flatMap((mention): Statement<Measure>[] => {
      const { figure, provision, before } = mention;
      const isLater = !isBase(provision.instrument);
      if (
        isLater &&
        figure.kind === 'money' &&
        TOP_UP.test(before) &&
        isOwn(provision.text) &&
        name === DEPOSIT.name
      )
        return [topUp(document, mention, figure)];
      if (
        !isNamed(mention, name) &&
        !(
          isLater &&
          isOwn(provision.text) &&
          /\b(?:total(?: of)?|total .{0,40}(?:is|be|to)) $/i.test(before)
        )
      )
        return [];
      if (
        mention.names.some(
          (other) =>
            OF_ANOTHER_KIND.test(other) ||
            (name === DEPOSIT.name && LETTER_OF_CREDIT.name.test(other)),
        )
      )
        return [];
      if (!isLater && VARIES.test(before)) return [];
      const sum =
        /\b(?:total|increased to)\b/i.test(before) && isLater
          ? total(mention)
          : sumStatement(document, mention);
      return [
        {
          ...sum,
          how: /\b(?:additional|increase)/i.test(provision.text) ? 'topped up to' : undefined,
        },
      ];
    });
  // Where it is given both as a sum and as so many months' rent, the sum is what is held.
  const isMoney = ({ stated }: Statement<Measure>): boolean => stated?.value.kind === 'money';
  const counted = statements.some(isMoney)
    ? statements.filter(
        ({ stated, quotes }) =>
          stated?.value.kind !== 'rent' || !isOriginalText(document, quotes[0].start),
      )
    : statements;
  const fact = settle(document, {
    statements: counted,
    touches: ({ text, instrument }) =>
      isOwn(text) && CHANGES.test(text) && (instrument.kind === 'amendment' || /[$£€]/.test(text)),
    isSame: isSameMeasure,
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

function isOriginalText(document: Document, offset: number): boolean {
  return instrumentAt(document, offset).kind === 'lease';
}

function total({ figure, provision, isDoubtful }: Mention): Statement<Measure> {
  const isRead = figure.kind === 'money' && !isDoubtful;
  return {
    quotes: [provision],
    stated: isRead ? { value: figure, words: showQuantity(figure) } : undefined,
  };
}

function topUp(
  document: Document,
  { provision, isDoubtful }: Mention,
  added: Money,
): Statement<Measure> {
  const sums = mentionsIn(document, provision).filter(isSum);
  return {
    quotes: [provision],
    how: 'topped up to',
    derive: (held) => {
      if (held.kind !== 'money' || isDoubtful || added.per || sums.length > 1) return undefined;
      const value: Money = {
        kind: 'money',
        currency: held.currency,
        amount: held.amount.add(added.amount),
      };
      const words = showQuantity(value);
      return {
        value,
        words,
        calculations: [`${showQuantity(held)} + ${showQuantity(added)} = ${words}`],
      };
    },
  };
}
