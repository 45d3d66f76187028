import type Fraction from 'fraction.js';
import type { Document } from '../../document/document';
import { showNumber } from '../../quantities/display';
import type { Statement, Worded } from '../fact';
import { isBase } from '../instruments/instrument';
import { mayBeSublease } from '../parties/named-parties';
import { definedTermsOf } from '../text/defined-terms';
import { entriesOf } from '../text/entries';
import { SUBJECTS } from '../later/subjects';
import { labelOf, mentionsIn, plainName, type NamedFigure } from '../text/mentions';
import type { Provision } from '../text/provisions';
import { counts, OTHER_SPACE, PREMISES_LABEL } from './premises';
import { sentenceReader, type Reading } from './reader';
import { BLANK } from './sums';

const UNIT =
  /^\)?(?: ?(?:\+\/-|±))?[ -]((?:(?:net|gross|total|contiguous|rentable|leasable|usable|useable) )*)(?:\([\d,]+ use?able\) )?(square f[eo]+t|sq\.? ?f(?:ee)?t\b\.?|r?s\.?f\b|square met(?:re|er)s|sq\.? ?m\b)/i;
const AREA_LABEL =
  /^(?:approximate |agreed )?(?:(?:premises|tenant's) )?(?:(?:net |gross |total )?(?:rentable |leasable |lettable |internal |floor )*(?:area|square f(?:eet|ootage))|size|rsf)(?: (?:of|in) (?:the )?(?:leased |demised )?premises)?$/;
const WHOLE = /\b(?:building|project|cent(?:er|re)|complex|park|land|campus|lot|parcel)\b/gi;
const PART =
  /\b(?:premises|space|suite|store|unit|(?:leases?d?|lets) to|leases from|demises|subleases|property)\b/gi;
const SIDE_SPACE =
  /\b(?:offer|refusal|temporary|storage|swing|option|parking|signs?|signage|roof\w*|patio|allowance|share|expenses?)\b/i;
const BLANK_AREA = new RegExp(String.raw`${BLANK} ?(?:rentable )?(?:square f|sq\.? ?f)`, 'i');
/** The words that give an area to what they follow. */
const MEASURES =
  /(?:\b(?:contain\w*|consist\w* of|compris\w+(?: of)?|totall?ing|measuring|area of|of|is|be|to|with|from|(?:tenant|lessee)(?:,| \([^()]*\))?|forth)|[,:(\t])(?: an? (?:total|area)(?: area)? of)?(?: (?:approximately|approx\.|about))?[ \t]?$/i;
const IN_A_WHOLE =
  /\b(?:in|within|part of) (?:the|an?|that)(?: certain)? (?:[\w-]+ ){0,2}(?:building|facility|warehouse|project|cent(?:er|re))\b[^,]*$/i;
const ONLY_A_PART =
  /(?:\b(?:includes?|including|together with|reserves|retains|plus|(?:adjoining|adjacent|common) \w+ \w+)|\d (?:to|and|[–-]))(?: approximately)? $/i;
const SUBLET = /\bsub(?:leas\w+|let)\b/i;

export const areaOf = sentenceReader<Fraction>({
  on: /square f|sq\.? ?[fm]|\br?sf\b|square met|rentable area/i,
  read: (provision, document) =>
    counts(document, provision) && !SIDE_SPACE.test(provision.headings[0] ?? '')
      ? areaIn(document, provision)
      : undefined,
  subject: SUBJECTS.premises,
  isSame: (a, b) => a.equals(b),
});

/** The area of "the Property" that holds the premises, or of a sublease's head lease. */
function isOfMore(document: Document, { before, provision }: NamedFigure): boolean {
  if (labelOf(provision) === 'property')
    return entriesOf(document).some(({ label }) => plainName(label) === 'premises');
  // A suite is a part of "the Property", and a "total" may be the building's.
  const isOfAll =
    /\bthe property (?:contains|consists|comprises|has|is)\b[^,]*$/i.test(before) ||
    /^total(?!.*premises)/.test(labelOf(provision));
  if (isOfAll && /\b(?:suite|unit) \w*\d/i.test(document.text)) return true;
  if (!mayBeSublease(document) || !isBase(provision.instrument)) return false;
  const namesItsSpace = definedTermsOf(document).some(({ term }) =>
    /^sub(?:leased?|let) (?:premises|space)$/i.test(term),
  );
  return (
    (namesItsSpace || /\b(?:under|pursuant to)\b.{0,40}\blease\b/i.test(before)) &&
    !SUBLET.test(`${labelOf(provision)} ${provision.text}`)
  );
}

function areaIn(document: Document, provision: Provision): Reading<Fraction>[] {
  const label = plainName(provision.entry?.label ?? '');
  const areas = mentionsIn(document, provision).filter(
    ({ figure, after, names }) =>
      figure.kind === 'number' && (UNIT.test(after) || names.some((name) => AREA_LABEL.test(name))),
  );
  const rentable = areas.filter(({ after }) => !/^\)? use?able/i.test(after));
  const counted = rentable.length > 0 ? rentable : areas;
  const isLater = !isBase(provision.instrument) && !provision.isRecital;
  const [first, ...others] = counted.filter((mention) =>
    isLater ? isNewTotal(mention) : isOfPremises(mention, label) && !isOfMore(document, mention),
  );
  if (!first && isLater)
    return counted
      .filter(
        ({ before }) =>
          !SIDE_SPACE.test(before) && !/\b(?:building|per|each|every|if)\b[^,]*$/i.test(before),
      )
      .map(sameAsBefore);
  if (!first)
    return BLANK_AREA.test(provision.text) && /\bpremises\b/i.test(provision.text) ? [false] : [];
  const stated = areaAt(first);
  const areParts =
    others.length === 0 ||
    /\b(?:consisting|compris|includ|of which|made up|being)|^[^,)]*[(:]/i.test(
      document.text.slice(first.figure.end, others[0]?.figure.start),
    );
  const isWhole =
    stated &&
    !/\b(?:also|in addition|additional)\b/i.test(first.before) &&
    areParts &&
    others.every((other) => areaAt(other)?.value.lte(stated.value));
  return [isWhole ? stated : false];
}

function areaAt({ figure, after, isDoubtful }: NamedFigure): Worded<Fraction> | undefined {
  const [, kind = '', unit = 'square feet'] = UNIT.exec(after) ?? [];
  const name = /^rs/i.test(unit)
    ? 'rentable square feet'
    : `${kind.toLowerCase()}${/m/i.test(unit) ? 'square metres' : 'square feet'}`;
  return figure.kind === 'number' && !isDoubtful
    ? { value: figure.amount, words: `${showNumber(figure.amount)} ${name}` }
    : undefined;
}

/** Any other area in an amendment may be space that it adds or takes away. */
function sameAsBefore(mention: NamedFigure): Statement<Fraction> {
  const area = areaAt(mention);
  return {
    quotes: [mention.provision],
    derive: (previous) => (area?.value.equals(previous) ? area : undefined),
  };
}

function isOfPremises({ before, after, provision }: NamedFigure, label: string): boolean {
  const lead = before.replace(
    /\([^()]*\)|\b(?:in|of) the Building,|(?<=portion )of the Building/g,
    '',
  );
  if (
    OTHER_SPACE.test(lead.slice(-90).replace(/\bsublet to subtenant/i, '')) ||
    ONLY_A_PART.test(lead) ||
    /^[^.;,(]{0,30}\beach\b|\b(?:part|portion) of which\b/i.test(after) ||
    (isBase(provision.instrument) &&
      /\b(?:currently|presently) (?:leases|occupies)\b/i.test(lead)) ||
    (/^[^.;,]{0,50}\(the ["“](?!(?:\w+ed )?Premises|Property|Rentable|RSF)/.test(after) &&
      !PREMISES_LABEL.test(label) &&
      !/\bpremises\b/i.test(lead))
  )
    return false;
  const isWhole =
    (/^[^.;,(]{0,45}\b(?:of|in) the (?:building|project|center)\b/i.test(after) &&
      /\bthe $/i.test(before)) ||
    /\b(?:in|of|within) (?:the|an?)(?: approximately)? $/i.test(before) ||
    IN_A_WHOLE.test(lead);
  if (AREA_LABEL.test(label) && !/building|project/i.test(provision.headings[0] ?? '')) return true;
  if (isWhole || /\b(?:building|project|center)\b/.test(label)) return false;
  if (/^[^.;()]{0,120}\((?:collectively, )?(?:the )?["“](?:\w+ed )?Premises["”]/.test(after))
    return true;
  if (
    /\bthe rentable area (?:is|shall be)(?: approximately)? $/i.test(lead) &&
    lead.search(WHOLE) < 0
  )
    return true;
  const { headings } = provision;
  const lastOf = (pattern: RegExp): number => [...lead.matchAll(pattern)].at(-1)?.index ?? -1;
  const isAboutPremises =
    headings.length === 0 ||
    /premises|property|area|demise|grant|lease|basic|summary|defin|recital/i.test(headings.join());
  return (
    (lastOf(PART) > lastOf(WHOLE) &&
      (MEASURES.test(lead) || /^ \w+ \w+(?: \w+)? of (?:\w+ )?space\b/.test(after)) &&
      isAboutPremises) ||
    (PREMISES_LABEL.test(label) && lastOf(WHOLE) < 0)
  );
}

/** "From that date the Premises shall contain 9,000 square feet". */
function isNewTotal({ before }: NamedFigure): boolean {
  const lead = before.replace(/\([^()]*\)/g, '');
  const subject =
    /\b(?:the|entire|total|term) ["“]?(?:leased |demised )?premises\b((?:(?!\. ).){0,200})$/i.exec(
      lead,
    )?.[1];
  return (
    subject !== undefined &&
    !/\bif\b/i.test(lead) &&
    /\b(?:contain|consist of|comprise|total(?: of)?|be|is|to|mean|of|containing|comprising)(?: a total of)?(?: approximately)? $/i.test(
      subject,
    ) &&
    /\b(?:shall|will|is|are)\b/.test(subject) &&
    !/\b(?:include|add|by|additional|portion)\b[^,]*$/i.test(subject.replace(/^.*\btotal\b/, ''))
  );
}
