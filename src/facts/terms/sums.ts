import type { Document } from '../../document/document';
import { clausesAt } from '../../document/places';
import { isSameQuantity } from '../../quantities/compare';
import { showQuantity } from '../../quantities/display';
import type { Measure } from '../../quantities/measures';
import type { Statement } from '../fact';
import { within } from '../text/lines';
import { mentionsIn, type NamedFigure } from '../text/mentions';
import { quoteOf, termProvisionsOf } from '../text/provisions';

/** Words beside a sum that make it more, less or other than it seems. */
const QUALIFIER =
  /\b(?:a further|(?<!as )additional(?! (?:rent|security))|plus(?! (?:vat|g\.?s\.?t|applicable|any|all|sales|interest|costs|reasonable|additional rent|\w+['’]s (?:\w+ ){0,2}share))|each (?:tenant|resident|occupant|person|pet)|per (?:person|tenant|resident|occupant|pet|bed|(?:bed)?room|acre|desk)|less an?|minus|in cash and|instead|doubles?|triples?|whichever|greater|lesser|higher of|lower of|maximum|every (?:two|other|four|\d)|fortnight(?:ly)?|bi-?weekly|semi-\w+|thereafter|abated|estimated?|or (?:more|less|above|below)|waived|discount(?:ed)?|for example|save that|only half)\b/i;
const SUPPOSED =
  /\b(?:if|unless|where|in the event|for example|e\.g|example|for each|suppose|assum\w+|may|except|other than|demand by)\b|^should\b/i;
export const UNDER_ANOTHER_LEASE =
  /(?<!defined |provided |required )\bunder the (?:master|prime|head|existing|prior) lease\b/i;
export const LANDLORD_PAYS =
  /\b(?:sub)?(?:landlord|lessor|owner) (?:shall |will |must |has )?(?:pays?|paid|deposits?|bears?|reimburses?)\b/i;
const DENIED = /\b(?:not|no|never|without)\b(?: [\w’']+){0,6} ?$/i;
const ADDS = /\b(?:additional|further|also|extra|another|bringing|doubles?|top-?up)\b/i;
const RATE =
  /^ ?(?:net |gross )?(?:(?:per |for each |for every |an? |\/ ?)(?:rentable |usable |additional )?(?:square f\w+|sq\.? ?f\w+\.?|r?sf|[a-z]+)\b(?: (?:per|a|each) (?:annum|year|month))?|p\.?s\.?f\b\.?)/i;
const TAX = /^,? \(?((?:plus|exclusive of|excluding|including|inclusive of|\+) (?:VAT|GST))/i;
const BASIS =
  /^(?: per (?:annum|year|month))? (?:of|above|over) (?:the |such |said |any |each |all )*(?:(?!(?:shall|will|is|are|for|if|and|or|which|that|plus|to|from|as|in|on|not|of any|applies|per|until|calculated|then-)\b)[\p{L}’'-]+(?: |(?=[,.;(]|$))){1,9}/iu;

export const PART_OF_PREMISES =
  /\b(?:expansion|additional|new|existing|original|current|must-take|storage|other than the) (?:\w+ )?(?:premises|space)\b|\bas to the\b|\bsuite \d+ only/i;
const RESTATES =
  /^[ ,(]*(?:(?:or|equal to|equivalent to|representing|in the (?:amount|sum) of)[ ,]*)?$|^[^$£€;]{0,70}\b(?:being|namely|i\.e\.|that is|which is)[ ,]*$/i;
const LONGEST_ITEM = 150;
/** A place left open in a form, or a figure taken out of a filed copy. */
export const BLANK = String.raw`(?:_{3,}|\[[\s*_•●]*\]|\*{3}|\{[^{}]{0,60}\}|\[(?:insert|enter|amount)[^\]]{0,60}\])`;

export function isSum({ figure }: NamedFigure): boolean {
  return figure.kind === 'money' || figure.kind === 'rent' || figure.kind === 'percentage';
}

/** Whether the sentence only supposes the figure, denies it, or takes it from another lease. */
export function isUnreal({ before, after, provision }: NamedFigure): boolean {
  // A sentence that starts in lower case has lost its first words, which may be a condition.
  const isCut = /^\p{Ll}{2}/u.test(provision.text) && provision.text.length > LONGEST_ITEM;
  return (
    SUPPOSED.test(
      before.replace(/\bMay\b|\b(?:[Ee]xcept as|[Uu]nless (?:otherwise|modified)) [^,]*,/g, ''),
    ) ||
    isDenied(before) ||
    UNDER_ANOTHER_LEASE.test(before + after.slice(0, 30)) ||
    provision.isExample ||
    isCut
  );
}

export function hasQualifier(text: string): boolean {
  return QUALIFIER.test(text.replace(/☐\s\w+/g, ''));
}

export function isDenied(before: string): boolean {
  return DENIED.test(before.replace(/\bnot (?:been |be )?(?:paid|received|arrived|made)\b/gi, ''));
}

/** The figure for people, with the words after it that say what it is a rate or a share of. */
export function wordsOf({ figure, after }: NamedFigure): string {
  if (figure.kind === 'date' || /^\d{4}$/.test(figure.text)) return figure.text;
  if (figure.kind === 'rent')
    return (
      figure.text.replace(/^.*\((\d[\d.]*%)\)(?: percent)?/, '$1') +
      (/^ payments\b/.exec(after)?.[0] ?? '')
    );
  const tail = (figure.kind === 'percentage' ? BASIS : RATE).exec(after)?.[0].trimEnd() ?? '';
  const tax = TAX.exec(after.slice(tail.length))?.[1];
  const shown =
    figure.kind === 'percentage' && tail && figure.per ? figure.text : showQuantity(figure);
  return (
    shown +
    (figure.kind === 'money' || figure.kind === 'percentage' ? tail : '') +
    (tax ? ` ${tax}` : '')
  );
}

export function isSameValue(a: Measure | string, b: Measure | string): boolean {
  if (typeof a === 'string' || typeof b === 'string') return a === b;
  if (a.kind !== 'rent' && b.kind !== 'rent') return isSameQuantity(a, b);
  return a.kind === 'rent' && b.kind === 'rent' && a.unit === b.unit && a.amount.equals(b.amount);
}

/**
 * What a sentence says a sum is. It is unread where it has a qualifier or a second sum that is not
 * plainly something else's, or where its clause goes on to add to it.
 */
export function sumStatement(
  mention: NamedFigure,
  document: Document,
): Omit<Statement<Measure>, 'derive'> {
  const { provision } = mention;
  const all = mentionsIn(document, provision).filter(isSum);
  // "Two months' rent ($2,900)" is one sum, said twice.
  const twin = all.find(
    (other) => isRestatement(document, mention, other) || isRestatement(document, other, mention),
  );
  const meant = twin?.figure.kind === 'money' ? twin : mention;
  const { figure } = meant;
  const others = all.filter((other) => other.figure !== mention.figure && other !== twin);
  const isApart = (other: NamedFigure): boolean =>
    isRepeat(mention, other) ||
    (other.figure.kind === 'rent' && /\brepresenting (?:\w+ ){0,2}$/i.test(other.before)) ||
    /\binterest\b[^$£€%]*$/i.test(other.before.slice(mention.before.length)) ||
    (other.names.join() === 'total' && others.length > 1) ||
    (other.names.length > 0 &&
      !other.names.some((name) => mention.names.includes(name) || /\btotal\b/.test(name)));
  const clause = clausesAt(document, provision.start)[0] ?? provision;
  const next = within(termProvisionsOf(document), { start: provision.end, end: clause.end })
    .slice(0, 1)
    .filter(
      (later) =>
        ADDS.test(later.text) &&
        mentionsIn(document, later).some(({ figure: { kind } }) => kind === 'money'),
    );
  const quote = quoteOf(provision);
  const isRead =
    !meant.isDoubtful &&
    !QUALIFIER.test(
      mention.before
        .replace(/\bmaximum (?=\w+ (?:is|of) $)/i, '')
        .replace(/^.*(?:;|\((?:ii|b|2)\)|\b[Ii]f\b.*,(?= \w+ shall))/, '') + mention.after,
    ) &&
    others.every(isApart) &&
    next.length === 0;
  if (!isRead || figure.kind === 'date') return { quotes: [quote, ...next] };
  return { quotes: [quote], stated: { value: figure, words: wordsOf(meant) } };
}

/** The same sum said again. After "and" it is a second one: "$900 now and $900 in May". */
function isRepeat({ figure, before }: NamedFigure, other: NamedFigure): boolean {
  return (
    figure.kind !== 'date' &&
    other.figure.kind !== 'date' &&
    isSameValue(other.figure, figure) &&
    !/\band\b/i.test(other.before.slice(before.length + figure.text.length))
  );
}

function isRestatement({ text }: Document, share: NamedFigure, sum: NamedFigure): boolean {
  if (share.figure.kind !== 'rent' || sum.figure.kind !== 'money') return false;
  const [first, second] = [share.figure, sum.figure].sort((a, b) => a.start - b.start);
  return (
    RESTATES.test(text.slice(first?.end, second?.start)) &&
    !/whichever/i.test(sum.after + share.after)
  );
}
