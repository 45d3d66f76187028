import type { Document } from '../../document/document';
import { MONTH_NAMES } from '../../quantities/dates';
import { NUMBER_WORDS } from '../../quantities/numbers';
import { showDate } from '../calendar';
import { uncertain, type Fact, type Statement } from '../fact';
import { isBase } from '../instruments/instrument';
import { remember } from '../remember';
import { labelOf, mentionsIn, plainName, provisionsOn, type NamedFigure } from '../text/mentions';
import { opensEntry, type Provision } from '../text/provisions';
import { stating } from './reader';

const SUBJECT =
  /\bterm\b|\b(?:sub)?lease|tenancy|agreement|contract|commenc|expir|\bstart|\bend\b|\bbegin|period|occupancy|\b(?:lets?|rents)\b|terminati(?:on|ng) date/i;
const OF_TERM =
  '(?:(?:initial|original|fixed|primary|base|contractual|sub-?lease|lease|tenancy|rental|term) )*';
export const START = new RegExp(
  `^${OF_TERM}(?:(?:commenc(?:ement|ing)|start|starting|beginning)(?: date)?|(?<= )(?:begins|starts)|date of commencement)$`,
);
export const END = new RegExp(
  `^(?:(?:new|revised|extended|extension|amended|first|second|third|fourth|fifth|amendment|renewal|scheduled) )*${OF_TERM}(?:(?:expiration|expiry|end|ending|terminati(?:on|ng))(?: date)?|(?<= )(?:ends|expires))$`,
);
export const TERM = new RegExp(
  `^(?:length of (?:the )?)?${OF_TERM}(?:term|(?<= )(?:period|length|duration)|period|duration)(?: of (?:the |this )?(?:lease|tenancy))?$`,
);
/** The words that make a sentence one about the term itself. */
export const TERM_SUBJECT =
  /\bterm\b|\b(?:this|the|your) (?:[\w-]+ )?(?:(?:sub)?lease|tenancy|agreement|contract)(?: \([^()]*\))? (?:shall|will|is|starts|begins|commences|runs|ends|expires|terminates)\b|\b(?:leases|lets|rents|demises|is let)\b|^occupancy\b|\ballowed to occupy\b|\bhold the (?:\w+ )?premises\b|\bextend(?:ing)? the lease\b/i;
export const OTHER_SUBJECT =
  /\b(?:rent(?!s\b| commencement)|payments?|instal+ments?|option|right to|may|abate\w*|free|holiday|temporary|parking|permission|licen[cs]e to|storage|insurance|guarant\w+|(?:head|master|prime|existing|prior|current|previous) (?:sub)?leases?|currently (?:rents|leases|leased)|if|in the event|example|hypothetical|assumed|notice|irrevocable|acceptance|warrant\w*|offer|interest|(?:interim|preliminary|construction) term|as to the|expansion|surrender|(?:lease|fiscal|calendar|base) year)\b/i;
/** Under the term's heading, what a party is to do by a date does not set the term. */
const A_PARTY_ACTS =
  /\b(?:sub)?(?:landlord|tenant|lessor|lessee)(?:['’]s \w+)? (?:shall|will|must|agrees|is to)\b(?! (?:\w+ ){0,3}(?:have and hold|hold|lease|occupy))/i;
/** Under the heading "Term", a sentence with a subject of its own is about that subject. */
const NO_SUBJECT = new RegExp(
  String.raw`^(?:\S+[.)] )?(?:[\w ]{1,30}[.:] )?\W*(?:$|\d|(?:it|from|for|until|through|(?:commenc|beginn|start|end|expir)ing|an? (?:\w+ )?period|the period|approximately|${NUMBER_WORDS}|${MONTH_NAMES})\b)`,
  'i',
);
/** "The term of the guaranty", and not "the term of this Lease" or "a term of five years". */
const ANOTHER_TERM =
  /\bterm of (?!\s*(?:\S+\s+){0,3}(?:(?:sub)?lease|agreement|tenancy|contract|amendment|years?|months?|weeks?)\b|(?:approximately)?[\s_]*$)/i;
const OTHER_HEADING =
  /\b(?:option|temporary|parking|storage|break|early|abate\w*|free|holding|hold ?over|offer|refusal|expansion|guarant\w+|right|insurance|contingen\w+)\b/i;
/** In the agreement itself, the term is set out under one of these headings, or under none. */
const TERM_HEADING =
  /\b(?:terms?|commence\w*|expir\w+|start|end|premises|demise|grant|(?:sub)?lease|letting|period|dates?|duration|length|basic|definitions?|summary|particulars|agreement|tenancy|occupancy|habendum|parties|witnesseth|provisions|information|rider|addendum)\b/i;
const AT_TIME = String.raw`(?: (?:at |as of )?(?:[\d:]+ ?[ap]\.? ?m\.?|(?:12(?::00)? )?(?:noon|midnight)|[\d:]+ o['’]clock)(?: \(?\w+(?: \w+)? time\)?| \(?[ECMP][SD]?T\)?)?,?)?`;
const ON = String.raw`${AT_TIME}(?: (?:on,? and including,?|on|as of|upon|effective|with effect from))?(?: \w+day,)?(?: the)?[ :\t_]+$`;
export const STARTS = new RegExp(
  String.raw`\b(?:commenc\w+|begin\w*|start\w*|from(?: and including)?)${ON}`,
  'i',
);
export const ENDS = new RegExp(
  String.raw`(?:\b(?:end(?:s|ing)?|expir\w+|terminat(?:es?|ing)|through(?: and including)?|until(?: and including)?|(?<!prior |subject |respect )to(?: and including)?)(?:,? unless [^,]{5,120},)?|\d ?[–—-]|\bto, and shall (?:now )?be,)${ON}`,
  'i',
);
export const ASIDE =
  /\([^()]*\)|,? ?(?:unless|subject to|notwithstanding|except as|provided that)\b[^,]*,/gi;
export const HEDGED =
  /\b(?:earlier|later|earliest|latest|first|last) (?:of|to occur)\b|\b(?:on or about|estimat\w+|anticipat\w+|target|propos\w+|projected|whichever|if later|if earlier|no later than|expect\w*)\b|\b(?:(?:days|weeks) (?:from|after)|approximately) $/i;
/** After a date or a length: it is an estimate, waits on works, or is for a part of the premises. */
export const NOT_FIRM =
  /^ \((?:est|approx|anticip|target)|^,? subject to (?:\w+ )?(?:completion|delivery)|^ (?:for|as to|with respect to) (?:the )?(?:phase|suite|building \w\b|\w+ (?:floor|space))/i;
/** A start that hangs on an event leaves a stated end as it is. */
const OPEN_START =
  /\b(?:commenc|begin)\w* (?:up)?on the (?:earlier|later) (?:of|to occur)\b.*(?=\b(?:and|but),? (?:shall |will )?(?:end|expir|terminat|continu))/i;
export const EXTENDS = /\b(?:extend(?:ed|ing|s)?|renew(?:ed|s)?|extension|renewal)\b/i;
export const termProvisions = remember((document: Document): Provision[] =>
  provisionsOn(document, SUBJECT).filter(
    ({ text, headings: [heading = ''], entry, instrument }) => {
      const isRentRow = /\t[$£€] ?\d/.test(text) || (/\t.*[$£€].*\t/.test(text) && !entry);
      const isElsewhere =
        isBase(instrument) &&
        heading !== '' &&
        !/^(?:\S+ )?the term of this (?:sub)?lease (?:is|shall be)\b/i.test(text) &&
        !TERM_HEADING.test(`${heading} ${entry?.label ?? ''}`);
      return (
        !isRentRow &&
        !isElsewhere &&
        (!OTHER_HEADING.test(heading) ||
          /^(?:lease )?term\b|\band (?:term )?extension|\bextension and\b/i.test(heading))
      );
    },
  ),
);

/** Whether the words before a figure are about the term, and about nothing else. */
export function isOfTerm({ before, provision }: NamedFigure): boolean {
  const words = before
    .replace(ASIDE, ' ')
    .replace(/^.*\bfor the rent\b|\bMay(?= \d|,)|\bexercised (?:its|the) (?:\w+ )?option/g, '');
  const isHeaded =
    TERM.test(labelOf(provision)) && (opensEntry(provision) || NO_SUBJECT.test(words));
  const isExtension = EXTENDS.test(words) && isBase(provision.instrument);
  return (
    ((isHeaded && !A_PARTY_ACTS.test(words)) || TERM_SUBJECT.test(words)) &&
    !OTHER_SUBJECT.test(words) &&
    !ANOTHER_TERM.test(words) &&
    !isExtension
  );
}

/** Where no sentence gives a date, the one that sets the term out in words. */
export function orClause(document: Document, fact: Fact<string>, verb: RegExp): Fact<string> {
  if (fact.quotes.length > 0) return fact;
  const clauses = termProvisions(document).filter(({ text }) => {
    const before = text.slice(0, Math.max(0, text.search(verb))).replace(ASIDE, ' ');
    return /\bterm\b/i.test(before) && !OTHER_SUBJECT.test(before);
  });
  return uncertain(clauses.slice(0, 1));
}

export function dateStatement(mention: NamedFigure): Statement<string> {
  const { figure, provision, isDoubtful, before, after } = mention;
  const isHedged =
    NOT_FIRM.test(after) ||
    HEDGED.test(before.replace(OPEN_START, '')) ||
    (/^(?: \([^()]*\))?,? (?:or|provided|if|unless (?!(?:\w+ ){0,3}(?:sooner|earlier|terminated|extended|renewed|ended)))\b/i.test(
      after,
    ) &&
      !/^[^.]{0,60}\b(?:sooner|earlier) (?:terminat|date)/i.test(after));
  const isRead = figure.kind === 'date' && !isDoubtful && !isHedged;
  return stating(
    provision,
    isRead && { value: figure.readings[0], words: showDate(figure.readings[0], figure.text) },
  );
}

export function datesOf(document: Document, provision: Provision): NamedFigure[] {
  return mentionsIn(document, provision).filter(({ figure }) => figure.kind === 'date');
}

/** "Commencement Date: the day on which the works are finished". */
export function isDefinedInWords(provision: Provision, name: RegExp): boolean {
  const { text } = provision;
  const tags = [...text.matchAll(/["“] ?([\w ]+Date)["”]/g)].map(([, tag = '']) => plainName(tag));
  const isDefinition =
    (opensEntry(provision) && name.test(labelOf(provision))) ||
    (tags.some((tag) => name.test(tag)) && /\b(?:commence|begin|expire|end|run from)/i.test(text));
  return (
    isDefinition &&
    !/(?:\bdates?|[:\t]) ?(?:as )?(?:set (?:forth|out)|specified|stated|shown|defined|see)\b/i.test(
      text,
    )
  );
}
