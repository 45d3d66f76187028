import type { Span } from '../../document/document';
import { spansOf } from '../phrases';
import { STATE } from './words';

/** A line may break after the "@". */
const EMAIL = /(?<![\w.+-])[\w.+'-]{1,64}@ ?[\p{L}\d-]+(?:\.[\p{L}\d-]+)*\.\p{L}{2,}/gu;

const PHONES = [
  // International, British and Australian, North American, and any number under a label.
  /(?<![\w+])\+\d{1,3}[ -]?(?:\(\d{1,4}\)[ -]?)?\d(?:[ .-]?\d){6,11}(?!\d)/g,
  /(?<![\w.,/-])(?:\(0[1-9]\d{0,3}\)|0[1-9]\d{0,3})[ -]?\d{3,4}[ -]?\d{3,4}(?![\w/-]|[.,]\d)/g,
  /(?<![\w.,/-])(?:1[ -])?(?:\(\d{3}\) ?|\d{3}[.\p{Pd}])\d{3}[ .\p{Pd}]\d{4}(?![\w/-])/gu,
  /(?<![\w.,/-]|\d )[2-9]\d\d \d{3} \d{4}(?![\w/-]|[., ]\d)/g,
  /\b(?:tel(?:ephone)?|phone|mobile|cell|fax)(?: (?:no|number))?[.:\s]{1,4}(?<value>\d(?:[ .-]?\d){6,11})(?!\d)/dgi,
];
const MIN_PHONE_DIGITS = 7;
const OTHER_NUMBER =
  /\b(?:company|registration|registered|account|vat|ref(?:erence)?|abn|file|licen[cs]e)\b[^\n\d]{0,16}$/i;

const POSTCODES = [
  // British, Canadian, Australian, Singaporean, and any under a label.
  /\b[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}\b(?<!\d(?:ST|ND|RD|TH) (?=FLOOR))/g,
  /\b[A-Z]{1,2}\d[A-Z\d]?\d[ABD-HJLNP-UW-Z]{2}\b(?![-/])/g,
  /\b[ABCEGHJ-NPRSTVXY]\d[A-Z] \d[A-Z]\d\b/g,
  /\b(?:NSW|VIC|QLD|TAS) \d{4}\b/g,
  /\bSingapore \(?\d{6}\b/g,
  /\b(?:post ?code|postal code|zip(?: code)?)[.:\s]{1,3}(?<value>\d{4,6})\b/dgi,
];

/** A business has one too, so it counts only in the lease of a home. */
const ZIP_CODE = new RegExp(
  String.raw`\b${STATE},? (?<value>\d{5}(?:-\d{4})?)(?![\w-]|[.,]\d)`,
  'dg',
);

export function findEmails(text: string): Span[] {
  return text.includes('@') ? spansOf(text, EMAIL) : [];
}

export function findPhones(text: string): Span[] {
  return PHONES.flatMap((pattern) => spansOf(text, pattern)).filter(
    ({ start, end }) =>
      text.slice(start, end).replace(/\D/g, '').length >= MIN_PHONE_DIGITS &&
      !OTHER_NUMBER.test(text.slice(Math.max(0, start - 32), start)),
  );
}

export function findPostcodes(text: string, aboutAHome: boolean): Span[] {
  return [...POSTCODES, ...(aboutAHome ? [ZIP_CODE] : [])].flatMap((pattern) =>
    spansOf(text, pattern),
  );
}
