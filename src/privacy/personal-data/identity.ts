import type { Span } from '../../document/document';
import { spansOf } from '../phrases';
import { cellsUnder } from './columns';

const IDENTITY_NUMBERS = [
  // Social Security, National Insurance, Singapore's NRIC, and any number under a label.
  /(?<![\w-])\d{3}-\d\d-\d{4}(?![\w-])/g,
  /\b[A-Z]{2} ?\d\d ?\d\d ?\d\d ?[A-D]\b/g,
  /\b(?:SIN|TFN|[Ss]ocial [Ii]nsurance [Nn]umber)[.:#\s]{1,4}(?<value>\d{3}[ -]?\d{3}[ -]?\d{3})\b/dg,
  /\b[STFGM]\d{7}[A-Z]\b/g,
  /\b(?:passport|driv(?:ing|er['’]?s) licen[cs]e|social security|ssn)(?: (?:no|number))?[.:#\s]{1,4}(?<value>[a-z]{0,5}\d[a-z\d-]{5,19})\b/dgi,
];

const DATE = String.raw`\d{1,4}[/.-]\d\d?[/.-]\d{2,4}|\d\d?(?:st|nd|rd|th)? [a-z]{3,9},? \d{4}|[a-z]{3,9}\.? \d\d?,? \d{4}`;
const BORN = String.raw`(?:date of birth|birth ?date|d\.?o\.?b|born(?: on)?)`;
const BIRTH_COLUMN = new RegExp(`^${BORN}`, 'i');
const ONE_DATE = new RegExp(`^(?:${DATE})$`, 'i');
const BIRTH_DATE = new RegExp(String.raw`\b${BORN}[.:\s]{1,4}(?<value>${DATE})\b`, 'dgi');

export function findIdentityNumbers(text: string): Span[] {
  return IDENTITY_NUMBERS.flatMap((pattern) => spansOf(text, pattern));
}

export function findBirthDates(text: string): Span[] {
  return [...spansOf(text, BIRTH_DATE), ...cellsUnder(text, BIRTH_COLUMN, ONE_DATE)];
}
