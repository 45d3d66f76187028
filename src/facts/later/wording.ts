import type { Document } from '../../document/document';
import { MONTH_NAMES } from '../../quantities/dates';
import { remember } from '../remember';
import { definedTermsOf } from '../text/defined-terms';
import { SIDE_THING, type FigureKind } from './subjects';

const OWNED = '(?:term|rent(?:al)?|deposit|commencement date|expiration date|premises)';
/** Phrases that lean on a subject, or name something else like it, and say nothing of it. */
const REFERENCE = new RegExp(
  [
    String.raw`(?:during|throughout|for|within|over|with|of) the (?:\w+ of the )?(?:\w+ ){0,2}term(?: of th\w+ lease)?(?<!(?:length|expiration|expiry|extension|renewal) of the (?:\w+ )?term)`,
    String.raw`(?:upon|on|at|after|before|prior to|until|following|by|through) (?:the (?:\w+ ){0,2})?(?:expir\w+|end|termination|commencement)(?: date)?(?: or (?:\w+ )?termination)?(?: of (?:the )?(?:\w+ )?(?:term|lease|tenancy))?`,
    String.raw`(?:in|on|at|within|about|for|serving|(?:access|improvements?|alterations?|respect) to) the (?:\w+ )?premises`,
    String.raw`(?<=(?:options?|rights?) to (?:\w+ )?(?:extend|renew) )the (?:\w+ )?term`,
    String.raw`(?:apart|separate|separately) from the \w+`,
    String.raw`(?:pay(?:ing|ments? of)?|send|remit|with|as|is not|addition to|(?:\w+ )?(?:answerable|liable) for) (?:the |all |your )?(?:\w+ )?rents?(?! (?:of|at|is|shall|will)\b)`,
    String.raw`${OWNED}\W? (?:for|of|with respect to) (?:[\w’']+ ){0,3}?(?=${SIDE_THING})`,
    String.raw`(?<=${SIDE_THING} )(?:for a )?${OWNED}`,
    String.raw`(?<=expansion )term|term for the (?=expansion)|(?:and|or) (?:its |their |permitted )*assigns|as (?:\w+ly |so )?(?:extended|renewed)|act \d{4}`,
    String.raw`(?:dated|made|letter of|email of)(?: as of| on)? \S+ \S+ \d{4}`,
    String.raw`ten (?:and \S+ )?dollars(?: \(\$10\.00\))?`,
  ]
    .map((form) => String.raw`\b(?:${form})(?:(?<= )|(?!\w))`)
    .join('|'),
  'gi',
);
const OTHER_RENT = /\b(?:additional|percentage|ground|market) rent(?:al)?\b/gi;
const SUM =
  /[$£€%]|\b(?:per ?cent|dollars|pounds|half|halved|doubled?|hundred|thousand|(?:a|one|two|three) (?:third|quarter|fifth|tenth)s? (?:more|less|of|off))\b/i;
const TIME = new RegExp(
  String.raw`\b(?:(?:19|20)\d\d|\d\d?/\d\d?/\d\d|months|years|(?:one|a|next|this|another) (?:\S+ )?(?:month|year)(?<![\d.] \w+ \w+)|anniversary|(?:${MONTH_NAMES})(?<!may))\b`,
  'i',
);
const SPACE =
  /\b(?:square (?:f[eo]+t|met\w+)|sq|r?sf|suites?|floors?|\w*rooms?|bays?|units?|basement|cellar|yard)\b/i;
const CAPITALISED = /(?<=\p{L},? )\p{Lu}\p{Ll}+|\p{Lu}\p{Ll}+(?= (?:has|is|will)\b)/gu;
const ABOVE_OR_BELOW_A_LETTER =
  /\/s\/|^(?:dear|re:|side letter:|(?:by|its|name|title) ?:|(?:very truly|yours|sincerely|(?:\w+ )?regards|signed|agreed|accepted)\b(?! (?:that|to)\b))/i;
const FEWEST_WORDS = 2;

/** A sentence's words, without those that only refer to a subject: "during the Term". */
export function ownWords(text: string): string {
  return text.replace(OTHER_RENT, 'extras').replace(REFERENCE, '');
}

/** Not a title, an address or a line of a signature block. */
export function isProse(text: string): boolean {
  if (SUM.test(text)) return true;
  if (ABOVE_OR_BELOW_A_LETTER.test(text)) return false;
  const lowerCase = text.match(/(?<![\p{L}’'/])\p{Ll}{2,}/gu) ?? [];
  return (
    /(?<!^dated?)[:\t].*\d{4}/i.test(text) ||
    /^[^\p{Ll}]{60,}\.$/u.test(text) ||
    lowerCase.length >= (/[.:;!?”"]$/.test(text) ? FEWEST_WORDS : 4 * FEWEST_WORDS)
  );
}

/** The words that the papers use as terms of art, and not as anybody's name. */
const commonWordsOf = remember((document: Document): Set<string> => {
  const terms = definedTermsOf(document).flatMap(({ term }) => term.toLowerCase().split(' '));
  return new Set([...(document.text.match(/(?<!\p{L})\p{Ll}+/gu) ?? []), ...terms]);
});

export function figureKindsIn(document: Document, words: string): FigureKind[] {
  const isName = (word: string): boolean =>
    !commonWordsOf(document).has(word.toLowerCase()) && !TIME.test(word) && !word.endsWith('day');
  const found: [FigureKind, boolean][] = [
    ['sum', SUM.test(words)],
    ['time', TIME.test(words)],
    ['space', SPACE.test(words)],
    ['name', !!words.match(CAPITALISED)?.some(isName)],
  ];
  return found.flatMap(([kind, isFound]) => (isFound ? [kind] : []));
}
