import type { Document, Span } from '../../document/document';
import { remember } from '../remember';

/** A name given in passing to what stands before it: `(the “Rent”)`, `hereinafter called “Lessor”`. */
export interface DefinedTerm extends Span {
  term: string;
}

const CALLED = String.raw`(?:(?:herein(?:after)?|hereafter|collectively|jointly|together|individually|and|each|sometimes|being|referred to|known|called|styled|as|the|this|an?),? )*`;
const QUOTED = String.raw`["“”‘] ?(\p{L}[\p{L}\d’'&/ ()-]{1,50}?)[,.]? ?["”’]`;
const ROLE = String.raw`(?:(?:Sub-?|SUB-?)?(?:[Ll]andlord|[Tt]enant|[Ll]ess(?:or|ee)|LANDLORD|TENANT|LESS(?:OR|EE))|Guarantor|Surety|Assign(?:or|ee)|OWNER)s?`;
const FORMS = [
  // A role counts whatever else its brackets hold, and though a quotation mark is lost.
  String.raw`\((?:[^()\n]{0,90}?[ ,])??["“](?:[Tt]he )?(${ROLE})[,.]?(?:["”][^()\n]{0,90})?\)`,
  String.raw`\( ?${CALLED}${QUOTED}(?:,? (?:or|and) [^()]{1,50})? ?\)`,
  String.raw`\b(?:here(?:in(?:after)?|after) |as |AS |called |referred to )${CALLED}${QUOTED}`,
  String.raw`\(${CALLED}(${ROLE}|Property|Premises|Deposit|Rent|Term|Lease)\)`,
  String.raw`(?:\b(?:herein(?:after)?|called) ${CALLED}|(?<=[,.)A-Z\n] ?)\bas )(${ROLE}|[A-Z]{6,9})\b(?![’'])`,
  String.raw`(?<=[\p{Lu}.]\s)["“](${ROLE})["”]$`,
  String.raw`(?<=, |^)(${ROLE})(?=, (?:which expression|hereby leases|who hereby hires))`,
  String.raw`\b(?=\p{Lu})(${ROLE})(?<=\bbetween [^()"“\n]{5,300}, \w+)(?=, and \p{Lu}|\.)`,
];
const DEFINED_TERM = new RegExp(FORMS.join('|'), 'gmu');

export const definedTermsOf = remember(({ text }: Document): DefinedTerm[] =>
  [...text.matchAll(DEFINED_TERM)].map((match) => ({
    term: match.slice(1).find(Boolean) ?? '',
    start: match.index,
    end: match.index + match[0].length,
  })),
);
