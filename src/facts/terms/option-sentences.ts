import type { Document } from '../../document/document';
import { remember } from '../remember';
import { termProvisionsOf, type Provision } from '../text/provisions';

export const RENEWAL =
  /\b(?:options?|rights?|elect|entitled|may)\b(?:[^.;]{0,50}?\bto|,[^.;]{0,60},| only)? (?:renew|extend)\b(?! (?:the (?:time|date|period for|deadline|cure)|credit))|\b(?:renewal|extension) (?:options?|rights?)\b|\b(?:renewal|option) (?:terms?|periods?)\b|\bautomatically (?:be )?(?:renew|extend)|\b(?:renew|extend)(?:s|ed)? automatically|\brenew(?:s|ed)? for\b|\bmay (?:take|call for) a further (?:term|lease)\b|\bdeemed (?:to be )?(?:renewed|extended)/i;
export const RENEWAL_HEADING =
  /\b(?:renewal|options? to (?:renew|extend)|extension (?:options?|rights?)|option (?:terms?|periods?|right))\b/i;
const BREAK_HEADING =
  /\bbreak\b|\bearly termination|\b(?:termination|cancellation) (?:option|right)|\b(?:option|right) to (?:terminate|cancel|determine)|^cancellation$/i;
const BREAK =
  /\bbreak (?:date|option|notice|right)|\bearly termination date|\b(?:termination|cancellation) option|\b(?:tenant|lessee)\b[^.;]{0,80}\b(?:may|right to|option to) (?:terminate|cancel|end|determine) (?:this|the) (?:lease|tenancy|term)[^.;]{0,40}?\b(?:effective|on|as of) (?:as of |on )?(?:the break|\w+ \d|\d)/i;
const MAY_END = String.raw`(?:may|can|(?:shall have|has) (?:the|an?) (?:[\w-]+ )?(?:right|option) to|is entitled to) (?:terminate|cancel|end|determine)\b`;
const LANDLORD_MAY = new RegExp(String.raw`\b(?:landlord|lessor) ${MAY_END}`, 'i');
const TENANT_MAY = new RegExp(
  String.raw`\b(?:tenant|lessee)(?: (?:or|and) (?:the )?(?:landlord|lessor))? ${MAY_END}`,
  'i',
);
/** All that comes before the day on which the lease may be ended. */
export const ENDS_ON = new RegExp(
  String.raw`${MAY_END} (?:this|the) (?:lease|tenancy|term),? (?:effective (?:as of |on |at )?|(?:on|as of|at) )`,
  'i',
);
const ANOTHER_OPTION =
  /\b(?:first (?:offer|refusal)|expansion|letter of credit|insurance|polic(?:y|ies)|purchase|parking|temporary|casualty|condemnation)\b/i;

function provisionsFor(document: Document, words: RegExp, heading: RegExp): Provision[] {
  return termProvisionsOf(document).filter(({ text, headings, entry, isRecital }) => {
    const labels = [entry?.label ?? '', ...headings.slice(0, 2)];
    return (
      !isRecital &&
      (words.test(text) || labels.some((label) => heading.test(label))) &&
      !ANOTHER_OPTION.test(headings[0] ?? '')
    );
  });
}

export const renewalProvisions = remember((document: Document) => {
  const all = provisionsFor(document, RENEWAL, RENEWAL_HEADING);
  const inRider = termProvisionsOf(document).filter(
    ({ instrument }) =>
      instrument.attachedTo &&
      RENEWAL_HEADING.test(document.text.slice(instrument.start, instrument.start + 60)),
  );
  return [...new Set([...all, ...inRider])];
});
export const breakProvisions = remember((document: Document) => {
  const all = provisionsFor(document, BREAK, BREAK_HEADING);
  const tenants = all.filter((provision) => !isLandlordsBreak(provision));
  return tenants.some(({ text }) => ENDS_ON.test(text)) ? tenants : all;
});

export function isLandlordsBreak({ text }: Provision): boolean {
  return LANDLORD_MAY.test(text) && !TENANT_MAY.test(text);
}

/** A new date for the break leaves its notice alone, and a new notice its date. */
export const isOfBreakDate = ({ text }: Provision): boolean =>
  /\b(?:definition of \W?break date|break date\W? (?:is|shall be|means)|^\W*break date:)/i.test(
    text,
  ) &&
  /\d{4}/.test(text) &&
  !/\bnotice/i.test(text);
export const isOfBreakNotice = ({ text }: Provision): boolean =>
  /\bnotice\b/i.test(text) && !/\d{4}|\b(?:postpon|defer|mov|anniversary|gives? up)/i.test(text);
