import type { Span } from '../../document/document';
import { spansOf } from '../phrases';

const NUMBER = String.raw`(?: (?:no|number|#))?(?: is)?[.:#\s]{1,4}`;
const UNDER_A_LABEL = [
  String.raw`\b(?:sort[ -]?code|bsb|routing|aba|transit|institution)${NUMBER}(?<value>\d{2,3}(?:[ \p{Pd}]\d{2,3}){1,2}|\d{3,9})`,
  String.raw`\b(?:account|acct?|a/c)\.?${NUMBER}(?<value>\d(?:[ -]?\d){5,16})`,
  String.raw`\b(?:card|account) ending(?: in)?:? (?<value>\d{4})`,
].map((pattern) => new RegExp(String.raw`${pattern}(?![\w/-]|[.,]\d)`, 'dgiu'));

const SORT_CODE_AND_ACCOUNT = /(?<![\w-])\d\d-\d\d-\d\d[ ,/]{1,3}\d{8}\b/g;

/** These two need no label, because their last digits check the others. */
const IBAN = /\b[A-Z]{2}\d\d(?: ?[A-Z\d]{4}){2,7}(?: ?\d{1,3})?\b/g;
const CARD = /(?<![\w.-]|\d )[2-6]\d{3}(?:(?:[ -]?\d{4}){3}|[ -]?\d{6}[ -]?\d{5})(?![\w-]| \d{4})/g;
const IBAN_MODULUS = 97n;

export function findBankDetails(text: string): Span[] {
  const checked = (pattern: RegExp, isValid: (figures: string) => boolean): Span[] =>
    spansOf(text, pattern).filter(({ start, end }) => {
      const isLabelled = /\b(?:iban|card)\b[^\n\d]*$/i.test(
        text.slice(Math.max(0, start - 20), start),
      );
      return isLabelled || isValid(text.slice(start, end).replace(/[ -]/g, ''));
    });
  return [
    ...[...UNDER_A_LABEL, SORT_CODE_AND_ACCOUNT].flatMap((pattern) => spansOf(text, pattern)),
    ...checked(IBAN, isIban),
    ...checked(CARD, isCardNumber),
  ];
}

function isIban(figures: string): boolean {
  const turned = figures.slice(4) + figures.slice(0, 4);
  const digits = turned.replace(/[A-Z]/g, (letter) => String(parseInt(letter, 36)));
  return BigInt(digits) % IBAN_MODULUS === 1n;
}

/** Luhn's check. */
function isCardNumber(figures: string): boolean {
  const weighted = figures
    .split('')
    .reverse()
    .map((digit, at) => Number(digit) * (1 + (at % 2)));
  return weighted.reduce((sum, value) => sum + (value > 9 ? value - 9 : value), 0) % 10 === 0;
}
